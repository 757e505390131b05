"""Ordering requisition lines without an inquiry: from an annual contract, or on terms agreed offline."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from core.kernel import clock, money
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.text import tr
from modules.annual_contracts.models import ContractLine
from modules.annual_contracts.selectors import in_force
from modules.orders import negotiating, placing
from modules.orders.models import OrderType, PurchaseOrder
from modules.orders.placing import PARTS
from modules.orders.schemas import DirectPart, DirectRequest, Terms
from modules.requisitions import handling, ledger, usage
from modules.requisitions.models import RequisitionLine, Route


@dataclass(frozen=True)
class Deal:
    supplier_id: int
    price: money.Price
    contract_id: int | None = None


def order(*, order_type: OrderType, request: DirectRequest, as_one: bool = False) -> list[PurchaseOrder]:
    """`as_one` refuses lines that would make several orders."""
    parts, problems = request.parts, Problems()
    if not parts:
        raise Invalid(tr("请选择至少一条数据"), field=PARTS)
    found = {line.pk: line for line in handling.lock_lines(part.sm_id for part in parts)}
    lines = [found[part.sm_id] for part in parts]
    route = Route.OFFLINE if order_type == OrderType.OFFLINE else Route.INQUIRY
    for line in lines:
        if reason := usage.unless_on(route, line) or handling.unless_some_left(line):
            raise Conflict(reason)
    shares = _shares(parts, lines, problems)
    if request.delivery_time and request.delivery_time < clock.now():
        problems.add("deliveryTime", tr("送货时间不能早于现在"))
    problems.refuse()
    deals = _negotiated(parts, lines) if route == Route.OFFLINE else _contracted(parts, lines)
    items = [_item(*each) for each in zip(lines, deals, shares, strict=True)]
    if as_one:
        _refuse_to_split([item.split for item in items])
    head = request.model_dump(include={"delivery_time", "address", "note"})
    orders = placing.place(items, pushes=request.is_push is not False, order_type=order_type, **head)
    holdings = [ledger.Holding(line.pk, item.line, item.line.quantity) for line, item in zip(lines, items, strict=True)]
    ledger.hold(RequisitionLine, holdings)
    return orders


def _shares(parts: Sequence[DirectPart], lines: Sequence[RequisitionLine], problems: Problems) -> list[Decimal]:
    shares, seen = [], set()
    for index, (part, line) in enumerate(zip(parts, lines, strict=True)):
        left = usage.left.of(line)
        if part.left_num not in (None, left):
            raise Conflict(tr("“{name}”的可下单数量已变化，请核对后重试", name=line.name))
        if line.pk in seen:
            problems.add_in_row(PARTS, index, "smId", tr("“{name}”重复出现", name=line.name))
        elif part.num is None and "num" in part.model_fields_set:
            problems.add_in_row(PARTS, index, "num", tr("请输入下单数量"))
        elif (part.num or left) > left:
            problems.add_in_row(PARTS, index, "num", tr("“{name}”最多还能下单 {left}", name=line.name, left=left))
        seen.add(line.pk)
        shares.append(part.num or left)
    return shares


def _negotiated(parts: Sequence[DirectPart], lines: Sequence[RequisitionLine]) -> list[Deal]:
    sent: dict[int, Terms] = {index: part for index, part in enumerate(parts) if _names_terms(part)}
    negotiating.settle(sent, missing_supplier="供应商不能为空", missing_price="单价不能为空")
    stored, deals, problems = negotiating.terms_of(lines), [], Problems()
    for index, line in enumerate(lines):
        if (terms := stored.get(line.pk)) is None:
            problems.add_in_row(PARTS, index, "supplierId", tr("单价或供应商不能为空"))
        elif reason := negotiating.unless_orderable(terms.supplier):
            problems.add_in_row(PARTS, index, "supplierId", reason)
        else:
            deals.append(Deal(terms.supplier_id, terms.price))
    problems.refuse()
    return deals


def _names_terms(part: DirectPart) -> bool:
    return bool(part.model_fields_set & {"supplier_id", "tax_unit_price", "tax_rate"})


def _contracted(parts: Sequence[DirectPart], lines: Sequence[RequisitionLine]) -> list[Deal]:
    covering, deals, problems = in_force(lines, clock.today()), [], Problems()
    for index, (part, line) in enumerate(zip(parts, lines, strict=True)):
        named = [each for each in covering[line.pk] if _is_named(part, each)]
        if not named:
            message = "所选的年度合同今天不适用于“{name}”" if covering[line.pk] else "“{name}”没有生效中的年度合同"
            raise Conflict(tr(message, name=line.name))
        price, contract = named[0].price, named[0].contract
        if len(named) > 1:
            problems.add_in_row(PARTS, index, "sacId", tr("“{name}”有多份年度合同，请选择一份", name=line.name))
        elif part.tax_unit_price not in (None, price.typed) or part.tax_rate not in (None, price.rate):
            raise Conflict(tr("“{name}”的合同价格已变化，请核对后重试", name=line.name))
        deals.append(Deal(contract.supplier_id, price, contract.pk))
    problems.refuse()
    return deals


def _is_named(part: DirectPart, offer: ContractLine) -> bool:
    contract = offer.contract
    return (
        part.sac_id in (None, contract.pk)
        and part.sac_code in ("", contract.number)
        and part.supplier_id in (None, contract.supplier_id)
    )


def _item(line: RequisitionLine, deal: Deal, quantity: Decimal) -> placing.Item:
    head = line.requisition
    return placing.Item(
        placing.Split(
            deal.supplier_id, head.purchasing_org_id, head.purchase_type, line.management_mode, deal.contract_id
        ),
        placing.line_of(
            deal.price,
            quantity,
            source=line,
            requisition_number=head.number,
            inventory_org=head.inventory_org,
            **line.material(),
        ),
        buyer_id=line.buyer_id,
    )


def _refuse_to_split(splits: Sequence[placing.Split]) -> None:
    if len({split.supplier_id for split in splits}) > 1:
        raise Invalid(tr("单次只能选择一个供应商"), field=PARTS)
    if len({split.management_mode for split in splits}) > 1:
        raise Invalid(tr("物料实时管理模式不同"), field=PARTS)
    if len(set(splits)) > 1:
        raise Invalid(tr("采购组织、采购类型或年度合同不同的物料不能合成一张订单"), field=PARTS)
