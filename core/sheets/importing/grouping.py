"""Gathers a sheet's rows into entries. With lines, a master's columns may be repeated, merged, or left blank below."""

from collections.abc import Sequence
from typing import Any

from core.kernel.text import tr
from core.sheets.importing.entries import Entry
from core.sheets.importing.fields import SheetField
from core.sheets.importing.widgets import text_or_none
from core.sheets.layout import DOCUMENT
from core.sheets.reading.rows import Row, Table


def with_their_lines(table: Table, fields: Sequence[SheetField], matched_by: Sequence[str]) -> list[Entry]:
    """Rows belong together by their key. Without one, by their document number, or by following on unchanged."""
    entries: list[Entry] = []
    further: dict[Entry, list[Row]] = {}
    wordings: dict[Entry, list[object]] = {}
    by_key: dict[Any, Entry] = {}
    current = None
    for row in table.rows:
        said = [field.wording(row.cells.get(field.place)) for field in fields]
        key: Any = tuple(words for field, words in zip(fields, said, strict=True) if field.attribute in matched_by)
        key = key if any(key) else text_or_none(DOCUMENT.kind, table.cell(row, DOCUMENT.key))
        follows_on = current is not None and (not any(said) or said == wordings[current])
        if current and not (key or follows_on) and _lacks_only_its_key(fields, matched_by, said, wordings[current]):
            column = next(field.column for field in fields if field.attribute in matched_by)
            message = "没有填{label}，分不清是否与第 {row} 行是同一单据，请填上"
            table.faults.add(row.number, column, tr(message, label=column.kind.title, row=current.number))
            follows_on = True
        current = by_key.get(key) if key else current if follows_on else None
        if current is None:
            current = Entry(row)
            current.further_rows = further[current] = []
            entries.append(current)
            wordings[current] = said
            if key:
                by_key[key] = current
            continue
        further[current].append(row)
        for field, words, first in zip(fields, said, wordings[current], strict=True):
            if words and words != first:
                message = "{label}与同一单据的第 {row} 行不一致"
                table.faults.add(
                    row.number, field.column, tr(message, label=field.field.kind.title, row=current.number)
                )
    return entries


def _lacks_only_its_key(
    fields: Sequence[SheetField], matched_by: Sequence[str], said: list[object], above: list[object]
) -> bool:
    has_key = any(words for field, words in zip(fields, above, strict=True) if field.attribute in matched_by)
    return has_key and all(words == first for words, first in zip(said, above, strict=True) if words)
