"""A contract's time with the supplier: the limit, lateness, and the two ways back."""

from datetime import timedelta

from django.db import transaction

from core.kernel import clock
from core.kernel.locks import lock_row
from core.lifecycle.timers import worker_timer
from core.meta.resource import Action
from modules.contracts import copies, notices
from modules.contracts.models import Contract, Phase
from modules.contracts.states import COUNTERSIGN, SUBMIT, lifecycle, unless_able_to
from modules.projects.invitations import MOST_RESPONSE_HOURS


def offer(contract: Contract, note: str) -> None:
    lifecycle.transition(contract, "offer", note=note)
    copy = copies.current(contract)
    copy.is_offered = True
    copy.save(update_fields=["is_offered"])
    contract.offer_time, contract.is_chased, contract.return_reason = clock.now(), False, ""
    contract.sign_due = clock.now() + timedelta(hours=min(contract.response_hours, MOST_RESPONSE_HOURS))
    contract.save()
    notices.tell_offered(contract)


def note_lateness(contract: Contract) -> None:
    """Before the contract leaves the supplier, so that it holds with the worker stopped."""
    if contract.is_overdue and not contract.was_late:
        contract.was_late = True
        contract.save(update_fields=["was_late"])


def decline(contract: Contract, reason: str) -> None:
    DECLINE.check(contract)
    note_lateness(contract)
    lifecycle.transition(contract, "decline", reason=reason)
    contract.return_reason = reason
    contract.save(update_fields=["return_reason"])
    notices.tell_declined(contract)


def _recall(contract: Contract) -> None:
    note_lateness(contract)
    lifecycle.transition(contract, "recall")
    notices.tell_recalled(contract)


@worker_timer
def chase_signatures() -> None:
    for contract in Contract.objects.filter(state=Phase.OFFERED, sign_due__lt=clock.now(), is_chased=False):
        with transaction.atomic():
            if lock_row(contract).is_overdue:
                Contract.objects.filter(pk=contract.pk).update(was_late=True, is_chased=True)
                notices.tell_overdue(contract)


DECLINE = Action[Contract]("decline", "退回", keys=[COUNTERSIGN], guard=unless_able_to("decline"))
RECALL = Action(
    "recall",
    "撤回",
    keys=[SUBMIT],
    guard=unless_able_to("recall"),
    run=_recall,
    confirm="供应商逾期未签章。撤回后它将看不到该合同，确定撤回?",
)
