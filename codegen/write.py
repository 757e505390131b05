"""Step 4: makes a folder hold exactly the rendered files, touching only those that differ."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path


class Drift(StrEnum):
    MISSING = "missing"
    STALE = "stale"
    ORPHAN = "orphan"


def drift(folder: Path, files: Mapping[str, str]) -> dict[str, Drift]:
    # Hidden files are an editor's or the system's.
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("[!.]*") if path.is_file()}
    found = dict.fromkeys(present.keys() - files.keys(), Drift.ORPHAN)
    for name, text in files.items():
        if name not in present:
            found[name] = Drift.MISSING
        # Reading as text forgives a checkout with Windows line ends.
        elif present[name].read_text("utf-8", errors="replace") != text:
            found[name] = Drift.STALE
    return dict(sorted(found.items()))


def write(folder: Path, files: Mapping[str, str]) -> dict[str, Drift]:
    """Returns what it mended."""
    mended = drift(folder, files)
    # Orphans first: where file names ignore case, a renamed page is its own orphan.
    for name in mended.keys() - files.keys():
        (folder / name).unlink()
    for name in mended.keys() & files.keys():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(files[name], "utf-8", newline="\n")
    return mended
