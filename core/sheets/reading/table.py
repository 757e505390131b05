"""Any spreadsheet, as rows under named columns. It knows no resource and touches no database."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

import filetype
from openpyxl.utils import get_column_letter

from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.sheets import limits, tidy
from core.sheets.cells import Cell, Cells, Figure, Unreadable
from core.sheets.faults import Faults, printable
from core.sheets.reading import delimited, xls, xlsx
from core.sheets.reading.headers import Column, Headers, Match, folded
from core.sheets.reading.sheet import Merge, Sheet, not_a_spreadsheet, refusal

ZIP, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
TOTAL = re.compile("合计|总计|total|grandtotal")
SHARED_NUMBER = Unreadable("{label}是跨行合并的单元格，无法确定每行的数值，请取消合并后逐行填写")
ONE_COMMA = re.compile(r"\s*[-+]?\d{1,3},\d{3}\s*")
DOUBTFUL_COMMA = Unreadable("{label}中的逗号分不清是千位分隔符还是小数点，请去掉，或改用“.”")
# The column in which a failed import explains itself.
REMARKS_HEADING = "导入错误说明"

Numbered = tuple[int, Cells]


class Row(NamedTuple):
    # As the user's own program numbers it.
    number: int
    cells: Cells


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


class _Candidate(NamedTuple):
    sheet: Sheet
    top: list[Numbered]
    score: int


def read_table(content: bytes, columns: Sequence[Column]) -> Table:
    """Tells the format by the content. Raises Invalid or TooLarge, with a message that names the cause."""
    limits.refuse_if_too_large(len(content))
    headers = Headers(columns)
    tables = (_table(each, headers, columns) for each in _best(_sheets(content), headers, columns))
    filled = list(islice((table for table in tables if table.rows), 2))
    if not filled:
        raise refusal("表头下面没有数据")
    if len(filled) > 1:
        first, second = (table.sheet_name for table in filled)
        raise refusal("工作表“{first}”和“{second}”都有可导入的数据，请只保留或只显示一个", first=first, second=second)
    [table] = filled
    needed = [each for each in columns if (each.kind.required if each.is_needed is None else each.is_needed)]
    refuse_missing([each for each in needed if each.key not in table.places and not each.is_skipped], table)
    return table


def refuse_missing(columns: Sequence[Column], table: Table) -> None:
    if columns:
        raise refusal("表头（第 {row} 行）缺少必需的列：{names}", row=table.header.number, names=_listed(columns))


def _listed(columns: Iterable[Column]) -> str:
    return "、".join(column.title for column in columns)


def _sheets(content: bytes) -> Iterator[Sheet]:
    if not content.strip():
        raise refusal("文件是空的")
    if content.startswith(ZIP):
        return xlsx.sheets(content)
    if content.startswith(COMPOUND_FILE):
        return xls.sheets(content)
    # Some signatures are two plain letters, with which a heading may start as well.
    if content.startswith((b"%PDF", b"{\\rtf")) or (b"\0" in content[:1024] and filetype.guess(content)):
        raise not_a_spreadsheet()
    return delimited.readings(content)


def _best(sheets: Iterable[Sheet], headers: Headers, columns: Sequence[Column]) -> list[_Candidate]:
    """The sheets that have the most of the wanted columns. Only their first rows have been read."""
    best: list[_Candidate] = []
    for sheet in sheets:
        top, score = _top(sheet, headers)
        if score > (best[0].score if best else 0):
            best = [_Candidate(sheet, top, score)]
        elif best and score == best[0].score and not sheet.separator:
            best.append(_Candidate(sheet, top, score))
    if not best:
        wanted = _listed(column for column in columns if not column.is_skipped)
        raise refusal("没有找到表头。表格应有一行列名：{names}", names=wanted)
    return best


def _top(sheet: Sheet, headers: Headers) -> tuple[list[Numbered], int]:
    top: list[Numbered] = []
    try:
        top.extend(islice(sheet.rows, limits.HEADER_DEPTH))
    except Invalid as fault:
        if not sheet.separator:
            raise
        # Under a wrong separator quotes do not pair, so this counts only if the reading is chosen.
        sheet.rows = _raising(fault)
    return top, max((headers.match(cells).score for _, cells in top), default=0)


def _raising(fault: Invalid) -> Iterator[Numbered]:
    yield from ()
    raise fault


def _table(candidate: _Candidate, headers: Headers, columns: Sequence[Column]) -> Table:
    sheet = candidate.sheet
    everything = _all_rows(candidate)
    index, header, match = _header(everything[: len(candidate.top)], sheet.merges, headers)
    for column, *both in match.repeated:
        first, second = (get_column_letter(place + 1) for place in both)
        raise refusal(
            "“{name}”列出现了两次（{first} 列和 {second} 列），请只保留一列",
            name=column.title,
            first=first,
            second=second,
        )
    read = {column.key: column for column in columns if column.key in match.places and not column.is_skipped}
    places = {key: match.places[key] for key in read}
    table = Table(sheet.name, read, places, header, _data(everything[index + 1 :], header, places), everything)
    _leave_out_total(table)
    if len(table.rows) > limits.MOST_ROWS:
        raise limits.too_many_rows()
    _fill_merged(table, sheet.merges)
    _check_for_other_headers(table)
    if sheet.separator:
        _check_widths(table)
    if sheet.separator == ";":
        _doubt_commas(table)
    _note_ignored(table, set(match.places.values()))
    return table


def _all_rows(candidate: _Candidate) -> list[Row]:
    rows, count = [Row(*each) for each in candidate.top], 0
    for number, cells in candidate.sheet.rows:
        count += len(cells)
        if count > limits.MOST_CELLS:
            raise limits.too_many_cells()
        if not all(map(tidy.is_blank, cells.values())):
            rows.append(Row(number, cells))
            if len(rows) > limits.MOST_ROWS + 2 * limits.HEADER_DEPTH:
                raise limits.too_many_rows()
    return rows


def _header(top: list[Row], merges: list[Merge], headers: Headers) -> tuple[int, Row, Match]:
    """The row that names the most columns. In a header of two tiers, a heading may be merged down from the upper."""
    by_number = {row.number: row.cells for row in top}
    tall = [merge for merge in merges if merge.top < merge.bottom and merge.left in by_number.get(merge.top, ())]
    candidates = []
    for index, row in enumerate(top):
        above = {each.left: by_number[each.top][each.left] for each in tall if each.top < row.number <= each.bottom}
        whole = Row(row.number, {**row.cells, **above})
        candidates.append((index, whole, headers.match(whole.cells)))
    return max(candidates, key=lambda each: each[2].score)


def _data(rows: list[Row], header: Row, places: dict[str, int]) -> list[Row]:
    """Less the rows with nothing in a wanted column, and the header where each printed page repeats it."""
    wanted = list(places.values())
    return [
        row
        for row in rows
        if not all(tidy.is_blank(row.cells.get(place)) for place in wanted)
        and not all(row.cells.get(place) == header.cells[place] for place in wanted)
    ]


def _leave_out_total(table: Table) -> None:
    if len(table.rows) < 2:
        return
    last = table.rows[-1]
    word, *figures = (cell for _, cell in sorted(last.cells.items()) if not tidy.is_blank(cell))
    # A figure under a column of text is a code, and that row is a record.
    texts = {table.places[key] for key, column in table.columns.items() if isinstance(column.kind, kinds.Text)}
    filled_texts = [place for place in texts if last.cells.get(place) != word and place in last.cells]
    if isinstance(word, str) and TOTAL.fullmatch(folded(word[:50])) and all(map(_is_sum, figures)) and not filled_texts:
        table.rows.pop()
        table.notes.append(tr("第 {row} 行是合计行，不会导入", row=last.number))


def _is_sum(cell: Cell) -> bool:
    with suppress(Invalid):
        return isinstance(cell, Figure | Unreadable) or tidy.number(kinds.Money(""), cell) is not None
    return False


def _fill_merged(table: Table, merges: list[Merge]) -> None:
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
        is_amount = isinstance(column.kind, kinds.Number) and not isinstance(column.kind, kinds.Id | kinds.Rate)
        for number in numbers[bisect_right(numbers, merge.top) : bisect_right(numbers, merge.bottom)]:
            by_number[number][merge.left] = SHARED_NUMBER if is_amount and not column.is_shared else value


def _check_for_other_headers(table: Table) -> None:
    """A second table pasted below, with its columns in another order, would be read under the first one's."""
    headings = {table.header.cells[place] for place in table.places.values()}
    for row in table.rows:
        if len(headings.intersection(row.cells.values())) > max(1, len(headings) // 2):
            table.faults.add(row.number, None, tr("这一行是另一个表头，列与上面的不一致，请合并成一张表"))


def _doubt_commas(table: Table) -> None:
    """Semicolons are saved where the comma is the decimal mark, so there 1,234 may be either."""
    for key, column in table.columns.items():
        if isinstance(column.kind, kinds.Number) and not isinstance(column.kind, kinds.Id):
            for row in table.rows:
                if isinstance(cell := table.cell(row, key), str) and ONE_COMMA.fullmatch(cell):
                    row.cells[table.places[key]] = DOUBTFUL_COMMA


def _check_widths(table: Table) -> None:
    """A separator inside an unquoted value pushes the rest of its row into the wrong columns."""
    last = max(table.header.cells)
    for row in table.rows:
        if any(place > last and not tidy.is_blank(cell) for place, cell in row.cells.items()):
            table.faults.add(row.number, None, tr("这一行的列数比表头多。内容中含有分隔符时，请用英文双引号括起来"))


def _note_ignored(table: Table, known: set[int]) -> None:
    names = [
        printable(cell.strip()[:50])
        for place, cell in sorted(table.header.cells.items())
        if place not in known and isinstance(cell, str) and cell.strip() not in ("", tr(REMARKS_HEADING))
    ]
    if names:
        table.notes.append(tr("这些列无法识别，不会导入：{names}", names="、".join(names[:30])))
