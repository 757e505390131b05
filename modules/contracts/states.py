"""The contract's lifecycle."""

from core.kernel import clock
from core.kernel.text import tr
from core.lifecycle.machine import Machine, Step
from core.meta.resource import Guard
from modules.contracts.models import Contract, Phase

VIEW, ADD, EDIT, DELETE = "contractView", "contractAdd", "contractUpdate", "contractDel"
SIGN, COUNTERSIGN = "purchaserSignature", "supplierSignature"
SUBMIT, ARCHIVE = "contract_submit", "contract_archive"


def _is_overdue(contract: Contract) -> str | None:
    if contract.is_overdue or contract.sign_due is None:
        return None
    return tr("供应商的签章期限到 {due}，此前不能撤回", due=clock.show(contract.sign_due))


lifecycle = Machine(
    Contract,
    Phase,
    "合同",
    [
        Step([Phase.DRAFT], "sign", Phase.SIGNED, "采购方签章", who=[SIGN]),
        Step([Phase.SIGNED, Phase.REJECTED, Phase.DECLINED], "void", Phase.DRAFT, "作废签章", who=[EDIT]),
        Step([Phase.SIGNED, Phase.REJECTED, Phase.DECLINED], "submit", Phase.REVIEW, "提交审核", who=[SUBMIT]),
        Step([Phase.REVIEW], "offer", Phase.OFFERED, "送供应商签章"),
        Step([Phase.REVIEW], "veto", Phase.REJECTED, "驳回"),
        Step([Phase.REVIEW], "return", Phase.SIGNED, "退回修改"),
        Step([Phase.OFFERED], "countersign", Phase.COUNTERSIGNED, "供应商签章", who=[COUNTERSIGN]),
        Step([Phase.OFFERED], "decline", Phase.DECLINED, "退回合同", who=[COUNTERSIGN]),
        Step([Phase.OFFERED], "recall", Phase.SIGNED, "撤回合同", who=[SUBMIT], guard=_is_overdue),
        Step([Phase.COUNTERSIGNED], "archive", Phase.ARCHIVED, "归档", who=[ARCHIVE]),
    ],
)


def unless_able_to(action: str) -> Guard[Contract]:
    return lambda contract: lifecycle.refusal(contract, action)
