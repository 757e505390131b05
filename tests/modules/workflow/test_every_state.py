"""Every state against every action: an instance's, and its subject's."""

from types import SimpleNamespace

import pytest
from django.db import transaction

from modules.workflow.models import Standing
from tests.support import reviews
from tests.support.reviews import agree, only_task, progress, reject, try_cancel
from tests.support.world import blacklist

pytestmark = pytest.mark.usefixtures("award_flow")

ON_INSTANCE = {
    "agree": lambda it: reviews.try_agree(it.holder, it.task),
    "reject": lambda it: reviews.try_reject(it.holder, it.task),
    "hand over": lambda it: reviews.try_hand_over(it.holder, it.task, it.panel.spare),
    "assign": lambda it: reviews.try_assign(it.world.admin, it.task, it.panel.spare),
    "cancel": lambda it: reviews.try_cancel(it.world.admin, it.task),
    "withdraw": lambda it: reviews.try_withdraw(it.world.buyer, it.task),
}
STOPPED = {"cancel": ("cancelled", "opened"), "withdraw": ("cancelled", "opened")}
UNDER_REVIEW = ("reviewing", "award_review")
DECIDABLE = {"reject": ("rejected", "award_rejected"), "hand over": UNDER_REVIEW, "assign": UNDER_REVIEW, **STOPPED}
# What each action that is open leads to. Every other gets 409 and changes nothing.
INSTANCE_TABLE = {
    "first level": {"agree": UNDER_REVIEW, **DECIDABLE},
    "last level": {"agree": ("passed", "awaiting_acceptance"), **DECIDABLE},
    "moved on": STOPPED,
    "handed on": {"assign": UNDER_REVIEW, **STOPPED},
    **{standing.value: {} for standing in Standing if standing != Standing.REVIEWING},
}

ON_PROJECT = {
    "edit": lambda it: it.buyer.try_post("project/submit", {"id": it.id, "address": "别处", "status": 1}),
    "publish": lambda it: it.buyer.try_post("project/publish", id=it.id),
    "delete": lambda it: it.buyer.try_post("project/remove", ids=it.id),
    "fail": lambda it: it.try_fail(),
    "save awards": lambda it: it.try_determine(),
    "submit awards": lambda it: it.try_announce(confirmFewBidders="true"),
    "order": lambda it: it.try_order(),
}
PROJECT_TABLE = {
    "publish_review": {},
    "publish_rejected": {"edit": "draft", "publish": "publish_review"},
    "award_review": {},
    "award_rejected": {"fail": "failed", "save awards": "award_rejected", "submit awards": "award_review"},
}


def outcomes(actions, subject, state):
    """Tries each action from the same starting point."""
    before, found = state(), {}
    for name, act in actions.items():
        with transaction.atomic():
            answer = act(subject)
            if answer.status == 200:
                found[name] = state()
            else:
                assert (name, answer.status, state()) == (name, 409, before), answer
            transaction.set_rollback(True)
    return found


@pytest.mark.parametrize("state", INSTANCE_TABLE)
def test_an_instance(world, panel, awarded, state):
    inquiry, holder = awarded(), panel.first
    if state in ("last level", "passed", "returned"):
        agree(panel.first, panel.second)
        holder = panel.third
    task = only_task(holder)
    if state == "returned":
        blacklist(world.a)
    if state in ("moved on", "passed", "returned"):
        agree(holder)
    elif state == "handed on":
        assert reviews.try_hand_over(holder, task, panel.second).status == 200
    elif state == "rejected":
        reject(holder)
    elif state == "cancelled":
        assert try_cancel(world.admin, task).status == 200

    def standing():
        return progress(world.buyer, task)["verifyStatus"], inquiry.stage

    assert standing()[0] == (state if state in Standing.values else "reviewing")
    subject = SimpleNamespace(world=world, panel=panel, holder=holder, task=task)
    assert outcomes(ON_INSTANCE, subject, standing) == INSTANCE_TABLE[state]


@pytest.mark.parametrize("stage", PROJECT_TABLE)
def test_a_project(request, panel, awarded, submit, stage):
    if stage.startswith("publish"):
        request.getfixturevalue("publication_flow")
    inquiry = submit() if stage.startswith("publish") else awarded()
    if stage.endswith("rejected"):
        reject(panel.first)
    assert inquiry.stage == stage
    assert outcomes(ON_PROJECT, inquiry, lambda: inquiry.stage) == PROJECT_TABLE[stage]
