from typing import Any

from django.db import models
from river.models.fields.state import StateField as RiverStateField


class _StateField(RiverStateField):
    # The event chain is the record of state changes.
    keeps_history = False

    def deconstruct(self) -> tuple[Any, ...]:
        """Migrations see a plain foreign key, and so never run river's signal wiring."""
        name, _, args, kwargs = super().deconstruct()
        return name, "django.db.models.ForeignKey", args, kwargs

    def clone(self) -> "models.ForeignKey[Any, Any]":
        _, _, args, kwargs = self.deconstruct()
        return models.ForeignKey(*args, **kwargs)


def StateField(initial: models.TextChoices) -> "models.ForeignKey[Any, Any]":
    """River's state column. It holds the state's slug, so `row.state_id == Stage.DRAFT` needs no join."""
    return _StateField(to_field="slug", default=initial.value, on_delete=models.PROTECT)
