"""Comments and enums from the text of a CREATE TABLE, which SQLite keeps as it was typed.

A comment belongs to the column on whose line it is, and otherwise to the next column. One on the line of the opening
bracket, before any column, is the table's.
"""

import re
from dataclasses import dataclass, field

TOKEN = re.compile(
    r"""
    --[^\n]* | /\*.*?(?:\*/|\Z)
    | '(?:[^']|'')*' | "(?:[^"]|"")*" | `(?:[^`]|``)*` | \[[^\]]*\]
    | [\w$]+ | \n | \S
    """,
    re.S | re.X,
)
CONSTRAINTS = ("constraint", "primary", "unique", "check", "foreign")


@dataclass
class Definition:
    comment: str = ""
    # Both by the column's name in lower case.
    comments: dict[str, str] = field(default_factory=dict)
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)


def read(sql: str) -> Definition:
    tokens = TOKEN.findall(sql)
    definition = Definition(choices=_choices([token for token in tokens if token != "\n" and not _is_comment(token)]))
    depth, column, above = 0, None, ""
    is_between, is_new_line = False, False
    for index, token in enumerate(tokens):
        if token == "\n":
            is_new_line = True
        elif _is_comment(token):
            text = " ".join((token[2:] if token.startswith("--") else token[2:].strip("/").strip("*")).split())
            leads_its_line = column is not None and tokens[index + 1 : index + 2] not in (["\n"], [")"], [])
            if is_between and (is_new_line or leads_its_line):
                above = text
            elif column is None:
                definition.comment = definition.comment or text
            elif not is_new_line:
                definition.comments[column] = text
        else:
            if is_between:
                column = "" if token.lower() in CONSTRAINTS else _unquoted(token).lower()
                definition.comments[column], above = above, ""
            depth += (token == "(") - (token == ")")
            is_between, is_new_line = depth == 1 and token in ("(", ","), False
    definition.comments.pop("", None)
    return definition


def _choices(tokens: list[str]) -> dict[str, tuple[str, ...]]:
    """From each CHECK (column IN ('a', 'b')) that says no more than that."""
    found = {}
    for start, token in enumerate(tokens):
        if token.lower() == "check" and [each.lower() for each in tokens[start + 3 : start + 5]] == ["in", "("]:
            end = tokens.index(")", start)
            values, commas = tokens[start + 5 : end : 2], tokens[start + 6 : end : 2]
            if tokens[end + 1] == ")" and set(commas) <= {","} and all(value.startswith("'") for value in values):
                found[_unquoted(tokens[start + 2]).lower()] = tuple(map(_unquoted, values))
    return found


def _is_comment(token: str) -> bool:
    return token.startswith(("--", "/*"))


def _unquoted(token: str) -> str:
    quote = token[0]
    return token[1:-1].replace(quote * 2, quote) if quote in "'\"`[" else token
