"""Model fields that know their kind. Each function returns a plain Django field, so migrations stay plain too.

Keyword arguments other than those named here go to the kind of the same name in `kinds`.
"""

from __future__ import annotations

from datetime import date, datetime
from decimal import Decimal
from typing import Any, Literal, TypeVar, overload

from django.db import models

from core.meta import attachments, kinds

F = TypeVar("F", bound="models.Field[Any, Any]")
M = TypeVar("M", bound=models.Model)

# Wider than any default limit, so that a tenant can raise one without a migration.
TEXT_COLUMN = 255
LONG_TEXT_COLUMN = 20_000
DECIMAL_DIGITS = 15


def described(field: F, kind: kinds.Kind) -> F:
    """Gives any Django field a kind, which is what offers it to resources."""
    field.__dict__["kind"] = kind
    return field


def kind_of(field: object) -> kinds.Kind | None:
    return getattr(field, "kind", None)


def _column(kind: kinds.Kind, default: Any = None) -> dict[str, Any]:
    if default is not None:
        return {"default": default}
    return {} if kind.required else {"null": True, "blank": True}


def Text(label: str, *, default: str = "", **rules: Any) -> models.CharField[str, str]:
    kind = kinds.Text(label, **rules)
    column: dict[str, Any] = {} if kind.required and not default else {"blank": True, "default": default}
    return described(models.CharField(max_length=max(TEXT_COLUMN, kind.max_length), **column), kind)


def LongText(label: str, *, max_length: int = 2000, **rules: Any) -> models.TextField[str, str]:
    kind = kinds.Text(label, max_length=max_length, multiline=True, **rules)
    column: dict[str, Any] = {} if kind.required else {"blank": True, "default": ""}
    return described(models.TextField(**column), kind)


def Password(label: str, **rules: Any) -> models.CharField[str, str]:
    return described(models.CharField(max_length=TEXT_COLUMN), kinds.Password(label, **rules))


def Boolean(label: str, *, default: bool = False, **rules: Any) -> models.BooleanField[bool, bool]:
    return described(models.BooleanField(default=default), kinds.Boolean(label, **rules))


def Integer(label: str, *, default: int | None = None, **rules: Any) -> models.IntegerField[int, int]:
    kind = kinds.Integer(label, **rules)
    return described(models.IntegerField(**_column(kind, default)), kind)


def _decimal(kind: kinds.Number) -> models.DecimalField[Decimal, Decimal]:
    return described(models.DecimalField(max_digits=DECIMAL_DIGITS, decimal_places=kind.places, **_column(kind)), kind)


def Number(label: str, **rules: Any) -> models.DecimalField[Decimal, Decimal]:
    return _decimal(kinds.Number(label, **rules))


def Money(label: str, **rules: Any) -> models.DecimalField[Decimal, Decimal]:
    return _decimal(kinds.Money(label, **rules))


def Quantity(label: str, **rules: Any) -> models.DecimalField[Decimal, Decimal]:
    return _decimal(kinds.Quantity(label, **rules))


def Rate(label: str, **rules: Any) -> models.DecimalField[Decimal, Decimal]:
    return _decimal(kinds.Rate(label, **rules))


@overload
def DateTime(label: str, *, required: Literal[False], **rules: Any) -> models.DateTimeField[Any, datetime | None]: ...
@overload
def DateTime(label: str, *, required: Literal[True] = True, **rules: Any) -> models.DateTimeField[Any, datetime]: ...
def DateTime(label: str, **rules: Any) -> models.DateTimeField[Any, Any]:
    kind = kinds.DateTime(label, **rules)
    return described(models.DateTimeField(**_column(kind)), kind)


def Date(label: str, **rules: Any) -> models.DateField[Any, date | None]:
    kind = kinds.Date(label, **rules)
    return described(models.DateField(**_column(kind)), kind)


def Choice(label: str, choices: type[models.Choices], *, default: Any = None, **rules: Any) -> models.Field[Any, Any]:
    kind = kinds.Choice(label, choices=choices, **rules)
    column = _column(kind, getattr(default, "value", default))
    if issubclass(choices, models.IntegerChoices):
        return described(models.SmallIntegerField(**column), kind)
    return described(models.CharField(max_length=32, **column), kind)


def Dictionary(label: str, code: str, **rules: Any) -> models.IntegerField[Any, Any]:
    kind = kinds.Dictionary(label, code=code, **rules)
    return described(models.IntegerField(**_column(kind)), kind)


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
def Ref(label: str, to: Any, **rules: Any) -> models.ForeignKey[Any, Any]:
    """Also takes `related_name` (none by default) and `on_delete` (PROTECT)."""
    relation = {"related_name": rules.pop("related_name", "+"), "on_delete": rules.pop("on_delete", models.PROTECT)}
    kind = kinds.Ref(label, **rules)
    return described(models.ForeignKey(to, **relation, **_column(kind)), kind)


def Refs(label: str, to: type[M], *, related_name: str, **rules: Any) -> models.ManyToManyField[M, Any]:
    return described(models.ManyToManyField(to, related_name=related_name, blank=True), kinds.Refs(label, **rules))
