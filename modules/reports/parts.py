"""A report's rows are the parts of what was asked for: ordered, awarded, in a project, or still in the pool.

No part reads a quote or an award that is not yet announced. So no column, filter, sort or total can tell of one.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from django.db import models
from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, Sum, Value, When
from django.db.models.functions import Cast, Coalesce, TruncDate
from django.db.models.lookups import Exact, GreaterThan

from core.kernel import actor, clock
from modules.annual_contracts.selectors import covered
from modules.awards.models import STANDING, Award, AwardStatus
from modules.awards.resources import VIEWERS
from modules.orders.models import OrderLine, PurchaseOrder
from modules.projects.models import FINISHED, UNPUBLISHED, Project, ProjectLine, Stage
from modules.reports import amounts
from modules.reports.schemas import PurchaseRoute, RowStatus
from modules.reports.sight import Sight
from modules.requisitions import ledger, usage
from modules.requisitions.models import RequisitionLine, Route

ORDERED = "order"
MATERIAL = {"smCode": "code", "smName": "name", "smSpec": "spec", "smModel": "model", "smUnit": "unit"}
FAILED_LINE = Q(is_failed=True) | Q(project__state=Stage.FAILED)
# What a part has, unless it says otherwise. PostgreSQL needs each null's type.
BLANK = {
    "winSupplierId": Cast(Value(None), models.BigIntegerField()),
    "supplierName": Cast(Value(None), models.TextField()),
    "orderDate": Cast(Value(None), models.DateTimeField()),
    "grossFen": Cast(Value(None), models.BigIntegerField()),
}
# Given a value that is searched for and the plain condition, one with the same result that an index can answer.
Shortcut = Callable[[Any, Q], Q]


@dataclass(frozen=True)
class Part:
    """`columns` are its expressions, by the names that every part uses."""

    name: str
    rows: QuerySet[Any]
    columns: Mapping[str, Any]
    # The lookup of a row's requisition line, where only some rows have one.
    source: str | None = None
    # For the columns that are worked out row by row.
    shortcuts: Mapping[str, Shortcut] = field(default_factory=dict)

    def __getitem__(self, column: str) -> Any:
        found = self.columns[column] if column in self.columns else BLANK[column]
        return F(found) if isinstance(found, str) else found

    def halves(self) -> list["Part"]:
        """Rows with a requisition, which an index on its date can find and sort, and then the others."""
        if self.source is None:
            return [self]
        date = f"{self.source}__requisition__date"
        dated = self.rows.filter(**{f"{date}__isnull": False})
        return [
            replace(self, rows=dated, columns={**self.columns, "purchaseDate": date}, source=None),
            replace(self, rows=self.rows.filter(**{self.source: None}), source=None),
        ]


def readable_parts(sight: Sight) -> list[Part]:
    """Only those that the reader could open elsewhere."""
    sees_projects = sight.reads(Project, "lines")
    offered: list[tuple[Callable[[], Part], bool]] = [
        (ordered, sees_orders(sight)),
        (_awarded, sees_projects and actor.current().holds(*VIEWERS)),
        (_in_projects, sees_projects),
        (partial(_in_pool, sees_projects), sight.reads(RequisitionLine)),
    ]
    return [make() for make, is_readable in offered if is_readable]


def sees_orders(sight: Sight) -> bool:
    return sight.reads(PurchaseOrder, "lines")


def ordered() -> Part:
    return Part(
        ORDERED,
        OrderLine.objects.all(),
        {
            **_origin("", "award__project__create_time", "order__order_time"),
            **_terms("order__"),
            "units": ledger.in_units(F("quantity")) - ledger.in_units(F("returned")),
            "returnedNum": "returned",
            # The two enumerations agree.
            "route": "order__order_type",
            "status": Value(RowStatus.ORDERED.value),
            "lineId": "award__line",
            "projectName": "order__project__name",
            "grossFen": amounts.standing_fen("gross_total"),
            "netFen": amounts.standing_fen("net_total"),
            "spoId": "order",
            "spoCode": "order__number",
            "orderDate": "order__order_time",
            "buyerName": "order__buyer__real_name",
        },
        "source",
    )


def _awarded() -> Part:
    is_unanswered = When(status=AwardStatus.PENDING, then=RowStatus.UNANSWERED.value)
    return Part(
        "award",
        Award.objects.filter(ledger.has_some_left(Award), status__in=STANDING),
        {
            **_of_project("line__"),
            **_terms(""),
            "units": ledger.in_units(F("quantity")) - ledger.units_held(Award),
            "status": Case(is_unanswered, default=RowStatus.AWARDED.value),
        },
        "line__source",
    )


def _in_projects() -> Part:
    # Not the ledger's figure: a draft award holds there too.
    announced = Award._base_manager.filter(line=OuterRef("pk"), status__in=STANDING).order_by().values("line")
    awarded = Subquery(announced.annotate(units=Sum(ledger.in_units(F("quantity")))).values("units"))
    # By naming the project, this is worked out after the join. Before it, the planner would cost it for every line.
    is_too_early = When(project__state__in=(*UNPUBLISHED, Stage.QUOTING), then=0)
    taken = Case(is_too_early, default=Coalesce(awarded, 0), output_field=models.BigIntegerField())
    units = ledger.in_units(F("quantity")) - taken
    is_over = Q(is_failed=True) | Q(project__state__in=FINISHED)
    status = Case(
        When(FAILED_LINE, then=RowStatus.FAILED.value),
        When(is_over, then=RowStatus.TERMINATED.value),
        When(project__state__in=UNPUBLISHED, then=RowStatus.UNPUBLISHED.value),
        default=RowStatus.INQUIRING.value,
    )
    # What a project did not buy of a requisition is in the pool again, and is listed there.
    rows = ProjectLine.objects.filter(~is_over | Q(source=None)).filter(GreaterThan(units, 0))
    statuses = {
        RowStatus.FAILED: Q(source=None),
        RowStatus.TERMINATED: Q(source=None),
        RowStatus.UNPUBLISHED: Q(project__state__in=UNPUBLISHED),
        RowStatus.INQUIRING: Q(),
    }
    columns = {**_of_project(""), "units": units, "status": status}
    return Part("line", rows, columns, "source", {"status": _only_among(statuses)})


def _in_pool(sees_projects: bool) -> Part:
    asked = ProjectLine._base_manager.filter(source=OuterRef("pk")).order_by("-pk")
    has_failed = Subquery(
        asked.annotate(has_failed=Case(When(FAILED_LINE, then=1), default=0)).values("has_failed")[:1]
    )
    failed = ProjectLine.objects.filter(FAILED_LINE, source=OuterRef("pk")).order_by("-pk")
    if not sees_projects:
        failed = failed.filter(pk__isnull=True)
    is_failure = Q(Exact(has_failed, 1), route=Route.INQUIRY)
    is_covered = covered(clock.today())
    routes: dict[int, Q] = {
        PurchaseRoute.TERMINATED: Q(route=Route.TERMINATED),
        PurchaseRoute.OFFLINE: Q(route=Route.OFFLINE),
        PurchaseRoute.ANNUAL: Q(route=Route.INQUIRY) & is_covered,
    }
    statuses = {
        RowStatus.TERMINATED: Q(route=Route.TERMINATED),
        RowStatus.FAILED: _once_failed(),
        RowStatus.PENDING: Q(),
    }
    return Part(
        "pool",
        RequisitionLine.objects.filter(usage.APPROVED).filter(ledger.has_some_left(RequisitionLine)),
        {
            **MATERIAL,
            "sourceId": "pk",
            "purchaseDate": "requisition__date",
            "srpCode": "requisition__number",
            "smClassId": "category",
            "smClass": "category__name",
            "inventoryOrg": "requisition__inventory_org",
            "units": ledger.in_units(F("quantity")) - ledger.units_held(RequisitionLine),
            "route": Case(
                When(route=Route.TERMINATED, then=PurchaseRoute.TERMINATED.value),
                When(route=Route.OFFLINE, then=PurchaseRoute.OFFLINE.value),
                When(is_covered, then=PurchaseRoute.ANNUAL.value),
                default=PurchaseRoute.INQUIRY.value,
            ),
            "status": Case(
                When(route=Route.TERMINATED, then=RowStatus.TERMINATED.value),
                When(is_failure, then=RowStatus.FAILED.value),
                default=RowStatus.PENDING.value,
            ),
            "lineId": Case(When(is_failure, then=Subquery(failed.values("pk")[:1]))),
            "projectName": Case(When(is_failure, then=Subquery(failed.values("project__name")[:1]))),
            "buyerName": "buyer__real_name",
        },
        shortcuts={
            "route": lambda route, plainly: routes.get(route, plainly),
            "status": _only_among(statuses),
            "projectName": lambda _, plainly: _once_failed() & plainly,
        },
    )


def _only_among(rows_by_status: Mapping[RowStatus, Q]) -> Shortcut:
    return lambda status, plainly: rows_by_status.get(status, Q(pk__in=[])) & plainly


def _once_failed() -> Q:
    """Of requisition lines. A union, since no index serves an "or" across two tables."""
    asked = ProjectLine._base_manager.order_by().values("source")
    return Q(pk__in=asked.filter(is_failed=True).union(asked.filter(project__state=Stage.FAILED), all=True))


def _origin(line: str, *times: str) -> dict[str, Any]:
    """Of the project line or order line at the lookup `line`. Without a requisition, it is dated by `times`."""
    days = [TruncDate(time, tzinfo=clock.ZONE) for time in times]
    own = {**MATERIAL, "srpCode": "requisition_number", "inventoryOrg": "inventory_org", "sourceId": "source"}
    own |= {"smClassId": "source__category", "smClass": "source__category__name"}
    return {
        **{wire: line + column for wire, column in own.items()},
        "purchaseDate": Coalesce(f"{line}source__requisition__date", *days),
    }


def _of_project(line: str) -> dict[str, Any]:
    return {
        **_origin(line, "project__create_time"),
        "route": Value(PurchaseRoute.INQUIRY.value),
        "lineId": f"{line}pk",
        "projectName": "project__name",
        "buyerName": "project__create_user__real_name",
    }


def _terms(holder: str) -> dict[str, Any]:
    return {
        "winSupplierId": f"{holder}supplier",
        "supplierName": f"{holder}supplier__name",
        "typedPrice": "typed_price",
        "invoiceRate": "rate",
        "includesTax": "includes_tax",
    }
