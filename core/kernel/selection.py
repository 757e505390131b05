"""The rows that meet some conditions. It applies no scope but what the conditions say.

Equal selections share their SQL, which takes longer to compile than to run. Rows are never kept.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import Q
from django.db.models.expressions import RawSQL

from core.kernel.prepared import filled
from core.kernel.row_shapes import Shaper, shaper

REMEMBERED = 512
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
        return _run(_compiled(self, _instances, only), slots)

    def values(self, *columns: str, **slots: Any) -> list[Any]:
        return _run(_compiled(self, _values, columns), slots)

    def ids(self, window: slice) -> list[int]:
        sql, params, shape = _compiled(self, _values, ("pk",))
        paged = _Query(f"{sql} LIMIT %s OFFSET %s", (*params, window.stop - window.start, window.start), shape)
        return [pk for (pk,) in _run(paged, {})]

    def count(self, limit: int | None = None) -> int:
        sql, params, _ = _compiled(self, _unordered, ("pk",))
        if limit is not None:
            sql, params = f"{sql} LIMIT %s", (*params, limit)
        return _run(_Query(f"SELECT COUNT(*) FROM ({sql}) AS counted", params, list), {})[0][0]


def ids_of(model: type[models.Model], condition: Q, column: str = "pk") -> RawSQL:
    """For an `__in` lookup, in place of a queryset. `condition` must not refer to an outer query."""
    sql, params, _ = _compiled(Selection(model, (condition,)), _unordered, (column,))
    return RawSQL(sql, params)


class _Query(NamedTuple):
    sql: str
    params: Sequence[Any]
    shape: Shaper


def _instances(rows: Rows, *only: str) -> Rows:
    return rows.only(*only) if only else rows


def _values(rows: Rows, *columns: str) -> Rows:
    return rows.values_list(*columns)


def _unordered(rows: Rows, *columns: str) -> Rows:
    return rows.order_by().values_list(*columns)


@lru_cache(REMEMBERED)
def _compiled(selection: Selection, finish: Callable[..., Rows], columns: tuple[str, ...]) -> _Query:
    rows = finish(selection.rows(), *columns)
    compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
    try:
        sql, params = compiler.as_sql()
    except EmptyResultSet:
        return _Query("SELECT 0 WHERE 0 = 1", (), list)
    return _Query(sql, tuple(params), shaper(rows, compiler))


def _run(query: _Query, slots: dict[str, Any]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(query.sql, filled(query.params, slots, connection))
        return query.shape(cursor.fetchall())
