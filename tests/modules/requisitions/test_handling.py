"""Lines go to buyers, who accept them and choose their route."""

import pytest
from django.conf import settings

from core.identity.models import User
from core.kernel.actor import as_system
from modules.catalog.models import MaterialCategory
from tests.support.database import nothing_written
from tests.support.inquiry import draft
from tests.support.purchasing import PARTS, handle, line_of, titles, try_assign, try_handle, whereabouts
from tests.support.signing_in import browser_of
from tests.support.world import HOME, holder_of, requisition_line, role


def category(code, *buyers, parent=None):
    with as_system(HOME):
        made = MaterialCategory.objects.create(name=code, code=code, parent=parent)
        made.buyers.set(each.user for each in buyers)
        return made


def typed(caller, *categories, **head):
    """The ids of a new requisition's lines, one in each category."""
    rows = [{"smName": "轴承", "smUnit": "个", "smNum": "5", "smClassId": each and each.pk} for each in categories]
    return [line["id"] for line in caller.post("requisitionPurchase/submit", {PARTS: rows, **head})[PARTS]]


def try_draft(world, pk, quantity="5", **head):
    return world.buyer.try_post("project/submit", draft([world.a], [{"smId": pk, "smNum": quantity}], **head))


@pytest.fixture
def awaited(world):
    steel = category("钢材", world.buyer)
    return typed(world.manager, steel, steel, srpCode="QG-1")


def test_a_line_goes_to_the_buyer_of_its_nearest_category_that_has_one(world):
    steel = category("钢材", world.buyer)
    bars, pipes = category("棒材", parent=steel), category("管材", world.buyer2, parent=steel)
    lines = [line_of(world.manager, pk) for pk in typed(world.manager, bars, pipes, category("其他"), None)]
    assert [line["buyerId"] for line in lines] == [world.buyer.user.pk, world.buyer2.user.pk, None, None]
    assert [line["statusName"] for line in lines] == ["待接收", "待接收", "待分配", "待分配"]


def test_a_disabled_buyer_is_given_nothing(world):
    steel = category("钢材", world.buyer2, parent=category("金属", world.buyer))
    User._base_manager.filter(pk=world.buyer2.user.pk).update(is_active=False)
    [pk] = typed(world.manager, steel)
    assert line_of(world.manager, pk)["buyerId"] == world.buyer.user.pk
    assert list(try_assign(world.manager, world.buyer2, pk).errors) == ["buyerId"]


def test_a_buyer_hears_once_of_a_requisition_and_only_when_it_is_approved(world, awaited):
    assert titles(world.buyer) == ["请购物料待接收：QG-1"]
    [pk] = typed(world.manager, category("电气", world.buyer2), srpCode="QG-2", documentsState=1)
    assert titles(world.buyer2) == []
    assert "未审批通过" in try_handle(world.buyer2, "accept", pk).refusal(409)
    world.manager.post("requisitionPurchase/submit", {"id": line_of(world.manager, pk)["srpId"], "documentsState": 2})
    assert titles(world.buyer2) == ["请购物料待接收：QG-2"]
    handle(world.buyer2, "accept", pk)


def test_a_line_is_bought_only_once_it_is_accepted(world, awaited):
    pk = awaited[0]
    assert world.buyer.ids("purchaseMaterial", pickable=1) == []
    assert "还没有被采购员接收" in try_draft(world, pk).errors["productList.0.smId"]
    for verb in ("negotiate", "terminate"):
        assert "还没有被采购员接收" in try_handle(world.buyer, verb, pk).refusal(409)
    handle(world.buyer, "accept", pk)
    assert world.buyer.ids("purchaseMaterial", pickable=1) == [pk]
    assert try_draft(world, pk).status == 200


def test_a_batch_is_changed_whole_or_not_at_all(world, awaited):
    handle(world.buyer, "accept", awaited[1])
    anothers = requisition_line(world.buyer2, 1).pk
    with nothing_written():
        assert try_handle(world.buyer, "accept", *awaited).refusal(409) == "“轴承”已接收"
        try_handle(world.buyer, "terminate", awaited[1], anothers).refusal(404)
        assert try_handle(world.buyer, "accept").errors == {"ids": "请选择至少一条数据"}
        try_handle(world.foreign_admin, "accept", awaited[0]).refusal(404)


