"""A parsed condition, and whether it holds."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from modules.workflow.bpmn.fields import FieldType, Value

NUMBER = r"-?(?:[0-9]{1,30}(?:\.[0-9]{1,30})?|\.[0-9]{1,30})(?:[eE][+-]?[0-9]{1,2})?"
OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
EQUALITIES = ("==", "!=")
TRUTHS = {"true": True, "false": False}


@dataclass(frozen=True)
class Name:
    text: str


@dataclass(frozen=True)
class Comparison:
    field: str
    operator: str
    other: Name | Value

    @property
    def fields(self) -> tuple[str, ...]:
        return (self.field, self.other.text) if isinstance(self.other, Name) else (self.field,)


@dataclass(frozen=True)
class Agreed:
    """True when the reviewer agreed. `variable` is what the file calls the verdict."""

    variable: str
    # Read from a 1 or a 0, which some files use the other way round.
    is_by_number: bool = False


@dataclass(frozen=True)
class Not:
    part: "Condition"


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Condition", ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Condition", ...]


Condition = bool | Comparison | Agreed | Not | AllOf | AnyOf


class Mismatch(Exception):
    """A field is compared with something of another type."""

    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field


def walk(condition: Condition | None) -> Iterator[Condition]:
    if condition is not None:
        yield condition
    if isinstance(condition, Not):
        yield from walk(condition.part)
    elif isinstance(condition, AllOf | AnyOf):
        for part in condition.parts:
            yield from walk(part)


def comparisons(condition: Condition | None) -> list[Comparison]:
    return [part for part in walk(condition) if isinstance(part, Comparison)]


def verdict_variables(condition: Condition | None) -> list[str]:
    return [part.variable for part in walk(condition) if isinstance(part, Agreed)]


def holds(condition: Condition, test: Callable[[Comparison], bool], *, agreed: bool) -> bool:
    match condition:
        case Comparison():
            return test(condition)
        case Agreed():
            return agreed
        case Not(part):
            return not holds(part, test, agreed=agreed)
        case AllOf(parts):
            return all(holds(part, test, agreed=agreed) for part in parts)
        case AnyOf(parts):
            return any(holds(part, test, agreed=agreed) for part in parts)
    return condition


def compare(comparison: Comparison, values: Mapping[str, Value]) -> bool:
    value, other = values[comparison.field], comparison.other
    if isinstance(other, Name):
        other = values[other.text]
    if value is None or other is None:
        # As in JUEL: an empty field equals only null, and is neither more nor less than anything.
        return comparison.operator in EQUALITIES and OPERATORS[comparison.operator](value, other)
    return OPERATORS[comparison.operator](value, as_type(type_of(value), comparison, other))


def type_of(value: Value) -> FieldType:
    if isinstance(value, bool):
        return FieldType.BOOLEAN
    return FieldType.TEXT if isinstance(value, str) else FieldType.NUMBER


def as_type(wanted: FieldType, comparison: Comparison, other: Value) -> Value:
    """`other` as the comparison's field would hold it. Raises Mismatch."""
    if wanted is not FieldType.TEXT:
        other = unquote(other)
    if type_of(other) is not wanted or (wanted is not FieldType.NUMBER and comparison.operator not in EQUALITIES):
        raise Mismatch(comparison.field)
    return other


def unquote(value: Value) -> Value:
    """The number or truth that a quoted literal spells, or else the literal itself."""
    if not isinstance(value, str):
        return value
    return Decimal(value) if re.fullmatch(NUMBER, value) else TRUTHS.get(value.lower(), value)
