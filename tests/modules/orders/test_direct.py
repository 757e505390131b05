"""Orders that need no inquiry: from an annual contract, or on terms agreed offline."""

from datetime import datetime, time

import pytest

from core.kernel import clock
from tests.support.calendar import DAY, SECOND, from_now, wire
from tests.support.contracts import TODAY, contract, day, material, wanted
from tests.support.database import nothing_written
from tests.support.purchasing import (
    ANNUAL,
    OFFLINE,
    PARTS,
    handle,
    line_of,
    negotiated_order,
    order_of,
    terms,
    titles,
    try_order,
    whereabouts,
)
from tests.support.world import blacklist, requisition_line

AMOUNTS = ("taxUnitPrice", "taxTotalPrice", "costAmount", "taxAccrued", "total")


def in_negotiation(world, quantity=3, **options):
    pk = requisition_line(world.buyer, quantity, **options).pk
    handle(world.buyer, "negotiate", pk)
    return pk


def try_save(world, *rows):
    return world.buyer.try_post("purchaseMaterial/saveTerms", {PARTS: rows})


def by_contract(world):
    contract(world)
    return try_order(world.buyer, ANNUAL, {"smId": wanted(world.buyer)}).data[0]


def by_negotiation(world):
    return negotiated_order(world.buyer, requisition_line(world.buyer, 3).pk, world.a)


@pytest.mark.parametrize(("place", "order_type"), [(by_contract, 2), (by_negotiation, 3)])
def test_a_tax_inclusive_price_is_kept_as_typed(world, place, order_type):
    order = order_of(world.buyer, place(world))
    [line] = order[PARTS]
    assert [line[wire] for wire in AMOUNTS] == ["8.01", "24.03", "21.2655", "2.7645", "21.27"]
    assert [order[wire] for wire in ("total", "taxAmount", "taxTotalPrice")] == ["21.27", "2.76", "24.03"]
    assert world.buyer.ids("purchaseOrder", orderType=order_type, srpCode=line["srpCode"]) == [order["id"]]
    assert line["srpId"] == line_of(world.buyer, line["smId"])["srpId"]
    assert titles(world.a) == [f"新的采购订单：{order['spoCode']}"]
    assert (world.a.ids("purchaseOrder"), world.b.ids("purchaseOrder")) == ([order["id"]], [])


def test_a_contract_serves_from_its_first_day_to_the_end_of_its_last(world, travel):
    contract(world, startDate=day(1), endDate=day(2))
    part = {"smId": wanted(world.buyer), "num": "1"}
    first, after = (datetime.combine(TODAY + days * DAY, time(), clock.ZONE) for days in (1, 3))
    for instant, status in ((first - SECOND, 409), (first, 200), (after - SECOND, 200), (after, 409)):
        travel(instant)
        assert try_order(world.buyer, ANNUAL, part).status == status


def test_of_several_contracts_the_buyer_names_one(world):
    contract(world)
    dearer = contract(world, material(price="9.00"), supplier=world.b)
    unrelated = contract(world, material(code="其他"))
    pk = wanted(world.buyer)
    assert "有多份年度合同" in try_order(world.buyer, ANNUAL, {"smId": pk}).errors[f"{PARTS}.0.sacId"]
    assert "不适用于" in try_order(world.buyer, ANNUAL, {"smId": pk, "sacId": unrelated["id"]}).refusal(409)
    seen_earlier = {"smId": pk, "sacId": dearer["id"], "taxUnitPrice": "8.50"}
    assert "合同价格已变化" in try_order(world.buyer, ANNUAL, seen_earlier).refusal(409)
    [order] = try_order(world.buyer, ANNUAL, {"smId": pk, "sacCode": dearer["sacCode"]}).data
    assert (order["sacId"], order["supplierId"], order["taxTotalPrice"]) == (dearer["id"], world.b.supplier_id, "27.00")
    assert [each["id"] for each in world.buyer.get("purchaseOrder/getReqOrderListAndContract")["records"]] == [
        order["id"]
    ]


def test_two_contracts_with_one_supplier_make_two_orders(world):
    contract(world, material("甲"), material("乙"))
    contract(world, material("丙"))
    orders = try_order(world.manager, ANNUAL, *({"smId": wanted(world.buyer, code)} for code in "甲丙乙")).data
    assert [(order["smCode"], order["buyerId"]) for order in orders] == [
        ("甲、乙", world.buyer.user.pk),
        ("丙", world.buyer.user.pk),
    ]


