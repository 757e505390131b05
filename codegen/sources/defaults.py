"""A column's default, from the SQL expression that its database reports."""

import re
from typing import NamedTuple

from codegen.tables.schema import ColumnType

CAST = re.compile(r"""::(?:[\w .]|"[^"']*")+(?:\([\d, ]+\))?[\w ]*(?:\[\])*$""")
STRING = re.compile(r"[nN]?'((?:[^']|'')*)'", re.S)
BITS = re.compile(r"[bB]'([01]+)'")
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
NOW = re.compile(
    r"(current_(timestamp|date|time)|localtime(stamp)?|sysdate|systimestamp)(\(\d?\))?"
    r"|(now|curdate|curtime|utc_timestamp|(transaction|statement|clock)_timestamp)\(\d?\)"
    r"|(datetime|date|time)\((('now'|current_timestamp)(,'localtime')?)?\)"
    r"|strftime\('[^']*','now'(,'localtime')?\)"
    r"|timezone\('[^']*'(::text)?,now\(\)\)|now\(\)attimezone'[^']*'"
)
TRUTHS = {
    **dict.fromkeys(("1", "t", "true", "y", "yes"), "true"),
    **dict.fromkeys(("0", "f", "false", "n", "no"), "false"),
}
TEMPORAL = (ColumnType.DATE, ColumnType.DATETIME, ColumnType.TIME)


class Default(NamedTuple):
    constant: str | None = None
    is_now: bool = False
    is_expression: bool = False


def interpret(expression: str | None, kind: ColumnType) -> Default:
    bare = _bare(expression or "")
    if bare.lower() in ("", "null"):
        return Default()
    if kind in TEMPORAL and NOW.fullmatch("".join(bare.lower().split())):
        return Default(is_now=True)
    if (constant := _constant(bare)) is None:
        return Default(is_expression=True)
    if kind is ColumnType.BOOLEAN:
        return Default(TRUTHS.get(constant.lower()))
    # MySQL's way to say "no date".
    return Default(None if kind in TEMPORAL and constant.startswith("0000-00-00") else constant)


def _bare(expression: str) -> str:
    """Without the casts and brackets around it."""
    while True:
        inner = CAST.sub("", expression.strip())
        if inner.startswith("(") and inner.endswith(")"):
            inner = inner[1:-1]
        if inner == expression:
            return inner
        expression = inner


def _constant(literal: str) -> str | None:
    if found := STRING.fullmatch(literal):
        return found[1].replace("''", "'")
    if found := BITS.fullmatch(literal):
        return str(int(found[1], 2))
    if literal.lower() in ("true", "false"):
        return literal.lower()
    return literal.removeprefix("+") if NUMBER.fullmatch(literal) else None


def quoted(constant: str) -> str:
    return "'" + constant.replace("'", "''") + "'"
