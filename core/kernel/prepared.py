"""Queries that every request makes. Django takes longer to compile one than the database takes to run it,
and PostgreSQL longer to plan it.
"""

from collections.abc import Callable
from copy import copy
from functools import cache
from typing import Any
from uuid import uuid4
from weakref import WeakKeyDictionary

from django.db import DEFAULT_DB_ALIAS, connections, models


class Slot(models.Expression):
    """Stands where the value of the argument `name` will."""

    def __init__(self, name: str, kind: type[models.Field]) -> None:
        super().__init__(output_field=kind())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def prepared(build: Callable[[], models.QuerySet[Any, Any]]) -> Callable[..., list[Any]]:
    """Compiles the query once and runs it afresh at each call. It must use `_base_manager`, which knows no actor."""

    calls: WeakKeyDictionary[Any, str] = WeakKeyDictionary()

    @cache
    def compiled() -> tuple[Any, Any, tuple[str, Any]]:
        template = build()
        compiler = template.query.get_compiler(DEFAULT_DB_ALIAS)
        return template, compiler, compiler.as_sql()

    def run(**values: Any) -> list[Any]:
        template, shared, (sql, slots) = compiled()
        # Threads share the template, and each has a connection of its own.
        compiler, rows, connection = copy(shared), template.all(), connections[DEFAULT_DB_ALIAS]
        params = [
            each.output_field.get_db_prep_value(values[each.name], connection) if isinstance(each, Slot) else each
            for each in slots
        ]
        compiler.connection, compiler.as_sql = connection, lambda: (sql, params)
        rows.query.get_compiler = lambda *_, **__: compiler
        if connection.vendor != "postgresql":
            return list(rows)
        call = _planned(connection, sql, len(params), calls)
        # Innermost, so that whatever else watches the connection still sees the query itself.
        with connection.execute_wrapper(lambda execute, _, *rest: execute(call, *rest)):
            return list(rows)

    return run


def _planned(connection: Any, sql: str, count: int, calls: WeakKeyDictionary[Any, str]) -> str:
    """The call of `sql` as a statement of this session. psycopg's own would be dropped at every rollback."""
    with connection.cursor() as cursor:
        session = connection.connection
        if session not in calls:
            name, numbered = f"xunbi_{uuid4().hex}", tuple(f"${n + 1}" for n in range(count))
            with connection.wrap_database_errors:
                cursor.cursor.execute(f"PREPARE {name} AS {sql % numbered}")
            calls[session] = f"EXECUTE {name}({', '.join(['%s'] * count)})" if count else f"EXECUTE {name}"
    return calls[session]
