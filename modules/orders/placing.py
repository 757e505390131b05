"""Making orders, whichever route their lines came by."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from core.kernel import actor, clock, money
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import history
from core.numbering.services import next_numbers
from modules.orders import notices, outbox, quantities
from modules.orders.models import OrderLine, PurchaseOrder, PushStatus

PARTS = "purchaseMaterialVOList"


class Split(NamedTuple):
    """Lines that differ in any of these go on different orders."""

    supplier_id: int
    purchasing_org_id: int | None
    purchase_type: int
    management_mode: str
    contract_id: int | None = None


@dataclass(frozen=True)
class Item:
    split: Split
    # Unsaved, and without its order.
    line: OrderLine
    buyer_id: int | None


def line_of(price: money.Price, quantity: Decimal, **columns: Any) -> OrderLine:
    amounts = price.times(quantity)
    return OrderLine(
        quantity=quantity,
        net_total=amounts.net,
        cost=amounts.cost,
        tax=amounts.tax,
        gross_total=amounts.gross,
        **OrderLine.columns_of(price),
        **columns,
    )


def place(items: Sequence[Item], *, pushes: bool, **head: Any) -> list[PurchaseOrder]:
    """Saves the orders and their lines. The caller holds `usage.lock()`, and enters the lines in the ledger."""
    groups = defaultdict(list)
    for item in items:
        groups[item.split].append(item)
    is_pushed = pushes and outbox.is_open_in(actor.current().tenant_id)
    head["push_status"] = PushStatus.QUEUED if is_pushed else PushStatus.UNSENT
    numbered = zip(next_numbers("PO", len(groups)), groups.items(), strict=True)
    orders = [_order_of(number, split, group, head) for number, (split, group) in numbered]
    history.create_all(orders)
    OrderLine.objects.bulk_create([item.line for group in groups.values() for item in group], batch_size=500)
    quantities.recount([item.line for item in items])
    notices.tell_placed(*orders)
    if is_pushed:
        outbox.post(orders)
    return orders


def _order_of(number: str, split: Split, group: Sequence[Item], head: dict[str, Any]) -> PurchaseOrder:
    totals = money.Totals.of(item.line.price.times(item.line.quantity) for item in group)
    if totals.gross >= money.CEILING:
        raise Invalid(tr("订单金额过大，请检查单价和数量"), field=PARTS)
    order = PurchaseOrder(
        number=number,
        order_time=clock.now(),
        net_total=totals.net,
        tax_total=totals.tax,
        gross_total=totals.gross,
        **split._asdict(),
        **head,
    )
    order.stamp()
    # A manager who orders several buyers' lines together answers for that order.
    buyers = {item.buyer_id for item in group}
    order.buyer_id = (buyers.pop() if len(buyers) == 1 else None) or order.create_user_id
    for item in group:
        item.line.order = order
    return order
