"""Queries that most requests make. Django takes longer to compile one than the database takes to run it,
and PostgreSQL longer to plan it.
"""

import itertools
import json
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple
from uuid import uuid4

from django.db import DEFAULT_DB_ALIAS, connections, models

from core.kernel.row_shapes import shaper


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


def filled(params: Sequence[Any], values: Mapping[str, Any], connection: Any) -> list[Any]:
    return [each.parameter(values[each.name], connection) if isinstance(each, Slot) else each for each in params]


class prepared:
    """Compiles the query once and runs it afresh at each call. It must use `_base_manager`, which knows no actor."""

    def __init__(self, build: Callable[[], models.QuerySet[Any, Any]]) -> None:
        self._template, self._of_thread = cache(build), threading.local()

    def __call__(self, **values: Any) -> list[Any]:
        return together(self.given(**values))[0]

    def given(self, **values: Any) -> "_Call":
        """For `together`."""
        connection, query = connections[DEFAULT_DB_ALIAS], getattr(self._of_thread, "query", None)
        if query is None or query.connection is not connection:
            query = self._of_thread.query = _Compiled(self._template(), connection)
        return _Call(query, filled(query.slots, values, connection))


class _Compiled:
    """For one connection, and so for one thread."""

    def __init__(self, template: models.QuerySet[Any, Any], connection: Any) -> None:
        self.connection = connection
        rows: Any = template.all()
        compiler = rows.query.get_compiler(connection=connection)
        self.sql, self.slots = compiler.as_sql()
        self.shape = shaper(rows, compiler)
        self.session, self.call = None, ""

    def planned(self, cursor: Any) -> str:
        """The call of the query as a statement of this session. psycopg's own would be dropped at every rollback."""
        connection = self.connection
        if self.session is not connection.connection:
            name, numbers, compose = f"xunbi_{uuid4().hex}", itertools.count(1), connection.ops.compose_sql
            # Constants are written in, for the planner to weigh.
            written = tuple(
                f"${next(numbers)}" if isinstance(each, Slot) else compose("%s", [each]) for each in self.slots
            )
            count = next(numbers) - 1
            with connection.wrap_database_errors:
                cursor.cursor.execute(f"PREPARE {name} AS {self.sql % written}")
            self.session = connection.connection
            self.call = f"EXECUTE {name}({', '.join(['%s'] * count)})" if count else f"EXECUTE {name}"
        return self.call


class _Call(NamedTuple):
    query: _Compiled
    params: list[Any]


def together(*calls: _Call) -> list[list[Any]]:
    """The rows of each, in one round trip to PostgreSQL."""
    connection = calls[0].query.connection
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            found = _run_planned(cursor, calls)
        else:
            found = [cursor.execute(query.sql, params).fetchall() for query, params in calls]
    return [call.query.shape(rows) for call, rows in zip(calls, found, strict=True)]


def _run_planned(cursor: Any, calls: Sequence[_Call]) -> list[list[Any]]:
    planned = "; ".join([query.planned(cursor) for query, _ in calls])
    given = [
        value
        for query, params in calls
        for value, each in zip(params, query.slots, strict=True)
        if isinstance(each, Slot)
    ]
    # Innermost, so that whatever else watches the connection still sees the queries themselves.
    with cursor.db.execute_wrapper(lambda execute, _, __, *rest: execute(planned, given, *rest)):
        cursor.execute("; ".join([query.sql for query, _ in calls]), [each for call in calls for each in call.params])
    return [result.fetchall() for result in cursor.cursor.results()]
