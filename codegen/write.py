"""Step 4: which files of a folder differ from the rendered ones, and writing them."""

from collections.abc import Mapping
from contextlib import suppress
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
    """Makes `folder` hold exactly `files`. Returns what it mended."""
    mended = drift(folder, files)
    replace_all(folder, {name: files.get(name) for name in mended})
    return mended


def replace_all(root: Path, files: Mapping[str, str | None]) -> None:
    """None removes a file. All are first written beside their places, so a full disk leaves the tree as it was."""
    drafts: dict[Path, Path] = {}
    folders: list[Path] = []
    try:
        for path, text in files.items():
            if text is not None:
                file = root / path
                folders += reversed([folder for folder in file.parents if not folder.exists()])
                file.parent.mkdir(parents=True, exist_ok=True)
                drafts[file] = file.with_name(f".{file.name}.draft")
                drafts[file].write_text(text, "utf-8", newline="\n")
    except BaseException:
        for made in (*drafts.values(), *reversed(folders)):
            with suppress(OSError):
                made.rmdir() if made.is_dir() else made.unlink()
        raise
    # Orphans first: where file names ignore case, a renamed file is its own orphan.
    for path, text in files.items():
        if text is None:
            (root / path).unlink()
    for file, draft in drafts.items():
        draft.replace(file)
