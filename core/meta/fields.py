"""Model fields that know their kind. Each function returns a plain Django field, so migrations stay plain too.

Keyword arguments other than those named here go to the kind of the same name in `kinds`. Most also take
`default`, and `null`, which lets the column hold nulls whatever the form requires: rows older than the field do.
"""

from __future__ import annotations

from datetime import date, datetime
from decimal import Decimal
from typing import Any, Literal, TypeVar, overload

from django.db import models

from core.meta import attachments, kinds, rich_text, secrets

F = TypeVar("F", bound="models.Field[Any, Any]")
M = TypeVar("M", bound=models.Model)

# Wider than any default limit, so that a tenant can raise one without a migration.
TEXT_COLUMN = 255
LONG_TEXT_COLUMN = 20_000
# SQLite keeps no more than these exactly, and neither does Excel.
DECIMAL_DIGITS = 15
# For a number that is sized by `digits`, so that giving it more places never takes any from before the point.
WIDE_DECIMAL_COLUMN = 30
LARGEST_INTEGER = 2**31 - 1


def described(field: F, kind: kinds.Kind) -> F:
    """Gives any Django field a kind, which is what offers it to resources."""
    field.__dict__["kind"] = kind
    return field


def kind_of(field: object) -> kinds.Kind | None:
    return getattr(field, "kind", None)


def _column(kind: kinds.Kind, default: Any = None, null: bool = False) -> dict[str, Any]:
    column = {"null": True, "blank": True} if null or (default is None and not kind.required) else {}
    return column if default is None else {**column, "default": default}


def _up_to(largest: Decimal | int, signed: bool) -> dict[str, Any]:
    return {"minimum": -largest if signed else 0, "maximum": largest}


def Text(label: str, *, default: str = "", **rules: Any) -> models.CharField[str, str]:
    kind = kinds.Text(label, **rules)
    column: dict[str, Any] = {} if kind.required and not default else {"blank": True, "default": default}
    return described(models.CharField(max_length=max(TEXT_COLUMN, kind.max_length), **column), kind)


def LongText(label: str, *, max_length: int = 2000, default: str = "", **rules: Any) -> models.TextField[str, str]:
    return _long(kinds.Text(label, max_length=max_length, multiline=True, **rules), default)


def RichText(label: str, *, default: str = "", **rules: Any) -> models.TextField[str, str]:
    return _long(rich_text.RichText(label, **rules), default)


def _long(kind: kinds.Text, default: str) -> models.TextField[str, str]:
    column: dict[str, Any] = {} if kind.required and not default else {"blank": True, "default": default}
    return described(models.TextField(**column), kind)


def Password(label: str, **rules: Any) -> models.CharField[str, str]:
    return described(models.CharField(max_length=TEXT_COLUMN), kinds.Password(label, **rules))


def Secret(label: str, **rules: Any) -> models.TextField[str, str]:
    """Saving a form seals it, and `secrets.reveal` reads it."""
    return described(models.TextField(blank=True, default=""), secrets.Sealed(label, **rules))


def Boolean(label: str, *, default: bool = False, **rules: Any) -> models.BooleanField[bool, bool]:
    return described(models.BooleanField(default=default), kinds.Boolean(label, **rules))


def Integer(
    label: str, *, default: int | None = None, null: bool = False, signed: bool = False, **rules: Any
) -> models.IntegerField[int, int]:
    """`signed` opens the column's whole range."""
    kind = kinds.Integer(label, **(_up_to(LARGEST_INTEGER, signed) if signed else {}) | rules)
    return described(models.IntegerField(**_column(kind, default, null)), kind)


def BigInteger(
    label: str, *, default: int | None = None, null: bool = False, signed: bool = False, **rules: Any
) -> models.BigIntegerField[int, int]:
    kind = kinds.Integer(label, **_up_to(10**DECIMAL_DIGITS - 1, signed) | rules)
    return described(models.BigIntegerField(**_column(kind, default, null)), kind)


