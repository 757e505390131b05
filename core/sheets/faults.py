"""What is wrong with a sheet, by row and column."""

from collections.abc import Iterator
from typing import NamedTuple

from typing_extensions import TypedDict

from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta.kinds import UNSTORABLE
from core.sheets.reading.headers import Column

MOST_LISTED = 200


def printable(words: str) -> str:
    """For a message that quotes a cell. PostgreSQL could not keep a job's result that held a NUL."""
    return UNSTORABLE.sub("\ufffd", words)


class SheetFault(TypedDict):
    row: int
    # None where it is the row as a whole.
    column: str | None
    message: str


class Fault(NamedTuple):
    row: int
    column: Column | None
    message: str

    def __str__(self) -> str:
        if self.column is None:
            return tr("第 {row} 行：{message}", row=self.row, message=self.message)
        return tr("第 {row} 行“{column}”列：{message}", row=self.row, column=self.column.title, message=self.message)


class Faults:
    """Keeps the first fault of each cell."""

    def __init__(self) -> None:
        self._by_cell: dict[tuple[int, str], Fault] = {}

    def __len__(self) -> int:
        return len(self._by_cell)

    def __iter__(self) -> Iterator[Fault]:
        return iter(sorted(self._by_cell.values(), key=lambda fault: fault.row))

    def add(self, row: int, column: Column | None, message: str) -> None:
        self._by_cell.setdefault((row, column.key if column else ""), Fault(row, column, printable(message)))

    def refuse(self) -> None:
        if not self:
            return
        first = list(self)[:MOST_LISTED]
        errors = {f"{each.row}.{each.column.key}" if each.column else str(each.row): str(each) for each in first}
        summary = "；".join(map(str, first[:3]))
        listed: list[SheetFault] = [
            {"row": each.row, "column": each.column.title if each.column else None, "message": each.message}
            for each in first
        ]
        refusal = Invalid(
            tr("{summary}（共 {count} 处错误）", summary=summary, count=len(self)) if len(self) > 3 else summary,
            data={"faults": listed, "faultCount": len(self)},
        )
        refusal.errors = errors
        raise refusal
