"""A requisition that changes in the ERP after it was synced."""

import copy
from decimal import Decimal

from modules.requisitions.models import Requisition
from tests.support.erp import counts, findings
from tests.support.inquiry import Inquiry
from tests.support.world import requisition_line


def quantities(erp):
    return [Decimal(line["smNum"]) for line in erp.lines("Q1")]


def state(world):
    return world.manager.records("requisitionPurchase")[0]["documentsState"]


def test_what_is_not_in_use_follows_the_erp(world, erp):
    bill = erp.put("Q1", {}, {}, {})
    erp.sync()
    ordered, changed, _ = erp.negotiable("Q1")
    erp.order_lines(ordered)
    bill["lines"][0]["note"], bill["lines"][1]["quantity"] = "加急", "12.5"
    bill["lines"][2] |= {"id": "new", "quantity": "7"}
    assert (counts(erp.sync()), quantities(erp)) == ({"changed": 1}, [10, Decimal("12.5"), 7])
    lines = erp.lines("Q1")
    assert ([line["acceptState"] for line in lines], lines[0]["reqNote"], lines[1]["id"]) == (
        [2, 2, 0],
        "加急",
        changed,
    )


def test_a_change_to_what_is_in_use_is_reported_and_nothing_is_written(erp):
    original = copy.deepcopy(erp.put("Q1", {}, {"name": "螺母"}))
    erp.sync()
    erp.order_lines(erp.negotiable("Q1")[0], num="4")
    before = erp.lines("Q1")
    for change, words in (
        (lambda bill: bill["lines"][0].update(quantity="3"), "“螺栓”在询价或已下单，ERP 中却修改了请购数量（10 → 3）"),
        (lambda bill: bill["lines"][0].update(unit="箱"), "单位（件 → 箱）"),
        (lambda bill: bill["lines"][0].update(id="again"), "ERP 中却删除了这一行"),
        (lambda bill: bill.update(state="draft"), "状态已变为“未审批”"),
        (lambda bill: bill.update(state="closed"), "状态已变为“已关闭”"),
        (lambda bill: bill.update(number="Q9"), "请购单号（Q1 → Q9）"),
    ):
        erp.books.put(bill := copy.deepcopy(original))
        bill["lines"][1]["quantity"] = "99"
        change(bill)
        report = erp.sync()
        [(kind, _, message)] = findings(report)
        assert (counts(report), kind, words in message) == ({"conflicts": 1}, "conflict", True), message
        assert erp.lines("Q1") == before
    erp.books.put(original)
    assert counts(erp.sync()) == {"unchanged": 1}


def test_a_line_in_a_project_is_in_use_too(world, erp, travel):
    bill = erp.put("Q1")
    erp.sync()
    [line] = erp.lines("Q1")
    world.buyer.post("purchaseMaterial/accept", {"ids": [line["id"]]})
    Inquiry(world, travel, [{"smId": line["id"], "smName": "螺栓", "smUnit": "件", "smNum": "10"}], joined=[])
    bill["state"] = "closed"
    assert (counts(erp.sync()), state(world)) == ({"conflicts": 1}, 3)


def test_approval_that_is_withdrawn_in_time_stops_the_buying(world, erp):
    bill = erp.put("Q1")
    erp.sync()
    terms = erp.terms(*erp.negotiable("Q1"))
    bill["state"] = "draft"
    assert (counts(erp.sync()), state(world)) == ({"changed": 1}, 0)
    assert "未审批通过" in world.buyer.try_post("purchaseOrder/autoOffSaveReqPurchaseOrder", terms).refusal(409)


def test_one_that_is_fully_ordered_may_close_or_vanish(world, erp):
    erp.order()
    erp.books.requisitions[0]["state"] = "closed"
    assert (counts(erp.sync()), state(world)) == ({"unchanged": 1}, 3)
    erp.books.requisitions.clear()
    assert findings(erp.sync()) == []


def test_a_line_that_comes_with_the_closing_is_not_for_buying(erp):
    erp.order()
    erp.put("Q1", {}, {}, state="closed")
    assert (counts(erp.sync()), quantities(erp)) == ({"conflicts": 1}, [10])


def test_one_that_has_vanished_is_reported_until_it_is_terminated(world, erp):
    erp.put("Q1")
    erp.sync()
    erp.books.requisitions.clear()
    assert findings(erp.sync(pkOrg="102")) == findings(erp.sync(endDate="2030-03-03")) == []
    [(kind, subject, message)] = findings(erp.sync())
    assert (kind, subject, "已查不到" in message) == ("conflict", "请购单 Q1", True)
    world.buyer.post("purchaseMaterial/terminate", {"ids": erp.negotiable("Q1"), "reason": "已删除"})
    assert findings(erp.sync()) == []


def test_a_removed_line_with_a_history_stays(erp):
    order = erp.order({}, {})
    erp.take_back(order, "10")
    bill = erp.books.requisitions[0]
    bill["note"] = "改"
    del bill["lines"][0]
    [(_, _, message)] = findings(erp.sync())
    assert ("有过询价或订单记录" in message, quantities(erp)) == (True, [10, 10])
    assert Requisition._base_manager.get().note == ""


def test_a_price_agreed_by_the_piece_is_not_kept_for_boxes(world, erp):
    bill = erp.put("Q1", {}, {})
    erp.sync()
    world.buyer.post("purchaseMaterial/saveTerms", erp.terms(*erp.negotiable("Q1")))
    bill["lines"][0]["unit"], bill["lines"][1]["quantity"] = "箱", "20"
    erp.sync()
    assert [line["taxUnitPrice"] for line in erp.lines("Q1")] == [None, "8.01"]


def test_a_typed_requisition_of_the_same_number_is_left_alone(world, erp):
    number = requisition_line(world.buyer, 5).requisition.number
    erp.put(number)
    assert "手工录入" in findings(erp.sync())[0][2]
    assert [line["smName"] for line in erp.lines(number)] == ["圆钢"]
