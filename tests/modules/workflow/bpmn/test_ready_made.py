"""The demo's diagrams, and the one that a new model starts from."""

from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import fixtures
from core.kernel.errors import Invalid
from modules.workflow.bpmn import Field, FieldType, read, starter

FLOWS = Path(fixtures.__file__).parent / "flows"


def demo(key):
    return read((FLOWS / f"{key}.bpmn20.xml").read_bytes())


def assert_all_drawn(xml):
    root = ElementTree.fromstring(xml)
    drawn = [each.get("bpmnElement") for each in root.find(".//{*}BPMNPlane")]
    assert sorted(drawn) == sorted(each.get("id") for each in root.find("{*}process"))
    ids = [each.get("id") for each in root.iter() if each.get("id")]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("key", "levels"),
    [
        ("project-change", 1),
        ("supplier-warehousing", 2),
        ("pre-publication", 1),
        ("bid-process", 3),
        ("contract-award", 2),
    ],
)
def test_each_demo_diagram_deploys_without_a_remark(key, levels):
    diagram = demo(key)
    diagram.check([Field("amount", "金额", FieldType.NUMBER)], levels)
    assert (diagram.key, diagram.notes) == (key, [])
    assert [step.slot for step in diagram.steps] == list(range(1, levels + 1))
    assert_all_drawn(diagram.xml)


def test_an_award_takes_three_levels_from_fifty_thousand_yuan():
    diagram = demo("bid-process")
    small, large = (diagram.route({"amount": Decimal(amount)}) for amount in ("49999.99", "50000.00"))
    assert [step.name for step in small.steps] == ["一级审批"]
    assert small.trail == ["start", "flow1", "review1", "flow2", "byAmount", "small", "end"]
    assert [step.name for step in large.steps] == ["一级审批", "二级审批", "三级审批"]


def test_a_starter_keeps_its_name_as_text():
    diagram = read(starter("award-2", '<b>"甲" & {乙}</b>', 2))
    assert (diagram.key, diagram.name, diagram.notes) == ("award-2", '<b>"甲" & {乙}</b>', [])
    assert [(step.name, step.slot) for step in diagram.steps] == [("第 1 级审批", 1), ("第 2 级审批", 2)]


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.text(), st.text(st.characters()), st.integers(1, 5))
@example("start", "\0\ud800", 1)
@example("flow1_di", "", 1)
@example("9" * 300, "名" * 300, 5)
def test_any_key_and_name_give_a_starter_that_deploys(key, name, levels):
    diagram = read(starter(key, name, levels))
    diagram.check([], levels)
    assert len(diagram.route({}).steps) == levels
    assert_all_drawn(diagram.xml)


def test_a_starter_needs_a_level():
    with pytest.raises(Invalid, match="审批级数"):
        starter("key", "名称", 0)
