"""A requisition line says where it is now."""

from tests.support.inquiry import Inquiry
from tests.support.purchasing import (
    PARTS,
    handle,
    line_of,
    negotiated_order,
    order_of,
    take_back,
    try_assign,
    whereabouts,
)
from tests.support.sweep import places, sweep
from tests.support.world import requisition_line


def progress(caller):
    [head] = caller.records("requisitionPurchase")
    assert caller.ids("requisitionPurchase", finishState=head["finishState"]) == [head["id"]]
    assert caller.ids("requisitionPurchase", finishState=2 - head["finishState"]) == []
    return head["finishState"], head["failBid"]


def test_a_line_is_followed_from_the_pool_to_its_orders(world, travel):
    def now():
        return line_of(world.buyer, pk)["statusName"], whereabouts(world.buyer, pk)

    pk = requisition_line(world.buyer, 10).pk
    assert now() == ("待采购", ("10", "0", "0", "0"))
    inquiry = Inquiry(world, travel, [{"smId": pk}], invited=[world.a])
    inquiry.quote(world.a, "1")
    inquiry.close().award((0, world.a, "7"))
    assert now() == ("询价中", ("0", "10", "0", "0"))
    inquiry.accept(world.a)
    assert now() == ("待采购", ("3", "0", "7", "0"))
    offline = negotiated_order(world.buyer, pk, world.b)
    assert (now(), progress(world.buyer)) == (("待下单", ("0", "0", "7", "3")), (0, 0))
    [awarded] = inquiry.order()
    assert (now(), progress(world.buyer)) == (("已下单", ("0", "0", "0", "10")), (2, 0))
    take_back(world, awarded, "2")
    assert (now(), progress(world.buyer)) == (("线下议价", ("2", "0", "0", "8")), (0, 0))
    handle(world.buyer, "terminate", pk)
    assert (now(), progress(world.buyer)) == (("已终止", ("2", "0", "0", "8")), (2, 0))

    trace = world.buyer.get("purchaseMaterial/trace", id=pk)
    assert [(each["projectId"], each["num"], each["openNum"]) for each in trace["projects"]] == [
        (inquiry.id, "10", "0")
    ]
    assert [(each["spoId"], each["num"], each["returnedNum"]) for each in trace["orders"]] == [
        (offline["id"], "3", "0"),
        (awarded["id"], "7", "2"),
    ]
    assert order_of(world.buyer, awarded)[PARTS][0]["smId"] == offline[PARTS][0]["smId"] == pk


def test_a_failed_projects_line_is_back_in_the_pool_and_marked(world, travel):
    pk = requisition_line(world.buyer, 10).pk
    assert Inquiry(world, travel, [{"smId": pk}], invited=[world.a]).close().stage == "failed"
    assert (line_of(world.buyer, pk)["failBid"], progress(world.buyer)) == (2, (0, 1))
    Inquiry(world, travel, [{"smId": pk}], invited=[world.a]).won_by(world.a, "1")
    assert (line_of(world.buyer, pk)["failBid"], progress(world.buyer)) == (99, (0, 0))


def test_a_colleagues_project_and_order_count_but_are_not_named(world, travel):
    pk = requisition_line(world.buyer, 10).pk
    Inquiry(world, travel, [{"smId": pk, "smNum": "4"}], invited=[world.a]).won_by(world.a, "1").order()
    assert try_assign(world.manager, world.buyer2, pk).status == 200
    assert whereabouts(world.buyer2, pk) == ("6", "0", "0", "4")
    trace = world.buyer2.get("purchaseMaterial/trace", id=pk)
    assert [(each["projectName"], each["num"]) for each in trace["projects"]] == [(None, "4")]
    assert [(each["spoCode"], each["supplierName"], each["num"]) for each in trace["orders"]] == [(None, None, "4")]
    world.buyer.try_get("purchaseMaterial/trace", id=pk).refusal(404)


def test_a_supplier_learns_nothing_of_the_requisition_or_of_a_return_that_was_not_agreed(world):
    line = requisition_line(world.buyer, 10, inventory_org="保密库存组织")
    order = negotiated_order(world.buyer, line.pk, world.a, buyerNote="还能再压价")
    world.buyer.post("accept/submit", {"orderLineId": order[PARTS][0]["id"], "content": "别家更便宜"})
    answers = sweep(world.a)
    assert places(answers, order["spoCode"])
    assert places(answers, line.requisition.number, "保密库存组织", "还能再压价", "别家更便宜", "returningNum") == []
    world.a.try_get("purchaseOrder/page", srpCode=line.requisition.number).refusal(400)
