"""Migration operations that change values. Generated migrations name them, so they stay."""

from datetime import date, datetime, time
from decimal import Decimal
from itertools import islice
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.migrations.operations.base import Operation
from django.db.models.functions import Left, Round

from core.kernel import clock, money

BATCH = 500


class _ValueChange(Operation):
    reduces_to_sql = False
    model_name: str

    def change(self, rows: models.Manager[Any]) -> None:
        raise NotImplementedError

    def state_forwards(self, app_label: str, state: Any) -> None:
        """Only values change."""

    def database_forwards(self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any) -> None:
        self.change(from_state.apps.get_model(app_label, self.model_name)._base_manager)
        if schema_editor.connection.vendor == "postgresql":
            # It alters no table whose deferred checks are still waiting.
            schema_editor.connection.check_constraints()

    def database_backwards(self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any) -> None:
        """The old values are gone."""


class FitValues(_ValueChange):
    """Cuts a column's text to `length`, or rounds its numbers to `places`, before the column itself shrinks."""

    def __init__(self, model_name: str, name: str, *, length: int | None = None, places: int = 0) -> None:
        self.model_name, self.name = model_name, name
        self.fitted = Left(name, length) if length else Round(name, places)

    def change(self, rows: models.Manager[Any]) -> None:
        rows.update(**{self.name: self.fitted})


class ConvertValues(_ValueChange):
    """Copies a column into one of another type. A value that has no form there is left blank."""

    def __init__(self, model_name: str, source: str, target: str) -> None:
        self.model_name, self.source, self.target = model_name, source, target

    def change(self, rows: models.Manager[Any]) -> None:
        target = rows.model._meta.get_field(self.target)
        stored = iter(list(rows.filter(**{f"{self.source}__isnull": False}).values_list("pk", self.source)))
        while batch := list(islice(stored, BATCH)):
            values = ((pk, _converted(value, target)) for pk, value in batch)
            changed = [rows.model(pk=pk, **{self.target: value}) for pk, value in values if value is not None]
            rows.bulk_update(changed, [self.target])


def _converted(value: Any, target: Any) -> Any:
    if isinstance(target, models.CharField | models.TextField):
        return _as_text(value)[: target.max_length]
    if isinstance(value, datetime):
        value = clock.local(value)
    elif isinstance(value, date) and isinstance(target, models.DateTimeField):
        value = datetime.combine(value, time())
    try:
        result = target.to_python(int(value) if isinstance(value, bool) else value)
        if isinstance(target, models.IntegerField):
            # Exactly, and within the range that both databases have.
            largest = 10**15 if isinstance(target, models.BigIntegerField) else 2**31
            return result if result == Decimal(value) and abs(result) < largest else None
        target.run_validators(money.plain(result) if isinstance(result, Decimal) else result)
    except (ValidationError, ArithmeticError):
        return None
    return result.replace(tzinfo=result.tzinfo or clock.ZONE) if isinstance(result, datetime) else result


def _as_text(value: Any) -> str:
    if isinstance(value, Decimal):
        return f"{money.plain(value):f}"
    return clock.show(value) if isinstance(value, datetime) else str(int(value) if isinstance(value, bool) else value)
