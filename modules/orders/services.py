"""Turning accepted awards into purchase orders."""

import copy
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.text import tr
from modules.awards.models import Award
from modules.orders import placing, quantities, selectors
from modules.orders.models import OrderType, PurchaseOrder
from modules.orders.placing import PARTS
from modules.orders.schemas import OrderPart
from modules.projects.events import EventType
from modules.projects.models import Project
from modules.projects.refusals import in_state
from modules.requisitions import usage

ORDERED = EventType("order", "生成采购订单")


@dataclass(frozen=True)
class Wanted:
    award: Award
    quantity: Decimal


def create_orders(*, project: Project, parts: Sequence[OrderPart] | None, pushes: bool = True) -> list[PurchaseOrder]:
    """`project` is locked. Without `parts`, orders all that is accepted and not yet ordered."""
    usage.lock()
    awards = selectors.accepted_awards(project)
    leeway = quantities.Leeway(awards)
    if not (left := leeway.of(*awards)):
        unaccepted = in_state(project, tr("还没有供应商接受中标，不能生成订单"))
        raise Conflict(tr("中标数量已全部生成订单") if awards else unaccepted)
    wanted = _take(left, awards, leeway) if parts is None else _chosen(parts, awards, leeway)

    items = [_item(project, each) for each in wanted]
    head = {"project": project, "delivery_time": project.delivery_time, "address": project.address}
    orders = placing.place(items, pushes=pushes, order_type=OrderType.INQUIRY, **head)
    quantities.take([item.line for item in items])
    ORDERED.record(project, reason="、".join(order.number for order in orders))
    return orders


def _chosen(parts: Sequence[OrderPart], awards: Sequence[Award], leeway: quantities.Leeway) -> list[Wanted]:
    if not parts:
        raise Invalid(tr("请选择至少一条数据"), field=PARTS)
    known_as = defaultdict(list)
    for award in awards:
        for name in (("id", award.pk), ("line", award.line_id), ("source", award.line.source_id)):
            known_as[name].append(award)
    wanted, problems, as_seen = [], Problems(), copy.deepcopy(leeway)
    for index, part in enumerate(parts):
        # The most specific of the names that the part gives.
        name = ("line", part.product_id) if part.product_id else ("source", part.sm_id or 0)
        named = known_as[("id", part.id)] if part.id else known_as[name]
        matches = [award for award in named if part.supplier_id in (None, award.supplier_id)]
        available = leeway.of(*matches)
        if not matches:
            problems.add_in_row(PARTS, index, "id", tr("没有对应的已接受中标明细"))
        elif len({award.supplier_id for award in matches}) > 1:
            problems.add_in_row(PARTS, index, "supplierId", tr("该物料有多家中标供应商，请指明供应商"))
        elif part.left_num not in (None, as_seen.of(*matches)):
            raise Conflict(tr("“{name}”的可下单数量已变化，请核对后重试", name=matches[0].line.name))
        elif part.num is None and "num" in part.model_fields_set:
            problems.add_in_row(PARTS, index, "num", tr("请输入下单数量"))
        elif not available or (part.num or available) > available:
            message = tr("“{name}”最多还能下单 {left}", name=matches[0].line.name, left=available)
            problems.add_in_row(PARTS, index, "num", message)
        else:
            wanted += _take(part.num or available, matches, leeway)
    problems.refuse()
    return wanted


def _take(quantity: Decimal, awards: Sequence[Award], leeway: quantities.Leeway) -> list[Wanted]:
    """A supplier has two awards of one line if it also won what a rival rejected."""
    taken = []
    for award in awards:
        if share := min(quantity, leeway.of(award)):
            taken.append(Wanted(award, share))
            leeway.spend(award, share)
            quantity -= share
    return taken


def _item(project: Project, wanted: Wanted) -> placing.Item:
    award, line = wanted.award, wanted.award.line
    return placing.Item(
        placing.Split(award.supplier_id, line.purchasing_org_id, line.purchase_type, line.management_mode),
        placing.line_of(
            award.price,
            wanted.quantity,
            award=award,
            source_id=line.source_id,
            requisition_number=line.requisition_number,
            inventory_org=line.inventory_org,
            **line.material(),
        ),
        buyer_id=project.create_user_id,
    )
