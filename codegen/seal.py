"""The first lines of a generated file say so, with a digest of the rest that shows any later edit."""

import hashlib
import re

SEAL = re.compile(r"(?:#|//) Written by `manage\.py codegen`[^\n]*\n(?:#|//) Seal: (\w+)\n")


def sealed(text: str, *, instead: str, comment: str = "#") -> str:
    """`instead` names the file where changes belong."""
    head = f"{comment} Written by `manage.py codegen`. Make your changes in {instead}.\n"
    return f"{head}{comment} Seal: {_digest(text)}\n{text}"


def has_seal(text: str) -> bool:
    return SEAL.match(text) is not None


def is_intact(text: str) -> bool:
    seal = SEAL.match(text)
    return seal is not None and seal[1] == _digest(text[seal.end() :])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