def test_a_line_is_ordered_in_parts_and_never_twice(world):
    contract(world)
    pk = wanted(world.buyer, quantity=100)
    click = {"smId": pk, "num": "30", "leftNum": "100"}
    assert try_order(world.buyer, ANNUAL, click).status == 200
    with nothing_written():
        assert "可下单数量已变化" in try_order(world.buyer, ANNUAL, click).refusal(409)
        assert "最多还能下单 70" in try_order(world.buyer, ANNUAL, {"smId": pk, "num": "71"}).errors[f"{PARTS}.0.num"]
        assert list(try_order(world.buyer, ANNUAL, {"smId": pk}, {"smId": pk}).errors) == [f"{PARTS}.1.smId"]
        assert list(try_order(world.buyer, ANNUAL, {"smId": pk, "num": ""}).errors) == [f"{PARTS}.0.num"]
        assert try_order(world.buyer, ANNUAL).errors == {PARTS: "请选择至少一条数据"}
        try_order(world.buyer2, ANNUAL, {"smId": pk}).refusal(404)
    assert try_order(world.buyer, ANNUAL, {"smId": pk}).data[0]["taxTotalPrice"] == "560.70"
    assert whereabouts(world.buyer, pk) == ("0", "0", "0", "100")
    try_order(world.buyer, ANNUAL, {"smId": pk}).refusal(409)


def test_each_route_takes_only_its_own_lines(world):
    contract(world)
    pk = wanted(world.buyer)
    assert "不在线下议价中" in try_order(world.buyer, OFFLINE, terms(pk, world.a)).refusal(409)
    try_save(world, terms(pk, world.a)).refusal(409)
    handle(world.buyer, "negotiate", pk)
    assert "已转为线下议价" in try_order(world.buyer, ANNUAL, {"smId": pk}).refusal(409)
    handle(world.buyer, "terminate", pk)
    assert "已终止采购" in try_order(world.buyer, OFFLINE, terms(pk, world.a)).refusal(409)


def test_saved_terms_show_their_totals_and_are_ordered_later(world):
    pk = in_negotiation(world)
    assert try_order(world.buyer, OFFLINE, {"smId": pk}).errors == {
        f"{PARTS}.0.supplierId": "第 1 行：单价或供应商不能为空"
    }
    assert try_save(world, terms(pk, world.a, "100.00", taxRate="0.09", buyerNote="电话议定")).status == 200
    line = line_of(world.buyer, pk)
    assert [line[wire] for wire in AMOUNTS[:-1]] == ["100.00", "300.00", "275.2294", "24.7706"]
    [order] = try_order(world.buyer, OFFLINE, {"smId": pk}, address="二号库", note="周一送").data
    assert [order_of(world.buyer, order)[PARTS][0][wire] for wire in AMOUNTS[:-1]] == [
        line[wire] for wire in AMOUNTS[:-1]
    ]
    assert (order["address"], order["note"]) == ("二号库", "周一送")


@pytest.mark.parametrize(
    ("changes", "wire", "message"),
    [
        ({"taxUnitPrice": "-1"}, "taxUnitPrice", "含税单价不能为负数"),
        ({"taxUnitPrice": "0"}, "taxUnitPrice", "含税单价不能为空"),
        ({"taxUnitPrice": "八元"}, "taxUnitPrice", "单价输入不合法！"),
        ({"taxUnitPrice": "1.005"}, "taxUnitPrice", "单价输入不合法！"),
        ({"supplierId": None}, "supplierId", "供应商不能为空！"),
        ({"taxRate": "0.17"}, "taxRate", "发票税率不在可选范围内"),
    ],
)
def test_bad_terms_name_their_cell_and_save_no_row(world, changes, wire, message):
    good, bad = in_negotiation(world), in_negotiation(world)
    assert try_save(world, terms(good, world.a), terms(bad, world.a) | changes).errors == {
        f"{PARTS}.1.{wire}": f"第 2 行：{message}"
    }
    assert line_of(world.buyer, good)["taxUnitPrice"] is None


def test_nothing_is_ordered_from_a_blacklisted_or_foreign_supplier(world):
    contract(world)
    pk = in_negotiation(world)
    assert try_save(world, terms(pk, world.a)).status == 200
    blacklist(world.a)
    assert "黑名单" in try_order(world.buyer, OFFLINE, {"smId": pk}).errors[f"{PARTS}.0.supplierId"]
    assert list(try_order(world.buyer, OFFLINE, terms(pk, world.foreign_supplier)).errors) == [f"{PARTS}.0.supplierId"]
    try_order(world.buyer, ANNUAL, {"smId": wanted(world.buyer)}).refusal(409)


def test_an_impossible_total_or_delivery_time_orders_nothing(world):
    pk = in_negotiation(world, 1_000_000)
    with nothing_written():
        assert "金额过大" in try_order(world.buyer, OFFLINE, terms(pk, world.a, "999999.00")).errors[PARTS]
        late = try_order(world.buyer, OFFLINE, terms(pk, world.a), deliveryTime=wire(from_now(-DAY)))
        assert list(late.errors) == ["deliveryTime"]


def test_submit_makes_one_order_or_says_why_it_cannot(world):
    def submit(*parts):
        return try_order(world.buyer, "purchaseOrder/submit", *parts, orderType=3)

    first, second, consigned = in_negotiation(world), in_negotiation(world), in_negotiation(world, mode="寄售")
    assert submit(terms(first, world.a), terms(second, world.b)).errors == {PARTS: "单次只能选择一个供应商"}
    assert submit(terms(first, world.a), terms(consigned, world.a)).errors == {PARTS: "物料实时管理模式不同"}
    assert submit(terms(first, world.a), terms(second, world.a)).data["taxTotalPrice"] == "48.06"
