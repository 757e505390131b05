"""Workbooks for people to read and print: a title block, a ruled table that fits its content, totals and notes."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from decimal import Decimal
from itertools import accumulate, groupby
from math import ceil
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from core.kernel.text import tr
from core.meta import kinds
from core.sheets.writing import HEADING_COLOUR, TEXT, Writer, number_format_of, sheet_name, writing

Look = Mapping[str, Any]

RULED: Look = {"border": 1, "border_color": "#BFC5CE", "valign": "vcenter", "text_wrap": True}
HEADING: Look = {**RULED, "bold": True, "align": "center", "bg_color": f"#{HEADING_COLOUR}"}
TOTAL: Look = {"bold": True, "bg_color": f"#{HEADING_COLOUR}"}
TITLE: Look = {"bold": True, "font_size": 16, "valign": "vcenter"}
PROSE: Look = {"valign": "top", "text_wrap": True}
MUTED: Look = {"font_color": "#667085"}
# Widths are in characters, of which a Chinese one is two, and heights in points.
NARROWEST, WIDEST, PADDING, FILTER_BUTTON = 6, 30, 2, 2
BOLD_WIDTH = 1.15
# What A4 on its side takes before the print gets too small to read.
PAPER_WIDTH = 250
LINE_HEIGHT, TITLE_HEIGHT, TALLEST = 16, 30, 409
A4 = 9
LONGEST_PAGE_HEADER = 120


class Shown(NamedTuple):
    """A value with a look of its own. `sign` goes before a number by way of its format, so that it stays a number."""

    value: Any
    look: Look = {}
    sign: str = ""


@dataclass(frozen=True)
class Heading:
    key: str
    kind: kinds.Kind
    _: KW_ONLY
    # The upper heading that it shares with its neighbours. It may be a user's text.
    group: str = ""
    look: Look = field(default_factory=dict)
    least_width: int = NARROWEST
    # xlsxwriter's `data_validation` options, for the rows above the totals.
    rule: Mapping[str, Any] | None = None


Row = Mapping[str, Any]


@dataclass(frozen=True)
class Page:
    name: str
    columns: Sequence[Heading]
    rows: Sequence[Row]
    _: KW_ONLY
    # With neither a title nor facts, the headings are the first row.
    title: str = ""
    facts: Sequence[str] = ()
    totals: Sequence[Row] = ()
    notes: Sequence[str] = ()
    # How many columns stay in view, and are printed on every page.
    fixed_columns: int = 0
    # Printed above each page, in no cell.
    page_header: str = ""

    @property
    def has_groups(self) -> bool:
        return any(column.group for column in self.columns)

    @property
    def has_filter(self) -> bool:
        """A filter takes in the totals below it, and would sort them among the rows."""
        return bool(self.rows) and not self.totals

    @property
    def first_row(self) -> int:
        """Of the data, counted from 0."""
        return bool(self.title) + len(self.facts) + self.has_groups + 1


def workbook(pages: Sequence[Page], *, is_secret: bool = False) -> bytes:
    with writing(pages[0].name, is_secret=is_secret) as writer:
        for index, page in enumerate(pages):
            if index:
                writer.sheet = writer.book.add_worksheet(sheet_name(page.name))
            _Layout(writer, page).write()
    return writer.content()


class _Layout:
    """Writes from the top down, as constant memory demands."""

    def __init__(self, writer: Writer, page: Page) -> None:
        self.writer, self.sheet, self.page = writer, writer.sheet, page
        self.formats = [_number_format(column, page.rows) for column in page.columns]
        self.widths = [_width(column, page) for column in page.columns]
        self.row = 0

    def write(self) -> None:
        page = self.page
        for place, width in enumerate(self.widths):
            self.sheet.set_column(place, place, width)
        if page.title:
            self._across(page.title, TITLE)
        for fact in page.facts:
            self._across(fact, PROSE)
        self._head()
        for row in page.rows:
            self._cells(row, {})
        self._add_aids()
        for row in page.totals:
            self._cells(row, TOTAL)
        self.row += 1
        for note in page.notes:
            self._across(note, {**PROSE, **MUTED})
        self._set_up_printing()

    def _across(self, words: str, look: Look) -> None:
        """As wide as the first sheet of paper. No program fits a row's height to a merged cell."""
        reaches = [reach for reach in accumulate(self.widths) if reach <= PAPER_WIDTH]
        height = TITLE_HEIGHT if look is TITLE else LINE_HEIGHT * _lines(words, reaches[-1])
        self.sheet.set_row(self.row, min(height, TALLEST))
        self._merged(0, len(reaches) - 1, words, look)
        self.row += 1

    def _merged(self, left: int, right: int, words: str, look: Look) -> None:
        # Text over 255 characters shows as ### in a cell that is formatted as text.
        style = self.writer.style(**look)
        if left < right:
            # Given the words, it would take those that start with "=" for a formula.
            self.sheet.merge_range(self.row, left, self.row, right, "", style)
        self.sheet.write_string(self.row, left, words, style)

    def _head(self) -> None:
        columns = self.page.columns
        if self.page.has_groups:
            lines = 1
            for group, members in groupby(enumerate(columns), lambda each: each[1].group):
                places = [place for place, _ in members]
                lines = max(lines, _lines(group, sum(self.widths[place] for place in places)))
                self._merged(places[0], places[-1], group, HEADING)
            self.sheet.set_row(self.row, LINE_HEIGHT * lines + 4)
            self.row += 1
        self.sheet.set_row(self.row, LINE_HEIGHT + 6)
        for place, column in enumerate(columns):
            self.writer.write(self.row, place, column.kind.title, TEXT, **HEADING)
        self.row += 1

    def _cells(self, row: Row, base: Look) -> None:
        for place, (column, number_format) in enumerate(zip(self.page.columns, self.formats, strict=True)):
            value, own, sign = _shown(row.get(column.key))
            aligned = {"align": "right"} if isinstance(column.kind, kinds.Number) else {}
            look = {**RULED, **aligned, **column.look, **base, **own}
            if value is None or value == "":
                self.sheet.write_blank(self.row, place, None, self.writer.style(number_format, **look))
            else:
                signed = f'"{sign} "{number_format}' if sign else number_format
                self.writer.write(self.row, place, value, signed, **look)
        self.row += 1

    def _add_aids(self) -> None:
        page, first, last = self.page, self.page.first_row, self.row - 1
        self.sheet.freeze_panes(first, page.fixed_columns)
        if page.has_filter:
            self.sheet.autofilter(first - 1, 0, last, len(page.columns) - 1)
        for place, column in enumerate(page.columns):
            if column.rule and page.rows:
                self.sheet.data_validation(first, place, last, place, dict(column.rule))

    def _set_up_printing(self) -> None:
        sheet, page = self.sheet, self.page
        sheet.hide_gridlines(2)
        sheet.set_paper(A4)
        sheet.set_landscape()
        sheet.set_margins(left=0.4, right=0.4, top=0.7, bottom=0.7)
        fixed = sum(self.widths[: page.fixed_columns])
        across = ceil((sum(self.widths) - fixed) / (PAPER_WIDTH - fixed))
        sheet.fit_to_pages(across, 0)
        sheet.repeat_rows(page.first_row - 1 - page.has_groups, page.first_row - 1)
        if across > 1 and page.fixed_columns:
            sheet.repeat_columns(0, page.fixed_columns - 1)
        # In a header "&" starts a code.
        words = " ".join(page.page_header.split())[:LONGEST_PAGE_HEADER].replace("&", "&&")
        sheet.set_header(f"&L{words}" if words else "")
        sheet.set_footer("&C" + tr("第 {page} 页，共 {pages} 页", page="&P", pages="&N"))


