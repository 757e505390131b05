"""What becomes of each column: the recipe's choices, with the rest derived from the table."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from codegen.tables import neighbours, snapshot, wording
from codegen.tables.recipe import ColumnChoice, Detail, Recipe, Shape, Widget
from codegen.tables.schema import Column, ColumnType, Table
from codegen.tables.snapshot import Kept, Naming
from codegen.tables.values import TEXTS, UNBOUNDED_LINE, default_of
from core.crud import filters
from core.meta.fields import TEXT_COLUMN
from core.site.environment import ROOT

MOST_LISTED, MOST_SEARCHED = 8, 4
# SpringBlade's, JeecgBoot's and RuoYi's own columns. Our stamps and history say the same.
BASE_COLUMNS = {
    *("tenant_id", "create_user", "create_dept", "create_time", "update_user", "update_time", "is_deleted"),
    *("create_by", "update_by", "sys_org_code", "del_flag", "created_at", "updated_at"),
}
PARENT_COLUMNS = ("parent_id", "pid", "parentid")
MONEY = re.compile("price|amount|cost|fee|money|total|价|金额|费|款|额度|原值", re.IGNORECASE)
PROSE = re.compile("remark|desc|content|note|memo|body|comment|detail|备注|说明|描述|内容|意见|详情", re.IGNORECASE)
WHOLE = (ColumnType.INTEGER, ColumnType.BIG_INTEGER)
WIDE = (Widget.LONG_TEXT, Widget.FILES)
SEARCHED = (Widget.TEXT, Widget.DICTIONARY, Widget.CHOICE, Widget.REF)
# The usual one first.
WIDGETS = {
    ColumnType.TEXT: [Widget.TEXT, Widget.LONG_TEXT, Widget.DICTIONARY, Widget.BOOLEAN, Widget.FILES],
    ColumnType.LONG_TEXT: [Widget.LONG_TEXT, Widget.TEXT, Widget.FILES],
    ColumnType.INTEGER: [Widget.INTEGER, Widget.DICTIONARY, Widget.BOOLEAN, Widget.NUMBER, Widget.TEXT],
    ColumnType.BIG_INTEGER: [Widget.INTEGER, Widget.DICTIONARY, Widget.NUMBER, Widget.TEXT],
    ColumnType.DECIMAL: [Widget.NUMBER, Widget.MONEY, Widget.RATE],
    ColumnType.BOOLEAN: [Widget.BOOLEAN, Widget.INTEGER, Widget.DICTIONARY],
    ColumnType.DATE: [Widget.DATE, Widget.DATETIME],
    ColumnType.DATETIME: [Widget.DATETIME, Widget.DATE],
    ColumnType.TIME: [Widget.TEXT],
    ColumnType.UUID: [Widget.TEXT],
    ColumnType.ENUM: [Widget.CHOICE, Widget.TEXT, Widget.DICTIONARY],
    ColumnType.JSON: [Widget.LONG_TEXT, Widget.FILES],
    ColumnType.UNKNOWN: [],
}


class Role(StrEnum):
    FIELD = "field"
    # Our own `id` takes its place.
    KEY = "key"
    # The tenant and audit columns take its place.
    BASE = "base"
    # A detail's pointer to its master.
    LINK = "link"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class ColumnDraft:
    column: Column
    role: Role
    choice: ColumnChoice
    widgets: list[Widget]
    # The table that it points to, if that is an entity.
    points_to: str | None = None

    @property
    def is_kept(self) -> bool:
        return self.role is Role.FIELD and not self.choice.skip


def drafts(
    recipe: Recipe,
    tables: Sequence[Table],
    targets: Collection[str] | None = None,
    settled: Mapping[str, Naming] | None = None,
) -> dict[str, list[ColumnDraft]]:
    """`targets` are the tables that a foreign key may point to. By default they and `settled` are this tree's."""
    if targets is None:
        targets, settled = in_this_tree(recipe)
    kept = {table: naming.fields for table, naming in (settled or {}).items()}
    reachable = {*targets, *recipe.table_names}
    return {table.name: _of_table(recipe, table, reachable, kept.get(table.name, {})) for table in tables}


def in_this_tree(recipe: Recipe) -> tuple[Collection[str], Mapping[str, Naming] | None]:
    """The `targets` and `settled` of `drafts`."""
    stored = snapshot.stored_in(ROOT)
    earlier = snapshot.earlier_of(recipe, stored)
    return neighbours.targets(recipe, stored).keys(), earlier.names if earlier else None


def shape_of(recipe: Recipe, table: Table) -> Shape:
    if recipe.shape:
        return recipe.shape
    if recipe.details:
        return Shape.MASTER
    return Shape.TREE if recipe.parent or _usual_parent(table) else Shape.SINGLE


def parent_of(recipe: Recipe, table: Table) -> str | None:
    if table.name != recipe.table or shape_of(recipe, table) != Shape.TREE:
        return None
    own_keys = [key.column for key in table.foreign_keys if key.table == table.name]
    return spelt(table, recipe.parent) if recipe.parent else _usual_parent(table) or next(iter(own_keys), None)


def link_of(recipe: Recipe, table: Table) -> str | None:
    detail = next((each for each in recipe.details if each.table == table.name), Detail(table=""))
    if not detail.table or detail.link:
        return detail.link and spelt(table, detail.link)
    keys = [key.column for key in table.foreign_keys if key.table.lower() == recipe.table.lower()]
    usual = {f"{name}_id".lower() for name in (recipe.table, stem_of(recipe, recipe.table))} | {"main_id", "master_id"}
    found = keys or [column.name for column in table.columns if column.name.lower() in usual]
    return found[0] if len(found) == 1 else None


