"""What a cell holds, before anyone has said what it should be."""

from datetime import datetime
from typing import NamedTuple

from core.sheets.formats import NumberFormat

ERRORS = frozenset({"#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "#SPILL!", "#CALC!"})


class Figure(NamedTuple):
    """A numeric cell. Dates are numeric too: only the format tells them apart."""

    value: float
    format: NumberFormat = NumberFormat()


class Unreadable(NamedTuple):
    """A cell whose value cannot be known. `cause` is a message with a `{label}`."""

    cause: str


# An error value, such as #N/A, is its text: that is also how it reaches a CSV file.
Cell = str | Figure | bool | datetime | Unreadable
# The filled cells of one row, by column from 0.
Cells = dict[int, Cell]

UNCALCULATED = Unreadable("{label}是没有计算结果的公式，请用 Excel 或 WPS 打开并重新保存，或粘贴为数值")