def _decimal(of: type[kinds.Number], label: str, rules: dict[str, Any]) -> models.DecimalField[Decimal, Decimal]:
    """With `digits`, the range is that of SQL's DECIMAL(digits, places): from zero up, unless it is `signed`."""
    default, null = rules.pop("default", None), rules.pop("null", False)
    if digits := rules.pop("digits", None):
        largest = Decimal(10**digits - 1).scaleb(-rules.get("places", of.places))
        rules = _up_to(largest, rules.pop("signed", False)) | rules
    kind = of(label, **rules)
    width, column = WIDE_DECIMAL_COLUMN if digits else DECIMAL_DIGITS, _column(kind, default, null)
    return described(models.DecimalField(max_digits=width, decimal_places=kind.places, **column), kind)


def Number(label: str, **rules: Any) -> models.DecimalField[Decimal, Decimal]:
    return _decimal(kinds.Number, label, rules)


def Money(label: str, **rules: Any) -> models.DecimalField[Decimal, Decimal]:
    return _decimal(kinds.Money, label, rules)


def Quantity(label: str, **rules: Any) -> models.DecimalField[Decimal, Decimal]:
    return _decimal(kinds.Quantity, label, rules)


def Rate(label: str, **rules: Any) -> models.DecimalField[Decimal, Decimal]:
    return _decimal(kinds.Rate, label, rules)


@overload
def DateTime(label: str, *, required: Literal[False], **rules: Any) -> models.DateTimeField[Any, datetime | None]: ...
@overload
def DateTime(label: str, *, required: Literal[True] = True, **rules: Any) -> models.DateTimeField[Any, datetime]: ...
def DateTime(label: str, *, default: Any = None, null: bool = False, **rules: Any) -> models.DateTimeField[Any, Any]:
    kind = kinds.DateTime(label, **rules)
    return described(models.DateTimeField(**_column(kind, default, null)), kind)


def Date(label: str, *, default: Any = None, null: bool = False, **rules: Any) -> models.DateField[Any, date | None]:
    kind = kinds.Date(label, **rules)
    return described(models.DateField(**_column(kind, default, null)), kind)


def Choice(
    label: str, choices: type[models.Choices], *, default: Any = None, null: bool = False, **rules: Any
) -> models.Field[Any, Any]:
    kind = kinds.Choice(label, choices=choices, **rules)
    column = _column(kind, getattr(default, "value", default), null)
    if issubclass(choices, models.IntegerChoices):
        return described(models.SmallIntegerField(**column), kind)
    return described(models.CharField(max_length=max(32, *map(len, choices.values)), **column), kind)


def Dictionary(
    label: str, code: str, *, default: int | None = None, null: bool = False, **rules: Any
) -> models.IntegerField[Any, Any]:
    kind = kinds.Dictionary(label, code=code, **rules)
    return described(models.IntegerField(**_column(kind, default, null)), kind)


def Dictionaries(label: str, code: str, **rules: Any) -> models.JSONField:
    return described(models.JSONField(default=list, blank=True), kinds.Dictionaries(label, code=code, **rules))


def Files(label: str, **rules: Any) -> models.JSONField:
    return described(models.JSONField(default=list, blank=True), attachments.Files(label, **rules))


@overload
def Ref(label: str, to: str, **rules: Any) -> models.ForeignKey[Any, Any]: ...
@overload
def Ref(label: str, to: type[M], *, required: Literal[False], **rules: Any) -> models.ForeignKey[Any, M | None]: ...
@overload
def Ref(label: str, to: type[M], *, required: Literal[True] = True, **rules: Any) -> models.ForeignKey[Any, M]: ...
def Ref(label: str, to: Any, *, null: bool = False, **rules: Any) -> models.ForeignKey[Any, Any]:
    """Also takes `related_name` (none by default) and `on_delete` (PROTECT)."""
    relation = {"related_name": rules.pop("related_name", "+"), "on_delete": rules.pop("on_delete", models.PROTECT)}
    kind = kinds.Ref(label, **rules)
    return described(models.ForeignKey(to, **relation, **_column(kind, null=null)), kind)


def Refs(label: str, to: type[M], *, related_name: str, **rules: Any) -> models.ManyToManyField[M, Any]:
    return described(models.ManyToManyField(to, related_name=related_name, blank=True), kinds.Refs(label, **rules))


def columns_along(model: Any, lookup: str) -> list[Any]:
    """Each column that `lookup`, such as `order__supplier__name`, passes through, and the one that it ends on."""
    columns = []
    for step in lookup.split("__"):
        columns.append(model._meta.pk if step == "pk" else model._meta.get_field(step))
        model = columns[-1].related_model
    return columns