def key_of(recipe: Recipe, table: Table) -> tuple[str, ...]:
    """`primary_key` can only confirm the table's own, or stand in for it with a column that is just as unique."""
    named = spelt(table, recipe.primary_key) if recipe.primary_key and table.name == recipe.table else None
    is_sure = any(column.name == named and not column.is_nullable for column in table.columns)
    return table.primary_key or ((named,) if named and is_sure and (named,) in table.uniques else ())


def stem_of(recipe: Recipe, table: str) -> str:
    has_prefix = table.lower().startswith(recipe.prefix.lower())
    return (table[len(recipe.prefix) :].lstrip("_") if recipe.prefix and has_prefix else table) or table


def spelt(table: Table, name: str) -> str:
    """As the table spells it."""
    columns = [column.name for column in table.columns]
    return name if name in columns else next((each for each in columns if each.lower() == name.lower()), name)


def _usual_parent(table: Table) -> str | None:
    """Any other key to the same table is as likely to be "replaced by" or "reports to"."""
    elsewhere = {key.column for key in table.foreign_keys if key.table != table.name}
    own = {key.column for key in table.foreign_keys} - elsewhere
    for name in (column.name for column in table.columns if column.name not in elsewhere):
        if name.lower() in PARENT_COLUMNS or (name in own and re.search("parent|上级|父", name, re.IGNORECASE)):
            return name
    return None


def _of_table(recipe: Recipe, table: Table, targets: Collection[str], kept: Mapping[str, Kept]) -> list[ColumnDraft]:
    chosen = recipe.columns.get(table.name, {})
    # A line is reached through its master alone.
    lines = {detail.table for detail in recipe.details}
    pointing = {key.column: key.table for key in table.foreign_keys if key.table in targets and key.table not in lines}
    parent, key, link = parent_of(recipe, table), key_of(recipe, table), link_of(recipe, table)
    pointing |= {parent: table.name} if parent else {}
    found: list[ColumnDraft] = []
    for column in table.columns:
        given, points_to = chosen.get(column.name, ColumnChoice()), pointing.get(column.name)
        role = Role.LINK if column.name == link else _role(recipe, column, given, key, points_to)
        widgets = _widgets(column)
        if column.name == parent:
            widgets = [Widget.REF]
        elif points_to:
            # Stored values are the source's ids and not ours, so a plain field becomes a reference only when asked to.
            is_plain = column.name in kept and kept[column.name].widget is not Widget.REF
            widgets = [*widgets, Widget.REF] if is_plain else [Widget.REF, *widgets]
        # The first row has no other to point to.
        is_upward = column.name == parent or (points_to == table.name and widgets[0] is Widget.REF)
        usual = _usual(column, given, widgets, found, is_parent=is_upward, is_key=column.name in key)
        if link and given.in_list is None:
            # A line has no page of its own to show the rest on.
            given = given.model_copy(update={"in_list": True})
        choice = usual.model_copy(update=given.model_dump(exclude_none=True, exclude={"label", "widget", "required"}))
        found.append(ColumnDraft(column, role, choice, widgets, points_to))
    return found


def _role(recipe: Recipe, column: Column, given: ColumnChoice, key: tuple[str, ...], points_to: str | None) -> Role:
    name = column.name.lower()
    # A key that people choose, such as a code, stays a field. So does whatever is given a name.
    is_surrogate = name == "id" or column.is_filled or column.type in (*WHOLE, ColumnType.UUID)
    if not given.name and key == (column.name,) and is_surrogate and not points_to:
        return Role.KEY
    if not given.name and recipe.base_mode and (name in BASE_COLUMNS or (name == "version" and column.type in WHOLE)):
        return Role.BASE
    return Role.UNKNOWN if column.type is ColumnType.UNKNOWN and not points_to else Role.FIELD


def _widgets(column: Column) -> list[Widget]:
    widgets, usual, words = WIDGETS[column.type], [], f"{column.name} {column.comment}"
    # On SQLite and PostgreSQL, names and codes are TEXT too: the type alone does not say that it is prose.
    is_roomy = column.length is None or column.length >= TEXT_COLUMN
    if column.type in TEXTS and is_roomy:
        is_prose = PROSE.search(words) or (column.length or 0) > UNBOUNDED_LINE
        usual = [Widget.LONG_TEXT if is_prose else Widget.TEXT]
    elif column.type is ColumnType.DECIMAL and column.scale == 2 and MONEY.search(words):
        usual = [Widget.MONEY]
    return list(dict.fromkeys([*usual, *widgets]))


def _usual(
    column: Column,
    given: ColumnChoice,
    widgets: list[Widget],
    before: list[ColumnDraft],
    *,
    is_parent: bool,
    is_key: bool,
) -> ColumnChoice:
    widget = given.widget or (Widget.DICTIONARY if given.dictionary else next(iter(widgets), None))
    in_form = given.in_form is not False
    has_default = widget is not None and default_of(column, widget) is not None
    is_needed = (is_key or not column.is_nullable) and not has_default and not column.is_filled and column.default != ""
    required = is_needed if given.required is None else given.required
    earlier = [each.choice for each in before if each.is_kept]
    is_narrow = widget not in WIDE and not is_parent
    return ColumnChoice(
        label=wording.label_and_help(given.label or column.comment, column.name)[0],
        widget=widget,
        # The top of a tree has no parent, a switch is always set, and nobody can fill in what the form lacks.
        required=required and in_form and not is_parent and widget is not Widget.BOOLEAN,
        in_list=is_narrow and sum(bool(each.in_list) for each in earlier) < MOST_LISTED,
        in_search=is_narrow
        and widget in SEARCHED
        and column.name.lower() not in filters.RESERVED
        and sum(bool(each.in_search) for each in earlier) < MOST_SEARCHED,
        in_form=in_form,
        in_export=True,
    )
