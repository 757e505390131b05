"""Places in a compiled query for the values of each run."""

import json
from typing import Any

from django.db import models


class Slot(models.Expression):
    """Stands where the value of the argument `name` will."""

    def __init__(self, name: str, kind: type[models.Field]) -> None:
        super().__init__(output_field=kind())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]

    def parameter(self, value: Any, connection: Any) -> Any:
        return self.output_field.get_db_prep_value(value, connection)


class Slots(Slot):
    """Any number of ids or texts, as one parameter."""

    def has(self, column: str) -> "_Among":
        return _Among(models.F(column), self)

    def parameter(self, value: Any, connection: Any) -> Any:
        if connection.vendor != "postgresql":
            return json.dumps(list(value))
        if isinstance(self.output_field, models.IntegerField):
            # psycopg would adapt each number on its own, in Python.
            return f"{{{','.join([f'{number:d}' for number in value])}}}"
        return list(value)


class _Among(models.Func):
    output_field = models.BooleanField()

    def as_sql(self, compiler: Any, connection: Any, *args: Any, **options: Any) -> tuple[str, Any]:
        column, slots = self.get_source_expressions()
        sql, params = compiler.compile(column)
        # Not a subquery: with many joins PostgreSQL would apply that last.
        if connection.vendor == "postgresql":
            return f"{sql} = ANY(%s::{slots.output_field.cast_db_type(connection)}[])", [*params, slots]
        return f"{sql} IN (SELECT value FROM json_each(%s))", [*params, slots]


IDS = Slots("ids", models.BigIntegerField)
ID = Slot("id", models.BigIntegerField)
