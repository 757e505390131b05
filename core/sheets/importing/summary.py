"""A plan as the user reads it."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

from typing_extensions import TypedDict

from core.kernel.text import tr
from core.meta import kinds
from core.sheets.importing.entries import Detail, Entry
from core.sheets.importing.fields import SheetField
from core.sheets.importing.planning import Plan

# Of the added rows, and again of the changed ones.
MOST_SHOWN = 100
MOST_CHANGES_SHOWN = 50


class CellChange(TypedDict):
    column: str
    before: str | None
    after: str | None


class RowChange(TypedDict):
    row: int
    outcome: Literal["added", "changed"]
    # Its key, or its first value.
    name: str
    changes: list[CellChange]


class ImportSummary(TypedDict):
    added: int
    changed: int
    unchanged: int
    # Stored lines that the sheet leaves out, and so removes.
    removedLines: int
    rows: list[RowChange]
    notes: list[str]
    # Sent back with the same file, it makes the import refuse to do anything but what was previewed.
    digest: str


def summarise(plan: Plan) -> ImportSummary:
    added = [entry for entry in plan.masters if entry.is_new]
    changed = [entry for entry in plan.masters if not entry.is_new]
    shown = sorted([*added[:MOST_SHOWN], *changed[:MOST_SHOWN]], key=lambda entry: entry.number)
    return {
        "added": len(added),
        "changed": len(changed),
        "unchanged": len(plan.entries) - len(plan.masters),
        "removedLines": sum(len(plan.dropped(part)) for part in plan.fields),
        "rows": [_row(plan, entry) for entry in shown],
        "notes": plan.table.notes,
        "digest": _digest(plan),
    }


def _row(plan: Plan, entry: Entry) -> RowChange:
    fields = plan.fields[plan.layout.master]
    return {
        "row": entry.number,
        "outcome": "added" if entry.is_new else "changed",
        "name": _line(plan.matcher.keys or fields[:1], entry),
        "changes": list(islice(_all_changes(plan, entry), MOST_CHANGES_SHOWN)),
    }


def _all_changes(plan: Plan, entry: Entry) -> Iterator[CellChange]:
    yield from _changes(plan.fields[plan.layout.master], entry)
    for detail in entry.details:
        yield from _line_changes(plan.fields[detail.part], detail, entry)


def _changes(fields: list[SheetField], entry: Entry) -> Iterator[CellChange]:
    for field in fields:
        if field.attribute in entry.values:
            before = None if entry.is_new else field.widget.render(field.stored_value(entry)) or None
            after = field.widget.render(entry.values[field.attribute]) or None
            if before or after:
                yield {"column": field.column.title, "before": before, "after": after}


def _line_changes(fields: list[SheetField], detail: Detail, master: Entry) -> Iterator[CellChange]:
    title = tr(detail.part.lens.resource.title)
    for line in detail.dropped:
        yield {"column": title, "before": _line(fields, Entry(master.row, stored=line)), "after": None}
    for entry in detail.entries:
        if entry.is_new:
            yield {"column": title, "before": None, "after": _line(fields, entry)}
        else:
            for change in _changes(fields, entry):
                yield {**change, "column": tr("第 {row} 行的{column}", row=entry.number, column=change["column"])}


def _line(fields: Sequence[SheetField], entry: Entry) -> str:
    values = (entry.values[f.attribute] if f.attribute in entry.values else f.stored_value(entry) for f in fields)
    return " / ".join(filter(None, (field.widget.render(value) for field, value in zip(fields, values, strict=True))))


def _digest(plan: Plan) -> str:
    digest = hashlib.sha256()
    for part, fields in plan.fields.items():
        # A blank time may default to the present, which differs by the time that the user confirms.
        times = {field.attribute: field for field in fields if isinstance(field.field.kind, kinds.DateTime)}
        for entry in plan.written[part]:
            stored = entry.stored and (entry.stored.pk, entry.stored.version)
            values = [
                value.number if isinstance(value, Entry) else times[name].cell_of(entry) if name in times else value
                for name, value in entry.values.items()
            ]
            digest.update(ascii((entry.number, stored, list(entry.values), values)).encode())
        digest.update(ascii(plan.dropped(part)).encode())
    return digest.hexdigest()[:32]
