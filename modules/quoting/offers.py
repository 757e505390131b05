"""The prices that count once a round is open: second quotes over first ones, and the buyer's changes over both."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, NullIf

from core.kernel import actor, clock
from core.kernel.errors import Conflict, Forbidden
from core.kernel.money import Price
from core.kernel.prepared import prepared
from core.kernel.slots import ID, IDS
from core.kernel.statements import together
from core.kernel.text import tr
from core.meta import registry, scoping
from modules.projects import refusals
from modules.projects.models import UNPUBLISHED, Project
from modules.quoting.envelopes import Offer
from modules.quoting.models import Bid, BidPrice, PriceChange


class BidHead(NamedTuple):
    pk: int
    supplier_id: int
    supplier_name: str
    round: int
    arrival_time: datetime
    attachments: list[dict[str, Any]]


@dataclass(slots=True, kw_only=True)
class OpenedOffer(Offer):
    """Its `price` is the one that would be awarded."""

    row_id: int
    round: int
    as_quoted: Price
    # What the supplier quoted in the first round, if it did.
    first: Price | None
    change: PriceChange | None


# {line id: {supplier id: offer}}
Offers = Mapping[int, Mapping[int, OpenedOffer]]


def require_open(project: Project, round_: int | None = None) -> None:
    """By default, of the current round."""
    round_ = round_ or project.round
    if project.stage in UNPUBLISHED:
        raise Conflict(refusals.in_state(project, tr("项目尚未发布，还没有报价")))
    if round_ > project.round:
        raise Conflict(refusals.in_state(project, tr("该项目没有二次询价")))
    if not project.is_round_open(round_) and project.end_time is None:
        raise Forbidden(tr("报价密封中，{deadline} 截止后才能查看", deadline=clock.show(project.round_deadline)))


def opened_offers(project: Project, round_: int | None = None) -> Offers:
    require_open(project, round_)
    return offers_up_to(project, round_ or project.round)


def offers_up_to(project: Project, round_: int, supplier_id: int | None = None) -> Offers:
    """It reads only what has been opened, so of a sealed round it gives the round before."""
    return offers_in(bids_up_to(project, round_, supplier_id))


def bids_up_to(project: Project, round_: int, supplier_id: int | None = None) -> list[BidHead]:
    """Those in scope, by supplier and then by round."""
    wanted = Q(project=ID, round__lte=round_) & (Q() if supplier_id is None else Q(supplier=supplier_id))
    columns = ("pk", "supplier", "supplier__name", "round", "arrival_time", "attachments")
    bids = Bid.objects.selection(wanted, ordering=("supplier", "round"))
    return list(map(BidHead._make, bids.values(*columns, id=project.pk)))


def offers_in(bids: Sequence[BidHead]) -> Offers:
    offers: dict[int, dict[int, OpenedOffer]] = defaultdict(dict)
    ids = [bid.pk for bid in bids]
    rows, live = together(_prices.given(ids=ids), _live_changes.given(ids=ids))
    changes, by_bid = {change.quoted_id: change for change in live}, defaultdict(list)
    for row in _in_scope(rows, ids):
        by_bid[row[1]].append(row)
    for bid in bids:
        supplier, round_ = bid.supplier_id, bid.round
        for pk, _, line, typed, rate, includes_tax, note, photos in by_bid[bid.pk]:
            price, change, of_line = Price(typed, rate, includes_tax), changes.get(pk), offers[line]
            first = price if round_ == 1 else of_line[supplier].first if supplier in of_line else None
            of_line[supplier] = OpenedOffer(
                change.price if change else price,
                note,
                json.loads(photos) if photos else (),
                row_id=pk,
                round=round_,
                as_quoted=price,
                first=first,
                change=change,
            )
    return offers


def _in_scope(rows: list[Any], bid_ids: list[int]) -> list[Any]:
    """A price is in scope with its bid, unless a data scope is on prices themselves."""
    if not scoping.rules_on(registry.of(BidPrice), actor.current()):
        return rows
    seen = set(BidPrice.objects.filter(bid__in=bid_ids).values_list("pk", flat=True))
    return [row for row in rows if row[0] in seen]


@prepared
def _prices() -> QuerySet[BidPrice, Any]:
    # Few have photos, and decoding each empty list would take longer than reading the prices.
    photos_if_any = NullIf(Cast("sample_photo", TextField()), Value("[]"), output_field=TextField())
    prices = BidPrice._base_manager.filter(IDS.has("bid"))
    return prices.values_list("pk", "bid", "line", "typed_price", "rate", "includes_tax", "note", photos_if_any)


@prepared
def _live_changes() -> QuerySet[PriceChange]:
    return PriceChange._base_manager.filter(IDS.has("quoted__bid"), restore_time=None).select_related("user")


def lowest(offers: Mapping[int, Offer], *, with_tax: bool) -> list[int]:
    """The suppliers with the lowest unrounded price: all of them, in a tie."""
    exact = [offer.price.exact(with_tax=with_tax) for offer in offers.values()]
    least = min(exact, default=None)
    return [supplier for supplier, price in zip(offers, exact, strict=True) if price == least]
