"""Where a requisition line's quantity is. Everyone's projects and orders count, but only those in scope are named."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from django.db import models
from django.db.models import Exists, OuterRef, Q

from core.crud.lens import Lens, Record
from core.kernel import actor, money
from core.kernel.prepared import prepared
from core.kernel.slots import IDS
from core.kernel.statements import together
from core.kernel.text import tr
from core.meta import kinds, registry
from core.meta.preloading import Preloaded
from core.meta.resource import Field, Filter
from modules.awards.models import Award, AwardStatus
from modules.orders.models import OrderLine, OrderType, PurchaseOrder
from modules.orders.schemas import Trace, TracedOrder, TracedProject
from modules.projects.models import Project, ProjectLine, Stage
from modules.requisitions import ledger, usage
from modules.requisitions.models import IN_A_PROJECT, UNFINISHED, Receipt, Requisition, RequisitionLine, Route
from modules.requisitions.resources import has_a_line


class LineStatus(models.IntegerChoices):
    """The least advanced part of a line."""

    UNAPPROVED = -2, "请购未审批"
    REJECTED = -1, "已拒收"
    UNASSIGNED = 0, "待分配"
    AWAITED = 1, "待接收"
    PENDING = 2, "待采购"
    OFFLINE = 3, "线下议价"
    INQUIRING = 4, "询价中"
    TERMINATED = 5, "已终止"
    AWARDED = 6, "待下单"
    ORDERED = 7, "已下单"


class BidOutcome(models.IntegerChoices):
    OPEN = 0, "未定标"
    FAILED = 2, "已流标"
    WON = 99, "已中标"


class Finish(models.IntegerChoices):
    UNDER_WAY = 0, "采购中"
    DONE = 2, "已完成"


class Whereabouts(NamedTuple):
    """With what is left, the three quantities add up to the line's."""

    inquiring: Decimal
    awarded: Decimal
    ordered: Decimal
    status: LineStatus
    outcome: BidOutcome


_awards_of = prepared(
    lambda: _accepted().filter(IDS.has("line__source")).order_by().values_list("line__source", "quantity", "held_units")
)
_failures_of = prepared(
    lambda: _in_failed_projects().filter(IDS.has("source")).order_by().values_list("source", flat=True)
)


def _whereabouts(lines: Sequence[RequisitionLine]) -> Iterator[Whereabouts]:
    awarded: dict[int | None, Decimal] = defaultdict(Decimal)
    ids = [line.pk for line in lines]
    awards, failures = together(_awards_of.given(ids=ids), _failures_of.given(ids=ids))
    for source, quantity, held_units in awards:
        awarded[source] += ledger.remainder(quantity, held_units)
    won, failed = set(awarded), set(failures)
    for pk, line, left in zip(ids, lines, usage.left.of_each(lines), strict=True):
        ordered = line.ordered_units / ledger.SCALE
        inquiring = line.quantity - left - awarded[pk] - ordered
        has_failed = pk in failed and not inquiring
        yield Whereabouts(
            inquiring,
            awarded[pk],
            ordered,
            _status(line, left, inquiring, awarded[pk]),
            BidOutcome.WON if pk in won else BidOutcome.FAILED if has_failed else BidOutcome.OPEN,
        )


def _status(line: RequisitionLine, left: Decimal, inquiring: Decimal, awarded: Decimal) -> LineStatus:
    if left and line.route != Route.TERMINATED:
        return _status_in_pool(line)
    if inquiring or awarded:
        return LineStatus.INQUIRING if inquiring else LineStatus.AWARDED
    return LineStatus.TERMINATED if left else LineStatus.ORDERED


def _status_in_pool(line: RequisitionLine) -> LineStatus:
    if not line.requisition.is_approved:
        return LineStatus.UNAPPROVED
    if line.receipt == Receipt.REJECTED:
        return LineStatus.REJECTED
    if line.receipt == Receipt.AWAITED:
        return LineStatus.AWAITED if line.buyer_id else LineStatus.UNASSIGNED
    return LineStatus.OFFLINE if line.route == Route.OFFLINE else LineStatus.PENDING


def _accepted() -> models.QuerySet[Award]:
    return Award._base_manager.filter(status=AwardStatus.ACCEPTED)


def _in_failed_projects() -> models.QuerySet[ProjectLine]:
    return ProjectLine._base_manager.filter(Q(project__state=Stage.FAILED) | Q(is_failed=True))


