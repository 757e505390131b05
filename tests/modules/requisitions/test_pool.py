"""A requisition line's quantity leaves the pool with a project, and comes back with whatever is not bought."""

import pytest

from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry, draft
from tests.support.world import requisition_line


@pytest.fixture
def line(world):
    return requisition_line(world.buyer, 100)


def available(world, line):
    return world.buyer.get("purchaseMaterial/detail", id=line.pk)["availableNum"]


def try_take(world, line, *quantities, buyer=None, **head):
    rows = [{"smId": line.pk, "smNum": quantity, "smName": "改名"} for quantity in quantities]
    return (buyer or world.buyer).try_post("project/submit", draft([world.a], rows, **head))


def test_projects_share_a_line_up_to_its_quantity(world, line):
    assert try_take(world, line, "60").data["productList"][0]["smName"] == "圆钢"
    with nothing_written():
        assert "40" in try_take(world, line, "40.0001").errors["productList.0.smNum"]
        assert list(try_take(world, line, "30", "30").errors) == ["productList.1.smNum"]
    assert world.buyer.ids("purchaseMaterial", pickable="true") == [line.pk]
    assert try_take(world, line, None).data["productList"][0]["smNum"] == "40"
    assert "已全部询价" in try_take(world, line, None).errors["productList.0.smId"]
    assert world.buyer.ids("purchaseMaterial", pickable="true") == []


def test_editing_or_removing_a_draft_gives_back(world, line):
    project = try_take(world, line, "100").data
    assert world.buyer.post("project/submit", project)["productList"][0]["smNum"] == "100"
    try_take(world, line, "101", id=project["id"]).refusal(400)
    assert available(world, line) == "0"
    assert try_take(world, line, "30", id=project["id"]).status == 200
    assert available(world, line) == "70"
    world.buyer.post("project/remove", ids=project["id"])
    assert available(world, line) == "100"


@pytest.mark.parametrize(("state", "status"), [(0, 400), (1, 400), (2, 200), (3, 200), (4, 400)])
def test_only_an_approved_requisition_can_be_sourced(world, state, status):
    assert try_take(world, requisition_line(world.buyer, 1, approval_state=state), "1").status == status


def test_a_line_outside_the_buyers_scope_cannot_be_taken(world, line):
    for stranger in (world.buyer2, world.foreign_admin):
        assert list(try_take(world, line, "1", buyer=stranger, procurementType=1).errors) == ["productList.0.smId"]


def test_a_deserted_or_failed_project_gives_everything_back(world, travel, line):
    failed, _deserted = (Inquiry(world, travel, [{"smId": line.pk, "smNum": n}]) for n in ("70", "30"))
    failed.quote(world.a, "1")
    failed.close().determine((0, world.a, "70"))
    assert available(world, line) == "30"
    assert failed.try_fail().status == 200
    assert available(world, line) == "100"


def test_an_ended_project_gives_back_what_was_unawarded_or_rejected(world, travel, line):
    inquiry = Inquiry(world, travel, [{"smId": line.pk}])
    inquiry.quote(world.a, "1")
    inquiry.quote(world.b, "1")
    inquiry.close().award((0, world.a, "55.5"), (0, world.b, "20"))
    inquiry.reject(world.b)
    inquiry.award()
    assert available(world, line) == "0"
    inquiry.accept(world.a)
    assert available(world, line) == "44.5"
