"""Files whose meaning a person reads from names and arrows, as people draw them in other tools."""

import pytest

from tests.modules.workflow.bpmn.drawing import deploy, draw, refusal, reviewers, slots


def named(names):
    return {id_: f'name="{name}"' for id_, name in names.items() if name}


@pytest.mark.parametrize("back", ["end2", "start", "A", "R A"])
@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("", "同意", "不同意"),
        ("审批结果", "审核通过", "退回修改"),
        ("", "", "驳回"),
        ("是否通过？", "是", "否"),
        ("Request approved?", "Yes", "No"),
        ("Rejected?", "No", "Yes"),
        ("Decision", "Approve", "Send back"),
    ],
)
def test_labels_alone_tell_the_verdicts_apart(question, yes, no, back):
    names = named({"g": question, "g-B": yes, f"g-{back.split()[0]}": no})
    diagram = deploy(draw("start A g", f"g {back}", "g B end", **names))
    assert reviewers(diagram) == "A B"
    assert "→ B），其余连线被当作驳回" in "".join(diagram.notes)


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["A B end", "A end2"], {"A-B": "通过", "A-end2": "不通过"}),
        (["A g B end", "g end2"], {"end2": "Purchase request rejected"}),
        (["A g B end", "g endRejected"], {}),
        (["A g B end", "g R A"], {}),
        (["A g B end", "g end2: ${!pass}"], {}),
        (["A g", "g B end: ${deptleaderapprove == 'true'}", "g R A: ${deptleaderapprove == 'false'}"], {}),
        (["A g", "g B end: ${status == 2}", "g end2: ${status == 3}"], {"g-B": "通过", "g-end2": "拒绝"}),
        (["A g", "g B end: ${result == 1}", "g A: ${result == 2}", "g end2: ${result == 3}"], {}),
        (["A g", "g B end: ${action == 'approve'}", "g end2: ${action == 'terminate'}"], {}),
        (["A g", "g B end: ${flag == 0}", "g end2: ${flag == 1}"], {"g-B": "通过", "g-end2": "驳回"}),
        (["A g", "g B end: ${auditStatus == '2'}", "g A: ${auditStatus == '1'}"], {}),
        (["A g", "g B end: result == 1 && amount > 5", "g end: result == 1 && amount <= 5", "g A: result == 2"], {}),
        (["A g", "g B end: amount > 5", "g end: amount <= 5", "g end2"], {"g-end2": "驳回"}),
        (["A g", "g A: =needsRework", "g B end: default"], {}),
        (["A g", "g B end: ${approved1}", "g end2: ${!approved1}"], {}),
        (["A g", "g B end: ${managerApproval == true}", "g end2: ${managerApproval == false}"], {}),
        (["A g", "g B end: ${hrDecision == 'yes'}", "g end2: default"], {}),
        (["A g", "g B end: ${approved != null && approved}", "g end2: ${approved == null || !approved}"], {}),
        (["A g", "g B end: pass", "g R g2: !pass", "g2 A", "g2 end2"], {"g2-A": "重新申请", "g2-end2": "结束"}),
        (["A g", "g B end: pass", "g R A: !pass", "R end2"], {"R": "Update request"}),
        (["A g", "g B end: pass", "g R end2: !pass"], {"R": "Handle rejection"}),
        (["A g", "g B end: pass", "g end: !pass"], {"end": "Request approved or rejected"}),
        (["A g", "g B end: pass", "g end2: !pass"], {"g-B": "未被驳回", "end2": "Not approved"}),
    ],
    ids=str,
)
def test_a_gateway_that_only_turns_a_rejection_away(lines, names):
    assert slots(deploy(draw("start A", *lines, **named(names)))) == {"A": 1, "B": 2}


@pytest.mark.parametrize(
    ("lines", "names", "reason"),
    [
        (["g B end", "g end"], {"g": "Second approval required?", "g-B": "Yes", "g-end": "No"}, "没有条件"),
        (["g B end", "g end"], {"g": "是否需要总经理同意", "g-B": "是", "g-end": "否"}, "没有条件"),
        (["g end", "g B end"], {"g": "Approved?", "g-end": "Yes", "g-B": "No"}, "继续审批"),
        (["g end", "g B end", "g end2"], {"g-end2": "驳回"}, "没有条件"),
        (["g end: outcome == '同意'", "g B end: outcome == '上报'"], {}, "继续审批"),
        (["g end: result == 1", "g B g2: result == 2", "g2 end: pass", "g2 A: !pass"], {"B": "总经理"}, "继续审批"),
        (["g end2: isUrgent", "g end: default"], {"g-end2": "驳回"}, "字段 isUrgent 不能决定驳回"),
        (["g end2: isUrgnt", "g end: default"], {"g-end2": "驳回"}, "分不清 isUrgnt"),
        (["g end: amount < 5", "g end2"], {"g-end2": "驳回"}, "也会走到"),
        (["g end2: budget > 5", "g end: default"], {"g-end2": "驳回"}, "也会走到"),
    ],
    ids=str,
)
def test_a_guess_never_drops_a_review_or_a_rule(lines, names, reason):
    assert reason in refusal(draw("start A g", *lines, **named(names)))


