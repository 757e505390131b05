"""What the ERP is to be told. It is written in the caller's transaction, with the order's row locked."""

from collections.abc import Sequence

from core.kernel.errors import Conflict
from core.kernel.text import tr
from modules.orders.models import PurchaseOrder, PushStatus, Return


def post(orders: Sequence[PurchaseOrder]) -> None:
    """With no ERP in use, they stay unsent."""


def push_again(order: PurchaseOrder) -> None:
    raise Conflict(tr("还没有启用 ERP 连接，不能推送"))


def post_return(agreed: Return) -> None:
    """Nothing, for an order that was never queued."""


def has_left(order: PurchaseOrder) -> bool:
    """Whether the ERP may have it. Lists ask this of every row, so it makes no query."""
    return order.push_status != PushStatus.UNSENT
