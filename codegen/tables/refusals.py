"""Whatever about a table or a recipe stops a run, each by the name of its column."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from codegen.tables import drafts, names
from codegen.tables.drafts import ColumnDraft, Role
from codegen.tables.recipe import Recipe, Shape, Widget
from codegen.tables.schema import Table
from core.crud import filters
from core.kernel.errors import Invalid
from core.kernel.text import listed, tr


def check(recipe: Recipe, tables: Sequence[Table], drafted: Mapping[str, list[ColumnDraft]]) -> None:
    if [table.name for table in tables] != recipe.table_names or len(drafted) != len(tables):
        raise Invalid(tr("主表和各子表须互不相同，且与表结构一一对应：{names}", names=listed(recipe.table_names)))
    faults = list(_of_shape(recipe, tables[0]))
    for table in tables:
        found = [*_of_keys(recipe, table), *_of_columns(drafted[table.name])]
        faults += [tr("表 {table}：{fault}", table=table.name, fault=fault) for fault in found]
    if faults:
        raise Invalid("\n".join(faults))


def _of_shape(recipe: Recipe, table: Table) -> Iterator[str]:
    shape, parent = drafts.shape_of(recipe, table), drafts.parent_of(recipe, table)
    if (shape == Shape.MASTER) != bool(recipe.details):
        yield tr("主子表须至少有一个子表，单表和树表不能有子表")
    if shape == Shape.TREE and not parent:
        yield tr("表 {table} 没有指向上级的列（如 parent_id），请指定", table=table.name)
    elif parent and parent not in {column.name for column in table.columns} - {*table.primary_key}:
        yield tr("表 {table} 的上级列 {column} 不存在或是主键", table=table.name, column=parent)


def _of_keys(recipe: Recipe, table: Table) -> Iterator[str]:
    is_master, key = table.name == recipe.table, drafts.key_of(recipe, table)
    named = drafts.spelt(table, recipe.primary_key) if is_master and recipe.primary_key else None
    if not key:
        yield tr("没有主键，请把列 {column} 设为主键", column=named or drafts.spelt(table, "id"))
    elif named and named not in key:
        yield tr("列 {column} 不是主键，主键是 {key}", column=named, key=listed(key))
    link = drafts.link_of(recipe, table)
    if not is_master and not link:
        yield tr("无法确定哪一列指向主表 {master}，请指定", master=recipe.table)
    elif link and link not in {column.name for column in table.columns}:
        yield tr("指向主表的列 {column} 不存在", column=link)


def _of_columns(columns: list[ColumnDraft]) -> Iterator[str]:
    for draft in columns:
        column = draft.column
        if draft.role is Role.UNKNOWN and not draft.choice.skip:
            yield tr("不支持列 {column} 的类型 {type}，可以跳过该列", column=column.name, type=column.declared or "?")
    kept = [draft for draft in columns if draft.is_kept]
    for draft in kept:
        yield from _of_choice(draft)
    wires = Counter(names.wire_name(draft.column.name) for draft in kept)
    if twins := [draft.column.name for draft in kept if wires[names.wire_name(draft.column.name)] > 1]:
        yield tr("列 {columns} 在接口中同名，请改名或跳过其一", columns=listed(twins))
    given = Counter(draft.choice.name for draft in kept if draft.choice.name)
    for name in (name for name, uses in given.items() if uses > 1):
        yield tr("字段名 {name} 被多列使用", name=name)
    if not any(draft.choice.in_form for draft in kept):
        yield tr("表单中至少要有一列")


def _of_choice(draft: ColumnDraft) -> Iterator[str]:
    choice, column = draft.choice, draft.column.name
    if choice.widget and choice.widget not in draft.widgets:
        yield tr("列 {column} 不能使用控件“{widget}”", column=column, widget=tr(str(choice.widget.label)))
    if choice.widget is Widget.DICTIONARY and not (choice.dictionary or "").replace("_", "").isalnum():
        yield tr("请为列 {column} 选择字典", column=column)
    if choice.widget is Widget.CHOICE and not any(draft.column.choices):
        yield tr("列 {column} 没有可选的值", column=column)
    if choice.name and not names.is_field_name(choice.name):
        yield tr("列 {column} 的字段名 {name} 是保留字，或不是小写的 Python 名称", column=column, name=choice.name)
    if choice.in_search and (choice.widget is Widget.FILES or names.wire_name(column) in filters.RESERVED):
        yield tr("列 {column} 不能用作查询条件", column=column)