@pytest.mark.parametrize(
    "name",
    [
        "Purchase request rejected",
        "Rejection",
        "采购申请被驳回",
        "结束（不予通过）",
        "超预算，拒绝",
        "审批失败",
        "作废",
    ],
)
def test_an_end_that_turns_a_subject_down_never_approves_it(name):
    xml = draw("start g", "g end2: amount > 1000000", "g A end: default", end2=f'name="{name}"')
    assert "被当作审批通过" in refusal(xml)


@pytest.mark.parametrize("assignee", ["", "${taskUser}", "$INITIATOR"])
@pytest.mark.parametrize(
    "name", ["填写申请", "提交定标结果", "采购申请", "发起人", "发起审批", "Submit request", "Submit for approval"]
)
def test_filling_in_the_request_is_no_review(name, assignee):
    xml = draw("start R A g", "g R: !pass", "g end: pass", R=f'name="{name}" v:assignee="{assignee}"')
    assert slots(deploy(xml, slots=1)) == {"A": 1}


@pytest.mark.parametrize(
    "name",
    ["提交总经理审批", "填写审批意见", "确认申请", "受理申请", "Check submitted request", "Request review", "初审"],
)
def test_a_first_task_that_may_be_a_review_is_one(name):
    assert reviewers(deploy(draw("start R A end", R=f'name="{name}"'))) == "R A"


@pytest.mark.parametrize("assignee", ["$INITIATOR", "${initiator}"])
@pytest.mark.parametrize("name", ["经理审批", "总经理", "财务确认", "会签", "处理申请", "CFO sign-off", "Verify award"])
def test_a_review_left_with_the_modelers_default_assignee_still_runs(name, assignee):
    diagram = deploy(draw("start A B end", B=f'name="{name}" v:assignee="{assignee}"'))
    assert slots(diagram) == {"A": 1, "B": 2}
    assert diagram.notes == [f"userTask「{name}」由第 2 级审核人办理，文件中指定的 {assignee} 不起作用"]


def test_so_does_one_that_gives_a_verdict_or_whose_name_says_nothing():
    assert reviewers(deploy(draw("start A B end", B='name="张三" v:assignee="$INITIATOR"'))) == "A B"
    xml = draw("start A B g", "g end: pass", "g A: !pass", B='v:assignee="${initiator}"')
    assert reviewers(deploy(xml)) == "A B"


def test_nor_does_that_assignee_hide_an_appeal():
    xml = draw("start A g", "g end: pass", "g B end: !pass", B='name="总经理复审" v:assignee="$INITIATOR"')
    assert "继续审批" in refusal(xml)


def test_the_requester_may_give_up_and_may_be_told_either_verdict():
    lines = ["start R g A g2", "g end2", "g2 N end: pass", "g2 g3 N: !pass"]
    names = named({"R": "填写申请", "g-A": "提交", "g-end2": "放弃"})
    xml = draw(*lines, N='name="申请人确认结果" v:assignee="${applyuserid}"', **names)
    assert slots(deploy(xml)) == {"A": 1}


@pytest.mark.parametrize("name", ["三级审批", "第3级审核", "Level 3 approval", "Third-level review"])
def test_a_name_that_says_its_level_gives_the_slot(name):
    diagram = deploy(draw("start g", "g A end: amount < 50000", "g B end: default", B=f'name="{name}"'))
    assert slots(diagram) == {"A": 1, "B": 3}


def test_unlike_tasks_that_fall_in_one_slot_get_a_note():
    lines = ["start g", "g A end: amount < 50000", "g B end: default"]
    [note] = deploy(draw(*lines, **named({"A": "经理审批", "B": "总经理审批"}))).notes
    assert "userTask「经理审批」" in note and "userTask「总经理审批」" in note and "都由第 1 级审核人办理" in note
    assert deploy(draw(*lines, **named({"A": "经理审批", "B": "经理审批"}))).notes == []
