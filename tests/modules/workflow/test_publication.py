import pytest
from django.db import connection

from core.identity.models import User
from modules.projects import review
from tests.support.calendar import DAY, from_now, wire
from tests.support.database import nothing_written
from tests.support.inquiry import draft
from tests.support.reviews import (
    PUBLICATION,
    agree,
    decision,
    deploy,
    levels,
    only_task,
    progress,
    reject,
    staff,
    submissions,
    tasks_of,
    try_agree,
    try_cancel,
    try_reject,
    try_withdraw,
)
from tests.support.world import blacklist, holder_of, requisition_line


def last_note(inquiry):
    return inquiry.buyer.get("project/events", id=inquiry.id)["records"][-1]["note"]


def news_of(who):
    return [(each["title"], each["content"]) for each in who.get("blade-desk/notice/getNoticeList")]


def test_with_no_flow_it_passes_and_the_history_says_so(world, submit):
    inquiry = submit()
    [passed] = submissions(world.buyer, PUBLICATION, inquiry.id)
    assert (inquiry.stage, passed["verifyStatus"], last_note(inquiry)) == (
        "quoting",
        "passed",
        "未启用审批流程，自动通过",
    )
    assert [item["historyActivityName"] for item in passed["history"]] == ["提交申请", "未启用审批流程，自动通过"]


