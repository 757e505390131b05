"""Writing Python. Values become literals and never code, and ruff lays out the result."""

import subprocess
from decimal import Decimal
from functools import lru_cache
from unicodedata import east_asian_width

from ruff.__main__ import find_ruff_bin

WIDEST_LITERAL = 88
# As in pyproject.toml, which an installed copy does not have.
STYLE = (
    *("--isolated", "--no-cache", "--quiet", "--line-length=120", "--target-version=py311"),
    "--config=lint.isort.known-first-party=['core', 'modules', 'tests']",
    "--stdin-filename=module.py",
)


class Code(str):
    """An expression, where a plain `str` would be quoted."""


def literal(value: object) -> str:
    match value:
        case Code():
            return value
        case str():
            pieces = list(map(repr, _pieces(value)))
            return pieces[0] if len(pieces) == 1 else f"({' '.join(pieces)})"
        case Decimal():
            return f"Decimal('{value:f}')"
        case list():
            return f"[{', '.join(map(literal, value))}]"
        case bool() | int():
            return repr(value)
    raise TypeError(f"{value!r} has no literal")


def call(function: str, *arguments: object, **keywords: object) -> Code:
    """Keywords that are None are left out."""
    named = (f"{name}={literal(value)}" for name, value in keywords.items() if value is not None)
    return Code(f"{function}({', '.join([*map(literal, arguments), *named])})")


@lru_cache(maxsize=512)
def tidy(source: str) -> str:
    """Formatted, with its imports sorted and the unused ones gone."""
    for command in (["check", "--select=I,F401", "--fix-only"], ["format"]):
        run = subprocess.run([find_ruff_bin(), *command, *STYLE, "-"], input=source.encode(), capture_output=True)
        if run.returncode:
            raise RuntimeError(f"ruff cannot read the generated code: {run.stderr.decode()}")
        source = run.stdout.decode().replace("\r\n", "\n")
    return source


def _pieces(text: str) -> list[str]:
    """The formatter never splits a string that is too long for a line."""
    pieces, width = [""], 0
    for character in text:
        step = 2 if east_asian_width(character) in "WFA" or character in "'\"" else len(repr(character)) - 2
        if width + step > WIDEST_LITERAL:
            pieces, width = [*pieces, ""], 0
        pieces[-1] += character
        width += step
    return pieces
