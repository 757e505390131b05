import pytest

from core.identity.actors import actor_for
from core.kernel.actor import acting_as
from modules.orders.models import PurchaseOrder
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry
from tests.support.sweep import places, sweep
from tests.support.world import holder_of, requisition_line, role

PARTS = "purchaseMaterialVOList"


@pytest.fixture
def won(world, travel):
    return Inquiry(world, travel, ["100"]).won_by(world.a, "12.34")


def part(inquiry, num, **more):
    return {"productId": inquiry.lines[0], "num": num, **more}


def test_of_100_with_60_ordered_41_is_refused_and_40_accepted(world, won):
    won.order(part(won, "60"))
    with nothing_written():
        assert "最多还能下单 40" in won.try_order(part(won, "41")).errors[f"{PARTS}.0.num"]
        assert list(won.try_order(part(won, "21"), part(won, "20")).errors) == [f"{PARTS}.1.num"]
    [line] = world.buyer.get("purchaseOrder/orderable", projectId=won.id)
    assert (line["orderedNum"], line["leftNum"]) == ("60", "40")
    won.order(part(won, "40"))
    assert [won.try_order().status, won.try_order(part(won, "1")).status] == [409, 409]
    assert [(order["spoCode"], order["total"]) for order in won.orders()] == [
        ("PO2030030002", "493.60"),
        ("PO2030030001", "740.40"),
    ]


def test_the_project_alone_orders_what_is_left(won):
    won.order(part(won, "0.5"))
    assert [order["total"] for order in won.order()] == ["1227.83"]


def test_a_new_order_has_the_history_that_saving_it_would_have_left(world, won):
    [made] = won.order()
    with acting_as(actor_for(world.buyer.user)):
        order = PurchaseOrder.objects.get(pk=made["id"])
        order.save()
    created, saved = order.history.order_by("history_id").values()
    assert (created["history_type"], created["history_user_id"]) == ("+", world.buyer.user.pk)
    assert {name for name in saved if saved[name] != created[name]} == {"history_id", "history_type"}


def test_an_empty_selection_orders_nothing(world, won):
    with nothing_written():
        refused = world.buyer.try_post("purchaseOrder/saveReqPurchaseOrder", {"projectId": won.id, PARTS: []})
    assert refused.errors == {PARTS: "请选择至少一条数据"}


def test_another_projects_award_cannot_be_ordered_here(world, travel, won):
    other = Inquiry(world, travel).won_by(world.b, "1")
    [award] = world.buyer.get("purchaseOrder/orderable", projectId=other.id)
    for stray in ({"id": award["id"]}, part(other, "1"), {"num": "1"}):
        assert list(won.try_order(stray).errors) == [f"{PARTS}.0.id"]


def test_only_what_is_accepted_is_ordered_and_each_supplier_sees_its_own(world, travel):
    inquiry = Inquiry(world, travel)
    inquiry.quote(world.a, "1")
    inquiry.quote(world.b, "2")
    inquiry.close().award((0, world.a, "6"), (0, world.b, "4"))
    inquiry.try_order().refusal(409)
    inquiry.accept(world.a, world.b)
    assert list(inquiry.try_order(part(inquiry, "1")).errors) == [f"{PARTS}.0.supplierId"]
    [of_b] = inquiry.order(part(inquiry, "4", supplierId=world.b.supplier_id))
    [of_a] = world.manager.post("purchaseOrder/saveReqPurchaseOrder", {"projectId": inquiry.id})

    assert (of_a["total"], of_b["total"]) == ("6.00", "8.00")
    seen = [each.ids("purchaseOrder") for each in (world.a, world.b, world.c, world.buyer, world.buyer2)]
    assert seen == [[of_a["id"]], [of_b["id"]], [], [of_a["id"], of_b["id"]], []]


def test_orders_split_by_organisation_purchase_type_and_management_mode(world, travel):
    alike = {"purchasing_org": world.company}
    variants = [
        alike,
        alike,
        {"purchasing_org": world.quality},
        {**alike, "purchase_type": 2},
        {**alike, "mode": "寄售"},
    ]
    lines = [{"smId": requisition_line(world.buyer, 1, **variant).pk} for variant in variants]
    orders = Inquiry(world, travel, lines).won_by(world.a, "1", "2", "10", "20", "40").order()
    assert [order["total"] for order in orders] == ["3.00", "10.00", "20.00", "40.00"]


def test_a_role_without_the_price_columns_finds_no_price(world, won):
    won.order()
    scopes = [
        {"resource": "purchaseOrder", "type": 1, "visible_fields": f"spoCode,supplierId,{PARTS}"},
        {"resource": "orderLine", "type": 1, "visible_fields": "smName,num"},
    ]
    storekeeper = holder_of(role("purchaseorder_view", scopes=scopes))
    answers = sweep(storekeeper)
    assert places(answers, "螺栓0")
    assert places(answers, "12.34", "13.94", "1234.00", ">1234<", "1394.42", "160.42") == []
    for probe in ({"total_ge": "1000"}, {"taxTotalPrice": "1394.42"}, {"descs": "total"}):
        storekeeper.try_get("purchaseOrder/page", **probe).refusal(400)


@pytest.mark.parametrize("blank", ["", None])
def test_a_blank_quantity_is_not_taken_for_all_that_is_left(world, travel, blank):
    inquiry = Inquiry(world, travel).won_by(world.a, "1")
    assert list(inquiry.try_order({"productId": inquiry.lines[0], "num": blank}).errors) == [
        "purchaseMaterialVOList.0.num"
    ]
