"""Compiled queries, and running several in one round trip."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections

from core.kernel import plans
from core.kernel.row_shapes import Shaper, shaper
from core.kernel.slots import Slot

T = TypeVar("T")
U = TypeVar("U")


@dataclass(eq=False)
class Statement:
    """Threads share it."""

    sql: str
    # Constants and slots.
    params: Sequence[Any]
    shape: Shaper
    # A query that is seldom repeated is not worth a plan of its own.
    runs_unplanned: int = 0

    @classmethod
    def of(cls, rows: Any, *, runs_unplanned: int = 0) -> "Statement":
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        return cls(sql, tuple(params), shaper(rows, compiler), runs_unplanned)

    def given(self, values: Mapping[str, Any]) -> "Read[list[Any]]":
        """`values` fills the slots."""
        return Read([_Call(self, values)], lambda found: found[0])


class _Call(NamedTuple):
    statement: Statement
    values: Mapping[str, Any]

    def params(self, connection: Any) -> list[Any]:
        return [
            each.parameter(self.values[each.name], connection) if isinstance(each, Slot) else each
            for each in self.statement.params
        ]


@dataclass(frozen=True)
class Read(Generic[T]):
    """Queries that have yet to run, and what to make of the rows of each."""

    calls: Sequence[_Call]
    finish: Callable[[list[list[Any]]], T]

    def then(self, make: Callable[[T], U]) -> "Read[U]":
        return Read(self.calls, lambda found: make(self.finish(found)))

    def run(self) -> T:
        return self.finish(_rows_of(self.calls) if self.calls else [])


def known(value: T) -> Read[T]:
    """A read that needs no query."""
    return Read((), lambda _: value)


def joined(*reads: Read[Any]) -> Read[list[Any]]:
    def finish(found: list[list[Any]]) -> list[Any]:
        rest = iter(found)
        return [read.finish(list(itertools.islice(rest, len(read.calls)))) for read in reads]

    return Read([call for read in reads for call in read.calls], finish)


def together(*reads: Read[Any]) -> list[Any]:
    """What each gives, in one round trip to PostgreSQL."""
    return joined(*reads).run()


def _rows_of(calls: Sequence[_Call]) -> list[list[Any]]:
    connection = connections[DEFAULT_DB_ALIAS]
    filled = [(call.statement, call.params(connection)) for call in calls]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            found = _in_one_trip(cursor, filled)
        else:
            found = [cursor.execute(statement.sql, params).fetchall() for statement, params in filled]
    return [call.statement.shape(rows) for call, rows in zip(calls, found, strict=True)]


def _in_one_trip(cursor: Any, filled: Sequence[tuple[Statement, list[Any]]]) -> list[list[Any]]:
    sent = _as_one([_planned(statement, params, cursor) for statement, params in filled])
    # Innermost, so that whatever else watches the connection still sees the queries themselves.
    with cursor.db.execute_wrapper(lambda execute, _, __, *rest: execute(*sent, *rest)):
        cursor.execute(*_as_one([(statement.sql, params) for statement, params in filled]))
    return [result.fetchall() for result in cursor.cursor.results()]


def _as_one(queries: Sequence[tuple[str, list[Any]]]) -> tuple[str, list[Any]]:
    return "; ".join([sql for sql, _ in queries]), [each for _, params in queries for each in params]


def _planned(statement: Statement, params: list[Any], cursor: Any) -> tuple[str, list[Any]]:
    if statement.runs_unplanned > 0:
        statement.runs_unplanned -= 1
        return statement.sql, params
    name = plans.name_of(statement, lambda: _with_constants(statement, cursor.db), cursor)
    given = [value for value, each in zip(params, statement.params, strict=True) if isinstance(each, Slot)]
    return f"EXECUTE {name}({', '.join(['%s'] * len(given))})" if given else f"EXECUTE {name}", given


def _with_constants(statement: Statement, connection: Any) -> str:
    """They are written in, for the planner to weigh."""
    numbers, compose = itertools.count(1), connection.ops.compose_sql
    return statement.sql % tuple(
        f"${next(numbers)}" if isinstance(each, Slot) else compose("%s", [each]) for each in statement.params
    )
