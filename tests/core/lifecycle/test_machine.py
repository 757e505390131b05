"""The project's lifecycle really runs on river."""

import random
from decimal import Decimal

import pytest
from river.models import APPROVED, PENDING, Function, Transition, TransitionApproval

from core.kernel.actor import as_system
from core.kernel.errors import Conflict
from modules.projects.models import Project
from modules.projects.states import lifecycle
from tests.support.calendar import DAY, from_now
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry, draft
from tests.support.world import HOME


def edges(project_id, status):
    approvals = TransitionApproval.objects.filter(object_id=str(project_id), status=status).order_by("pk")
    return list(approvals.values_list("transition__source_state__slug", "transition__destination_state__slug"))


def test_each_move_is_an_approval_in_rivers_tables(world, travel):
    inquiry = Inquiry(world, travel)
    assert edges(inquiry.id, APPROVED) == [("draft", "publish_review"), ("publish_review", "quoting")]
    assert set(edges(inquiry.id, PENDING)) == {("quoting", "opened"), ("quoting", "failed")}
    inquiry.won_by(world.a, "1")
    assert edges(inquiry.id, APPROVED)[-1] == ("awaiting_acceptance", "ended")
    assert edges(inquiry.id, PENDING) == []


def test_a_step_from_the_wrong_state_or_before_its_time_is_refused(world, travel):
    inquiry = Inquiry(world, travel)
    with as_system(HOME), nothing_written():
        for action in lifecycle.steps:
            with pytest.raises(Conflict):
                lifecycle.transition(Project.objects.get(pk=inquiry.id), action)


def test_a_row_older_than_an_edge_can_still_take_it(world):
    project = world.buyer.post("project/submit", draft([world.a]))
    TransitionApproval.objects.all().delete()
    assert world.buyer.post("project/publish", id=project["id"])["stage"] == "quoting"


def test_a_clock_that_is_set_back_jams_nothing(world, travel):
    inquiry = Inquiry(world, travel)
    inquiry.quote(world.a, "1")
    travel(inquiry.deadline + DAY)
    assert inquiry.stage == "opened"
    inquiry.close().award((0, world.a, "10"))
    inquiry.accept(world.a)
    assert inquiry.stage == "ended"


def test_a_removed_draft_leaves_nothing_in_river(world):
    world.buyer.post("project/remove", ids=world.buyer.post("project/submit", draft([world.a]))["id"])
    assert not Transition.objects.exists()


def test_python_stored_in_the_database_is_never_run():
    with pytest.raises(RuntimeError, match="never run"):
        Function(name="hook", body="def handle(context): pass").get()


@pytest.mark.parametrize("seed", range(2))
def test_a_long_walk_round_the_reselect_cycle_never_sticks(world, travel, seed):
    chance, suppliers = random.Random(seed), [world.a, world.b, world.c]
    inquiry = Inquiry(world, travel, ["1000"])
    for supplier in suppliers:
        inquiry.quote(supplier, "1")
    inquiry.close()
    accepted = 0
    for _ in range(8):
        quitter, *others = winners = chance.sample(suppliers, chance.randint(1, 3))
        inquiry.award((0, quitter, 1000 - accepted - len(others)), *((0, other, "1") for other in others))
        chance.shuffle(winners)
        for winner in winners:
            if winner is not quitter:
                inquiry.accept(winner)
            elif chance.random() < 0.5:
                inquiry.reject(winner)
            else:
                travel(from_now(2 * DAY))
                world.buyer.post("determineSupplier/withdraw", projectId=inquiry.id, supplierId=winner.supplier_id)
        accepted += len(others)
        assert inquiry.stage == "reselecting"

    inquiry.award((0, world.a, 1000 - accepted))
    inquiry.accept(world.a)
    assert inquiry.stage == "ended"
    assert edges(inquiry.id, APPROVED).count(("awaiting_acceptance", "reselecting")) == 8
    assert sum(Decimal(order["total"]) for order in inquiry.order()) == 1000
