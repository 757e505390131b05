"""What a condition may ask about the subject of a review."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

Value = Decimal | int | bool | str | None


class FieldType(StrEnum):
    NUMBER = "number"
    BOOLEAN = "boolean"
    TEXT = "text"


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    type: FieldType
