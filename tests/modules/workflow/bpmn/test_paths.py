"""Sequences, gateways and slots."""

import pytest

from core.kernel.errors import Conflict
from modules.workflow.bpmn import Step, read
from tests.modules.workflow.bpmn.drawing import deploy, draw, guarded, refusal, reviewers, slots


def test_tasks_run_in_the_order_of_their_flows():
    diagram = deploy(draw("B end", "start A B", A='name=" 部门&#10;审批 "', B=f'name="{"长" * 200}"'))
    route = diagram.route({})
    assert route.steps == diagram.steps == [Step("A", "部门 审批", 1), Step("B", "长" * 99 + "…", 2)]
    assert route.trail == ["start", "start-A", "A", "A-B", "B", "B-end", "end"]
    assert (diagram.key, diagram.name, diagram.notes) == ("p", "p", [])


def test_a_blank_name_falls_back_to_the_id():
    assert deploy(draw("start A end", A='name=" "')).steps == [Step("A", "A", 1)]


def test_the_first_true_branch_wins_and_the_default_comes_last():
    diagram = deploy(draw("start g", "g A end: default", "g B end: amount > 100", "g C end: amount > 10"))
    assert [reviewers(diagram, amount=amount) for amount in (101, 100, 10)] == ["B", "C", "A"]
    assert diagram.notes == []


def test_a_last_branch_without_a_condition_is_the_default():
    diagram = deploy(draw("start g", "g A end: amount > 1", "g B end"))
    assert [reviewers(diagram, amount=amount) for amount in (2, 1)] == ["A", "B"]


def test_a_subject_that_fits_no_branch_is_warned_of_and_stopped():
    diagram = deploy(draw("start g", "g A end: amount > 5", "g B end: amount < 5", g='name="金额"'))
    assert diagram.notes == ["exclusiveGateway「金额」没有默认分支，不符合任何条件的内容将无法送审"]
    with pytest.raises(Conflict, match="exclusiveGateway「金额」"):
        diagram.route({"amount": 5})


def test_conditions_may_sit_on_a_tasks_own_flows_if_they_exclude_each_other():
    diagram = deploy(draw("start A", "A B end: amount > 5", "A C end: amount <= 5 && isUrgent", "A end: default"))
    assert reviewers(diagram, amount=6, isUrgent=True) == "A B"
    assert reviewers(diagram, amount=5, isUrgent=True) == "A C"
    assert reviewers(diagram, amount=5, isUrgent=False) == "A"


@pytest.mark.parametrize(
    ("lines", "note"),
    [
        (
            ["start g", "g A end: amount > 10", "g B end: amount > 100", "g C end: default"],
            "「g-B」（g → B）永远不会被选中",
        ),
        (["start g", "g A end: amount > 10", "g end: default"], "不经过任何审批任务"),
    ],
)
def test_a_doubtful_branch_gets_a_note(lines, note):
    [only] = deploy(draw(*lines)).notes
    assert note in only


def test_a_defaults_own_condition_is_ignored():
    diagram = deploy(draw("start g", "g A end: amount > 10", "g B end: amount < 0", g='default="g-B"'))
    assert reviewers(diagram, amount=5) == "B"
    assert diagram.notes == ["sequenceFlow「g-B」（g → B）是默认分支，它的条件不起作用"]


def test_after_a_merge_a_task_takes_its_place_on_the_longest_path():
    diagram = deploy(draw("start A g", "g B C g2 E end: amount > 9", "g D g2: amount > 5", "g g2: default"))
    assert slots(diagram) == {"A": 1, "B": 2, "C": 3, "D": 2, "E": 4}
    assert reviewers(diagram, amount=1) == "A E"


