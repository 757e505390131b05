"""What a contract and its lines must be, however they are saved."""

from django.db import DEFAULT_DB_ALIAS, models
from django.db.models.deletion import Collector

from core.dictionaries.selectors import open_values
from core.kernel import money
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.text import listed, tr
from core.meta.resource import Change
from modules.annual_contracts.models import AnnualContract, ContractLine


def check_contract(change: Change[AnnualContract]) -> None:
    contract, problems = change.row, Problems()
    if contract.start_date and contract.end_date and contract.end_date < contract.start_date:
        problems.add("endDate", tr("结束日期不能早于开始日期"))
    if change.alters("supplier_id"):
        if contract.supplier.is_blacklisted:
            problems.add("supplierId", tr("“{name}”已被列入黑名单，不能签订合同", name=contract.supplier.name))
        elif change.before and _has_orders(contract):
            problems.add("supplierId", tr("该合同已有采购订单，不能更换供应商"))
    problems.refuse()


def check_line(change: Change[ContractLine]) -> None:
    """A rate that has since left the dictionary stays valid on the lines that have it."""
    line = change.row
    if change.alters("rate"):
        allowed = open_values("invoice_rate")
        if str(money.plain(line.rate)) not in {value.key for value in allowed}:
            rates = listed(value.label for value in allowed)
            raise Invalid(tr("税率不在可选范围内（可选：{rates}）", rates=rates), field="taxRate")
    if (estimate := line.estimate) and estimate.gross >= money.CEILING:
        raise Invalid(tr("预计金额过大，请检查单价和预计数量"), field="smNum")


def refuse_if_contract_ordered(contract: AnnualContract) -> None:
    if _has_orders(contract):
        raise Conflict(tr("合同“{name}”已有采购订单，不能删除。不再使用时，请把它设为失效", name=contract.name))


def refuse_if_line_ordered(line: ContractLine) -> None:
    if _has_orders(line):
        raise Conflict(tr("“{name}”已按本合同下过采购订单，不能从合同中删除", name=line.name))


def _has_orders(row: models.Model) -> bool:
    """Orders are a higher module, and are known here only as what protects a row from deletion."""
    try:
        Collector(using=DEFAULT_DB_ALIAS).collect([row])
    except models.ProtectedError:
        return True
    return False