def _shown(value: Any) -> Shown:
    return value if isinstance(value, Shown) else Shown(value)


def _number_format(column: Heading, rows: Sequence[Row]) -> str:
    if isinstance(column.kind, kinds.Rate):
        rates = (_shown(row.get(column.key)).value for row in rows)
        if all(rate == round(rate, 2) for rate in rates if isinstance(rate, Decimal)):
            return "0%"
    return number_format_of(column.kind)


def _width(column: Heading, page: Page) -> int:
    """Text wraps, but a number that does not fit shows as ###."""
    widest = max((_length_shown(_shown(row.get(column.key))) for row in (*page.rows, *page.totals)), default=0)
    heading = _length(column.kind.title) + PADDING + FILTER_BUTTON * page.has_filter
    return max(column.least_width, heading, min(widest + PADDING, WIDEST))


def _length_shown(shown: Shown) -> int:
    match shown.value:
        case str():
            return _length(shown.value)
        case datetime():
            return len("2025-03-09 14:30:00") + 1
        case Decimal() | int():
            length = len(f"{Decimal(shown.value):,f}") + (_length(shown.sign) + 1 if shown.sign else 0)
            return round(length * BOLD_WIDTH)
    return 0


def _length(words: str) -> int:
    return len(words) if words.isascii() else sum(2 if east_asian_width(each) in "WFA" else 1 for each in words)


def _lines(words: str, width: int) -> int:
    return sum(max(1, ceil(_length(line) / (width - PADDING))) for line in words.split("\n"))
