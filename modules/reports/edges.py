"""Where a sorted report's first rows probably end. A wrong guess costs time, and never changes the rows."""

from dataclasses import replace
from typing import Any

from django.db.models import Q
from django.db.models.lookups import GreaterThanOrEqual, LessThanOrEqual

from core.kernel import actor, money
from modules.orders.models import OrderLine, PurchaseOrder
from modules.reports.parts import Part
from modules.requisitions.models import Requisition, RequisitionLine

# For each sort: the table and column that its values come from, and how many of those rows to take in.
SAMPLES: dict[str, tuple[Any, str, int]] = {
    "purchaseDate": (Requisition, "date", 100),
    "srpCode": (Requisition, "number", 100),
    "smCode": (RequisitionLine, "code", 2000),
    "smName": (RequisitionLine, "name", 2000),
    "supplierName": (PurchaseOrder, "supplier__name", 300),
    "orderDate": (PurchaseOrder, "order_time", 300),
    "grossFen": (OrderLine, "gross_total", 2000),
}


def first_of(parts: list[Part], sort: str | None, *, is_descending: bool) -> list[Part]:
    """Only their rows that sort up to some value. No parts, if there is too little to guess one from."""
    if sort not in SAMPLES:
        return []
    model, column, enough = SAMPLES[sort]
    ours = model._base_manager.filter(tenant=actor.current().tenant_id)
    values = ours.order_by(f"-{column}" if is_descending else column).values_list(column, flat=True)
    if (edge := values[enough:].first()) is None:
        return []
    if sort == "grossFen":
        # The same in terms that an index holds. A return only ever lowers an amount.
        stored = Q(gross_total__gte=edge) if is_descending else Q(gross_total__lte=edge) | Q(returned__gt=0)
        parts = [replace(part, rows=part.rows.filter(stored)) for part in parts if sort in part.columns]
        edge = int(edge / money.FEN)
    within = GreaterThanOrEqual if is_descending else LessThanOrEqual
    pieces = [half for part in parts for half in part.halves()] if sort == "purchaseDate" else parts
    return [replace(each, rows=each.rows.filter(within(each[sort], edge))) for each in pieces if sort in each.columns]
