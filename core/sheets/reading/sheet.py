"""What each file format's reader gives."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.sheets.cells import Cells


class Merge(NamedTuple):
    """Rows count from 1, as the user sees them, and columns from 0. Both ends are inside."""

    top: int
    bottom: int
    left: int
    right: int


@dataclass
class Sheet:
    name: str
    # The rows that hold something, with their numbers. They are read as they are asked for.
    rows: Iterator[tuple[int, Cells]]
    # Complete once `rows` has run out.
    merges: list[Merge] = field(default_factory=list)
    # Of delimited text.
    separator: str = ""
    # Of delimited text: how many fields each row has, empty ones too. Complete once `rows` has run out.
    widths: dict[int, int] = field(default_factory=dict)
    # Of .xls: the row and column of each formula whose stored result is 0.
    zero_formulas: set[tuple[int, int]] = field(default_factory=set)


def refusal(message: str, **values: object) -> Invalid:
    return Invalid(tr(message, **values), field="file")


def damaged() -> Invalid:
    return refusal("文件已损坏或不完整，请用 Excel 或 WPS 打开后另存为 .xlsx")


def encrypted() -> Invalid:
    return refusal("文件已加密，请先取消打开密码再导入")


def not_a_spreadsheet() -> Invalid:
    return refusal("这不是可导入的表格，请上传 .xlsx、.xls、.et 或 CSV 文件")
