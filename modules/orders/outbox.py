"""What the ERP is to be told. It is written in the caller's transaction, with the order's row locked."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from core.kernel import clock
from core.kernel.errors import Conflict
from core.kernel.text import in_chinese, tr
from modules.orders.models import OrderLine, PurchaseOrder, PushStatus, Return, ReturnState
from modules.orders.models.dispatches import Dispatch, DispatchStatus

NO_ERP = "还没有启用 ERP 连接，不能推送"


class Carrier(NamedTuple):
    """The higher module that drains the outbox."""

    # Of a tenant's code.
    is_open: Callable[[str], bool]
    wake: Callable[[], object]


_carriers: list[Carrier] = []


def drained_by(carrier: Carrier) -> None:
    _carriers.append(carrier)


def is_open_in(tenant: str) -> bool:
    return any(carrier.is_open(tenant) for carrier in _carriers)


def post(orders: Sequence[PurchaseOrder]) -> None:
    """The tenant has an ERP in use."""
    Dispatch.objects.bulk_create(Dispatch(order=order) for order in orders)
    for order in orders:
        _show(order, push_status=PushStatus.QUEUED)
    _wake()


def push_again(order: PurchaseOrder) -> None:
    """Whatever of the order and its returns has not gone goes at once, with a full count of tries."""
    if not _is_open(order):
        raise Conflict(tr(NO_ERP))
    if not _of(order).exists():
        post([order])
        return
    idle = _of(order).filter(status__in=[DispatchStatus.WAITING, DispatchStatus.FAILED])
    if not idle.update(status=DispatchStatus.WAITING, tries=0, next_try=clock.now(), reason=""):
        raise Conflict(tr("订单 {number} 正在推送，请稍后查看结果", number=order.number))
    _show_progress(order)
    _wake()


def post_return(agreed: Return) -> None:
    """Nothing, for an order that was never queued: it will go without what was returned."""
    if _of(agreed.order).exists():
        Dispatch.objects.create(order=agreed.order, agreed_return=agreed)
        settle(agreed.order)
        _wake()


def has_left(order: PurchaseOrder) -> bool:
    """Whether the ERP may have it. Lists ask this of every row, so it makes no query."""
    if order.push_status == PushStatus.FAILED:
        return order.push_time is not None
    return order.push_status != PushStatus.UNSENT


def as_queued(order: PurchaseOrder) -> Iterator[tuple[OrderLine, Decimal]]:
    """Each line with what stood of it when the order was last queued. Later returns are documents of their own."""
    earlier: dict[int, Decimal] = defaultdict(Decimal)
    told_apart = _of(order).exclude(agreed_return=None).values("agreed_return")
    for each in Return._base_manager.filter(order=order, state=ReturnState.AGREED).exclude(pk__in=told_apart):
        earlier[each.order_line_id] += each.quantity
    for line in OrderLine._base_manager.filter(order=order).select_related("source__requisition").order_by("pk"):
        if quantity := line.quantity - earlier[line.pk]:
            yield line, quantity


def settle(order: PurchaseOrder) -> None:
    """An order that failed without arriving goes next time less its returns, and not at all if nothing stands."""
    if _of(order).filter(agreed_return=None, status=DispatchStatus.FAILED, arrival=None).exists():
        _of(order).exclude(agreed_return=None).delete()
        if not any(as_queued(order)):
            _of(order).delete()
            _show(order, push_status=PushStatus.UNSENT, push_error="")
            return
    _show_progress(order)


def _show_progress(order: PurchaseOrder) -> None:
    """An order counts as pushed once its returns are too."""
    own, *returns = _of(order).order_by("pk")
    unsent = [each for each in (own, *returns) if each.status != DispatchStatus.SENT]
    failed = [each for each in unsent if each.status == DispatchStatus.FAILED]
    troubled = failed or [each for each in unsent if each.reason]
    _show(
        order,
        push_status=PushStatus.FAILED if failed else PushStatus.QUEUED if unsent else PushStatus.PUSHED,
        push_error=_error_of(troubled[0]) if troubled else "",
        push_time=own.arrival,
        erp_number=own.erp_number,
    )


def _error_of(dispatch: Dispatch) -> str:
    """In Chinese, as the reason is."""
    with in_chinese():
        error = dispatch.reason.rstrip("。")
        if dispatch.agreed_return:
            error = tr("“{name}”的退回未能推送：{reason}", name=dispatch.agreed_return.order_line.name, reason=error)
        if dispatch.status != DispatchStatus.FAILED:
            return tr("{reason}。将于 {time} 重试", reason=error, time=clock.show(dispatch.next_try))
        return tr("{reason}。ERP 可能已收到，请勿在 ERP 中另行录入", reason=error) if dispatch.arrival else error


def _show(order: PurchaseOrder, **columns: object) -> None:
    if changes := {name: value for name, value in columns.items() if getattr(order, name) != value}:
        for name, value in changes.items():
            setattr(order, name, value)
        order.save(update_fields=[*changes, "update_time"])


def _of(order: PurchaseOrder) -> QuerySet[Dispatch]:
    return Dispatch._base_manager.filter(order=order)


def _is_open(order: PurchaseOrder) -> bool:
    return is_open_in(order.tenant_id)


def _wake() -> None:
    for carrier in _carriers:
        transaction.on_commit(carrier.wake, robust=True)
