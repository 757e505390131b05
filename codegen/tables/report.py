"""What a run tells the developer: how the columns changed, and what was not taken as it stood."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from codegen.tables import drafts, names, places, values
from codegen.tables.drafts import ColumnDraft, Role
from codegen.tables.recipe import Widget
from codegen.tables.schema import Column, ColumnType, Table
from codegen.tables.snapshot import Snapshot
from core.kernel.text import listed, tr
from core.meta.fields import LONG_TEXT_COLUMN


class Change(StrEnum):
    ADDED = "added"
    CHANGED = "changed"
    DROPPED = "dropped"


@dataclass(frozen=True)
class ColumnChange:
    table: str
    column: str
    change: Change
    detail: str


def column_changes(before: Snapshot | None, after: Snapshot) -> Iterator[ColumnChange]:
    old, new = _described(before), _described(after)
    for place, words in new.items():
        if place not in old:
            yield ColumnChange(*place, Change.ADDED, words)
        elif old[place] != words:
            yield ColumnChange(*place, Change.CHANGED, f"{old[place]} → {words}")
    yield from (ColumnChange(*place, Change.DROPPED, words) for place, words in old.items() if place not in new)


def notes(snapshot: Snapshot) -> Iterator[str]:
    drafted = drafts.drafts(snapshot.recipe, snapshot.tables, snapshot.targets, snapshot.names)
    for table in snapshot.tables:
        columns = drafted[table.name]
        found = [note for draft in columns if draft.is_kept for note in _of_column(table, draft)]
        if replaced := [draft.column.name for draft in columns if draft.role in (Role.KEY, Role.BASE)]:
            found.insert(0, tr("{columns} 由平台自带的主键、租户和审计字段代替", columns=listed(replaced)))
        yield from (tr("表 {table}：{fault}", table=table.name, fault=note) for note in found)


def warnings(root: Path, before: Snapshot, after: Snapshot) -> Iterator[str]:
    """What a change leaves for the developer to see to."""
    yield from _narrowed(before, after)
    yield from _still_mentioned(root, before, after)


def _narrowed(before: Snapshot, after: Snapshot) -> Iterator[str]:
    old = {(table.name, column.name): column for table in before.tables for column in table.columns}
    for table in after.tables:
        for column in table.columns:
            if (was := old.get((table.name, column.name))) and _is_narrower(was, column):
                message = tr("列 {column} 的范围变小了，超出的旧数据须改正后才能再次保存", column=column.name)
                yield tr("表 {table}：{fault}", table=table.name, fault=message)


def _still_mentioned(root: Path, before: Snapshot, after: Snapshot) -> Iterator[str]:
    for table in sorted(before.names.keys() & after.names.keys()):
        kept = {field.name for field in after.names[table].fields.values()}
        gone = {column: field.name for column, field in before.names[table].fields.items() if field.name not in kept}
        own = sorted(root.joinpath(after.folder_of(table)).glob("*.py"))
        own.append(root / places.overrides_file(after.recipe, after.names[after.recipe.table].folder))
        for column, name in gone.items():
            for place in _mentions(root, own, {name, names.wire_name(column)}):
                yield tr("{place} 可能还在使用已去掉的列 {column}", place=place, column=column)


def _is_narrower(old: Column, new: Column) -> bool:
    def whole_digits(column: Column) -> int | None:
        return column.precision and column.precision - (column.scale or 0)

    sizes = ((old.length, new.length), (whole_digits(old), whole_digits(new)))
    return any(now and now < (was or math.inf) for was, now in sizes) or bool(
        new.choices and not set(old.choices or [""]) <= set(new.choices)
    )


def _mentions(root: Path, files: Sequence[Path], words: set[str]) -> Iterator[str]:
    any_word = "|".join(map(re.escape, words))
    used = re.compile(rf"""[."'{{]\s*({any_word})\b""")
    for file in (each for each in files if each.is_file() and not each.name.startswith("generated_")):
        for number, line in enumerate(file.read_text("utf-8", errors="replace").splitlines(), 1):
            if used.search(line) and not line.startswith(("from ", "import ")):
                yield f"{file.relative_to(root).as_posix()}:{number}"


def _described(snapshot: Snapshot | None) -> dict[tuple[str, str], str]:
    tables = snapshot.tables if snapshot else ()
    return {(table.name, column.name): _words(table, column) for table in tables for column in table.columns}


def _words(table: Table, column: Column) -> str:
    words = [
        f"{column.declared}({', '.join(column.choices)})" if column.choices else column.declared,
        "" if column.is_nullable else "NOT NULL",
        "DEFAULT now" if column.defaults_to_now else "" if column.default is None else f"DEFAULT {column.default!r}",
        *(f"UNIQUE({', '.join(key)})" for key in table.uniques if column.name in key),
        *(f"REFERENCES {key.table}" for key in table.foreign_keys if key.column == column.name),
        f"-- {column.comment}" if column.comment else "",
    ]
    return " ".join(" ".join(words).split())


def _of_column(table: Table, draft: ColumnDraft) -> Iterator[str]:
    column, widget, name = draft.column, draft.choice.widget or Widget.TEXT, draft.column.name
    for key in table.foreign_keys:
        if key.column == name and not draft.points_to:
            yield tr("列 {column} 指向的表 {table} 还没有生成，按普通字段处理", column=name, table=key.table)
        elif key.column == name and widget is not Widget.REF:
            yield tr("列 {column} 是普通字段。改为关联请加 --reference，原有的值会被清空", column=name)
    if widget is Widget.DICTIONARY:
        yield tr("列 {column} 的选项来自各租户的业务字典 {code}", column=name, code=draft.choice.dictionary)
    if column.type is ColumnType.DECIMAL:
        digits, places = values.size_of(column, widget)
        if (digits, places) != (column.precision, column.scale):
            yield tr("列 {column} 最多 {whole} 位整数和 {n} 位小数", column=name, whole=digits - places, n=places)
    if values.is_big(column) and widget is Widget.INTEGER:
        yield tr("列 {column} 最多 15 位数字，更长的编号请改用文本控件", column=name)
    if (column.length or 0) > LONG_TEXT_COLUMN:
        yield tr("列 {column} 最多 {most} 个字符", column=name, most=LONG_TEXT_COLUMN)
    has_default = column.is_filled or column.defaults_to_now or column.default
    if has_default and widget is not Widget.REF and values.default_of(column, widget) is None:
        yield tr("列 {column} 的默认值没有沿用", column=name)
