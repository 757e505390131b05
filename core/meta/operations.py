"""Migration operations of our own. Generated migrations name them, so they stay."""

from typing import Any

from django.db import migrations
from django.db.models.functions import Left, Round


class FitValues(migrations.operations.base.Operation):
    """Cuts a column's text to `length`, or rounds its numbers to `places`, before the column itself shrinks."""

    reduces_to_sql = False

    def __init__(self, model_name: str, name: str, *, length: int | None = None, places: int = 0) -> None:
        self.model_name, self.name = model_name, name
        self.fitted = Left(name, length) if length else Round(name, places)

    def state_forwards(self, app_label: str, state: Any) -> None:
        """Only values change."""

    def database_forwards(self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any) -> None:
        from_state.apps.get_model(app_label, self.model_name)._base_manager.update(**{self.name: self.fitted})

    def database_backwards(self, app_label: str, schema_editor: Any, from_state: Any, to_state: Any) -> None:
        """What was cut is gone."""

    def describe(self) -> str:
        return f"Fit the values of {self.model_name}.{self.name}"
