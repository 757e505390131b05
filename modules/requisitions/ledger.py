"""The one ledger of quantities. What is held of a source never exceeds the source's own `quantity`.

A project line holds of a requisition line, an award of a project line, and an order line of an award. The line of an
order that needs no inquiry holds of the requisition line itself.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from django.db import models
from django.db.models import OuterRef, Q, Subquery, Sum
from django.db.models.expressions import Combinable
from django.db.models.functions import Coalesce
from django.db.models.lookups import GreaterThan

from core.kernel import actor, clock, money
from core.kernel.locks import lock_name
from core.kernel.prepared import prepared
from core.kernel.slots import IDS, Slot
from modules.requisitions.models import LedgerEntry, Stock
from modules.requisitions.models import in_units as in_units

SCALE = LedgerEntry.SCALE
NOTHING = Decimal(0)


@dataclass(frozen=True)
class Holding:
    """`holder` is to hold exactly `quantity` of the source; zero gives it all back."""

    source_id: int
    holder: models.Model
    quantity: Decimal


class Overdrawn(Exception):
    """`index` is the first holding that does not fit, and `available` is how much it could have had."""

    def __init__(self, index: int, available: Decimal) -> None:
        super().__init__(f"holding {index} exceeds the {available} available")
        self.index = index
        self.available = available


def hold(source: type[models.Model], holdings: Sequence[Holding]) -> None:
    """Writes all of `holdings` or raises Overdrawn. Their holders are of one model, and each has one source."""
    if not holdings:
        return
    ids = {holding.source_id for holding in holdings}
    lock(source)
    sources = source._base_manager.filter(pk__in=ids)
    capacity = {pk: _units(quantity) for pk, quantity in sources.values_list("pk", "quantity")}
    where = {"source_type": source._meta.label_lower, "holder_type": holdings[0].holder._meta.label_lower}
    before = _sums("holder_id", [holding.holder.pk for holding in holdings], **where)
    taken = _sums("source_id", ids, source_type=where["source_type"])
    for holding in holdings:
        taken[holding.source_id] -= before[holding.holder.pk]
    entries = []
    for index, holding in enumerate(holdings):
        units, left = _units(holding.quantity), capacity[holding.source_id] - taken[holding.source_id]
        if not 0 <= units <= max(left, 0):
            raise Overdrawn(index, _quantity(left))
        taken[holding.source_id] += units
        if change := units - before[holding.holder.pk]:
            keys = {"source_id": holding.source_id, "holder_id": holding.holder.pk}
            entries.append(LedgerEntry(units=change, time=clock.now(), **keys, **where))
    with actor.tenant_wide("the ledger is an invariant"):
        LedgerEntry.objects.bulk_create(entries)
    if entries and issubclass(source, Stock):
        sources.update(held_units=_sum_of_entries(source))


def lock(source: type[models.Model]) -> None:
    """One lock for all of a tenant's sources of a kind: a writer that gives back and then takes cannot deadlock."""
    lock_name(f"ledger:{actor.current().tenant_id}:{source._meta.label_lower}")


def available(sources: Sequence[Any]) -> dict[int, Decimal]:
    """What is not yet held of each, by id."""
    if not sources:
        return {}
    taken = held(type(sources[0]), [source.pk for source in sources])
    return {source.pk: money.plain(source.quantity - taken[source.pk]) for source in sources}


def held(source: type[models.Model], ids: Iterable[int]) -> dict[int, Decimal]:
    ids = list(ids)
    taken = _sums("source_id", ids, source_type=source._meta.label_lower)
    return {pk: _quantity(taken[pk]) for pk in ids}


def holdings(source: type[models.Model], holders: Sequence[models.Model]) -> dict[int, Decimal]:
    """What each of `holders`, which are of one model, holds of its source, by the holder's id."""
    if not holders:
        return {}
    where = {"source_type": source._meta.label_lower, "holder_type": holders[0]._meta.label_lower}
    taken = _sums("holder_id", [holder.pk for holder in holders], **where)
    return {holder.pk: _quantity(taken[holder.pk]) for holder in holders}


def remainder(quantity: Decimal, held_units: int) -> Decimal:
    """What a `Stock` had left when it was read."""
    return money.plain(quantity - held_units / SCALE)


def has_some_left(source: type[models.Model]) -> Q:
    """A filter for querysets of `source`."""
    return Q(GreaterThan(in_units(models.F("quantity")), units_held(source)))


def units_held(source: type[models.Model]) -> Combinable:
    """An expression for querysets of `source`."""
    return models.F("held_units") if issubclass(source, Stock) else _sum_of_entries(source)


def _sum_of_entries(source: type[models.Model]) -> Coalesce:
    entries = LedgerEntry._base_manager.filter(source_type=source._meta.label_lower, source_id=OuterRef("pk"))
    return Coalesce(Subquery(entries.values("source_id").annotate(total=Sum("units")).values("total")), 0)


def _sums(by: str, ids: Iterable[int], **types: str) -> Counter[int]:
    """Everyone's holdings count, so no scope applies."""
    sums = _query_of_sums(by, **types)(ids=ids, tenant=actor.current().tenant_id)
    return Counter({pk: int(total) for pk, total in sums})


@cache
def _query_of_sums(by: str, **types: str) -> Callable[..., list[Any]]:
    entries = LedgerEntry._base_manager.filter(IDS.has(by), tenant=Slot("tenant", models.CharField), **types)
    return prepared(lambda: entries.values_list(by).annotate(total=Sum("units")))


def _units(quantity: Decimal) -> int:
    return int(quantity * SCALE)


def _quantity(units: int) -> Decimal:
    return money.plain(units / SCALE)
