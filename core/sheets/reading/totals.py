"""Leaves out totals and footers, which would otherwise be records wherever few columns are required."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

from core.kernel.errors import Invalid
from core.kernel.text import tr, wordings
from core.meta import kinds
from core.sheets import tidy
from core.sheets.cells import Cell, Cells, Figure, Unreadable
from core.sheets.reading.headers import Column, folded
from core.sheets.reading.rows import Row, Table

# Quick enough for every cell.
HINT = re.compile(r"[计汇]|(?i:total)")
TOTAL = re.compile(r"(本页|金额)?(合计|总计|小计|共计|累计|汇总)(金额)?(\(.{1,6}\))?|(grand|sub)?total")
FILLER = re.compile(r"[-—–/]+|(人民币|大写|[:：])*[零壹贰叁肆伍陆柒捌玖拾佰仟万亿元圆角分整正]{3,}")
ROLE = "(制表|制单|填表|填报|编制|审核|审批|复核|批准|经办|负责|联系)"
LABEL = re.compile("(" + ROLE + r".{0,2}|.{0,4}(日期|签字|盖章)\)?|备注|说明|注)[:：]")
# Without a colon it could be the name of a post.
LABEL_BELOW_TOTAL = re.compile(LABEL.pattern + "|" + ROLE + "人$")
PROSE = re.compile("[：，。；]|^以[上下]")
NO_MORE = "以下空白"
ANY_NUMBER = kinds.Number("", places=6)
MOST_LISTED = 20


def leave_out(table: Table) -> None:
    rows = table.rows = _without_closing_words(table)
    shapes = _shaped_like_totals(table)
    end = _end_before_footer(table, shapes)
    totals = _totals(table, rows[:end], shapes)
    if totals:
        table.notes.append(tr("第 {row} 行是合计行，不会导入", row=_listed(sorted(totals))))
    if rows[end:]:
        table.notes.append(tr("第 {row} 行是表尾，不会导入", row=_listed([row.number for row in rows[end:]])))
    table.rows = [row for row in rows[:end] if row.number not in totals]


def _without_closing_words(table: Table) -> list[Row]:
    """A printed form says where its rows end."""
    words = {shape.format(each) for each in wordings(NO_MORE) for shape in ("{}", "({})", "（{}）")}
    wanted = set(table.places.values())
    return [
        row
        for row in table.rows
        if words.isdisjoint(row.cells.values())
        or any(cell not in words for at, cell in row.filled.items() if at in wanted)
    ]


def _listed(numbers: Sequence[int]) -> str:
    return tr("、").join(map(str, numbers[:MOST_LISTED])) + ("…" if len(numbers) > MOST_LISTED else "")


def _shaped_like_totals(table: Table) -> dict[int, bool]:
    """The rows whose wanted columns hold only the word, sums and their document's own values.

    By number: whether the word is in a wanted column, where it could also be a record's name.
    """
    columns = {place: table.columns[key] for key, place in table.places.items()}
    found: dict[int, bool] = {}
    latest: Cells = {}
    for row in table.rows:
        words = [place for place, cell in row.cells.items() if _is_word(cell, latest.get(place))]
        rest = {p: cell for p, cell in row.filled.items() if p in columns and p not in words} if words else {}
        is_wanted = any(place in columns for place in words)
        # In a column that is not read, the word must lead: further right it is someone's remark.
        is_named = is_wanted or (words and all(min(words) < place for place in rest))
        # In place of a required name, it may have the unit of the rows that it sums.
        if any(columns[place].kind.required for place in words if place in columns) and _has_amount(rest, columns):
            rest = {p: cell for p, cell in rest.items() if columns[p].is_amount or cell != latest.get(p)}
        if is_named and all(_suits_a_total(columns[place], cell, latest.get(place)) for place, cell in rest.items()):
            found[row.number] = is_wanted
        else:
            latest |= row.cells
    return found


def _has_amount(cells: Cells, columns: dict[int, Column]) -> bool:
    return any(columns[place].is_amount for place in cells)


def _suits_a_total(column: Column, cell: Cell, above: Cell | None) -> bool:
    is_sum = column.is_amount and (isinstance(cell, Figure | Unreadable) or _amount(cell) is not None)
    return is_sum or (column.is_shared and cell == above) or bool(FILLER.fullmatch(str(cell).strip()))


def _is_word(cell: Cell, above: Cell | None) -> bool:
    """Excel's own subtotals are named after the rows above: "T1 汇总"."""
    if not (isinstance(cell, str) and len(cell) <= 50 and HINT.search(cell)):
        return False
    return any(TOTAL.fullmatch(folded(cell.removeprefix(prefix))) for prefix in ("", str(above)))


