"""Sets a figure smaller where it would not fit its cell. Wrapped, 1,234.56 would read as two numbers."""

import re
from functools import cache

from core.documents import typesetting
from core.documents.inheritance import lineage, styles_by_name
from core.documents.names import Element, W, each, find, make, value

FIGURE = re.compile(r"[¥￥]?-?\d[\d,]*(\.\d+)?%?")
# In twentieths of a point, and half-points.
USUAL_PADDING, USUAL_SIZE, SMALLEST_SIZE = 108, 20, 12
BOLD_ALLOWANCE = 1.06


def fit_figures(root: Element, styles: Element) -> None:
    by_name = styles_by_name(styles)
    usual = next((name for name, style in by_name.items() if _is_usual(style)), "")

    @cache
    def size_in(style: str) -> int:
        for holder in lineage(by_name, style):
            if size := value(holder, "rPr/sz"):
                return _number(size, USUAL_SIZE)
        return _number(value(styles, "docDefaults/rPrDefault/rPr/sz"), USUAL_SIZE)

    for table in each(root, "tbl"):
        columns = [_number(column.get(W + "w"), 0) for column in table.iterfind(f"{W}tblGrid/{W}gridCol")]
        padding = sum(_padding(table, side) for side in ("left", "right"))
        for row in table.iterchildren(W + "tr"):
            start = _number(value(row, "trPr/gridBefore"), 0)
            for cell in row.iterchildren(W + "tc"):
                end = start + _number(value(cell, "tcPr/gridSpan"), 1)
                room, start = sum(columns[start:end]) - padding, end
                for paragraph in cell.iterchildren(W + "p"):
                    for texts in _lines(paragraph):
                        if room > 0 and FIGURE.fullmatch(figure := "".join(text.text for text in texts)):
                            inherited = size_in(value(paragraph, "pPr/pStyle", usual))
                            _fit(figure, [text.getparent() for text in texts], room, inherited)


def _lines(paragraph: Element) -> list[list[Element]]:
    """Its texts, parted at each break."""
    lines: list[list[Element]] = [[]]
    for piece in paragraph.iter(W + "t", W + "br"):
        if piece.tag == W + "br":
            lines.append([])
        elif piece.text:
            lines[-1].append(piece)
    return lines


def _fit(figure: str, runs: list[Element], room: int, inherited: int) -> None:
    most = int(room / 10 / (sum(map(typesetting.width, figure)) * BOLD_ALLOWANCE))
    for run in runs:
        if SMALLEST_SIZE <= most < _number(value(run, "rPr/sz"), inherited):
            if find(run, "rPr") is None:
                run.insert(0, make(run, "rPr"))
            if find(run, "rPr/sz") is None:
                run[0].append(make(run, "sz"))
            find(run, "rPr/sz").set(W + "val", str(most))


def _is_usual(style: Element) -> bool:
    return style.get(W + "type") == "paragraph" and style.get(W + "default") == "1"


def _padding(table: Element, side: str) -> int:
    given = find(table, f"tblPr/tblCellMar/{side}")
    return USUAL_PADDING if given is None else _number(given.get(W + "w"), USUAL_PADDING)


def _number(text: str | None, otherwise: int) -> int:
    return int(text) if text and text.isdecimal() else otherwise