@pytest.mark.usefixtures("publication_flow")
class TestWithOneLevel:
    def test_suppliers_learn_nothing_until_any_one_reviewer_agrees(self, world, panel, submit):
        inquiry = submit()
        task = only_task(panel.first)
        assert (inquiry.detail()["status"], world.a.ids("project"), news_of(world.a)) == (2, [], [])
        assert only_task(panel.twin) == task
        assert (task["businessId"], task["category"], task["startUser"]) == (
            inquiry.id,
            PUBLICATION,
            world.buyer.user.real_name,
        )
        assert task["variables"] == {"verifyName": inquiry.detail()["name"]}
        assert (task["processDefinitionName"], task["processDefinitionVersion"]) == ("示例流程", 1)

        agree(panel.twin)
        assert (inquiry.stage, world.a.ids("project"), tasks_of(panel.first)) == ("quoting", [inquiry.id], [])
        done = [each.get("blade-flow/work/done-list")["records"] for each in (panel.first, panel.twin)]
        assert [[(row["taskId"], row["verdict"]) for row in rows] for rows in done] == [
            [],
            [(task["taskId"], "agreed")],
        ]

    def test_each_party_hears_once(self, world, panel, submit):
        name = submit().detail()["name"]
        assert [title for title, _ in news_of(panel.first) + news_of(panel.twin)] == [f"待审批：{name}"] * 2
        reject(panel.first, comment="交期 {太短}")
        told = (f"审批被驳回：{name}", f"{panel.first.user.real_name}驳回了“{name}”：交期 {{太短}}")
        assert (news_of(world.buyer), news_of(panel.second)) == ([told], [])

    @pytest.mark.parametrize("verdict", [{}, {"comment": "  "}, {"flag": "no"}])
    def test_a_rejection_needs_a_comment(self, panel, submit, verdict):
        submit()
        answer = panel.first.try_post("blade-flow/work/complete-task", decision(only_task(panel.first), **verdict))
        assert answer.errors == {"comment": "请先填写批复意见"}

    @pytest.mark.parametrize(
        "slip",
        [{"flag": "OK"}, {"flag": True}, {"businessId": 10**9}, {"processInstanceId": 10**9}, {"category": "flow_5"}],
    )
    def test_a_decision_that_may_mean_something_else_decides_nothing(self, panel, submit, slip):
        submit()
        body = {**decision(only_task(panel.first), flag="ok", comment="可以"), **slip}
        with nothing_written():
            panel.first.try_post("blade-flow/work/complete-task", body).refusal(400)

    def test_a_rejected_project_is_changed_and_reviewed_afresh(self, world, panel, submit, travel):
        inquiry = submit()
        first_task = only_task(panel.first)
        travel(from_now(DAY / 12))
        reject(panel.first, comment="请多邀请一家")
        assert (inquiry.detail()["status"], last_note(inquiry)) == (4, "请多邀请一家")

        world.buyer.post("project/submit", {"id": inquiry.id, "address": "二号仓库", "status": 2})
        assert "已由" in try_agree(panel.twin, first_task).refusal(409)
        assert inquiry.stage == "publish_review"
        agree(panel.twin, comment="已补充")
        second, first = submissions(world.buyer, PUBLICATION, inquiry.id)
        assert [(each["verifyStatus"], each["history"][-1]["comment"]) for each in (first, second)] == [
            ("rejected", "驳回：请多邀请一家"),
            ("passed", "同意：已补充"),
        ]
        history = world.buyer.get("blade-flow/process/history-flow-list", processInstanceId=first["processInstanceId"])
        assert history == first["history"]
        assert (history[1]["assigneeName"], history[1]["historyActivityDurationTime"]) == (
            panel.first.user.real_name,
            "2小时0分钟",
        )

    def test_a_rejected_project_that_is_saved_can_be_deleted_and_frees_its_lines(self, world, panel, submit):
        line = requisition_line(world.buyer, 5)
        inquiry, task = submit(lines=[{"smId": line.pk}]), only_task(panel.first)
        reject(panel.first)
        assert world.buyer.post("project/submit", {"id": inquiry.id, "status": 1})["status"] == 1
        world.buyer.post("project/remove", ids=inquiry.id)
        assert world.buyer.get("purchaseMaterial/detail", id=line.pk)["availableNum"] == "5"
        assert progress(panel.first, task)["isSubjectGone"]
        try_agree(panel.twin, task).refusal(409)

    def test_cancelling_needs_a_reason_and_gives_the_draft_back(self, world, panel, submit):
        inquiry, task = submit(), only_task(panel.first)
        assert try_cancel(world.admin, task, reason=" ").errors == {"deleteReason": "请填写撤销原因"}
        query = {"processInstanceId": task["processInstanceId"], "deleteReason": "重复提交"}
        world.admin.post("blade-flow/follow/delete-process-instance", **query)
        assert (inquiry.stage, last_note(inquiry), tasks_of(panel.first)) == ("draft", "重复提交", [])
        assert "重复提交" in news_of(world.buyer)[0][1]
        assert world.admin.get("blade-flow/follow/list")["records"] == []
        assert [row["verifyStatus"] for row in world.admin.records("blade-flow/follow")] == ["cancelled"]

    def test_only_the_requester_withdraws(self, world, panel, submit):
        inquiry, task = submit(), only_task(panel.first)
        try_withdraw(world.manager, task).refusal(403)
        try_withdraw(world.buyer2, task).refusal(404)
        assert try_withdraw(world.buyer, task).status == 200
        assert inquiry.stage == "draft"

    def test_a_deadline_that_passed_under_review_sends_it_back(self, world, panel, submit):
        inquiry = submit().close()
        task = only_task(panel.first)
        agree(panel.first)
        assert (inquiry.stage, last_note(inquiry), world.a.ids("project")) == ("draft", review.DEADLINE_PASSED, [])
        assert review.DEADLINE_PASSED in news_of(world.buyer)[0][1]
        assert [item["kind"] for item in progress(world.buyer, task)["history"]] == ["submitted", "agreed", "returned"]
        world.buyer.post("project/submit", {"id": inquiry.id, "expirationTime": wire(from_now(DAY)), "status": 2})
        agree(panel.first)
        assert inquiry.stage == "quoting"

    def test_a_supplier_blacklisted_under_review_is_not_invited(self, world, panel, submit):
        inquiry = submit()
        blacklist(world.b)
        agree(panel.first)
        assert (inquiry.stage, last_note(inquiry)) == ("draft", "“乙字号机电”已被列入黑名单，不能邀请")

    def test_a_verdict_falls_with_its_effect(self, panel, submit, monkeypatch):
        inquiry = submit()
        monkeypatch.setattr("modules.projects.reminders.run_timers_at", lambda instant: 1 / 0)
        with nothing_written(), pytest.raises(AssertionError, match="gave 500"):
            try_agree(panel.first)
        monkeypatch.undo()
        agree(panel.first)
        assert inquiry.stage == "quoting"

    def test_nobody_else_decides_it(self, world, panel, submit):
        submit()
        task = only_task(panel.first)
        for stranger in (panel.second, world.manager, world.admin, world.root, world.foreign_admin):
            assert tasks_of(stranger) == []
            try_agree(stranger, task).refusal(404)
            try_reject(stranger, task).refusal(404)

    def test_the_requester_has_no_say_even_from_the_slot(self, world, panel, submit):
        staff(world.admin, PUBLICATION, [world.manager, panel.first])
        submit(buyer=world.manager)
        assert tasks_of(world.manager) == []
        assert try_agree(world.manager, only_task(panel.first)).refusal(403) == "不能审批自己编制或发起的申请"

    def test_nor_has_the_author_when_a_colleague_submits(self, world, panel):
        staff(world.admin, PUBLICATION, [world.manager, panel.first])
        world.admin.post("project/publish", id=world.manager.post("project/submit", draft([world.a]))["id"])
        assert tasks_of(world.manager) == []
        try_agree(world.manager, only_task(panel.first)).refusal(403)

    def test_nor_has_whoever_rewrote_it_though_the_author_saved_it_again(self, world, panel):
        staff(world.admin, PUBLICATION, [world.manager, panel.first])
        project = world.buyer.post("project/submit", draft([world.a]))
        world.manager.post("project/submit", draft([world.b], id=project["id"], version=project["version"]))
        world.buyer.post("project/submit", {"id": project["id"], "status": 2})
        try_agree(world.manager, only_task(panel.first)).refusal(403)

    def test_a_draft_whose_last_editor_has_been_deleted_is_reviewed_all_the_same(self, world, panel):
        project, editor = world.buyer.post("project/submit", draft([world.a]))["id"], holder_of("purchaserAdmin")
        editor.post("project/submit", {"id": project, "address": "二号仓库"})
        world.admin.post("blade-user/remove", ids=editor.user.pk)
        world.buyer.post("project/publish", id=project)
        connection.check_constraints()
        assert only_task(panel.first)["businessId"] == project

    def test_a_task_that_is_gone_leaves_no_unread_notice(self, panel, submit):
        def unread():
            return [each.get("blade-desk/notice/unread")["notice"] for each in (panel.first, panel.twin)]

        submit()
        submit()
        assert unread() == [2, 2]
        assert try_agree(panel.first, tasks_of(panel.first)[0]).status == 200
        assert unread() == [1, 1]


@pytest.mark.parametrize("slot", ["never set", "only the requester", "disabled"])
def test_a_slot_with_nobody_to_decide_refuses_to_start_and_is_named(world, panel, slot):
    deploy(world.admin, PUBLICATION, levels(1))
    if slot != "never set":
        staff(world.admin, PUBLICATION, [panel.first if slot == "disabled" else world.manager])
    User._base_manager.filter(pk=panel.first.user.pk).update(is_active=False)
    with nothing_written():
        message = world.manager.try_post("project/submit", draft([world.a], status=2)).refusal(409)
    assert "“项目发布前审核”的第 1 级审核人" in message
    assert (f"只有{world.manager.user.real_name}" in message) == (slot == "only the requester")
