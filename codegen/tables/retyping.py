"""What a change of models does to stored values, and the operations that Django's own would fail without."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import Any

from django.db import migrations, models
from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState

from core.kernel.text import tr
from core.meta.fields import DECIMAL_DIGITS
from core.meta.operations import ConvertValues, FitValues

TEXTS = (models.CharField, models.TextField)
WHOLE_DIGITS = {
    models.BooleanField: 1,
    models.SmallIntegerField: 5,
    models.IntegerField: 10,
    models.BigIntegerField: 15,
}


class Way(Enum):
    # The database alters the column.
    ALTER = auto()
    # Through a second column: left to itself, PostgreSQL stops at a value that does not fit, and SQLite keeps it.
    CONVERT = auto()
    CLEAR = auto()


def losses(apps: Collection[str], before: ProjectState, wanted: ProjectState) -> Iterator[str]:
    for key, model in before.models.items():
        if key[0] not in apps or "history_id" in model.fields:
            continue
        if key not in wanted.models:
            yield tr("{model} 的全部数据将被删除", model=model.name)
            continue
        for name, old in model.fields.items():
            if loss := _loss(old, wanted.models[key].fields.get(name)):
                yield tr(loss, model=model.name, field=name)


def preparations(app: str, before: ProjectState, wanted: ProjectState) -> Iterator[Operation]:
    for key, model in before.models.items():
        if key[0] != app:
            continue
        kept = wanted.models[key].fields if key in wanted.models else {}
        pairs = {name: (old, kept[name]) for name, old in model.fields.items() if name in kept}
        in_place = {name for name, pair in pairs.items() if _way(*pair) is Way.ALTER}
        for constraint in model.options.get("constraints", ()):
            # SQLite cannot drop a column that a constraint names, and Django drops a model's keys before the model.
            if not set(getattr(constraint, "fields", ())) <= in_place:
                yield migrations.RemoveConstraint(model.name_lower, constraint.name)
        for name, (old, new) in pairs.items():
            yield from _prepared(model.name_lower, name, old, new)


def _prepared(model: str, name: str, old: Any, new: Any) -> Iterator[Operation]:
    way = _way(old, new)
    if way is Way.CLEAR:
        yield migrations.RemoveField(model, name)
    elif way is Way.CONVERT:
        options = {option: value for option, value in new.deconstruct()[3].items() if option != "default"}
        blank = type(new)(**options | {"blank": True} | ({} if isinstance(new, TEXTS) else {"null": True}))
        yield migrations.RenameField(model, name, f"{name}_before")
        yield migrations.AddField(model, name, blank)
        yield ConvertValues(model, f"{name}_before", name)
        yield migrations.RemoveField(model, f"{name}_before")
    elif cut := _cut(old, new):
        yield FitValues(model, name, **cut)


def _way(old: Any, new: Any) -> Way:
    if old.is_relation or new.is_relation:
        is_same = type(old) is type(new) and str(old.remote_field.model).lower() == str(new.remote_field.model).lower()
        return Way.ALTER if is_same else Way.CLEAR
    if isinstance(old, models.DecimalField) and isinstance(new, models.DecimalField):
        return Way.ALTER if _holds_every_number(old, new) else Way.CONVERT
    if type(old) is type(new) or (isinstance(old, TEXTS) and isinstance(new, TEXTS)):
        return Way.ALTER
    if (type(old), type(new)) == (models.IntegerField, models.BigIntegerField):
        return Way.ALTER
    return Way.CLEAR if models.JSONField in (type(old), type(new)) else Way.CONVERT


def _loss(old: Any, new: Any) -> str | None:
    if new is None:
        return "{model}.{field} 的数据将被删除"
    way = _way(old, new)
    if way is Way.CLEAR:
        return "{model}.{field} 的类型改变，原有数据将被清空"
    if way is Way.ALTER:
        return "{model}.{field} 变短，原有数据将被截断或舍入" if _cut(old, new) else None
    is_widened = (type(old), type(new)) == (models.DateField, models.DateTimeField) or _holds_every_number(old, new)
    return None if is_widened or isinstance(new, TEXTS) else "{model}.{field} 的类型改变，新类型容不下的部分将被清空"


def _holds_every_number(old: Any, new: Any) -> bool:
    if isinstance(old, models.DecimalField) and not isinstance(new, models.DecimalField):
        return False
    return 0 < min(_whole_digits(old), DECIMAL_DIGITS) <= _whole_digits(new)


def _whole_digits(field: Any) -> int:
    if isinstance(field, models.DecimalField):
        return field.max_digits - field.decimal_places
    return WHOLE_DIGITS.get(type(field), 0)


def _cut(old: Any, new: Any) -> dict[str, int] | None:
    """The size to fit old values to, if the column has shrunk."""
    if isinstance(old, TEXTS) and isinstance(new, models.CharField) and new.max_length:
        is_shorter = isinstance(old, models.TextField) or new.max_length < (old.max_length or 0)
        return {"length": new.max_length} if is_shorter else None
    if isinstance(old, models.DecimalField) and new.decimal_places < old.decimal_places:
        return {"places": new.decimal_places}
    return None
