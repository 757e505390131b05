"""Files that draw what a rejection does, and the requester's own tasks."""

import pytest

from core.kernel.errors import Conflict, Invalid
from modules.workflow.bpmn import Field, FieldType, read
from tests.modules.workflow.bpmn.drawing import deploy, draw, guarded, refusal, reviewers, slots

GOES_BACK = "驳回不按图中的连线走：任何一级驳回都会结束审批并退回发起人，重新提交后从头审批"
REQUESTERS = 'v:assignee="${initiator}"'
REJECTED_TO_R = ("start A g", "g end: pass", "g R: !pass")


@pytest.mark.parametrize(
    ("agreed", "rejected"),
    [
        ("${pass}", "${!pass}"),
        ("${approved == true}", "${approved == false}"),
        ("${deptLeaderApproved == 'true'}", "${deptLeaderApproved != 'true'}"),
        ("${outcome == '通过'}", "${outcome == '驳回'}"),
        ("${checkResult eq '同意'}", "${checkResult eq '不同意'}"),
        ("${flag == 'ok'}", "${flag != 'ok'}"),
        ("${auditResult == 1}", "${auditResult == 0}"),
        ("${form_leave_outcome == 'Approve'}", "${form_leave_outcome == 'Reject'}"),
        ("${!rejected}", "${rejected}"),
        ("${!notApproved}", "${notApproved}"),
        ("=approved", "=not(approved)"),
        ('=decision = "approved"', '=decision = "rejected"'),
        ("${pass}", "default"),
        ("default", "${!pass}"),
    ],
)
def test_a_verdict_is_read_in_its_usual_spellings(agreed, rejected):
    diagram = deploy(draw("start A g", f"g end2: {rejected}", f"g B end: {agreed}"))
    assert diagram.route({}).trail == ["start", "start-A", "A", "A-g", "g", "g-B", "B", "B-end", "end"]
    [note] = diagram.notes
    assert "被当作审核人的同意或驳回" in note
    assert "继续审批" in refusal(draw("start A g", f"g end2: {agreed}", f"g B end: {rejected}"))


@pytest.mark.parametrize("back", ["start", "A", "B", "R A", "N end", "g2 A"])
def test_a_rejection_may_go_back_or_to_the_requester(back):
    diagram = deploy(draw("start A B g", f"g {back}: !pass", "g C end: pass", N='name="查看审批结果"'))
    assert slots(diagram) == {"A": 1, "B": 2, "C": 3}
    assert reviewers(diagram) == "A B C"
    assert GOES_BACK in diagram.notes


def test_two_kinds_of_rejection_and_a_spare_default():
    lines = ["g A: outcome == '退回'", "g end2: outcome == '拒绝'", "g B end: outcome == '同意'", "g end3: default"]
    assert reviewers(deploy(draw("start A g", *lines))) == "A B"


def test_a_verdict_and_a_field_in_one_condition():
    lines = ["g B end: ${pass && amount > 50000}", "g end: ${pass && amount <= 50000}", "g R A: default"]
    diagram = deploy(draw("start A g", *lines))
    assert [reviewers(diagram, amount=amount) for amount in (50001, 50000)] == ["A B", "A"]
    with pytest.raises(Conflict, match="没有适用的分支"):
        diagram.route({"amount": None})


def test_a_default_that_takes_both_verdicts_gets_a_note():
    diagram = deploy(guarded("${pass && amount > 50000}"))
    assert [reviewers(diagram, amount=amount) for amount in (50001, 50000)] == ["A B", "A"]
    assert "「g-end」（g → end）不只用于驳回" in diagram.notes[-1]


def test_what_the_requester_answers_after_a_rejection_is_no_field():
    diagram = deploy(draw(*REJECTED_TO_R, "R g2", "g2 A: ${tryAgain}", "g2 end: ${!tryAgain}", R='v:assignee="li"'))
    assert slots(diagram) == {"A": 1}
    assert "userTask「R」被当作发起人的任务，不会产生待办" in diagram.notes


