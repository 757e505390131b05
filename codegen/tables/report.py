"""What a run tells the developer: how the columns changed, and what was not taken as it stood."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from codegen.tables import drafts, values
from codegen.tables.drafts import ColumnDraft, Role
from codegen.tables.recipe import Widget
from codegen.tables.schema import Column, ColumnType, Table
from codegen.tables.snapshot import Snapshot
from core.kernel.text import tr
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
    drafted = drafts.drafts(snapshot.recipe, snapshot.tables, snapshot.targets)
    for table in snapshot.tables:
        columns = drafted[table.name]
        found = [note for draft in columns if draft.is_kept for note in _of_column(table, draft)]
        if replaced := [draft.column.name for draft in columns if draft.role in (Role.KEY, Role.BASE)]:
            found.insert(0, tr("{columns} 由平台自带的主键、租户和审计字段代替", columns="、".join(replaced)))
        yield from (tr("表 {table}：{fault}", table=table.name, fault=note) for note in found)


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
            yield tr("列 {column} 指向的表 {table} 还没有生成，先按普通字段处理", column=name, table=key.table)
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
