"""Writes a plan with a few statements for each batch of rows."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from django.db import connection, models
from mptt.models import MPTTModel

from core.kernel.text import tr
from core.meta.base import Row
from core.sheets.batches import BATCH, batches
from core.sheets.importing import numbering, rechecks
from core.sheets.importing.entries import Entry
from core.sheets.importing.planning import Plan
from core.sheets.importing.statements import Statements
from core.sheets.layout import Part

KNOWN_SAVES = (Row, MPTTModel, models.Model)


def is_possible(plan: Plan) -> bool:
    """Not where something has to happen for each row."""
    return not plan.has_hooks and has_plain_models(plan)


def has_plain_models(plan: Plan) -> bool:
    if not connection.features.can_return_rows_from_bulk_insert:
        return False
    return all(_is_plain(part.lens.resource.model, is_dropped=bool(plan.dropped(part))) for part in plan.fields)


def _is_plain(model: Any, *, is_dropped: bool) -> bool:
    meta = model._meta
    own = [vars(each) for each in model.__mro__ if each not in KNOWN_SAVES]
    is_pointed_at = any(field.is_relation and not field.concrete for field in meta.get_fields(include_hidden=True))
    return not (
        meta.parents
        or any("save" in members or (is_dropped and "delete" in members) for members in own)
        or any(column.has_db_default() for column in meta.concrete_fields)
        or getattr(getattr(model, "_mptt_meta", None), "order_insertion_by", None)
        or (is_dropped and is_pointed_at)
    )


class BulkWrite:
    def __init__(self, plan: Plan) -> None:
        """Does all that it can before the transaction."""
        self.plan = plan
        for entry in (entry for entry in plan.masters if entry.is_new):
            for name in numbering.columns_of(type(entry.instance)):
                setattr(entry.instance, name, numbering.UNNUMBERED)
        self.statements = {part: statements_for(plan, part) for part in plan.fields}

    def __call__(self, advance: Callable[[int], None]) -> None:
        plan, master = self.plan, self.plan.layout.master
        depths = rechecks.before_writing(plan)
        if plan.table.faults:
            return
        waves = defaultdict(list)
        for entry in plan.masters:
            waves[depths[entry]].append(entry)
        write_waves(plan, master, self.statements[master], [waves[depth] for depth in sorted(waves)], advance)
        self._renumber()
        for part in plan.fields:
            if part.lines:
                dropped = plan.dropped(part)
                self.statements[part].record("-", [(pk, {}) for pk in dropped])
                self.statements[part].delete(dropped)
                write_waves(plan, part, self.statements[part], [plan.written[part]], advance)
        for part in plan.fields:
            check_scope(plan, part)

    def _renumber(self) -> None:
        resource = self.plan.layout.master.lens.resource
        if numbering.columns_of(resource.model):
            placed = [entry for entry in self.plan.masters if entry.is_new or resource.parent in entry.values]
            parents = [entry.values.get(resource.parent or "") for entry in placed]
            touched = [entry.instance.pk for entry in placed]
            touched += [each.instance.pk if isinstance(each, Entry) else each for each in parents if each]
            numbering.renumber(resource.model, touched)


def statements_for(plan: Plan, part: Part) -> Statements:
    return Statements(part.lens.resource.model, plan.written[part], partial(_unsaved_links, part))


def write_waves(
    plan: Plan, part: Part, statements: Statements, waves: Sequence[Sequence[Entry]], advance: Callable[[int], None]
) -> None:
    entries = plan.written[part]
    for wave in waves:
        statements.update([entry for entry in wave if entry.goes_first], advance)
        statements.update([entry for entry in wave if not (entry.is_new or entry.goes_first)], advance)
        statements.insert([entry for entry in wave if entry.is_new], advance)
    resource = part.lens.resource
    linked = [column for column in resource.model._meta.many_to_many if column.name in resource.fields]
    for column in linked:
        _link(column, [entry for entry in entries if column.name in entry.values])
    for sign, is_new in (("+", True), ("~", False)):
        theirs = (entry for entry in entries if entry.is_new == is_new)
        statements.record(sign, [(entry.instance.pk, _links_of(entry, linked)) for entry in theirs])


def check_scope(plan: Plan, part: Part) -> None:
    resource = part.lens.resource
    if not rechecks.is_scoped(resource.model):
        return
    for batch in batches(plan.written[part]):
        rows = resource.model.objects.filter(pk__in=[entry.instance.pk for entry in batch])
        visible = set(rows.order_by().values_list("pk", flat=True))
        for entry in (each for each in batch if each.instance.pk not in visible):
            message = tr("保存后该{title}将不在你的数据权限范围内", title=tr(resource.title))
            plan.table.faults.add(entry.number, None, message)


def _unsaved_links(part: Part, entry: Entry) -> dict[str, Entry]:
    if part.lines and entry.master and entry.is_new:
        return {part.lines.link: entry.master}
    parent = part.lens.resource.parent
    return {parent: named} if parent and isinstance(named := entry.values.get(parent), Entry) else {}


def _link(column: Any, entries: Sequence[Entry]) -> None:
    through, source, target = column.remote_field.through, column.m2m_field_name(), column.m2m_reverse_field_name()
    for batch in batches(entries):
        through.objects.filter(**{f"{source}__in": [entry.stored.pk for entry in batch if not entry.is_new]}).delete()
        pairs = [(entry.instance.pk, pk) for entry in batch for pk in entry.values[column.name]]
        through.objects.bulk_create([through(**{f"{source}_id": a, f"{target}_id": b}) for a, b in pairs], BATCH)


def _links_of(entry: Entry, columns: Sequence[Any]) -> dict[str, list[int]]:
    return {each.name: sorted(entry.values.get(each.name, (entry.links or {}).get(each.name, []))) for each in columns}
