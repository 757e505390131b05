"""Reads an export as a person would see it."""

import re
from decimal import Decimal

from tests.core.sheets.files import opened


def pages_of(answer):
    """{sheet name: Page}. No cell of any is a formula."""
    assert answer.status == 200, answer
    book = opened(answer.content)
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]
    return {sheet.title: Page(sheet) for sheet in book}


class Page:
    def __init__(self, sheet):
        self.sheet, rows = sheet, list(sheet.rows)
        first, last = map(int, re.findall(r"\d+", sheet.print_title_rows))
        assert sheet.freeze_panes.endswith(str(last + 1))
        self.text = "\n".join(str(cell.value) for row in rows for cell in row if cell.value is not None)
        self.names, group = [], ""
        for upper, cell in zip(rows[first - 1], rows[last - 1], strict=True):
            if first < last and type(upper).__name__ != "MergedCell":
                group = f"{upper.value}." if upper.value else ""
            self.names.append(group + cell.value)
        self.rows = [row for row in rows[last:] if row[0].border.left.style]

    def shown(self, *names):
        """The table's rows, totals included, with the signs that number formats add."""
        return [[_shown(row[self.names.index(name)]) for name in names] for row in self.rows]

    def adds_up(self, name, *, total=-1):
        values = [row[self.names.index(name)].value for row in self.rows]
        amounts = [Decimal(str(value)) for value in values[:total] if isinstance(value, int | float)]
        return sum(amounts) == Decimal(str(values[total]))


def _shown(cell):
    sign = re.match(r'"(.+) "', cell.number_format)
    return f"{sign[1]}{cell.value:g}" if sign else cell.value