def test_a_written_slot_beats_a_numbered_assignee_which_beats_the_place():
    attributes = {"A": 'xunbi:slot="3" v:assignee="${reviewer1}"', "B": 'v:assignee="${approver5}"'}
    diagram = deploy(draw("start A B C end", **attributes))
    assert slots(diagram) == {"A": 3, "B": 5, "C": 3}
    assert "userTask「B」由第 5 级审核人办理，文件中指定的 ${approver5} 不起作用" in diagram.notes
    assert "userTask「C」与之前的任务同属第 3 级，这一级要审批不止一次" in diagram.notes


def test_a_slot_beyond_the_categorys_is_refused():
    assert "userTask「B」是第 2 个审批任务，但此类流程只有 1 级" in refusal(draw("start A B end"), slots=1)
    assert "userTask「A」属于第 4 级审批" in refusal(draw("start A end", A='xunbi:slot="4"'), slots=3)


@pytest.mark.parametrize("slot", ["0", "-1", "1.5", "二", "²", "100"])
def test_a_slot_is_a_small_whole_number(slot):
    assert f"1 到 99 的整数，而不是「{slot}」" in refusal(draw("start A end", A=f'xunbi:slot="{slot}"'))


@pytest.mark.parametrize(
    ("xml", "reason"),
    [
        (draw("A end"), "现在有 0 个"),
        (draw("start A end", "start2 A"), "现在有 2 个"),
        (draw("start end"), "至少要有一个"),
        (draw("start A"), "userTask「A」之后没有连线"),
        (draw("start A end B end2"), "endEvent「end」之后不能再有连线"),
        (draw("start A end", "B end"), "走不到 userTask「B」"),
        (draw("start A end", "A B end"), "userTask「A」之后的 sequenceFlow「A-end」（A → end）和"),
        (draw("start A end", "start B end"), "不支持并行分支"),
        (draw("start A", "A B end: amount >= 5", "A end: amount <= 5"), "不支持并行分支"),
        (draw("start A", "A B end: amount > 5", "A end: isUrgent"), "不支持并行分支"),
        (draw("start A", "A B end: amount > 5", "A end"), "不支持并行分支"),
        (draw("start A g", "g end", "g B end: amount > 5"), "「g-end」（g → end）没有条件"),
        (draw("start A g", "g end: default", "g B end"), "「g-B」（g → B）没有条件"),
        (draw("start A g", "g A: amount > 5", "g end: default"), "循环不止"),
        (draw("start A A"), "循环不止：userTask「A」 → userTask「A」"),
        (draw("start A g end", g='default="start-A"'), "默认分支「start-A」不是从它出发的"),
        (draw("start A end", extra='<userTask id="A"/>'), "id「A」与其他元素重复"),
        (draw("start A end", extra='<userTask name="甲"/>'), "userTask「甲」应有 id"),
        (draw(f"start {'A' * 101} end"), "不超过 100 个字符"),
        (draw("start A end", extra='<sequenceFlow id="f" sourceRef="A" targetRef="X"/>'), "找不到 targetRef「X」"),
        (draw("start A end", A='v:slot="2"'), "应属于命名空间 urn:xunbi:approvals"),
        (draw("start A end").replace("</process>", '</process><process id="q"><userTask/></process>'), "process「q」"),
        (draw().replace('<process id="p"></process>', ""), "没有流程"),
        (draw("start " + " ".join(f"T{n}" for n in range(199)) + " end"), "最多有 200 个节点"),
        (guarded(" || ".join(f"f{n}" for n in range(100))), "exclusiveGateway「g」的条件过于复杂"),
    ],
    ids=lambda value: value if len(value) < 80 else "",
)
def test_a_diagram_that_cannot_run_is_refused(xml, reason):
    assert reason in refusal(xml)


def test_a_diagram_with_more_paths_than_could_be_walked_is_read():
    diamonds = [line for n in range(90) for line in (f"g{n} T{n} g{n + 1}: amount > {n}", f"g{n} g{n + 1}: default")]
    diagram = read(draw("start g0", *diamonds, "g90 end"))
    assert [step.slot for step in diagram.route({"amount": 3}).steps] == [1, 2, 3]
    assert len(diagram.steps) == 90
