"""The rows that meet some conditions. It applies no scope but what the conditions say.

Equal selections share their SQL and its plan, which take longer to make than to run. Rows are never kept.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import models
from django.db.models import Q
from django.db.models.expressions import RawSQL

from core.kernel.statements import Read, Statement

REMEMBERED = 512
RUNS_UNPLANNED = 3
NOTHING = Statement("SELECT 0 WHERE 0 = 1", (), list)
Rows = models.QuerySet[Any, Any]


@dataclass(frozen=True)
class Selection:
    model: type[models.Model]
    # Each is one call of `filter`. One that holds a queryset equals no other, and is compiled each time.
    conditions: tuple[Q, ...]
    aliases: tuple[tuple[str, Any], ...] = ()
    ordering: tuple[Any, ...] = ()

    def rows(self) -> Rows:
        rows = self.model._base_manager.alias(**dict(self.aliases))
        for condition in self.conditions:
            rows = rows.filter(condition)
        return rows.order_by(*self.ordering)

    def instances(self, *only: str, **slots: Any) -> list[Any]:
        """`slots` fills each `Slot` of the conditions."""
        return _compiled(self, _instances, only).given(slots).run()

    def values(self, *columns: str, **slots: Any) -> list[Any]:
        return _compiled(self, _values, columns).given(slots).run()

    def ids(self, window: slice) -> list[int]:
        every = _compiled(self, _values, ("pk",))
        paged = _within("{} LIMIT %s OFFSET %s", every, window.stop - window.start, window.start)
        return [pk for (pk,) in paged.given({}).run()]

    def counting(self, limit: int | None = None) -> Read[int]:
        rows = _compiled(self, _unordered, ("pk",))
        rows = rows if limit is None else _within("{} LIMIT %s", rows, limit)
        return _within("SELECT COUNT(*) FROM ({}) AS counted", rows).given({}).then(lambda found: found[0][0])

    def count(self, limit: int | None = None) -> int:
        return self.counting(limit).run()


def ids_of(model: type[models.Model], condition: Q, column: str = "pk") -> RawSQL:
    """For an `__in` lookup, in place of a queryset. `condition` must not refer to an outer query."""
    statement = _compiled(Selection(model, (condition,)), _unordered, (column,))
    return RawSQL(statement.sql, statement.params)


def _instances(rows: Rows, *only: str) -> Rows:
    return rows.only(*only) if only else rows


def _values(rows: Rows, *columns: str) -> Rows:
    return rows.values_list(*columns)


def _unordered(rows: Rows, *columns: str) -> Rows:
    return rows.order_by().values_list(*columns)


@lru_cache(REMEMBERED)
def _compiled(selection: Selection, finish: Callable[..., Rows], columns: tuple[str, ...]) -> Statement:
    try:
        return Statement.of(finish(selection.rows(), *columns), runs_unplanned=RUNS_UNPLANNED)
    except EmptyResultSet:
        return NOTHING


@lru_cache(REMEMBERED)
def _within(template: str, inner: Statement, *params: int) -> Statement:
    return Statement(template.format(inner.sql), (*inner.params, *params), list, RUNS_UNPLANNED)
