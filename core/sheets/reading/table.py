"""Any spreadsheet, as rows under named columns. It knows no resource and touches no database."""

from collections.abc import Iterable, Sequence

from openpyxl.utils import get_column_letter

from core.kernel.text import tr, wordings
from core.meta import kinds
from core.meta.attachments import Files
from core.sheets import limits, tidy
from core.sheets.faults import printable
from core.sheets.reading import doubts, header_rows, shorthand, totals, widths
from core.sheets.reading.candidates import Candidate, candidates
from core.sheets.reading.headers import Column, Headers, Match
from core.sheets.reading.rows import REMARKS_HEADING, Row, Table
from core.sheets.reading.sheet import refusal


class Longer(Exception):
    """The sheet clearly has more rows than its reader would take, and the rest is unread."""


def read_table(content: bytes, columns: Sequence[Column], *, stop_beyond: int | None = None) -> Table:
    """Tells the format by the content. Raises Invalid or TooLarge, with a message that names the cause."""
    limits.refuse_if_too_large(len(content))
    headers = Headers(columns)
    found = candidates(content, headers)
    if not (found and found[0].score):
        wanted = _listed(column for column in columns if not column.is_skipped)
        raise refusal("没有找到表头。表格应有一行列名：{names}", names=wanted)
    table = _only_table(found, headers, columns, stop_beyond)
    needed = [each for each in columns if (each.kind.required if each.is_needed is None else each.is_needed)]
    refuse_missing([each for each in needed if each.key not in table.places and not each.is_skipped], table)
    return table


def refuse_missing(columns: Sequence[Column], table: Table) -> None:
    if columns:
        raise refusal("表头（第 {row} 行）缺少必需的列：{names}", row=table.header.number, names=_listed(columns))


def _listed(columns: Iterable[Column]) -> str:
    return tr("、").join(column.title for column in columns)


def _only_table(
    found: Sequence[Candidate], headers: Headers, columns: Sequence[Column], stop_beyond: int | None
) -> Table:
    """Of the sheets with data, the one with the most of the wanted columns. No other may be its rival."""
    chosen: tuple[Candidate, Table] | None = None
    left_out = []
    for each in found:
        is_likeliest = each.score == found[0].score
        if not (is_likeliest or each.rivals(chosen[0] if chosen else found[0]) or (each.score > 1 and not chosen)):
            left_out.append(each.sheet.name)
        elif (table := _table(each, _all_rows(each, stop_beyond), headers, columns)).rows or table.faults:
            if chosen:
                message = "工作表“{first}”和“{second}”都有可导入的数据，请只保留或只显示一个"
                raise refusal(message, first=chosen[1].sheet_name, second=table.sheet_name)
            chosen = each, table
    if chosen is None:
        raise refusal("表头下面没有数据")
    table = chosen[1]
    if left_out:
        message = "只导入工作表“{name}”，这些工作表不会导入：{names}"
        table.notes.append(printable(tr(message, name=table.sheet_name, names=tr("、").join(left_out[:30]))))
    return table


def _table(candidate: Candidate, everything: list[Row], headers: Headers, columns: Sequence[Column]) -> Table:
    sheet = candidate.sheet
    index, header, match = header_rows.find(candidate.top, sheet.merges, headers)
    read = {column.key: column for column in columns if column.key in match.places and not column.is_skipped}
    table = Table(sheet.name, read, {key: match.places[key] for key in read}, header, [], everything)
    header_rows.check_above(table, everything[:index], sheet.merges, headers)
    table.rows = header_rows.data_among(everything[index + 1 :], table, headers)
    for column, *both in match.repeated if table.rows else ():
        first, second = (get_column_letter(place + 1) for place in both)
        message = "“{name}”列出现了两次（{first} 列和 {second} 列），请只保留一列"
        raise refusal(message, name=column.title, first=first, second=second)
    totals.leave_out(table)
    if len(table.rows) > limits.MOST_ROWS:
        raise limits.too_many_rows()
    doubts.doubt_zeros(table, sheet.zero_formulas)
    doubts.fill_merged(table, sheet.merges)
    shorthand.fill_dittos(table)
    shorthand.spell_percents(table)
    if sheet.separator == ";":
        doubts.doubt_commas(table)
    widths.check(table, sheet)
    _note_ignored(table, match, columns)
    header_rows.note_values_above(table, everything[:index], headers)
    return table


def _all_rows(candidate: Candidate, stop_beyond: int | None) -> list[Row]:
    rows, count = list(candidate.top), 0
    for number, cells in candidate.sheet.rows:
        count += len(cells)
        if count > limits.MOST_CELLS:
            raise limits.too_many_cells()
        if not all(map(tidy.is_blank, cells.values())):
            rows.append(Row(number, cells))
            at_least = len(rows) - 2 * limits.HEADER_DEPTH
            if stop_beyond is not None and at_least > stop_beyond:
                raise Longer
            if at_least > limits.MOST_ROWS:
                raise limits.too_many_rows()
    return rows


def _note_ignored(table: Table, match: Match, columns: Sequence[Column]) -> None:
    known, unnamed = set(match.places.values()), ("", *wordings(REMARKS_HEADING))
    names = [
        printable(cell.strip()[:50])
        for place, cell in sorted(table.header.cells.items())
        if place not in known and isinstance(cell, str) and cell.strip() not in unnamed
    ]
    if names:
        table.notes.append(tr("这些列无法识别，不会导入：{names}", names=tr("、").join(names[:30])))
    unfit = [
        column
        for column in columns
        if isinstance(column.kind, Files | kinds.Password) and column.key in match.places
        if any(not tidy.is_blank(row.cells.get(match.places[column.key])) for row in table.rows)
    ]
    if unfit:
        table.notes.append(tr("附件和密码不能通过表格导入，这些列不会导入：{names}", names=_listed(unfit)))
