"""Whatever people do, in whatever order, a project and its review agree, and nothing is awarded unreviewed."""

import random
from collections import Counter

import pytest

from modules.awards.models import Award
from modules.workflow.models import ApprovalInstance, Task
from tests.support import reviews
from tests.support.inquiry import Inquiry

DEMAND, MOVES = 10, 45


class Walk:
    def __init__(self, world, panel, inquiry, seed):
        self.world, self.people, self.inquiry, self.chance = (
            world,
            list(vars(panel).values()),
            inquiry,
            random.Random(seed),
        )
        self.suppliers = [world.a, world.b, world.c]
        self.known = []

    def determine(self):
        shares = [(0, each, str(self.chance.randint(1, 3))) for each in self.chance.sample(self.suppliers, 2)]
        saved = self.inquiry.try_determine(*shares[: self.chance.randint(1, 2)])
        return self.inquiry.try_announce() if saved.status == 200 else saved

    def back_out(self):
        pending = Award._base_manager.filter(status="pending").values_list("supplier", flat=True)
        winners = [each for each in self.suppliers if each.supplier_id in pending] or self.suppliers
        return self.chance.choice(winners).try_post("determineSupplier/reject", projectId=self.inquiry.id)

    def redeploy(self):
        xml = self.chance.choice([reviews.BY_AMOUNT, reviews.levels(1), reviews.levels(2)])
        return reviews.try_upload(self.world.admin, xml, category=reviews.AWARD)

    def work(self):
        """Usually on the open task, and sometimes on one that has gone stale."""
        waiting = [(who, task) for who in self.people for task in reviews.tasks_of(who)]
        self.known += waiting
        if not self.known:
            return self.determine()
        who, task = self.chance.choice(waiting if waiting and self.chance.random() < 0.85 else self.known)
        acts = [
            lambda: reviews.try_agree(who, task),
            lambda: reviews.try_reject(who, task),
            lambda: reviews.try_cancel(self.world.admin, task),
            lambda: reviews.try_hand_over(who, task, self.chance.choice(self.people)),
        ]
        return self.chance.choices(acts, [6, 1, 1, 1])[0]()

    def move(self):
        is_under_review = Task._base_manager.filter(end_time=None).exists()
        weights = [1, 1, 1, 8] if is_under_review else [6, 4, 1, 1]
        return self.chance.choices([self.determine, self.back_out, self.redeploy, self.work], weights)[0]()


def standing_awards():
    return set(Award._base_manager.exclude(status="draft").values_list("pk", flat=True))


@pytest.mark.parametrize("seed", range(2))
def test_a_walk(world, panel, travel, award_flow, seed):
    inquiry = Inquiry(world, travel, [str(DEMAND)])
    for supplier in (world.a, world.b, world.c):
        inquiry.quote(supplier, "9000")
    walk, seen = Walk(world, panel, inquiry.close(), seed), Counter()
    instances = ApprovalInstance._base_manager.filter(category=reviews.AWARD)
    for _ in range(MOVES):
        passed, announced = instances.filter(state="passed").count(), standing_awards()
        assert walk.move().status in (200, 400, 409)
        stage = inquiry.stage
        seen[stage] += 1
        is_under_review = stage == "award_review"
        assert (
            instances.filter(state="reviewing").count()
            == Task._base_manager.filter(end_time=None).count()
            == is_under_review
        )
        assert standing_awards() == announced or instances.filter(state="passed").count() == passed + 1

        awards = list(Award._base_manager.all())
        assert is_under_review or not any(award.is_replaced_in_review for award in awards)
        assert stage not in ("awaiting_acceptance", "ended") or not any(award.is_reopened for award in awards)
        held = [award.quantity for award in awards if award.status in ("pending", "accepted") or award.is_reopened]
        assert sum(held) <= DEMAND
    assert {"award_review", "reselecting"} <= seen.keys()