@pytest.mark.parametrize("assignee", ["${initiator}", "$INITIATOR", "#{applyUserId}", "= startUser", "${owner}"])
def test_the_requesters_task_is_passed_but_is_no_step(assignee):
    xml = draw("start R A end", start='v:initiator="owner"', R=f'name="提交审批" v:assignee="{assignee}"')
    route = deploy(xml, slots=1).route({})
    assert [(step.id, step.slot) for step in route.steps] == [("A", 1)]
    assert "R" in route.trail


def test_the_requester_may_give_up_at_their_own_task():
    xml = draw("start R g", "g A g2: reApply", "g end: !reApply", "g2 end: pass", "g2 R: !pass", R=REQUESTERS)
    assert reviewers(deploy(xml)) == "A"


@pytest.mark.parametrize(
    "attributes",
    ['v:assignee="${initiatorManager}"', 'v:assignee="initiator"', f'{REQUESTERS} xunbi:slot="1"', 'name="补充资料"'],
)
def test_a_task_that_only_may_be_the_requesters_stays_a_step(attributes):
    diagram = deploy(draw("start R A end", R=attributes))
    assert reviewers(diagram) == "R A"
    assert "userTask「" in diagram.notes[0]


@pytest.mark.parametrize(
    "condition", ["isUrgnt", "urgentFlag", "amountOk", "bypass", "regoin == '通过'", "status == 1", "flag > 0"]
)
def test_an_unknown_field_is_not_taken_for_a_verdict(condition):
    assert "没有字段" in refusal(guarded(condition))


def test_an_unknown_word_is_not_taken_for_a_verdict():
    assert "如果它是审批结果，同意请写 ${pass}" in refusal(guarded("${outcome == '转办'}"))


@pytest.mark.parametrize("variable", ["isAuditPassed", "isAudtPassed"])
def test_a_field_that_is_named_like_a_verdict_is_refused(variable):
    with pytest.raises(Invalid, match=f"分不清 {variable} 是审批结果还是字段 isAuditPassed"):
        read(guarded(variable)).check([Field("isAuditPassed", "已通过审计", FieldType.BOOLEAN)], 2)


@pytest.mark.parametrize(
    ("xml", "reason"),
    [
        (draw("start A g", "g A: pass", "g end: !pass"), "循环不止"),
        (draw("start A g", "g end: pass && amount > 5", "g R A: default"), "循环不止"),
        (draw("start A", "A end: !pass"), "userTask「A」之后没有审核人同意时可走的连线"),
        (draw("start g", "g A end: pass", "g end: !pass"), "之前没有用户任务"),
        (draw("start A g", "g B C end: pass", "g C: !pass"), "转给了 userTask「C」"),
        (draw("start A g", "g B end: pass", "g R B: !pass"), "转给了 userTask「B」"),
        (guarded("!pass || amount > 5"), "转给了 userTask「B」"),
        (draw(*REJECTED_TO_R, "R A", R='xunbi:slot="2"'), "转给了 userTask「R」"),
        (draw(*REJECTED_TO_R, "R A", R='name="修改内容复核"'), "转给了 userTask「修改内容复核」"),
        (draw(*REJECTED_TO_R, "R end", R='v:candidateGroups="board"'), "转给了 userTask「R」"),
        (draw("start A g", "g B R end: pass", "g R: !pass", R=REQUESTERS), "审批通过才应到达的 userTask「R」"),
        (draw(*REJECTED_TO_R, "R end", R=REQUESTERS, end='name="审批通过"'), "审批通过才应到达的 endEvent「审批通过」"),
        (
            draw("start A g", "g end: amount < 5", "g end2: default", end2='name="Request rejected"'),
            "也会走到 endEvent",
        ),
        (draw(*REJECTED_TO_R, "R A", **{"g-end": 'name="驳回"'}), "也会走到 sequenceFlow「驳回」"),
        (draw("start R end", R=REQUESTERS), "至少要有一个"),
    ],
    ids=lambda value: value if len(value) < 80 else "",
)
def test_a_diagram_whose_meaning_would_change_is_refused(xml, reason):
    assert reason in refusal(xml)
