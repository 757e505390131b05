"""What can still be done to a placed order."""

from collections.abc import Iterable

from core.kernel import actor, clock
from core.kernel.errors import Conflict, Invalid
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.meta import registry
from core.meta.resource import Action, Change
from modules.orders import notices, outbox, quantities
from modules.orders.models import OrderLine, PurchaseOrder, PushStatus, Return
from modules.projects.events import EventType
from modules.projects.models import Project
from modules.requisitions import usage

CANCELLED = EventType("cancel_order", "删除采购订单")


def lock_orders(ids: Iterable[int]) -> list[PurchaseOrder]:
    """In scope, or 404. Locks in the order that ordering does: projects, the ledger, and then the rows."""
    orders = [registry.of(PurchaseOrder).get(pk) for pk in sorted(set(ids))]
    for project in Project._base_manager.filter(pk__in={order.project_id for order in orders}).order_by("pk"):
        lock_row(project)
    usage.lock()
    return [lock_row(order) for order in orders]


def unless_unsent(order: PurchaseOrder) -> str | None:
    if outbox.has_left(order):
        return tr("订单 {number} 已发往 ERP，不能修改或删除，请申请退回", number=order.number)
    return None


def refuse_past_delivery(change: Change[PurchaseOrder]) -> None:
    if change.alters("delivery_time") and change.row.delivery_time and change.row.delivery_time < clock.now():
        raise Invalid(tr("送货时间不能早于现在"), field="deliveryTime")


def _unless_pushable(order: PurchaseOrder) -> str | None:
    return tr("订单 {number} 已推送", number=order.number) if order.push_status == PushStatus.PUSHED else None


PUSH = Action("againPush", "重新推送", keys=["purchaseorder_add", "purchaseorder_edit"], guard=_unless_pushable)
CANCEL = Action("delete", "删除", keys=["purchaseorder_delete"], guard=unless_unsent)


def push_again(*, order_id: int) -> None:
    order = lock_row(registry.of(PurchaseOrder).get(order_id))
    PUSH.check(order)
    if order.push_status == PushStatus.UNSENT and not any(line.standing for line in _lines_of(order)):
        raise Conflict(tr("订单 {number} 已全部退回，无需推送", number=order.number))
    outbox.push_again(order)


def cancel(*, ids: Iterable[int]) -> None:
    """Their quantities go back to where they were ordered from."""
    for order in lock_orders(ids):
        CANCEL.check(order)
        if Return._base_manager.filter(order=order).exists():
            raise Conflict(tr("订单 {number} 有退回记录，不能删除", number=order.number))
        quantities.undo(_lines_of(order))
        notices.tell_cancelled(order)
        if order.project:
            CANCELLED.record(order.project, reason=order.number)
        order.delete()


def _lines_of(order: PurchaseOrder) -> list[OrderLine]:
    with actor.tenant_wide("an order is judged by all of its lines"):
        return list(OrderLine.objects.filter(order=order))
