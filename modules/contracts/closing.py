"""A contract's two ends: the archive, and deletion."""

from core.kernel import clock
from core.kernel.text import tr
from core.meta.resource import Action
from modules.contracts import copies, events
from modules.contracts.models import EDITABLE, Contract
from modules.contracts.states import ARCHIVE, lifecycle, unless_able_to


def archive(contract: Contract) -> None:
    lifecycle.transition(contract, "archive", digest=copies.current(contract).digest)
    contract.archive_time = clock.now()
    contract.save()


def unless_removable(contract: Contract) -> str | None:
    if refusal := lifecycle.unless_in(contract, EDITABLE, "删除"):
        return refusal
    return tr("该合同曾送供应商签章，须留存备查，不能删除") if contract.offer_time else None


def clear_away(contract: Contract) -> None:
    events.record_removal(contract)
    copies.drop_all(contract)
    lifecycle.forget(contract)


ARCHIVING = Action("archive", "归档", keys=[ARCHIVE], guard=unless_able_to("archive"), run=archive, confirm="是否归档?")
