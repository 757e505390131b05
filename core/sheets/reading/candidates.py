"""The sheets of a file that may hold the table, judged by their first rows."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import filetype

from core.kernel.errors import Invalid
from core.sheets import limits
from core.sheets.cells import Cells
from core.sheets.reading import delimited, xls, xlsx
from core.sheets.reading.headers import Headers
from core.sheets.reading.rows import Row
from core.sheets.reading.sheet import Sheet, not_a_spreadsheet, refusal

ZIP, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Candidate(NamedTuple):
    sheet: Sheet
    top: list[Row]
    # The most of the wanted columns that one row names.
    score: int
    has_key: bool
    # It names the columns downwards, as a sheet of instructions does.
    is_glossary: bool

    def rivals(self, chosen: "Candidate") -> bool:
        return not self.is_glossary and (self.has_key or 2 * self.score > chosen.score)


def candidates(content: bytes, headers: Headers) -> list[Candidate]:
    """Those that hold anything, the likeliest first. Delimited text is one sheet, under its best reading."""
    found: list[Candidate] = []
    for sheet in _sheets(content):
        top = _top(sheet)
        matches = [headers.match(row.cells) for row in top]
        score, named = max((each.score for each in matches), default=0), {k for each in matches for k in each.places}
        if not score:
            sheet.rows = iter(())  # It will never be read, and may hold a whole sheet in memory.
        if top:
            found.append(Candidate(sheet, top, score, bool(named & headers.keys), score == 1 and len(named) > 1))
        if sheet.separator and len(found) > 1:
            found = [max(found, key=lambda each: each.score)]
    return sorted(found, key=lambda each: -each.score)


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


def _top(sheet: Sheet) -> list[Row]:
    top: list[Row] = []
    try:
        top.extend(Row(*each) for each in islice(sheet.rows, limits.HEADER_DEPTH))
    except Invalid as fault:
        if not sheet.separator:
            raise
        # Under a wrong separator quotes do not pair, so this counts only if the reading is chosen.
        sheet.rows = _raising(fault)
    return top


def _raising(fault: Invalid) -> Iterator[tuple[int, Cells]]:
    yield from ()
    raise fault
