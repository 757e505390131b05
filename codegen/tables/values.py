"""A column's size and default, as our fields can hold them."""

from decimal import Decimal, InvalidOperation

from codegen.tables.recipe import Widget
from codegen.tables.schema import Column, ColumnType
from core.meta.fields import DECIMAL_DIGITS, LARGEST_INTEGER, LONG_TEXT_COLUMN, TEXT_COLUMN

MOST_PLACES = 8
TEXTS = (ColumnType.TEXT, ColumnType.LONG_TEXT)
# The limit of a one-line field whose column has none.
UNBOUNDED_LINE = 1000
# PostgreSQL cannot index a value over 2,704 bytes.
LONGEST_UNIQUE = 600
USUAL_PLACES = {Widget.MONEY: 2, Widget.NUMBER: 4, Widget.RATE: 4}
TRUTH = {"true": True, "1": True, "y": True, "false": False, "0": False, "n": False}
PATTERNS = {
    ColumnType.TIME: "([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9])?",
    ColumnType.UUID: "[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}",
}


class Now:
    """The default of a column that the database stamps."""


def length_of(column: Column, widget: Widget) -> int:
    if column.type in TEXTS and column.length:
        return min(column.length, LONG_TEXT_COLUMN)
    if widget is Widget.LONG_TEXT:
        return LONG_TEXT_COLUMN
    return UNBOUNDED_LINE if column.type in TEXTS else TEXT_COLUMN


def size_of(column: Column, widget: Widget) -> tuple[int, int]:
    """Digits and places. The places come first: a limit refuses a large amount, and rounding would change one."""
    if column.type is not ColumnType.DECIMAL:
        return DECIMAL_DIGITS, 2
    places = USUAL_PLACES[widget] if column.scale is None else min(max(column.scale, 0), MOST_PLACES)
    if column.precision is None or column.scale is None:
        return DECIMAL_DIGITS, places
    return min(max(column.precision - column.scale, 0) + places, DECIMAL_DIGITS), places


def is_big(column: Column) -> bool:
    return column.type is ColumnType.BIG_INTEGER


def default_of(column: Column, widget: Widget) -> str | int | Decimal | type[Now] | None:
    """None where it has none that the field would accept."""
    given = column.default
    if widget in (Widget.DATE, Widget.DATETIME):
        return Now if column.defaults_to_now else None
    if not given or widget in (Widget.REF, Widget.FILES):
        return None
    if widget is Widget.BOOLEAN:
        return TRUTH.get(given.lower())
    if widget is Widget.CHOICE:
        return given if given in column.choices else None
    if widget in (Widget.TEXT, Widget.LONG_TEXT):
        return given if len(given) <= length_of(column, widget) and given.isprintable() else None
    try:
        number = Decimal({"true": "1", "false": "0"}.get(given, given))
    except InvalidOperation:
        return None
    if not number.is_finite():
        return None
    if widget in (Widget.INTEGER, Widget.DICTIONARY):
        largest = 10**DECIMAL_DIGITS - 1 if is_big(column) and widget is Widget.INTEGER else LARGEST_INTEGER
        return int(number) if abs(number) <= largest and number == int(number) else None
    digits, places = size_of(column, widget)
    return round(number, places) if abs(number) < 10 ** (digits - places) and round(number, places) == number else None
