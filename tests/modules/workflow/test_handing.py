import pytest

from core.identity.models import User
from tests.support.database import nothing_written
from tests.support.reviews import (
    AWARD,
    agree,
    only_task,
    progress,
    staff,
    tasks_of,
    try_agree,
    try_assign,
    try_hand_over,
    try_staff,
)

pytestmark = pytest.mark.usefixtures("award_flow")


def disable(caller):
    User._base_manager.filter(pk=caller.user.pk).update(is_active=False)


def titles_of(who):
    return [each["title"].partition("：")[0] for each in who.records("blade-desk/notice")]


def try_reassign(admin, leaver, successor, **more):
    return admin.try_post(
        "blade-flow/follow/reassign", {"fromUserId": leaver.user.pk, "toUserId": successor.user.pk, **more}
    )


def people_in(admin, slot):
    return [user["id"] for user in admin.get("blade-flow/manager/findReviewer", flowCategory=AWARD)[slot - 1]["users"]]


def test_a_colleague_takes_ones_place_and_can_hand_it_back(world, panel, awarded):
    awarded("1")
    task = only_task(panel.first)
    assert try_hand_over(panel.first, task, panel.spare, "我在出差").status == 200
    assert [len(tasks_of(each)) for each in (panel.first, panel.twin, panel.spare)] == [0, 1, 1]
    assert try_agree(panel.first, task).refusal(409) == "该任务已转交他人办理"
    handed = progress(world.buyer, task)["history"][1]
    assert (handed["historyActivityName"], handed["opinion"]) == (
        f"{panel.first.user.real_name}的任务转交给{panel.spare.user.real_name}",
        "我在出差",
    )
    assert try_hand_over(panel.spare, task, panel.first).status == 200
    assert (titles_of(panel.first), titles_of(panel.spare)) == (["待审批"] * 2, ["待审批"])
    agree(panel.first)


def test_a_task_goes_only_to_someone_who_can_decide_it(world, panel, awarded):
    awarded("1", buyer=world.manager)
    task = only_task(panel.first)
    disable(panel.spare)
    causes = {
        world.manager: "不能审批自己的申请",
        world.buyer2: "没有“待办审批”的权限",
        panel.spare: "已停用",
        world.a: "不存在",
        world.foreign_admin: "不存在",
    }
    with nothing_written():
        for colleague, cause in causes.items():
            assert cause in try_hand_over(panel.first, task, colleague).refusal(400)
            assert cause in try_assign(world.admin, task, colleague).refusal(400)
        assert try_hand_over(panel.first, task, panel.first).refusal(400) == "不能转交给自己"
        try_assign(world.foreign_admin, task, world.foreign_admin).refusal(404)
    offered = {each["id"] for each in panel.first.get("blade-flow/work/colleagues")}
    assert offered & {each.user.pk for each in (*causes, panel.twin)} == {world.manager.user.pk, panel.twin.user.pk}


def test_all_of_a_leavers_tasks_and_slots_go_to_a_successor(world, panel, awarded):
    for _ in range(2):
        awarded()
        agree(panel.first)
    disable(panel.second)
    assert [row["isStranded"] for row in world.admin.get("blade-flow/follow/list")["records"]] == [True, True]
    leaver = world.admin.get("blade-flow/follow/holders")[0]
    assert (leaver["id"], leaver["isAble"], leaver["taskCount"], leaver["slotCount"]) == (
        panel.second.user.pk,
        False,
        2,
        1,
    )

    assert try_reassign(world.admin, panel.second, panel.spare, withSlots=True).data == {"taskCount": 2, "slotCount": 1}
    assert (len(tasks_of(panel.spare)), people_in(world.admin, 2)) == (2, [panel.spare.user.pk])
    rows = world.admin.get("blade-flow/follow/list")["records"]
    assert {(row["isStranded"], row["assigneeName"]) for row in rows} == {(False, panel.spare.user.real_name)}


def test_one_request_of_the_successors_own_stops_the_whole_handover(world, panel, awarded):
    awarded()
    own = awarded(buyer=world.manager).detail()["name"]
    with nothing_written():
        assert own in try_reassign(world.admin, panel.first, world.manager, withSlots=True).refusal(400)


def test_a_slot_that_empties_in_mid_flight_waits_for_an_admin(world, panel, awarded):
    inquiry, task = awarded(), only_task(panel.first)
    disable(panel.second)
    agree(panel.first)
    assert (titles_of(world.admin), progress(world.buyer, task)["history"][-1]["assigneeName"]) == (
        ["审批无人可办"],
        None,
    )
    staff(world.admin, AWARD, [panel.first], [panel.spare], [panel.third])
    agree(panel.spare, panel.third)
    assert inquiry.stage == "awaiting_acceptance"


def test_new_reviewers_get_the_tasks_that_arrive_from_then_on(world, panel, awarded):
    awarded()
    staff(world.admin, AWARD, [panel.third], [panel.spare], [panel.third])
    assert tasks_of(panel.third) == []
    agree(panel.first)
    assert (tasks_of(panel.second), len(tasks_of(panel.spare))) == ([], 1)


def test_every_slot_needs_someone_able_and_a_bad_list_saves_nothing(world, panel):
    one = [panel.spare]
    with nothing_written():
        assert try_staff(world.admin, AWARD, one, [], one).errors == {"reviewers.1.userIds": "第 2 级：请设置审核人"}
        assert "第 3 级：请设置审核人" in try_staff(world.admin, AWARD, one, one).refusal(400)
        assert "只有 3 级" in try_staff(world.admin, AWARD, one, one, one, one).refusal(400)
        for unable in (world.buyer, world.a, world.foreign_admin):
            assert list(try_staff(world.admin, AWARD, one, one, [unable]).errors) == ["reviewers.2.userIds"]


def test_a_reviewer_is_not_deleted_from_under_their_work(world, panel, awarded):
    awarded("1")

    def removal(who):
        return world.admin.try_post("blade-user/remove", ids=who.user.pk)

    assert "交接" in removal(panel.twin).refusal(409)
    assert try_reassign(world.admin, panel.twin, panel.spare, withSlots=True).status == 200
    assert removal(panel.twin).status == 200
    agree(panel.first)
    assert "有审批记录" in removal(panel.first).refusal(409)


def test_admins_hear_when_the_last_holder_of_a_task_is_disabled(world, panel, awarded):
    awarded("1")
    for leaver, told in ((panel.first, []), (panel.twin, ["审批无人可办"])):
        world.root.post("blade-user/submit", {"id": leaver.user.pk, "deptId": [world.company.pk], "isActive": False})
        assert titles_of(world.admin) == told
