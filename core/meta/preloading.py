"""A value that several derived fields or guards of a row need, read once for a page of rows."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from operator import attrgetter
from typing import Any, Generic, TypeVar

from django.db import models

from core.kernel.prepared import prepared
from core.kernel.slots import IDS
from core.meta import kinds
from core.meta.resource import Field

R = TypeVar("R")
T = TypeVar("T")


class Preloaded(Generic[R, T]):
    """`load` gives one value for each row. It is kept on the row, so read a row afresh after changing what it says."""

    def __init__(self, load: Callable[[Sequence[R]], Iterable[T]]) -> None:
        self.load = load
        self.slot = f"preloaded_{id(self)}"
        self._kept = attrgetter(self.slot)

    def of_each(self, rows: Sequence[R]) -> list[T]:
        with suppress(AttributeError):
            return list(map(self._kept, rows))
        missing = [row for row in rows if self.slot not in vars(row)]
        for row, value in zip(missing, self.load(missing), strict=True):
            vars(row)[self.slot] = value
        return list(map(self._kept, rows))

    def of(self, row: R) -> T:
        return vars(row)[self.slot] if self.slot in vars(row) else self.of_each([row])[0]

    def field(self, name: str, kind: kinds.Kind, pick: Callable[[T], Any]) -> Field:
        return Field(name, kind, lambda rows: map(pick, self.of_each(rows)))


def attach(rows: Sequence[models.Model], name: str) -> None:
    """`prefetch_related_objects` for one foreign key, by a prepared query."""
    if not rows:
        return
    column: Any = rows[0]._meta.get_field(name)
    lacking = [(row, pk) for row in rows if not column.is_cached(row) and (pk := getattr(row, column.attname))]
    if lacking:
        found = {each.pk: each for each in _by_id(column.related_model)(ids={pk for _, pk in lacking})}
        for row, pk in lacking:
            column.set_cached_value(row, found.get(pk))


@cache
def _by_id(model: type[models.Model]) -> Callable[..., list[Any]]:
    return prepared(lambda: model._base_manager.filter(IDS.has("pk")).order_by())
