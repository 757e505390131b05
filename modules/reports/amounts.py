"""Order lines' amounts as SQL adds them exactly: in whole fen, since SQLite would add decimals as floats."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django.db.models import BigIntegerField, Case, Count, F, OuterRef, QuerySet, Subquery, Sum, When
from django.db.models.expressions import Combinable
from django.db.models.functions import Cast, Round

from core.kernel import actor, money
from core.meta import registry, scoping
from modules.orders.models import OrderLine, PurchaseOrder, Return, ReturnState
from modules.reports.schemas import Spent


def _in_fen(column: str) -> Cast:
    return Cast(Round(F(column) * 100), BigIntegerField())


def returned_fen(column: str) -> Case:
    """What agreed returns take off a line. They count for whoever sees the line, as on its order's page."""
    agreed = Return._base_manager.filter(order_line=OuterRef("pk"), state=ReturnState.AGREED).values("order_line")
    taken = Subquery(agreed.annotate(fen=Sum(_in_fen(column))).values("fen"))
    return Case(When(returned__gt=0, then=taken), default=0, output_field=BigIntegerField())


def standing_fen(column: str) -> Combinable:
    return _in_fen(column) - returned_fen(column)


def in_yuan(fen: int | None) -> Decimal:
    return int(fen or 0) * money.FEN


def sums() -> dict[str, Any]:
    """Aggregates of order lines, for `to_spent`."""
    return {
        "net": Sum(standing_fen("net_total")),
        "gross": Sum(_in_fen("gross_total")),
        "taken_back": Sum(returned_fen("gross_total")),
        "orders": Count("order", distinct=True),
    }


def to_spent(summed: Mapping[str, Any]) -> Spent:
    returned = in_yuan(summed.get("taken_back"))
    return {
        "total": in_yuan(summed.get("net")),
        "taxTotalPrice": in_yuan(summed.get("gross")) - returned,
        "returnedTotalPrice": returned,
        "orderCount": summed.get("orders", 0),
    }


def spent_on(*lines: QuerySet[OrderLine]) -> Spent:
    """Of sets that have no line in common."""
    summed = [each.aggregate(**sums()) for each in lines]
    total = {name: sum(each[name] or 0 for each in summed) for name in sums()}
    if sum(bool(each["orders"]) for each in summed) > 1:
        first, *others = (each.order_by().values("order") for each in lines)
        total["orders"] = first.union(*others).count()
    return to_spent(total)


def spent_in_all() -> Spent:
    """From the orders' own totals, unless a data scope hides some of their lines."""
    if scoping.rules_on(registry.of(OrderLine), actor.current()):
        return spent_on(OrderLine.objects.all())
    orders = PurchaseOrder.objects.all()
    totals = {"net": Sum(_in_fen("net_total")), "gross": Sum(_in_fen("gross_total"))}
    ordered = orders.aggregate(**totals, orders=Count("pk"))
    returned = Return._base_manager.filter(order__in=orders, state=ReturnState.AGREED).aggregate(**totals)
    return to_spent({**ordered, "net": (ordered["net"] or 0) - (returned["net"] or 0), "taken_back": returned["gross"]})
