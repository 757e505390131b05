"""The plan: each table of a snapshot as an entity, with nothing left to decide."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from codegen.tables import drafts, names, neighbours, wording
from codegen.tables.drafts import ColumnDraft, Role
from codegen.tables.recipe import ColumnChoice, Recipe, Widget
from codegen.tables.schema import Column, Table
from codegen.tables.snapshot import Snapshot, Target
from core.kernel.text import camel, tr

LINK = "master"
ANY_RECORDS = {"id", "version", "actions", "children", "extra"}
STAMPS = {"createUser", "createUserName", "createDept", "createDeptName", "createTime", "updateTime"}
LABELLED = (Widget.REF, Widget.DICTIONARY, Widget.CHOICE)


@dataclass(frozen=True)
class FieldPlan:
    column: Column
    choice: ColumnChoice
    name: str
    wire: str
    widget: Widget
    label: str
    help: str | None
    is_full: bool
    is_big: bool
    target: Target | None
    # Where its label travels, if another column has the usual name.
    shown_as: str | None = None


@dataclass(frozen=True)
class Unique:
    name: str
    fields: list[str]
    # Text fields that may be blank. Blanks repeat freely, as nulls do in the source.
    unless_blank: list[str]


@dataclass(frozen=True)
class EntityPlan:
    recipe: Recipe
    table: Table
    name: str
    folder: PurePosixPath
    title: str
    fields: list[FieldPlan]
    uniques: list[Unique]
    parent: str | None
    # For a detail: its master's class, and the name and wire of its lines there.
    master: str | None
    lines_name: str
    lines_wire: str
    # The stem of the master's permission keys.
    keys: str
    details: Sequence["EntityPlan"] = ()

    @property
    def package(self) -> str:
        return ".".join(self.folder.parts)

    @property
    def link(self) -> str:
        return names.field_name(LINK, {field.name for field in self.fields}, is_reference=True)

    @property
    def has_one_line(self) -> bool:
        return (drafts.link_of(self.recipe, self.table),) in (self.table.primary_key, *self.table.uniques)


def plan(snapshot: Snapshot, snapshots: Sequence[Snapshot]) -> EntityPlan:
    recipe = snapshot.recipe
    drafted = drafts.drafts(recipe, snapshot.tables, snapshot.targets, snapshot.names)
    current = (neighbours.target_of(each.recipe.module, each.names[each.recipe.table]) for each in snapshots)
    by_model = {target.model: target for target in current}
    targets = {table: by_model.get(target.model, target) for table, target in snapshot.targets.items()}
    targets[recipe.table] = neighbours.target_of(recipe.module, snapshot.names[recipe.table])
    master, *details = (_entity(snapshot, table, drafted[table.name], targets) for table in snapshot.tables)
    taken = {name for field in master.fields for name in (field.name, field.wire)}
    for index, detail in enumerate(details):
        while {detail.lines_name, detail.lines_wire} & taken:
            detail = replace(detail, lines_name=f"{detail.lines_name}_lines", lines_wire=f"{detail.lines_wire}Lines")
        details[index] = detail
    return replace(master, details=details)


def _entity(snapshot: Snapshot, table: Table, columns: list[ColumnDraft], targets: Mapping[str, Target]) -> EntityPlan:
    recipe, naming, main = snapshot.recipe, snapshot.names[table.name], snapshot.names[snapshot.recipe.table]
    is_master = table.name == recipe.table
    reserved = ANY_RECORDS | (STAMPS if recipe.base_mode else set())
    kept = [draft for draft in columns if draft.is_kept]
    fields = [_field(snapshot, table, draft, targets, reserved) for draft in kept]
    title = wording.title(table.comment, drafts.stem_of(recipe, table.name))
    parent = drafts.parent_of(recipe, table)
    entity = EntityPlan(
        recipe=recipe,
        table=table,
        name=naming.entity,
        folder=snapshot.folder_of(table.name),
        title=wording.label_and_help(recipe.title or "", title)[0] if is_master else title,
        fields=_told_apart(fields, reserved),
        uniques=[],
        parent=next((field.name for field in fields if field.column.name == parent), None),
        master=None if is_master else main.entity,
        lines_name=f"{naming.folder}_list",
        lines_wire=camel(f"{naming.folder}_list"),
        keys=f"{recipe.module}_{main.folder}",
    )
    return replace(entity, uniques=list(_uniques(entity, columns)))


def _field(
    snapshot: Snapshot, table: Table, draft: ColumnDraft, targets: Mapping[str, Target], reserved: set[str]
) -> FieldPlan:
    column, kept = draft.column, snapshot.names[table.name].fields[draft.column.name]
    wire, others = names.wire_name(column.name), {names.wire_name(each.name) for each in table.columns}
    if wire in reserved:
        while wire in others | reserved:
            wire += "Value"
    return FieldPlan(
        column=column,
        choice=draft.choice,
        name=kept.name,
        wire=wire,
        widget=kept.widget,
        label=draft.choice.label or column.name,
        # A dictionary lists its own values.
        help=None if kept.widget in LABELLED else wording.label_and_help(column.comment, column.name)[1],
        is_full=kept.is_full,
        is_big=kept.is_big,
        target=targets[draft.points_to] if draft.points_to and kept.widget is Widget.REF else None,
    )


def _told_apart(fields: list[FieldPlan], reserved: set[str]) -> list[FieldPlan]:
    """Sheets find a column by its label, and answers carry a key's label beside it."""
    labels, wires, found = Counter(field.label for field in fields), reserved | {f.wire for f in fields}, []
    for field in fields:
        if labels[field.label] > 1:
            field = replace(field, label=tr("{label}（{name}）", label=field.label, name=field.name))
        if field.widget in LABELLED:
            stem = field.wire.removesuffix("Id") if field.widget is Widget.REF else field.wire
            shown_as = usual = f"{stem}Name"
            while shown_as in wires:
                shown_as = f"{shown_as.removesuffix('Name')}Label"
            wires.add(shown_as)
            field = field if shown_as == usual else replace(field, shown_as=shown_as)
        found.append(field)
    return found


def _uniques(entity: EntityPlan, columns: list[ColumnDraft]) -> Iterator[Unique]:
    """Within a tenant. One that takes in a column we do not keep cannot be judged, and is left out."""
    fields, roles = {f.column.name: f for f in entity.fields}, {draft.column.name: draft.role for draft in columns}
    seen = set()
    for key in (drafts.key_of(entity.recipe, entity.table), *entity.table.uniques):
        own = [fields[column] for column in key if column in fields]
        rest = [column for column in key if column not in fields and roles.get(column) is not Role.LINK]
        if not own or any(column.lower() not in ("tenant_id", "is_deleted", "del_flag") for column in rest):
            continue
        if any(field.widget is Widget.FILES for field in own):
            continue
        link = [entity.link] if any(roles.get(column) is Role.LINK for column in key) else []
        members = [*link, *(field.name for field in own)]
        if frozenset(members) not in seen:
            seen.add(frozenset(members))
            blank = [f.name for f in own if f.widget in (Widget.TEXT, Widget.LONG_TEXT) and not f.is_full]
            tenant = ["tenant"] if entity.recipe.base_mode else []
            yield Unique(names.constraint_name(entity.name, members), [*tenant, *members], blank)
