"""A sheet handed back with its faults marked. Every row keeps its number, and the file imports once corrected."""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from itertools import count
from typing import Any

from core.kernel.text import tr, wordings
from core.sheets.cells import Cell, Figure, Unreadable
from core.sheets.faults import Fault
from core.sheets.reading.rows import REMARKS_HEADING, Table
from core.sheets.reading.widths import SHIFTED, TOO_WIDE
from core.sheets.writing import HEADING, TEXT, Writer, width_of, writing

WRONG = {"bg_color": "#FFC7CE", "font_color": "#9C0006"}
REMARK = {"font_color": "#C00000"}


def marked(
    table: Table, report: Callable[[int, int], None] = lambda done, total: None, *, is_secret: bool = False
) -> bytes:
    by_row: dict[int, list[Fault]] = defaultdict(list)
    for fault in table.faults:
        by_row[fault.row].append(fault)
    remarks = _place_for_remarks(table)
    figures = (cell for row in table.everything for cell in row.cells.values() if isinstance(cell, Figure))
    is_from_1904 = next(figures, Figure(0)).format.is_from_1904
    with writing(table.sheet_name, is_from_1904=is_from_1904, is_secret=is_secret) as writer:
        for key, place in table.places.items():
            writer.sheet.set_column(place, place, width_of(table.columns[key].title, table.columns[key].kind))
        writer.sheet.set_column(remarks, remarks, 80)
        writer.sheet.freeze_panes(table.header.number if table.header.number < 10 else 0, 0)
        for done, row in enumerate(table.everything):
            report(done, len(table.everything))
            faults, is_header = by_row.get(row.number, []), row.number == table.header.number
            wrong = {table.places.get(fault.column.key) for fault in faults if fault.column}
            cells = table.header.cells if is_header else row.cells
            if any(fault.column is None for fault in faults):
                wrong |= set(cells)
            for place in {*cells, *(place for place in wrong if place is not None)} - {remarks}:
                look = HEADING if is_header else WRONG if place in wrong else {}
                _write(writer, row.number - 1, place, cells.get(place), look)
            if is_header:
                _write(writer, row.number - 1, remarks, tr(REMARKS_HEADING), HEADING | REMARK)
            elif faults:
                _write(writer, row.number - 1, remarks, tr("；").join(map(_remark, faults)), REMARK)
        writer.sheet.autofilter(table.header.number - 1, 0, (table.rows or table.everything)[-1].number - 1, remarks)
    return writer.content()


def _remark(fault: Fault) -> str:
    return tr(SHIFTED) if fault.message == tr(TOO_WIDE) else fault.message


def _place_for_remarks(table: Table) -> int:
    """Where an earlier attempt put them, or else the first free column after the wanted ones."""
    for place, cell in table.header.cells.items():
        if cell in wordings(REMARKS_HEADING):
            return place
    used = {place for row in table.everything for place in row.cells}
    return next(place for place in count(max(table.places.values())) if place not in used)


def _write(writer: Writer, row: int, place: int, cell: Cell | None, look: dict[str, Any]) -> None:
    sheet = writer.sheet
    if isinstance(cell, Figure):
        sheet.write_number(row, place, cell.value, writer.style(cell.format.code, **look))
    elif isinstance(cell, bool):
        sheet.write_boolean(row, place, cell, writer.style(**look))
    elif cell is None:
        sheet.write_blank(row, place, None, writer.style(TEXT, **look))
    elif isinstance(cell, datetime):
        sheet.write_string(row, place, cell.isoformat(" "), writer.style(TEXT, **look))
    else:
        # What could not be read stays an error, or sending the file back as it is would blank it.
        sheet.write_string(row, place, "#N/A" if isinstance(cell, Unreadable) else cell, writer.style(TEXT, **look))