def is_finished() -> Q:
    """For lines: all of it is ordered, or the rest is terminated."""
    return ~UNFINISHED


def _has_failed() -> Q:
    failed, won = _in_failed_projects().filter(source=OuterRef("pk")), _accepted().filter(line__source=OuterRef("pk"))
    return Q(Exists(failed)) & ~Q(Exists(won)) & ~IN_A_PROJECT


def _in_finish(wanted: int) -> Q:
    done = has_a_line() & ~has_a_line(UNFINISHED)
    return done if wanted == Finish.DONE else ~done


def _line_in_finish(wanted: int) -> Q:
    return is_finished() if wanted == Finish.DONE else UNFINISHED


def _marked(heads: Sequence[Requisition], condition: Q, yes: int) -> Iterator[int]:
    found = set(
        Requisition._base_manager.filter(condition, pk__in=[head.pk for head in heads]).values_list("pk", flat=True)
    )
    return (yes if head.pk in found else 0 for head in heads)


def _finished_counts(heads: Sequence[Requisition]) -> Iterator[int]:
    lines = RequisitionLine.objects.filter(is_finished(), requisition__in=heads)
    counts = dict(lines.values_list("requisition").annotate(models.Count("pk")))
    return (counts.get(head.pk, 0) for head in heads)


whereabouts = Preloaded(_whereabouts)
FINISH = kinds.Choice("完成状态", choices=Finish, wire="finishState")

LINE_FIELDS = [
    whereabouts.field("status", kinds.Choice("状态", choices=LineStatus), lambda of: of.status),
    whereabouts.field("inquiring", kinds.Quantity("询价中数量", wire="inquiringNum"), lambda of: of.inquiring),
    whereabouts.field("awarded", kinds.Quantity("待下单数量", wire="awardedNum"), lambda of: of.awarded),
    whereabouts.field("ordered", kinds.Quantity("已下单数量", wire="orderedNum"), lambda of: of.ordered),
    whereabouts.field("fail_bid", kinds.Choice("定标结果", choices=BidOutcome), lambda of: of.outcome),
]
LINE_FILTERS = {"finishState": Filter(FINISH, _line_in_finish, reveals="status")}
HEAD_FIELDS = [
    Field("finish", FINISH, lambda heads: _marked(heads, _in_finish(Finish.DONE), Finish.DONE)),
    Field("finished_count", kinds.Integer("已完成项数", wire="finishedNum"), _finished_counts),
    Field("fail_bid", kinds.Shaped("有流标", shape=int), lambda heads: _marked(heads, has_a_line(_has_failed()), 1)),
]
HEAD_FILTERS = {"finishState": Filter(FINISH, _in_finish, reveals="finish")}


def trace(line: RequisitionLine) -> Trace:
    asked = list(ProjectLine._base_manager.filter(source=line).select_related("project").order_by("pk"))
    ordered = list(OrderLine._base_manager.filter(source=line).select_related("order", "award").order_by("pk"))
    open_in = ledger.holdings(RequisitionLine, asked)
    for each in ordered:
        if each.award:
            open_in[each.award.line_id] -= each.standing
    projects = _seen(Project, [each.project_id for each in asked])
    orders = _seen(PurchaseOrder, [each.order_id for each in ordered])
    return {
        "projects": [_project(each, projects.get(each.project_id, {}), open_in[each.pk]) for each in asked],
        "orders": [_order(each, orders.get(each.order_id, {})) for each in ordered],
    }


def _seen(model: Any, ids: list[int]) -> dict[int, Record]:
    lens = Lens(registry.of(model))
    if not actor.current().holds(*lens.resource.view_keys):
        return {}
    return {record["id"]: record for record in lens.dump(list(lens.rows().filter(pk__in=ids)))}


def _project(line: ProjectLine, seen: Record, still_open: Decimal) -> TracedProject:
    return {
        "projectId": seen.get("id"),
        "projectName": seen.get("name"),
        "stageName": tr(line.project.stage.label),
        "num": money.plain(line.quantity),
        "openNum": money.plain(still_open),
    }


def _order(line: OrderLine, seen: Record) -> TracedOrder:
    return {
        "spoId": seen.get("id"),
        "spoCode": seen.get("spoCode"),
        "supplierName": seen.get("supplierName"),
        "pushStatusName": seen.get("pushStatusName"),
        "orderTypeName": tr(OrderType(line.order.order_type).label),
        "orderDate": line.order.order_time,
        "num": money.plain(line.quantity),
        "returnedNum": money.plain(line.returned),
    }
