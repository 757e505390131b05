"""What a contract and its lines must be, however they are saved. Orders add their own rules."""

from core.dictionaries.selectors import open_values
from core.kernel import money
from core.kernel.errors import Invalid, Problems
from core.kernel.text import listed, tr
from core.meta.importing import bulk_safe
from core.meta.resource import Change
from modules.annual_contracts.models import AnnualContract, ContractLine


@bulk_safe
def check_contract(change: Change[AnnualContract]) -> None:
    contract, problems = change.row, Problems()
    if contract.start_date and contract.end_date and contract.end_date < contract.start_date:
        problems.add("endDate", tr("结束日期不能早于开始日期"))
    if change.alters("supplier_id") and contract.supplier.is_blacklisted:
        problems.add("supplierId", tr("“{name}”已被列入黑名单，不能签订合同", name=contract.supplier.name))
    problems.refuse()


@bulk_safe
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
