"""Compiles the server's catalogues with Babel, so that nobody needs GNU gettext."""

import io
import os
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from core.site.environment import LOCALE_ROOT


def compile_all(root: Path = LOCALE_ROOT) -> None:
    for source in root.glob("*/LC_MESSAGES/*.po"):
        target, compiled = source.with_suffix(".mo"), io.BytesIO()
        with source.open("rb") as file:
            write_mo(compiled, read_po(file))
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            # A server that is starting at the same time must not read half a file.
            draft = target.with_suffix(f".{os.getpid()}.mo")
            draft.write_bytes(compiled.getvalue())
            draft.replace(target)
