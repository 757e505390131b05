from tests.concurrency.racing import Request, held_before, posting
from tests.support import reviews
from tests.support.calendar import DAY, SECOND, wire
from tests.support.inquiry import Inquiry


def test_an_extension_agreed_in_the_last_second_holds_back_the_opening(world, travel):
    """The verdict and the opening both want the project and the change, so one order of locks must serve both."""
    inquiry = Inquiry(world, travel, joined=[world.a])
    inquiry.quote(world.a, "5.00")
    reviews.deploy(world.admin, "flow_2", reviews.levels(1))
    reviews.staff(world.admin, "flow_2", [world.reviewer])
    later = wire(inquiry.deadline + DAY)
    change = {"projectId": inquiry.id, "changeTitle": "延期", "expirationTime": later, "status": 2}
    world.manager.post("projectChange/submit", change)
    verdict = reviews.decision(reviews.only_task(world.reviewer), flag="ok")

    travel(inquiry.deadline - SECOND)
    agreeing = posting(world.reviewer, "blade-flow/work/complete-task", verdict)
    with held_before('UPDATE "workflow_task"', agreeing) as agreement:
        travel(inquiry.deadline + SECOND)
        opening = Request(inquiry.detail).until_it_can_go_no_further()
        assert opening.is_blocked()
    assert agreement.result().status == 200
    assert [opening.result()[name] for name in ("stage", "expirationTime")] == ["quoting", later]
