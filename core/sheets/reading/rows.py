"""What reading gives: rows under named columns."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.kernel.errors import Invalid
from core.sheets import tidy
from core.sheets.cells import Cell, Cells
from core.sheets.faults import Faults
from core.sheets.reading.headers import Column

# The column in which a failed import explains itself.
REMARKS_HEADING = "导入错误说明"


class Row(NamedTuple):
    # As the user's own program numbers it.
    number: int
    cells: Cells

    @property
    def filled(self) -> Cells:
        return {place: cell for place, cell in sorted(self.cells.items()) if not tidy.is_blank(cell)}


@dataclass
class Table:
    sheet_name: str
    # The wanted columns that the sheet has, and where each is, by key.
    columns: dict[str, Column]
    places: dict[str, int]
    header: Row
    rows: list[Row]
    # Every filled row, titles and totals too.
    everything: list[Row]
    # What was left out, for the user to see.
    notes: list[str] = field(default_factory=list)
    # Rows that are wrong whatever their values. Callers add what they find.
    faults: Faults = field(default_factory=Faults)

    def cell(self, row: Row, key: str) -> Cell | None:
        return row.cells.get(self.places[key]) if key in self.places else None

    def values(self) -> list[tuple[int, dict[str, Any]]]:
        """Each row's number and its values by key, under their kinds' rules. Raises with every fault, if any."""
        found = []
        for row in self.rows:
            values = {}
            for key, column in self.columns.items():
                try:
                    values[key] = tidy.value(column.kind, self.cell(row, key))
                except Invalid as fault:
                    self.faults.add(row.number, column, fault.message)
            found.append((row.number, values))
        self.faults.refuse()
        return found
