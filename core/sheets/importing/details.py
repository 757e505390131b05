"""Pairs a sheet's lines with the stored ones, so that a line keeps its id, its history and its attachments."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Any

from core.kernel.text import tr
from core.sheets import tidy
from core.sheets.batches import batches
from core.sheets.faults import Faults
from core.sheets.importing.entries import Detail, Entry
from core.sheets.importing.fields import SheetField
from core.sheets.importing.stored import expect_stored
from core.sheets.layout import Part


def attach(
    part: Part, fields: Sequence[SheetField], keys: Sequence[SheetField], masters: Sequence[Entry], faults: Faults
) -> list[Entry]:
    """Gives each master its Detail. Returns every line of the sheet."""
    assert part.lines
    stored = _stored_lines(part, masters)
    expect_stored(part.lens, fields, [line for lines in stored.values() for line in lines])
    every = []
    for master in masters:
        rows = (master.row, *master.further_rows)
        lines = [
            Entry(row, master=master) for row in rows if not all(tidy.is_blank(row.cells.get(f.place)) for f in fields)
        ]
        if len(lines) > part.lines.most:
            message = tr("{label}最多 {most} 行", label=tr(part.lines.resource.title), most=part.lines.most)
            faults.add(lines[part.lines.most].number, None, message)
        # First those that are the same throughout, then those that are the same thing.
        left = _pair(lines, _pair(lines, stored.get(master.identity, []), fields), keys)
        master.details = [*master.details, Detail(part, lines, [line.stored for line in left])]
        every += lines
    return every


def _stored_lines(part: Part, masters: Sequence[Entry]) -> dict[Any, list[Entry]]:
    assert part.lines
    resource, link = part.lines.resource, part.lines.link
    found = defaultdict(list)
    for batch in batches(master for master in masters if not master.is_new):
        by_pk = {master.stored.pk: master for master in batch}
        for line in resource.model.objects.filter(**{f"{link}__in": list(by_pk)}).order_by(*resource.ordering):
            pk = line.serializable_value(link)
            found[pk].append(Entry(by_pk[pk].row, stored=line))
    return found


def _pair(lines: list[Entry], stored: list[Entry], by: Sequence[SheetField]) -> list[Entry]:
    """Returns the stored lines that are left over."""
    waiting: dict[tuple[object, ...], deque[Entry]] = defaultdict(deque)
    for each in stored:
        waiting[tuple(field.stored_wording(each) for field in by)].append(each)
    for line in (each for each in lines if each.is_new and stored):
        if alike := waiting.get(tuple(field.wording(field.cell_of(line)) for field in by)):
            found = alike.popleft()
            line.stored, line.links = found.stored, found.links
    left = {each for alike in waiting.values() for each in alike}
    return [each for each in stored if each in left]
