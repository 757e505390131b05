"""Cells whose meaning depends on their column, and which are made unreadable where it would be a guess."""

import re
from bisect import bisect_right

from core.meta import kinds
from core.sheets.cells import Figure, Unreadable
from core.sheets.reading.rows import Table
from core.sheets.reading.sheet import Merge

SHARED_NUMBER = Unreadable("{label}是跨行合并的单元格，无法确定每行的数值，请取消合并后逐行填写")
ONE_COMMA = re.compile(r"\s*[-+]?\d{1,3},\d{3}\s*")
DOUBTFUL_COMMA = Unreadable("{label}中的逗号分不清是千位分隔符还是小数点，请去掉，或改用“.”")
DOUBTFUL_ZERO = Unreadable("{label}是公式，而这个 .xls 文件只存了结果 0，请另存为 .xlsx，或粘贴为数值")


def fill_merged(table: Table, merges: list[Merge]) -> None:
    """A cell merged down holds for each of its rows. An amount may be their sum instead, so it is not guessed."""
    by_place = {place: table.columns[key] for key, place in table.places.items()}
    by_number = {row.number: row.cells for row in table.rows}
    numbers = list(by_number)
    reached: dict[int, int] = {}
    for merge in sorted(merges):
        column, value = by_place.get(merge.left), by_number.get(merge.top, {}).get(merge.left)
        if column is None or value is None or merge.top <= reached.get(merge.left, 0):
            continue
        reached[merge.left] = merge.bottom
        is_amount = column.is_amount and not isinstance(column.kind, kinds.Rate)
        for number in numbers[bisect_right(numbers, merge.top) : bisect_right(numbers, merge.bottom)]:
            by_number[number][merge.left] = SHARED_NUMBER if is_amount and not column.is_shared else value


def doubt_commas(table: Table) -> None:
    """Semicolons are saved where the comma is the decimal mark, so there 1,234 may be either."""
    for key, column in table.columns.items():
        if column.is_amount:
            for row in table.rows:
                if isinstance(cell := table.cell(row, key), str) and ONE_COMMA.fullmatch(cell):
                    row.cells[table.places[key]] = DOUBTFUL_COMMA


def doubt_zeros(table: Table, zeros: set[tuple[int, int]]) -> None:
    """In .xls, LibreOffice stores 0 for a formula that gives text."""
    places = [place for key, place in table.places.items() if not table.columns[key].is_amount]
    for row in table.rows if zeros else ():
        for place in places:
            if (row.number, place) in zeros and isinstance(row.cells.get(place), Figure):
                row.cells[place] = DOUBTFUL_ZERO