def test_rejected_lines_are_reassigned_in_bulk(world, awaited):
    def assignment():
        return world.manager.records("requisitionPurchase")[0]["purchaseState"]

    assert try_handle(world.buyer, "reject", *awaited).errors == {"reason": "请填写拒收原因"}
    assert assignment() == 2
    own_lines = {"resource": "requisitionLine", "type": 2, "column": "buyerId"}
    outsider = holder_of(role("purchasematerial_view", "purchasematerial_assign", scopes=[own_lines]))
    handle(world.buyer, "reject", *awaited, reason="不归我管")
    assert titles(outsider) == []
    assert (titles(world.manager), assignment()) == (["请购物料被拒收"], 0)
    assert [line["reason"] for line in world.manager.records("purchaseMaterial", acceptState=-1)] == ["不归我管"] * 2

    assert try_assign(world.manager, world.buyer2, *awaited).status == 200
    assert (world.buyer.ids("purchaseMaterial"), world.buyer.ids("requisitionPurchase")) == ([], [])
    lines = world.buyer2.records("purchaseMaterial")
    assert [(line["acceptState"], line["reason"]) for line in lines] == [(0, None)] * 2
    assert (titles(world.buyer2), assignment()) == (["请购物料待接收：QG-1"], 2)


def test_only_a_buyer_of_this_tenant_can_be_given_a_line(world, awaited):
    for unfit in (world.reviewer, world.a, world.foreign_admin):
        assert list(try_assign(world.manager, unfit, *awaited).errors) == ["buyerId"]
    offered = {each["value"] for each in world.manager.get("purchaseMaterial/buyers")}
    assert offered == {each.user.pk for each in world.staff if each is not world.reviewer}


@pytest.mark.parametrize(
    ("verb", "state", "words"), [("terminate", -1, "已终止采购"), ("negotiate", 2, "已转为线下议价")]
)
def test_a_line_that_is_set_aside_leaves_the_pool_until_it_is_restored(world, verb, state, words):
    pk = requisition_line(world.buyer, 5).pk
    try_handle(world.buyer, "restore", pk).refusal(409)
    handle(world.buyer, verb, pk)
    assert world.buyer.ids("purchaseMaterial", inquirySheetState=state, selected=1) == [pk]
    assert words in try_draft(world, pk).errors["productList.0.smId"]
    handle(world.buyer, "restore", pk)
    assert world.buyer.ids("purchaseMaterial", inquirySheetState=0, selected=0) == [pk]
    assert try_draft(world, pk).status == 200
    assert "已全部询价或下单" in try_handle(world.buyer, verb, pk).refusal(409)


def test_a_draft_keeps_what_it_holds_of_a_line_whose_rest_is_terminated(world):
    pk = requisition_line(world.buyer, 10).pk
    project = try_draft(world, pk, "4").data["id"]
    handle(world.buyer, "terminate", pk)
    assert "不能再增加数量" in try_draft(world, pk, "5", id=project).errors["productList.0.smNum"]
    assert try_draft(world, pk, "3", id=project).status == 200
    assert whereabouts(world.buyer, pk) == ("7", "3", "0", "0")


def test_a_followed_link_cannot_restore_a_line(world):
    pk = requisition_line(world.buyer, 5).pk
    handle(world.buyer, "terminate", pk)
    browser = browser_of("buyer")
    token = browser.client.cookies[settings.CSRF_COOKIE_NAME].value
    browser.headers = {}
    browser.try_get("purchaseMaterial/backMaterial", smId=pk).refusal(403)
    assert line_of(world.buyer, pk)["inquirySheetState"] == -1
    browser.headers = {"X-CSRFToken": token}
    browser.get("purchaseMaterial/backMaterial", smId=pk)
    assert line_of(world.buyer, pk)["inquirySheetState"] == 0
