"""A recipe and its tables as a snapshot, keeping whatever an earlier one settled."""

from collections.abc import Collection, Sequence
from pathlib import Path

from codegen.tables import drafts, names, neighbours, places, refusals, values
from codegen.tables.drafts import ColumnDraft
from codegen.tables.recipe import Recipe, Widget
from codegen.tables.schema import Table
from codegen.tables.snapshot import Kept, Naming, Snapshot, Target, earlier_of
from core.kernel.errors import Invalid
from core.kernel.text import tr


def settle(
    root: Path,
    recipe: Recipe,
    tables: Sequence[Table],
    snapshots: Sequence[Snapshot],
    targets: dict[str, Target] | None = None,
) -> Snapshot:
    """Foreign keys may point to `targets`: by default, to every entity there is."""
    earlier = earlier_of(recipe, snapshots)
    recipe = _as_spelt(recipe, tables)
    places.check(recipe)
    _refuse_moves(root, recipe, earlier, [each for each in snapshots if each is not earlier])
    if targets is None:
        targets = neighbours.targets(recipe, snapshots) | (earlier.targets if earlier else {})
    alive = neighbours.model_labels(snapshots)
    targets = {table: target for table, target in targets.items() if target.model in alive}
    drafted = drafts.drafts(recipe, tables, targets, earlier.names if earlier else None)
    refusals.check(recipe, tables, drafted)

    module = root / places.module_folder(recipe)
    folders = {path.stem for path in module.glob("*") if path.is_file() or any(map(_has_code, path.glob("*.py")))}
    folders |= {n.folder for each in snapshots if each.recipe.module == recipe.module for n in each.names.values()}
    entities, namings = neighbours.taken_names(snapshots), {}
    for table, columns in drafted.items():
        before = earlier.names.get(table) if earlier else None
        folder = before.folder if before else names.folder_name(drafts.stem_of(recipe, table), folders)
        entity = before.entity if before else names.class_name(recipe.module, folder, entities)
        if not (names.is_identifier(folder) and entity.isidentifier()):
            raise Invalid(tr("表 {table} 的目录名或类名不合法", table=table))
        namings[table] = Naming(folder=folder, entity=entity, fields=_fields(columns, before))
        folders.add(folder)
        entities |= names.api_names(entity)
    _refuse_lost_overrides(root, recipe, earlier, namings[recipe.table].folder)
    used = {each.points_to for columns in drafted.values() for each in columns if each.is_kept}
    pointed_to = {table: targets[table] for table in sorted(targets.keys() & used - set(recipe.table_names))}
    return Snapshot(format=1, recipe=recipe, tables=tuple(tables), names=namings, targets=pointed_to)


def _has_code(file: Path) -> bool:
    """A removed entity leaves an empty `__init__.py`."""
    return file.stat().st_size > 0


def _refuse_lost_overrides(root: Path, recipe: Recipe, earlier: Snapshot | None, folder: str) -> None:
    old, new = (places.overrides_file(each, folder) for each in (earlier.recipe if earlier else recipe, recipe))
    if old != new and (root / old).exists():
        raise Invalid(tr("前端生成路径已改变，请先把 {old} 移到 {new}", old=old, new=new))
    if (root / new).is_file() and b"overrides" not in (root / new).read_bytes():
        raise Invalid(tr("{path} 已存在，却没有导出 overrides", path=new))


def _as_spelt(recipe: Recipe, tables: Sequence[Table]) -> Recipe:
    """With each table named as its database names it, whatever case was typed."""
    spelling = {table.name.lower(): table.name for table in tables} | {table.name: table.name for table in tables}

    def spelt(name: str) -> str:
        return spelling.get(name) or spelling.get(name.lower(), name)

    details = tuple(each.model_copy(update={"table": spelt(each.table)}) for each in recipe.details)
    columns = {spelt(table): chosen for table, chosen in recipe.columns.items() if chosen}
    return recipe.model_copy(update={"table": spelt(recipe.table), "details": details, "columns": columns})


def _refuse_moves(root: Path, recipe: Recipe, earlier: Snapshot | None, others: Sequence[Snapshot]) -> None:
    folder, module = places.module_folder(recipe), recipe.module
    known = [path.parent for path in (root / "modules").glob(f"**/{module}/migrations")]
    known += [path.parent for path in (root / "modules").glob(f"{module}/__init__.py")]
    if elsewhere := [path for path in known if path != root / folder]:
        place = elsewhere[0].relative_to(root).as_posix()
        raise Invalid(tr("模块 {module} 已在 {place}，不能再生成到别处", module=module, place=place))
    if earlier and earlier.recipe.base_mode != recipe.base_mode:
        raise Invalid(tr("表 {table} 已经生成过，不能再改变基础业务模式：已有数据将失去或缺少租户", table=recipe.table))
    for other in (each for each in others if each.recipe.module == module):
        if shared := sorted(set(recipe.table_names) & set(other.recipe.table_names)):
            raise Invalid(tr("表 {table} 已随 {path} 生成到本模块", table=shared[0], path=other.path))


def _fields(columns: list[ColumnDraft], before: Naming | None) -> dict[str, Kept]:
    kept = {draft.column.name: draft for draft in columns if draft.is_kept}
    earlier = before.fields if before else {}
    chosen = {column: draft.choice.name for column, draft in kept.items() if draft.choice.name}
    for column, draft in kept.items():
        old = earlier.get(column)
        is_alike = old and (old.widget is Widget.REF) == (draft.choice.widget is Widget.REF)
        if old and is_alike and column not in chosen and old.name not in chosen.values():
            chosen[column] = old.name
    # A new column never takes a dropped one's name, and with it that one's data.
    dropped = {old.name for column, old in earlier.items() if column not in kept}
    for column, draft in kept.items():
        if column not in chosen:
            taken = _with_attnames(
                {*chosen.values(), *dropped}, [chosen.get(c) for c, d in kept.items() if d.points_to]
            )
            chosen[column] = names.field_name(column, taken, is_reference=draft.choice.widget is Widget.REF)
        elif not names.is_identifier(chosen[column]):
            raise Invalid(tr("列 {column} 的字段名 {name} 不合法", column=column, name=chosen[column]))
    by_name = {old.name: old for old in earlier.values()}
    return {column: _kept(draft, chosen[column], by_name.get(chosen[column]), before) for column, draft in kept.items()}


def _with_attnames(taken: set[str], references: Collection[str | None]) -> set[str]:
    return taken | {f"{name}_id" for name in references if name}


def _kept(draft: ColumnDraft, name: str, old: Kept | None, table_before: Naming | None) -> Kept:
    column, widget = draft.column, draft.choice.widget or Widget.TEXT
    has_default = values.default_of(column, widget) is not None
    is_wanted = bool(draft.choice.required) or (has_default and not column.is_nullable)
    is_possible = (old.is_full and old.widget is widget) if old else (table_before is None or has_default)
    is_big = widget is Widget.INTEGER and (values.is_big(column) or bool(old and old.is_big))
    return Kept(name=name, widget=widget, is_full=is_wanted and is_possible, is_big=is_big)
