"""A field that a tenant has added: its kind, and its value's place in the row's `extra`."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from django.db import models
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Cast

from core.kernel import money
from core.meta import kinds
from core.meta.attachments import Files
from core.meta.fields import DECIMAL_DIGITS, TEXT_COLUMN
from core.meta.models import DICTIONARY_TYPES, MOST_PLACES, AddedField, FieldType
from core.meta.resource import Field
from core.meta.wording import verbatim

NAME = re.compile(r"addedField\d+", re.ASCII)
USUAL_LENGTH = TEXT_COLUMN
USUAL_PLACES = 2
# With four decimals, the fifteen digits that SQLite compares exactly.
LARGEST = money.CEILING - 1


def name_for(pk: int) -> str:
    """Unique across tenants, which share the rows of a model that has no tenant."""
    return f"addedField{pk}"


def slot_for(name: str, of_type: str, dictionary: str = "") -> str:
    """The key in `extra`. It names the type, so that neither history nor a racing save is ever read as another."""
    return ":".join(filter(None, (name, of_type, dictionary)))


@dataclass(frozen=True, kw_only=True)
class Added(Field):
    definition: AddedField
    slot: str
    # The column that it would have had. It belongs to no model.
    column: models.Field[Any, Any]

    def read(self, row: Any) -> Any:
        value = row.extra.get(self.slot)
        if value is None:
            return self.kind.empty()
        if self.definition.type == FieldType.NUMBER:
            return Decimal(value)
        return date.fromisoformat(value) if self.definition.type == FieldType.DATE else value

    def write(self, row: Any, value: Any) -> None:
        # A new dict, since the copy of the row from before the change shares the old one.
        row.extra = {slot: kept for slot, kept in row.extra.items() if slot != self.slot}
        if isinstance(value, Decimal | date):
            row.extra[self.slot] = str(self.kind.dump(value))
        elif value not in (None, "", []):
            row.extra[self.slot] = value

    @property
    def text(self) -> Cast:
        """What is stored, in SQL. Null where there is nothing."""
        return Cast(KeyTextTransform(self.slot, "extra"), models.TextField())

    @property
    def expression(self) -> Cast:
        """The same as its own type, to compare and sort by."""
        return Cast(self.text, self.column)


def field_of(definition: AddedField) -> Added:
    kind, column = _kind_and_column(definition)
    slot = slot_for(definition.field, definition.type, kind.code if isinstance(kind, kinds.Dictionary) else "")
    return Added(definition.field, verbatim(kind), definition=definition, slot=slot, column=column)


def _kind_and_column(definition: AddedField) -> tuple[kinds.Kind, models.Field[Any, Any]]:
    label = definition.label
    rules: dict[str, Any] = {"required": definition.is_required, "help": definition.hint or None}
    if definition.type in DICTIONARY_TYPES:
        rules["code"] = definition.dictionary
    match definition.type:
        case FieldType.NUMBER:
            places = USUAL_PLACES if definition.places is None else definition.places
            number = kinds.Number(label, places=places, minimum=-LARGEST, maximum=LARGEST, **rules)
            return number, models.DecimalField(max_digits=DECIMAL_DIGITS, decimal_places=MOST_PLACES, null=True)
        case FieldType.DATE:
            return kinds.Date(label, **rules), models.DateField(null=True)
        case FieldType.DICTIONARY:
            return kinds.Dictionary(label, **rules), models.IntegerField(null=True)
        case FieldType.DICTIONARIES:
            return kinds.Dictionaries(label, **rules), models.TextField(null=True)
        case FieldType.FILES:
            return Files(label, **rules), models.TextField(null=True)
    length = definition.max_length or USUAL_LENGTH
    return kinds.Text(label, max_length=length, multiline=definition.is_multiline, **rules), models.TextField()
