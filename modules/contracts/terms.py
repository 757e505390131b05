"""The terms that each kind of contract has, and how its payments share the total."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from core.crud.lens import Lens
from core.kernel import clock, money
from core.kernel.capitals import in_capitals
from core.kernel.errors import Forbidden, Problems
from core.kernel.text import tr
from core.meta.fields import kind_of
from core.meta.resource import Field
from modules.contracts.models import Contract, Installation, Terms
from modules.contracts.schemas import KindOfContract, Payments, PaymentsQuery
from modules.file_templates.facts import TERMS, ContractKind

FIELDS = {column.name: Field(column.name, kind) for column in Terms._meta.fields if (kind := kind_of(column))}
PAYMENTS = ("prepay", "payment", "retention")
PERCENTS = ("prepay_percent", "payment_percent", "retention_percent")
OPTIONAL = (*PAYMENTS, "agent_id_number", "agent_address", "agent_post_code", "agent_email")


def of_kind(kind: int) -> list[str]:
    return [name for name, field in FIELDS.items() if field.wire in TERMS[ContractKind(kind)]]


def require_total(lens: Lens[Contract]) -> None:
    """Drafting shares the total out, and states it."""
    if "gross_total" not in lens.names:
        raise Forbidden(tr("你无权查看合同金额，不能起草或修改合同"))


def described(lens: Lens[Contract]) -> list[KindOfContract]:
    return [
        {
            "fileTplType": kind.value,
            "terms": [FIELDS[name].wire for name in of_kind(kind)],
            "required": {
                field.wire: field.kind.missing_message
                for field in lens.pick(of_kind(kind))
                if field.name not in OPTIONAL
            },
        }
        for kind in ContractKind
    ]


def forecast(query: PaymentsQuery) -> Payments:
    problems = Problems()
    contract = Contract(
        kind=query.file_tpl_type,
        gross_total=query.tax_total_price,
        retention=query.earnest_money or money.ZERO,
        prepay_percent=query.prepay_percent or money.ZERO,
        payment_percent=query.payment_goods_percent or money.ZERO,
        retention_percent=query.earnest_money_percent or money.ZERO,
    )
    return {
        "taxTotalCapitalized": in_capitals(contract.gross_total),
        "payments": [
            {"field": FIELDS[name].wire, "amount": amount, "capitalized": in_capitals(amount)}
            for name, amount in _share_out(contract, {}, problems).items()
        ],
        "problem": next(iter(problems.values()), None),
    }


def settle(lens: Lens[Contract], contract: Contract, sent: Mapping[str, Any], problems: Problems) -> None:
    """Blanks the terms of other kinds, asks for those of its own, and works out the payments."""
    own = of_kind(contract.kind)
    for name, field in FIELDS.items():
        if name not in own or (name == "install_deadline" and contract.installation in (None, Installation.NONE)):
            setattr(contract, name, field.kind.empty())
        elif getattr(contract, name) in (None, "") and name not in OPTIONAL:
            problems.add(field.wire, lens.fields.get(name, field).kind.missing_message)
    if contract.install_deadline and contract.install_deadline < clock.today():
        problems.add("installDeadline", tr("安装完成日期不能早于今天"))
    if not any(FIELDS[name].wire in problems for name in (*PAYMENTS, *PERCENTS)):
        shares = _share_out(contract, sent, problems)
        for name in PAYMENTS:
            setattr(contract, name, shares.get(name))


def _share_out(contract: Contract, sent: Mapping[str, Any], problems: Problems) -> dict[str, Decimal]:
    """The payments, which add up to the total. An amount in `sent` is checked, and never corrected."""
    if contract.kind == ContractKind.SERVICES:
        return {}
    typed = {name: sent[name] for name in PAYMENTS if sent.get(name) is not None}
    if contract.kind == ContractKind.GOODS:
        return _by_amount(contract, typed, problems)
    shares = _by_percent(contract, problems)
    for name, share in shares.items():
        if typed.get(name, share) != share:
            problems.add(FIELDS[name].wire, tr("按比例计算应为 {amount} 元", amount=f"{share:,}"))
    return shares


def _by_amount(contract: Contract, typed: Mapping[str, Decimal], problems: Problems) -> dict[str, Decimal]:
    total, kept = contract.gross_total, contract.retention or money.ZERO
    retention = typed.get("retention", total - typed["payment"] if "payment" in typed else kept)
    payment = typed.get("payment", total - retention)
    if min(payment, retention) < 0 or payment + retention != total:
        blamed = "paymentGoods" if "payment" in typed else "earnestMoney"
        problems.add(blamed, tr("验收款与质保金之和应等于合同金额 {total} 元", total=f"{total:,}"))
        return {}
    return {"payment": payment, "retention": retention}


def _by_percent(contract: Contract, problems: Problems) -> dict[str, Decimal]:
    percents = [getattr(contract, name) or money.ZERO for name in PERCENTS]
    if sum(percents) != 100:
        message = tr("三项付款比例之和应为 100%，现为 {sum}%", sum=money.plain(sum(percents, money.ZERO)))
        problems.add("paymentGoodsPercent", message)
        return {}
    return dict(zip(PAYMENTS, money.split(contract.gross_total, percents), strict=True))