def _totals(table: Table, rows: Sequence[Row], shapes: dict[int, bool]) -> set[int]:
    """Among the records, a row that could be one too must show that it is a sum."""
    records = [row for row in rows if row.number not in shapes]
    if not (shapes and records):
        return set()
    doubtful = {number for number, is_wanted in shapes.items() if is_wanted and number < records[-1].number}
    amounts = [place for key, place in table.places.items() if table.columns[key].is_amount]
    totals, sums = set(shapes) - doubtful, _sums(rows, shapes, amounts) if doubtful else set()
    for row in (each for each in rows if each.number in doubtful):
        is_first = row.number < records[0].number
        if row.number in sums:
            totals.add(row.number)
        elif not is_first and any(_amount(row.cells.get(place)) is not None for place in amounts):
            message = "这一行像是合计，但不等于上面各行之和。是合计请删除这一行，是数据请把它移到最前面"
            table.faults.add(row.number, None, tr(message))
        elif not is_first and any(isinstance(c, Figure | Unreadable) or _amount(c) for c in row.cells.values()):
            totals.add(row.number)  # Of a column that is not read.
    return totals


def _sums(rows: Sequence[Row], shapes: dict[int, bool], amounts: Sequence[int]) -> set[int]:
    """The rows with an amount that is the sum of a run of records just above, or of them all."""
    found = set()
    for place in amounts:
        running, starts, claimed = Decimal(0), set(), defaultdict(set)
        for row in rows:
            amount = _amount(row.cells.get(place))
            if row.number not in shapes:
                starts.add(running)
                running += amount or 0
            elif amount is not None:
                claimed[amount].add(row.number)
                if running - amount in starts:
                    found.add(row.number)
        found |= claimed[running]
    return found


def _amount(cell: Cell | None) -> Decimal | None:
    with suppress(Invalid):
        return None if cell is None else tidy.number(ANY_NUMBER, cell)
    return None


def _end_before_footer(table: Table, shapes: dict[int, bool]) -> int:
    """Signatures are a footer anywhere at the end. A lone sentence is one only below a total."""
    rows, wanted = table.rows, set(table.places.values())
    end = len(rows)
    while end > 1 and _is_signed(rows[end - 1], wanted, LABEL):
        end -= 1
    start = end
    while start > 1 and rows[start - 1].number not in shapes:
        first, *others = rows[start - 1].filled.values()
        is_sentence = isinstance(first, str) and PROSE.search(first) and not others
        if not (is_sentence or _is_signed(rows[start - 1], wanted, LABEL_BELOW_TOTAL)):
            return end
        start -= 1
    return start if rows and rows[start - 1].number in shapes else end


def _is_signed(row: Row, wanted: set[int], labels: re.Pattern[str]) -> bool:
    """Each wanted cell is a label such as 制表人：张三, or the value after a bare label."""
    bare = ""
    for place, cell in row.filled.items():
        words = "".join(cell.split()) if isinstance(cell, str) else ""
        label = labels.match(words)
        is_value = bare.endswith((":", "：")) or (bare and _amount(cell) is None)
        if place in wanted and not (label or is_value):
            return False
        bare = words if label and label.end() == len(words) else ""
    return True
