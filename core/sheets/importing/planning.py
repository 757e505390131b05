"""Works out what a sheet would add and change, and what is wrong with it. It only reads, and holds no lock."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from django.utils import timezone

from core.kernel import clock
from core.kernel.errors import Forbidden
from core.kernel.text import listed, tr
from core.meta import kinds
from core.sheets.importing import details, grouping, trees, uniqueness
from core.sheets.importing.entries import Entry
from core.sheets.importing.fields import SheetField
from core.sheets.importing.matching import Matcher
from core.sheets.importing.resource import SheetResource
from core.sheets.importing.stored import expect_stored
from core.sheets.layout import Layout, Part
from core.sheets.reading.rows import Table
from core.sheets.reading.table import refuse_missing

# A stage's name, how much of it is done, and how much there is.
Report = Callable[[str, int, int], None]


@dataclass
class Plan:
    layout: Layout
    table: Table
    # The parts that the sheet has columns of. The master is always one.
    fields: dict[Part, list[SheetField]]
    matcher: Matcher
    entries: list[Entry]
    # Those that add or change something.
    written: dict[Part, list[Entry]] = field(default_factory=dict)
    # When all of it is saved, as stamps and history have it. It is taken after the stored rows are read, and so follows
    # every edit that they hold, which a job's own clock may not. A later edit stops the import.
    instant: datetime = field(default_factory=timezone.now)

    @property
    def masters(self) -> list[Entry]:
        return self.written[self.layout.master]

    def dropped(self, part: Part) -> list[int]:
        every = (detail for entry in self.masters for detail in entry.details if detail.part is part)
        return [line.pk for detail in every for line in detail.dropped]

    @property
    def has_hooks(self) -> bool:
        resources = [part.lens.resource for part in self.fields]
        removed = [part.lens.resource for part in self.fields if self.dropped(part)]
        return any(each.before_save or each.after_save for each in resources) or any(r.before_remove for r in removed)

    def depths(self) -> dict[Entry, int]:
        """In a tree. Notes any cycle as a fault."""
        master = self.layout.master
        if not (parent := master.lens.resource.parent):
            return dict.fromkeys(self.masters, 0)
        return trees.depths(master.lens, self.masters, master.columns.get(parent), self.table.faults)


def plan(layout: Layout, table: Table, report: Report, *, overwrites: bool = True) -> Plan:
    """Faults in rows are noted in `table.faults`. One in the sheet as a whole is raised."""
    master = layout.master
    fields = {part: found for part in layout.parts if (found := _fields(part, table)) or part is master}
    keys = [] if _is_keyless(layout, table) else _keys(master, layout.matched_by, table, fields[master])
    matcher = Matcher(master.lens, keys, table.faults, overwrites=overwrites)
    line_keys = {part: _keys(part, part.paired_by, table, fields[part]) for part in fields if part.lines}
    if not layout.matched_by:
        table.notes.append(tr("这类数据没有用于识别的字段，每一条都会新增，重复导入会产生重复数据"))
    elif not keys:
        names = listed(master.columns[name].title for name in layout.matched_by)
        table.notes.append(tr("表格没有“{names}”列，每一条都会新增，重复导入会产生重复数据", names=names))
    has_lines = len(fields) > 1
    entries = (
        grouping.with_their_lines(table, fields[master], layout.matched_by)
        if has_lines
        else [Entry(row) for row in table.rows]
    )
    for each in fields[master]:
        if each.attribute == master.lens.resource.parent and isinstance(kind := each.field.kind, kinds.Ref):
            each.widget = trees.ParentWidget(kind, master.lens.resource.model, entries, fields[master], matcher)
    for each in (each for of_part in fields.values() for each in of_part):
        each.widget.expect_cells(row.cells.get(each.place) for row in table.rows)
    matcher.match(entries)
    expect_stored(master.lens, fields[master], entries)
    # Lines first: whether a master has changed depends on them.
    by_part = {
        part: details.attach(part, fields[part], paired, entries, table.faults) for part, paired in line_keys.items()
    }
    by_part[master] = entries
    _require_lines(layout, entries, table)
    made = Plan(layout, table, fields, matcher, entries)
    with clock.fixed(made.instant):
        _check_rows(made, by_part, report)
    made.depths()
    # A hook may fill or alter what a constraint is on, so then they are checked as each row is saved.
    if not made.has_hooks:
        for part, written in made.written.items():
            uniqueness.check(part, written, set(made.dropped(part)), table.faults)
    return made


def _fields(part: Part, table: Table) -> list[SheetField]:
    places = {field.name: table.places.get(part.columns[field.name].key) for field in part.imported}
    return [SheetField(part, field, place) for field in part.imported if (place := places[field.name]) is not None]


def _is_keyless(layout: Layout, table: Table) -> bool:
    """A key that may be left blank may be left out too."""
    columns = [layout.master.columns.get(name) for name in layout.matched_by]
    return all(each and not each.kind.required and each.key not in table.places for each in columns)


def _keys(part: Part, names: list[str], table: Table, fields: list[SheetField]) -> list[SheetField]:
    if any(name not in part.columns for name in names):
        raise Forbidden(tr("你看不到用于识别{title}的字段，不能导入", title=tr(part.lens.resource.title)))
    by_name = {field.attribute: field for field in fields}
    if any(name not in by_name for name in names):
        wanted = [field for field in part.imported if field.name in names or field.kind.required]
        refuse_missing([part.columns[field.name] for field in wanted if field.name not in by_name], table)
    return [by_name[name] for name in names]


def _require_lines(layout: Layout, entries: list[Entry], table: Table) -> None:
    resource = layout.master.lens.resource
    if resource.imports and resource.imports.needs_lines:
        for entry in entries:
            if entry.is_new and not any(detail.entries for detail in entry.details):
                message = tr("这张{title}没有明细。如果这一行是说明文字，请删除", title=tr(resource.title))
                table.faults.add(entry.number, None, message)


def _check_rows(made: Plan, by_part: dict[Part, list[Entry]], report: Report) -> None:
    table, done, total = made.table, 0, sum(map(len, by_part.values()))
    stage = tr("正在校验")

    def advance(count: int) -> None:
        nonlocal done
        done += count
        report(stage, done, total)

    adding = [part for part in made.fields if any(entry.is_new and not entry.is_faulty for entry in by_part[part])]
    needed = [part.columns[field.name] for part in adding for field in part.imported if field.kind.required]
    refuse_missing([column for column in needed if column.key not in table.places], table)
    advance(0)
    for part, entries in by_part.items():
        resource = SheetResource(part, made.fields[part], table.faults)
        resource.check(entries, advance)
        made.written[part] = resource.accepted
