"""Writes a plan whose hooks are all `bulk_safe`: its changes one by one, and then its new rows in bulk."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from core.kernel.errors import Invalid, Refusal
from core.meta.importing import BULK_SAFE, Hook
from core.meta.resource import Change
from core.sheets.importing import in_bulk, one_by_one, rechecks, uniqueness
from core.sheets.importing.entries import Entry
from core.sheets.importing.planning import Plan
from core.sheets.layout import Part


def is_possible(plan: Plan) -> bool:
    resources = [part.lens.resource for part in plan.fields]
    hooks = [hook for each in resources for hook in (*each.before_save, *each.after_save)]
    return (
        not plan.layout.master.lens.resource.parent
        and all(hook in BULK_SAFE for hook in hooks)
        and in_bulk.has_plain_models(_only(plan, is_new=True))
    )


def write(plan: Plan, advance: Callable[[int], None]) -> None:
    if (changes := _only(plan, is_new=False)).masters:
        one_by_one.write(changes, advance)
    plan = _only(plan, is_new=True)
    rechecks.lock(plan)
    for part in plan.fields:
        entries, resource = plan.written[part], part.lens.resource
        for entry in entries:
            if part.lines and entry.master:
                setattr(entry.instance, part.lines.link, entry.master.instance)
        _run(resource.before_save, plan, part)
        uniqueness.check(part, entries, set(), plan.table.faults)
        if plan.table.faults:
            return
        in_bulk.write_waves(plan, part, in_bulk.statements_for(plan, part), [entries], advance)
        in_bulk.check_scope(plan, part)
        _run(resource.after_save, plan, part)


def _only(plan: Plan, *, is_new: bool) -> Plan:
    """The new masters or the stored ones, with their lines."""
    written = {
        part: [entry for entry in entries if (entry.master or entry).is_new == is_new]
        for part, entries in plan.written.items()
    }
    return replace(plan, written=written)


def _run(hooks: Sequence[Hook], plan: Plan, part: Part) -> None:
    entries = plan.written[part]
    for hook in hooks:
        if at_once := BULK_SAFE[hook]:
            at_once([entry.instance for entry in entries])
            continue
        for entry in entries:
            try:
                hook(Change(entry.instance, None, entry.values))
            except Refusal as refusal:
                _note(plan, part, entry, refusal)


def _note(plan: Plan, part: Part, entry: Entry, refusal: Refusal) -> None:
    errors = refusal.errors if isinstance(refusal, Invalid) else {}
    for wire, message in (errors or {"": refusal.message}).items():
        field = part.lens.resource.find(wire)
        plan.table.faults.add(entry.number, part.columns.get(field.name) if field else None, message)
