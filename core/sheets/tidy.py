"""A cell as the value of a kind. Numbers and dates are tidied, text is kept, and what is ambiguous is refused."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from core.kernel import money
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.sheets.cells import ERRORS, Cell, Figure, Unreadable

UNSEEN = "\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u202d\u2060\ufeff"
EDGES = " \t\r\n\x0b\x0c\x85\xa0\u2002\u2003\u2007\u2009\u202f\u3000" + UNSEEN
NARROW = {**kinds.HALF_WIDTH, **dict.fromkeys(map(ord, UNSEEN)), ord("−"): ord("-"), ord("￥"): ord("¥")}
# A spreadsheet keeps 15 digits, and turns the rest of an identity number into zeros.
EXACT_BELOW = 10**15
SHORTENED = re.compile(r"\d(\.\d+)?E\+[1-9]\d", re.ASCII)
# What binary arithmetic leaves behind, as in 1803.6000000000001. It is far below any place that a kind keeps.
NOISE = Decimal("1e-9")
CURRENCY = re.compile(r"^([-+(]?)\s*(?:¥|RMB|CNY)\s*|\s*(?:元|¥|RMB|CNY)$")
SPACED_THOUSANDS = re.compile(r"[-+]?\d{1,3}(\s\d{3})+(\.\d*)?")
EXPONENT = re.compile(r"[-+]?\d{1,20}(\.\d{1,20})?[eE][-+]?\d{1,2}", re.ASCII)
# A phone or an account number as people and data tools write one: 139 0000 0001, 139-0000-0001, 13900000001.0.
DRESSED_DIGITS = re.compile(r"(\d+(?:\s\d+)*|\d{3}-\d{4}-\d{4})(?:\.00?)?")
DATE = re.compile(
    r"(?P<year>\d{4})\s*[-/.年]\s*(?P<month>\d\d?)\s*[-/.月]\s*(?P<day>\d\d?)\s*[日号]?"
    r"(?:(?<!\d)|[T\s]|$)\s*(?:(?P<before>上午|下午)?\s*(?P<hour>\d\d?)[:时点](?P<minute>\d\d?)[:分]?"
    r"(?:(?<!\d)(?P<second>\d\d?)(?:\.\d+)?秒?)?\s*(?P<after>AM|PM)?)?",
    re.IGNORECASE,
)
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d[T ].+|\d{8}")
NO_LEADING_YEAR = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d")
# 1954 to 2118. A bare 2024 is a year, and not the 2,024th day.
PLAUSIBLE_SERIALS = range(20_000, 80_000)
# 1927 to 2118. A cell that is formatted as a date takes whatever is typed, such as 2025 or 202503, for a serial.
DATE_CELL_SERIALS = range(10_000, 80_000)
ANSWERS = {
    **dict.fromkeys(("是", "true", "yes", "y", "1", "√", "✓"), True),
    **dict.fromkeys(("否", "false", "no", "n", "0", "×", "✗"), False),
}


def is_blank(cell: Cell | None) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip(EDGES))


def value(kind: kinds.Kind, cell: Cell | None) -> Any:
    """Under the kind's own rules. Dictionaries and references need the database: see `importing.labels`."""
    if cell is None or is_blank(cell):
        return kind.clean(None)
    if isinstance(kind, kinds.Number):
        return _quoting(kind, number(kind, cell))
    if isinstance(kind, kinds.DateTime):
        return kind.clean(moment(kind, cell).isoformat())
    words = text(kind, cell)
    if isinstance(kind, kinds.Boolean):
        return kind.clean(ANSWERS.get(words.translate(NARROW).lower(), words))
    if isinstance(kind, kinds.Choice):
        return kind.clean(next((key for key, label in kind.labels().items() if label == words), words))
    if isinstance(kind, kinds.Text) and kind.pattern and not re.fullmatch(kind.pattern, words, re.ASCII):
        words = _bare_digits(words)
    return kind.clean(words)


def _bare_digits(words: str) -> str:
    dressed = DRESSED_DIGITS.fullmatch(words.translate(NARROW))
    return re.sub(r"\D", "", dressed[1]) if dressed else words


def _quoting(kind: kinds.Kind, figure: Decimal) -> Any:
    """The cell may show 10.13 and hold 10.125."""
    try:
        return kind.clean(figure)
    except Invalid as fault:
        raise Invalid(tr("{message}（填写的是 {value}）", message=fault.message, value=money.plain(figure))) from None


def text(kind: kinds.Kind, cell: Cell | None) -> str:
    """As it was typed, less the spaces around it."""
    if cell is None:
        return ""
    cell = _readable(kind, cell)
    if isinstance(cell, str):
        if "\ufffd" in cell:
            raise _refusal("{label}含有乱码，请检查文件的编码", kind)
        if SHORTENED.fullmatch(cell):
            raise _refusal("{label}“{value}”已被表格软件改成科学计数法，请把该列设为文本后重新输入", kind, value=cell)
        return _as_typed(cell)
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, datetime) or cell.format.is_date or cell.format.is_fraction:
        raise _refusal("{label}被表格软件存成了日期或分数，请把该列设为文本后重新输入", kind)
    if abs(cell.value) >= EXACT_BELOW:
        raise _refusal("{label}是超过 15 位的数字，末尾已被表格软件改动，请把该列设为文本后重新输入", kind)
    figure = _decimal(cell)
    if cell.format.is_percent:
        return f"{figure.scaleb(2):f}%"
    if (shown := cell.format.show(figure)) is None:
        message = "{label}存的是 {value}，单元格格式却把它显示成别的内容，请把该列设为文本后重新输入"
        raise _refusal(message, kind, value=f"{figure:f}")
    return shown


