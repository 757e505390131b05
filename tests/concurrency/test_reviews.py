"""One task, one outcome. A control runs the same race with the locks taken out of the SQL."""

import pytest

from tests.concurrency.racing import posting, race, statuses
from tests.support.inquiry import Inquiry, draft
from tests.support.reviews import PUBLICATION, decision, deploy, levels, only_task, progress, staff

VERDICT = 'UPDATE "workflow_task"'


@pytest.fixture
def flow(world):
    staff(world.admin, PUBLICATION, [world.manager, world.reviewer])
    deploy(world.admin, PUBLICATION, levels(1))


@pytest.fixture
def inquiry(world, travel, flow):
    return Inquiry(world, travel, joined=[])


def deciding(reviewer, **verdict):
    return posting(reviewer, "blade-flow/work/complete-task", decision(only_task(reviewer), **verdict))


def test_of_two_reviewers_one_wins_and_the_other_is_told_who(world, inquiry):
    task = only_task(world.manager)
    won, lost = race(deciding(world.manager, flag="ok"), deciding(world.reviewer, comment="不同意"), before=VERDICT)
    assert (won.status, lost.refusal(409)) == (
        200,
        f"该任务已由{world.manager.user.real_name}于 2030-03-04 09:00:00 处理：同意",
    )
    assert (inquiry.stage, inquiry.events().count("publish")) == ("quoting", 1)
    assert [item["kind"] for item in progress(world.buyer, task)["history"]] == ["submitted", "agreed"]


def test_control_without_the_locks_the_later_reviewer_overtakes(world, inquiry):
    calls = deciding(world.manager, flag="ok"), deciding(world.reviewer, comment="不同意")
    assert statuses(race(*calls, before=VERDICT, without_locks=True)) == [409, 200]


def test_a_verdict_beats_a_cancellation_and_a_handover_that_wait_for_it(world, travel, flow):
    for path, who, more in (
        ("follow/delete-process-instance", world.admin, {"deleteReason": "有误"}),
        ("work/transfer-task", world.reviewer, {"userId": world.admin.user.pk}),
    ):
        inquiry = Inquiry(world, travel, joined=[])
        late = posting(who, f"blade-flow/{path}", decision(only_task(world.manager), **more))
        assert statuses(race(deciding(world.manager, flag="ok"), late, before=VERDICT)) == [200, 409]
        assert inquiry.stage == "quoting"


def test_two_clicks_on_publish_start_one_review(world, flow):
    project = world.buyer.post("project/submit", draft([world.a]))["id"]
    clicks = [posting(world.buyer, "project/publish", id=project) for _ in range(2)]
    assert statuses(race(*clicks, before='INSERT INTO "workflow_approvalinstance"')) == [200, 409]
    assert only_task(world.manager)["businessId"] == project


def test_two_deployments_at_once_leave_one_version_active(world):
    model = world.admin.post("blade-flow/model/submit", {"name": "发布", "modelKey": "p", "category": PUBLICATION})
    both = [
        posting(world.admin, "blade-flow/model/deploy", modelId=model["id"], category=PUBLICATION) for _ in range(2)
    ]
    assert statuses(race(*both, before='INSERT INTO "workflow_flowdefinition"')) == [200, 200]
    assert [(row["version"], row["suspensionState"]) for row in world.admin.records("blade-flow/manager")] == [
        (2, 1),
        (1, 2),
    ]
