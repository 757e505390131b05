"""An annual contract stays true to the orders that were placed under it."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Max, Min, QuerySet

from core.kernel import clock
from core.kernel.errors import Conflict, Problems
from core.kernel.text import tr
from core.meta.importing import bulk_safe
from core.meta.resource import Change, Field, Resource
from modules.annual_contracts.models import AnnualContract, ContractLine
from modules.annual_contracts.resources import contract_lines, contracts
from modules.orders.models import OrderLine, PurchaseOrder

FIXED_IN_CONTRACT = ("number", "supplier", "contract_type")
FIXED_IN_LINE = ("code", "unit", "typed_price", "rate")


def guard_contracts() -> None:
    contracts.extend(before_save=[_check_contract], before_remove=[_keep_contract])
    contract_lines.extend(before_save=[_check_line], before_remove=[_keep_line])


def _orders(contract: AnnualContract) -> QuerySet[PurchaseOrder]:
    """Those that the actor cannot see count too."""
    return PurchaseOrder._base_manager.filter(contract=contract)


def _is_ordered(line: ContractLine) -> bool:
    return OrderLine._base_manager.filter(order__contract=line.contract_id, code=line.code).exists()


def _altered(resource: Resource[Any], change: Change[Any], names: Sequence[str]) -> list[Field]:
    columns = resource.model._meta
    return [resource.fields[name] for name in names if change.alters(columns.get_field(name).attname)]


@bulk_safe
def _check_contract(change: Change[AnnualContract]) -> None:
    contract, problems = change.row, Problems()
    if change.before is None:
        return
    orders = _orders(contract)
    times = orders.aggregate(first=Min("order_time"), last=Max("order_time"))
    if times["first"] is None:
        return
    for field in _altered(contracts, change, FIXED_IN_CONTRACT):
        problems.add(field.wire, tr("该合同已有采购订单，不能修改{label}", label=field.kind.title))
    first, last = (clock.local(times[end]).date() for end in ("first", "last"))
    if contract.start_date and contract.start_date > first:
        problems.add("startDate", tr("该合同在 {date} 已有采购订单，开始日期不能晚于这一天", date=first))
    if contract.end_date and contract.end_date < last:
        problems.add("endDate", tr("该合同在 {date} 已有采购订单，结束日期不能早于这一天", date=last))
    if contract.purchasing_org_id and orders.exclude(purchasing_org=contract.purchasing_org_id).exists():
        problems.add("purchasedOrg", tr("该合同已有其他采购组织的订单，不能只限于这个采购组织"))
    problems.refuse()


@bulk_safe
def _check_line(change: Change[ContractLine]) -> None:
    if change.before and (fields := _altered(contract_lines, change, FIXED_IN_LINE)) and _is_ordered(change.before):
        problems = Problems()
        for field in fields:
            message = "“{name}”已按本合同下过单，不能修改{label}。条件变了，请另建一份合同"
            problems.add(field.wire, tr(message, name=change.before.name, label=field.kind.title))
        problems.refuse()


def _keep_contract(contract: AnnualContract) -> None:
    if _orders(contract).exists():
        raise Conflict(tr("合同“{name}”已有采购订单，不能删除。不再使用时，请把它设为失效", name=contract.name))


def _keep_line(line: ContractLine) -> None:
    if _is_ordered(line):
        raise Conflict(tr("“{name}”已按本合同下过单，不能从合同中删除", name=line.name))
