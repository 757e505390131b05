"""Rendered files against the tree: what would change, and then changing it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from codegen import seal
from codegen.tables.recipe import API_ROOT
from codegen.tables.render import MODEL_FILE, RESOURCE_FILE, File, Owner
from codegen.write import replace_all
from core.kernel.errors import Invalid
from core.kernel.text import listed, tr


class Status(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    UNCHANGED = "unchanged"
    REMOVED = "removed"
    # A developer's file, which is already there.
    KEPT = "kept"
    # A generated file that somebody has changed. It stops the run.
    EDITED = "edited"


@dataclass(frozen=True)
class FileChange:
    path: str
    status: Status
    is_yours: bool
    before: str | None
    after: str | None

    @property
    def is_written(self) -> bool:
        return self.status not in (Status.UNCHANGED, Status.KEPT)


def compare(root: Path, path: str, after: str | None, *, is_sealed: bool = False, is_yours: bool = False) -> FileChange:
    before = read(root, path)
    if before is None:
        status = Status.ADDED
    elif is_yours:
        status, after = Status.KEPT, before
    elif before == after:
        status = Status.UNCHANGED
    elif is_sealed and not seal.is_intact(before):
        status = Status.EDITED
    else:
        status = Status.REMOVED if after is None else Status.CHANGED
    return FileChange(path, status, is_yours, before, after)


def of_entity(root: Path, files: Iterable[File], *, is_new: bool) -> Iterator[FileChange]:
    for file in files:
        is_yours = file.owner in (Owner.DEVELOPER, Owner.DEVELOPER_ONCE)
        change = compare(root, str(file.path), file.text, is_sealed=file.owner is Owner.GENERATOR, is_yours=is_yours)
        if is_new or file.owner is not Owner.DEVELOPER_ONCE or change.status is Status.KEPT:
            yield change


def orphans(root: Path, wanted: Mapping[str, FileChange]) -> Iterator[FileChange]:
    for file in sorted(each for name in (MODEL_FILE, RESOURCE_FILE) for each in (root / API_ROOT).rglob(name)):
        path = file.relative_to(root).as_posix()
        if path in wanted or not seal.has_seal(read(root, path) or ""):
            continue
        if left := [name for name in ("models.py", "resources.py") if (file.parent / name).exists()]:
            message = "{folder} 已没有对应的表。其中的 {files} 属于你，生成器不会删除：请先删除或移走，再运行"
            raise Invalid(tr(message, folder=file.parent.relative_to(root).as_posix(), files=listed(left)))
        yield compare(root, path, None, is_sealed=True)


def read(root: Path, path: str) -> str | None:
    """As text, which forgives a checkout with Windows line ends."""
    file = root / path
    if not file.resolve().is_relative_to(root.resolve()) or file.is_dir():
        raise Invalid(tr("{path} 是目录，或是指向项目之外的链接", path=path))
    return file.read_text("utf-8", errors="replace") if file.exists() else None


def apply(root: Path, changes: Iterable[FileChange]) -> None:
    replace_all(root, {change.path: change.after for change in changes if change.is_written})