def plain(words: str) -> str:
    """Stored text as it reads when it comes back in a cell."""
    return _as_typed(words.strip(EDGES))


def with_plain_breaks(words: str) -> str:
    return words.replace("\r\n", "\n").replace("\r", "\n")


def _as_typed(words: str) -> str:
    """Text pasted from a web page has no-break spaces, which would make two codes of one."""
    return with_plain_breaks(words).replace("\xa0", " ")


def number(kind: kinds.Number, cell: Cell) -> Decimal:
    cell = _readable(kind, cell)
    if isinstance(cell, str):
        figure, is_percent = _typed_number(kind, cell)
    elif isinstance(cell, Figure) and not cell.format.is_date:
        if abs(cell.value) >= EXACT_BELOW:
            raise _refusal("{label}是超过 15 位的数字，末尾已被表格软件改动，请把该列设为文本后重新输入", kind)
        if unit := cell.format.scale:
            message = "{label}的单元格格式带有“{unit}”，无法确定实际数值，请改为常规格式并填写完整的数字"
            raise _refusal(message, kind, unit=unit)
        figure, is_percent = _decimal(cell), cell.format.is_percent
    else:
        raise _refusal("{label}必须是数字，不能是日期或逻辑值", kind)
    if not isinstance(kind, kinds.Rate):
        if is_percent:
            raise _refusal("{label}不是百分比，请去掉百分号或百分比格式", kind)
    elif not is_percent and abs(figure) >= 1:
        raise _refusal("{label}“{value}”没有百分号，请写成 13% 或 0.13 的形式", kind, value=f"{figure:f}")
    # Excel's own 15 digits, which a CSV file written by another program may exceed.
    figure = Decimal(f"{figure:.15g}") if figure != int(figure) else figure
    rounded = round(figure, kind.places) if abs(figure) < EXACT_BELOW else figure
    return rounded if abs(figure - rounded) < min(NOISE, Decimal(1).scaleb(-kind.places - 4)) else figure


def _typed_number(kind: kinds.Number, typed: str) -> tuple[Decimal, bool]:
    words = CURRENCY.sub(r"\1", typed[:100].translate(NARROW))
    if words.startswith("(") and words.endswith(")"):  # an accountant's minus
        words = "-" + words[1:-1].strip()
    is_percent = words.endswith("%")
    words = words.removesuffix("%").strip()
    if SPACED_THOUSANDS.fullmatch(words):
        words = "".join(words.split())
    is_exponent = EXPONENT.fullmatch(words) and not SHORTENED.fullmatch(words)
    if len(typed) > 100 or not (kinds.NUMERAL.fullmatch(words) or is_exponent):
        raise _refusal("{label}必须是数字，小数点用“.”（填写的是“{value}”）", kind, value=typed[:50])
    figure = Decimal(words.replace(",", ""))
    return figure.scaleb(-2) if is_percent else figure, is_percent


def moment(kind: kinds.Kind, cell: Cell) -> datetime:
    """Shanghai wall time, unless the text names its own zone."""
    cell = _readable(kind, cell)
    if isinstance(cell, datetime):
        return cell
    if isinstance(cell, Figure):
        if int(cell.value) in (DATE_CELL_SERIALS if cell.format.is_date else PLAUSIBLE_SERIALS):
            return _from_serial(cell)
        if cell.format.is_date and not 10**7 <= cell.value < 10**8:
            message = (
                "{label}没有日期，或日期不合常理（存的是 {value}），请写成 2025-03-09 的形式。"
                "1928 年以前或 2118 年以后的日期，请把单元格设为文本后输入"
            )
            raise _refusal(message, kind, value=f"{cell.value:.15g}")
    words = (f"{_decimal(cell):f}" if isinstance(cell, Figure) else str(cell))[:100].translate(NARROW)
    with suppress(ValueError):
        if match := DATE.fullmatch(words):
            return _from_parts(match)
        if ISO_DATE.fullmatch(words):
            return datetime.fromisoformat(words)
        if re.fullmatch(r"\d{5}(\.\d+)?", words) and int(float(words)) in PLAUSIBLE_SERIALS:
            return _from_serial(Figure(float(words)))
    if NO_LEADING_YEAR.match(words):
        raise _refusal("{label}“{value}”分不清年、月、日，请写成 2025-03-09 的形式", kind, value=words)
    raise _refusal("{label}“{value}”不是有效的日期，请写成 2025-03-09 的形式", kind, value=words)


def _from_serial(cell: Figure) -> datetime:
    epoch = "1904-01-01" if cell.format.is_from_1904 else "1899-12-30"
    return datetime.fromisoformat(epoch) + timedelta(seconds=round(cell.value * 86_400))


def _from_parts(match: re.Match[str]) -> datetime:
    year, month, day, hour, minute, second = (
        int(match[part] or 0) for part in ("year", "month", "day", "hour", "minute", "second")
    )
    if (half := (match["before"] or match["after"] or "").upper()) and hour <= 12:
        hour = hour % 12 + (12 if half in ("下午", "PM") else 0)
    return datetime(year, month, day, hour, minute, second)  # noqa: DTZ001


def _decimal(cell: Figure) -> Decimal:
    """The 15 digits that a spreadsheet vouches for."""
    return Decimal(f"{cell.value:.15g}")


def _readable(kind: kinds.Kind, cell: Cell) -> str | Figure | bool | datetime:
    if isinstance(cell, Unreadable):
        raise _refusal(cell.cause, kind)
    if isinstance(cell, str) and (cell := cell.strip(EDGES)) in ERRORS:
        raise _refusal("{label}是表格的错误值 {value}，请先修正", kind, value=cell)
    return cell


def _refusal(message: str, kind: kinds.Kind, **values: object) -> Invalid:
    return Invalid(tr(message, label=kind.title, **values))
