"""Typed requisitions, and what a project or an order pins in them."""

import pytest

from modules.requisitions.models import Requisition
from tests.support.database import nothing_written
from tests.support.inquiry import draft
from tests.support.purchasing import PARTS, handle, line_of, terms, try_assign
from tests.support.world import requisition_line

SUBMIT = "requisitionPurchase/submit"


def row(**values):
    return {"smCode": "ZC-1", "smName": "轴承", "smUnit": "个", "smNum": "10", **values}


@pytest.fixture
def typed(world):
    return world.buyer.post(SUBMIT, {"deptName": "一车间", PARTS: [row(), row(smName="螺母")]})


@pytest.fixture
def in_use(world, typed):
    world.buyer.post("project/submit", draft([world.a], [{"smId": typed[PARTS][0]["id"], "smNum": "6"}]))
    return typed


def with_first(requisition, **changes):
    first, second = requisition[PARTS]
    return {"id": requisition["id"], PARTS: [{**first, **changes}, second]}


def test_a_buyers_own_requisition_is_numbered_and_ready_to_buy(world, typed):
    assert (typed["srpCode"], typed["purchaseDate"], typed["purchaseNum"]) == ("QG2030030001", "2030-03-04", 2)
    assert len(world.buyer.ids("purchaseMaterial", pickable=1)) == 2
    assert world.buyer.get("requisitionPurchase/getBySrpId", srpId=typed["id"]) == typed
    assert world.buyer2.ids("requisitionPurchase") == []


def test_a_number_is_used_once_and_ours_step_round_a_typed_one(world):
    world.buyer2.post(SUBMIT, {"srpCode": "QG2030030001"})
    assert list(world.buyer.try_post(SUBMIT, {"srpCode": "QG2030030001"}).errors) == ["srpCode"]
    assert world.buyer.post(SUBMIT, {})["srpCode"] == "QG2030030002"


def test_only_requisitions_with_lines_are_listed_as_having_material(world, typed):
    assert world.buyer.try_post(SUBMIT, {PARTS: []}).errors == {PARTS: "物料信息不能为空"}
    world.buyer.post(SUBMIT, {})
    assert [each["id"] for each in world.buyer.get("requisitionPurchase/listHaveMaterial")["records"]] == [typed["id"]]


def test_what_a_project_holds_cannot_be_undercut(world, in_use):
    refused = [
        (with_first(in_use, smNum="5.9999"), f"{PARTS}.0.smNum"),
        (with_first(in_use, smUnit="箱"), f"{PARTS}.0.smUnit"),
        ({"id": in_use["id"], "documentsState": 0}, "documentsState"),
        ({"id": in_use["id"], "purchaseType": 2}, "purchaseType"),
        ({"id": in_use["id"], "srpCode": "另一个"}, "srpCode"),
    ]
    with nothing_written():
        for body, wire in refused:
            assert list(world.buyer.try_post(SUBMIT, body).errors) == [wire]
        world.buyer.try_post(SUBMIT, {"id": in_use["id"], PARTS: in_use[PARTS][1:]}).refusal(409)
        world.buyer.try_post("purchaseMaterial/remove", ids=in_use[PARTS][0]["id"]).refusal(409)
        assert "已用于项目或订单" in world.buyer.try_post("requisitionPurchase/remove", ids=in_use["id"]).refusal(409)
    assert world.buyer.post(SUBMIT, with_first(in_use, smNum="6"))[PARTS][0]["availableNum"] == "0"


def test_an_unused_requisition_is_removed_with_its_lines_and_their_terms(world, typed):
    pk = typed[PARTS][0]["id"]
    handle(world.buyer, "negotiate", pk)
    world.buyer.post("purchaseMaterial/saveTerms", {PARTS: [terms(pk, world.a)]})
    world.buyer.post("requisitionPurchase/remove", ids=typed["id"])
    assert world.manager.ids("purchaseMaterial") == []


def test_a_form_opened_before_a_line_was_handled_overwrites_nothing(world, typed):
    assert try_assign(world.manager, world.buyer2, typed[PARTS][0]["id"]).status == 200
    assert "已被他人修改" in world.manager.try_post(SUBMIT, with_first(typed, smNum="1")).refusal(409)


def test_saving_leaves_alone_the_lines_that_the_buyer_cannot_see(world, typed):
    given = typed[PARTS][0]["id"]
    assert try_assign(world.manager, world.buyer2, given).status == 200
    world.buyer.post(SUBMIT, world.buyer.get("requisitionPurchase/detail", id=typed["id"]))
    assert line_of(world.buyer2, given)["smNum"] == "10"
    assert "看不到的物料" in world.buyer.try_post("requisitionPurchase/remove", ids=typed["id"]).refusal(409)


def test_a_buyer_cannot_enlarge_or_pass_on_what_they_were_given(world, typed):
    given = requisition_line(world.buyer, 5)
    with nothing_written():
        world.buyer.try_post("purchaseMaterial/submit", {"id": given.pk, "smNum": "500"}).refusal(409)
        world.buyer.try_post("purchaseMaterial/submit", row(srpId=given.requisition_id)).refusal(409)
        passed_on = {"id": typed[PARTS][0]["id"], "buyerId": world.buyer2.user.pk}
        assert list(world.buyer.try_post("purchaseMaterial/submit", passed_on).errors) == ["buyerId"]
        moved = {"id": typed[PARTS][0]["id"], "srpId": given.requisition_id}
        assert list(world.buyer.try_post("purchaseMaterial/submit", moved).errors) == ["srpId"]


def test_a_synced_requisition_is_changed_in_the_erp(world, typed):
    Requisition._base_manager.update(erp_key="1001")
    assert "来自 ERP" in world.manager.try_post(SUBMIT, {"id": typed["id"], "note": "急"}).refusal(409)
    world.manager.try_post("purchaseMaterial/submit", {"id": typed[PARTS][0]["id"], "smNum": "1"}).refusal(409)


def test_agreed_terms_do_not_outlive_a_change_of_unit(world, typed):
    pk = typed[PARTS][0]["id"]
    handle(world.buyer, "negotiate", pk)
    world.buyer.post("purchaseMaterial/saveTerms", {PARTS: [terms(pk, world.a)]})
    assert world.buyer.post("purchaseMaterial/submit", {"id": pk, "smNum": "2"})["taxTotalPrice"] == "16.02"
    assert world.buyer.post("purchaseMaterial/submit", {"id": pk, "smUnit": "箱"})["taxUnitPrice"] is None


def test_the_form_starts_approved_though_the_column_does_not(world):
    fields = {each["wire"]: each for each in world.buyer.get("requisitionPurchase/meta")["fields"]}
    assert (fields["documentsState"]["initial"], Requisition().approval_state) == (3, 0)
    bodies = ({}, {"documentsState": None}, {"documentsState": 0})
    assert [world.buyer.post(SUBMIT, body)["documentsState"] for body in bodies] == [3, 3, 0]


def test_the_buyer_picker_names_only_buyers_and_those_who_have_a_line(world):
    requisition_line(world.reviewer, 1)
    ids = [each.user.pk for each in (world.buyer, world.reviewer, world.a)]
    named = world.manager.get("purchaseMaterial/options", field="buyerId", ids=",".join(map(str, ids)))
    assert [each["value"] for each in named] == ids[:2]
