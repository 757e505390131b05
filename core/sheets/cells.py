"""What a cell holds, before anyone has said what it should be."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from openpyxl.styles.numbers import BUILTIN_FORMATS

# A format's parts that are shown as they are, or not at all: "text", \c, _c, *c and [Red].
DECORATION = re.compile(r'"([^"]*)"|\\(.)|[_*].|\[(?![hms]+\])[^\]]*\]', re.IGNORECASE)
# Built-in formats that each East Asian edition of Excel defines for itself. All are dates or times.
LOCAL_DATE_FORMATS = frozenset({*range(27, 37), *range(50, 59)})
ERRORS = frozenset({"#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "#SPILL!", "#CALC!"})


@dataclass(frozen=True)
class NumberFormat:
    code: str = "General"
    # Old Macintosh workbooks count their days from 1904.
    is_from_1904: bool = False

    @classmethod
    def numbered(cls, number: int, code: str | None, *, is_from_1904: bool) -> "NumberFormat":
        built_in = "yyyy-mm-dd" if number in LOCAL_DATE_FORMATS else BUILTIN_FORMATS.get(number, "General")
        return cls(code or built_in, is_from_1904)

    @cached_property
    def _signs(self) -> str:
        signs = DECORATION.sub("", self.code).partition(";")[0].lower()
        return signs.replace("general", "").replace("g/通用格式", "")

    @cached_property
    def is_date(self) -> bool:
        return any(letter in self._signs for letter in "ymdhs")

    @cached_property
    def is_percent(self) -> bool:
        return "%" in self._signs

    @cached_property
    def is_fraction(self) -> bool:
        return "/" in self._signs and not self.is_date

    def pad(self, whole: int) -> str:
        """As a format of zeros and fixed text shows it: 4 under `000` is 004, and under `"P-"000` P-004."""
        digits = str(whole)
        if not re.fullmatch(r"[ -]*0[0 -]*", self._signs):
            return digits
        pieces = []
        for match in re.finditer(f"{DECORATION.pattern}|(.)", self.code.partition(";")[0]):
            pieces.append(None if match[3] == "0" else match[1] or match[2] or match[3] or "")
        places = [index for index, piece in enumerate(pieces) if piece is None]
        digits = digits.zfill(len(places))
        surplus = len(digits) - len(places) + 1
        shown = dict(zip(places, [digits[:surplus], *digits[surplus:]], strict=False))
        return "".join(shown.get(index, piece or "") for index, piece in enumerate(pieces)).strip()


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
