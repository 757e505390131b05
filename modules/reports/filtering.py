"""A report's parameters as conditions, which hold for every part alike."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Case, Q, When, lookups

from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.text import camel, tr
from core.meta import fragments
from modules.annual_contracts.offers import MaterialType
from modules.orders.tracing import BidOutcome
from modules.reports.parts import Part
from modules.reports.schemas import UNCATEGORISED, PurchaseRoute, RowStatus, SpendQuery
from modules.reports.sight import Sight
from modules.requisitions.models import Route

Condition = Callable[[Part, Any], lookups.Lookup]

# The older fields, which follow from a row's route and status.
MATERIAL_TYPES = {**dict.fromkeys(PurchaseRoute, MaterialType.GENERAL), PurchaseRoute.ANNUAL: MaterialType.ANNUAL}
SHEET_STATES = {
    **dict.fromkeys(PurchaseRoute, Route.INQUIRY),
    PurchaseRoute.OFFLINE: Route.OFFLINE,
    PurchaseRoute.TERMINATED: Route.TERMINATED,
}
OUTCOMES = {
    **dict.fromkeys(RowStatus, BidOutcome.OPEN),
    **dict.fromkeys((RowStatus.UNANSWERED, RowStatus.AWARDED, RowStatus.ORDERED), BidOutcome.WON),
    RowStatus.FAILED: BidOutcome.FAILED,
}


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), clock.ZONE)


def _by(lookup: Any, column: str, value: Callable[[Any], Any] = lambda given: given) -> tuple[str, Condition]:
    return column, lambda part, given: lookup(part[column], value(given))


def _meaning(table: dict[Any, Any]) -> Callable[[int], list[int]]:
    # Only `smType` has values of its own beyond the table's, and those are routes.
    return lambda wanted: [int(key) for key, meant in table.items() if meant == wanted] or [wanted]


def _in_category(part: Part, pk: int) -> lookups.Lookup:
    return lookups.IsNull(part["smClassId"], True) if pk == UNCATEGORISED else lookups.Exact(part["smClassId"], pk)


# Each parameter's column, and its condition.
CONDITIONS: dict[str, tuple[str, Condition]] = {
    "purchase_date_start": _by(lookups.GreaterThanOrEqual, "purchaseDate"),
    "purchase_date_end": _by(lookups.LessThanOrEqual, "purchaseDate"),
    "order_date_start": _by(lookups.GreaterThanOrEqual, "orderDate", midnight),
    "order_date_end": _by(lookups.LessThan, "orderDate", lambda day: midnight(day + timedelta(days=1))),
    "sm_code": _by(lookups.IContains, "smCode"),
    "sm_name": _by(lookups.IContains, "smName"),
    "srp_code": _by(lookups.IContains, "srpCode"),
    "project_name": _by(lookups.IContains, "projectName"),
    "supplier_id": _by(lookups.Exact, "winSupplierId"),
    "sm_class_id": ("smClass", _in_category),
    "route": _by(lookups.Exact, "route"),
    "status": _by(lookups.Exact, "status"),
    "sm_type": _by(lookups.In, "route", _meaning(MATERIAL_TYPES)),
    "inquiry_sheet_state": _by(lookups.In, "route", _meaning(SHEET_STATES)),
    "fail_bid": _by(lookups.In, "status", _meaning(OUTCOMES)),
}


def given_in(query: SpendQuery) -> dict[str, Any]:
    return {name: value for name, value in query if name in CONDITIONS and value not in (None, "")}


def narrow(parts: Iterable[Part], query: SpendQuery, sight: Sight, *, by_index: bool = True) -> Iterator[Part]:
    """Leaves out a part that lacks a column that is filtered on. Text is found `by_index`, or row by row."""
    given = given_in(query)
    for name in given:
        sight.require(CONDITIONS[name][0], camel(name))
    for span in ("purchase_date", "order_date"):
        refuse_if_reversed(given.get(f"{span}_start"), given.get(f"{span}_end"), camel(f"{span}_end"))
    for part in parts:
        if all(CONDITIONS[name][0] in part.columns for name in given):
            conditions = (_condition(part, name, given[name], by_index=by_index) for name in given)
            yield replace(part, rows=part.rows.filter(*conditions))


def _condition(part: Part, parameter: str, given: Any, *, by_index: bool) -> Q:
    plainly, column = Q(CONDITIONS[parameter][1](part, given)), camel(parameter)
    if column in part.shortcuts:
        return part.shortcuts[column](given, plainly)
    if not (isinstance(given, str) and isinstance(lookup := part.columns[column], str)):
        return plainly
    if by_index:
        return plainly & fragments.by_index(part.rows.model, lookup, given)
    # Or the planner would take the text for rare, and start from it.
    return Q(Case(When(plainly, then=True), default=False))


def refuse_if_reversed(start: date | None, end: date | None, parameter: str) -> None:
    if start and end and end < start:
        raise Invalid(tr("结束日期不能早于开始日期"), field=parameter)
