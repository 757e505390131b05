"""The comparison, the quotes and the results as workbooks, over two rounds."""

from tests.modules.quoting.test_sheet import EXPORT, Sheet, terms, upload
from tests.support.calendar import DAY, SECOND, from_now, wire
from tests.support.caller import Caller
from tests.support.inquiry import Inquiry, typed_line
from tests.support.workbooks import pages_of

GRID, DETAIL = "productSupplierQuoted/exportQuotedPriceComparison", "productSupplierQuoted/exportQuotedPriceDetail"
RESULT, WINNERS = "determineSupplier/exportWinBidResult", "product/exportWinSupplier"
A, B = "甲字号五金", "乙字号机电"


def change_price(inquiry, line, supplier, price):
    offer = {"projectId": inquiry.id, "productId": inquiry.lines[line], "supplierId": supplier.supplier_id}
    body = {**offer, "finalPrice": price, "finalTaxRate": "0.13", "note": "=电话议价"}
    inquiry.buyer.post("determineSupplier/changePrice", body)


def test_the_comparison_the_quotes_and_the_result_say_what_the_pages_do(world, travel):
    lines = [{**typed_line("2.5"), "smName": "=SUM(1+1)"}, "3", "7", "1", "4"]
    inquiry = Inquiry(world, travel, lines, name="=R&D 询价")
    inquiry.quote(world.a, "4.05", "9.00", "5.00", "1.00", "2.00")
    inquiry.quote(world.b, "4.05", "8.01", None, "0.50", "3.00")

    def export(path, caller=world.buyer, **query):
        return caller.try_get(path, projectId=inquiry.id, **query)

    for path in (GRID, DETAIL, RESULT):
        assert "密封" in export(path, world.root).refusal(403)
    inquiry.close()
    assert "还没有确定供应商" in export(RESULT).refusal(409)
    assert "没有二次询价" in export(GRID, isSecond=2).refusal(409)
    change_price(inquiry, 4, world.b, "1.90")
    failing = {"projectId": inquiry.id, "productIds": [inquiry.lines[3]], "reason": "需求取消"}
    world.buyer.post("determineSupplier/fail", failing)

    pages = pages_of(export(GRID))
    grid = pages["比价表"]
    assert all(fact in grid.text for fact in ("=R&D 询价", "首轮报价", "按不含税价比较", "开标时间", "导出时间"))
    amounts = [f"{name}.不含税金额" for name in (A, B)]
    assert grid.shown("物料名称", f"{A}.不含税单价", f"{B}.不含税单价", *amounts, "最低价.供应商") == [
        ["=SUM(1+1)", "★4.05", "★4.05", 10.13, 10.13, f"并列：{A}、{B}"],
        ["螺栓1", 9, "★8.01", 27, 24.03, B],
        ["螺栓2", "★5", "未报价", 35, None, A],
        ["螺栓3", 1, 0.5, "已流标", "已流标", "已流标：需求取消"],
        ["螺栓4", 2, "★△1.9", 8, 7.6, B],
        ["合计", None, None, "★80.13", 41.76, A],
        ["报价情况", None, None, "已报齐", "未报齐 3/4", None],
    ]
    changed = pages["改价记录"].shown("供应商", "供应商原报价.不含税单价", "改价后.不含税单价", "改价原因")
    assert changed == [[B, 3, 1.9, "=电话议价"]]
    with_tax = pages_of(export(GRID, isRate=1))
    totals = [float(each["invoiceTotalQuoted"]) for each in inquiry.comparison()["quotedSupplierList"]]
    assert with_tax["供应商汇总"].shown("价税合计") == [[f"★{totals[0]}"], [totals[1]]]
    assert all(with_tax["比价表"].adds_up(f"{name}.价税合计", total=-2) for name in (A, B))
    assert pages_of(export(DETAIL))["报价明细"].shown("供应商", "不含税单价", "税额", "说明")[5:] == [
        [B, "★4.05", 1.32, "并列最低价"],
        [B, "★8.01", 3.12, "最低价"],
        [B, "未报价", None, None],
        [B, 0.5, "已流标", "已流标：需求取消"],
        [B, "★△1.9", 0.99, "最低价；采购方改价，供应商原报不含税 3.00（税率 13%）：=电话议价"],
    ]

    awards = [(0, world.a, "2.5"), (1, world.a, "1"), (2, world.a, "7"), (4, world.b, "4")]
    inquiry.determine(*awards, note=f"比{B}交期短", determineRemark="综合交期")
    assert "尚未生效" in pages_of(export(RESULT))["中标结果"].sheet["A1"].value
    assert "没有中标记录" in export(RESULT, world.a).refusal(409)
    inquiry.award(*awards, note=f"比{B}交期短", determineRemark="综合交期")
    pages = pages_of(export(RESULT))
    result = pages["中标结果"]
    assert result.shown("供应商", "中标数量", "价税合计", "说明") == [
        [A, 2.5, 11.45, "并列最低价"],
        [A, 1, 10.17, "高于最低价 8.01"],
        [A, 7, 39.55, "唯一报价"],
        [B, 4, 8.59, "最低价；采购方改价，供应商原报不含税 3.00（税率 13%）：=电话议价"],
        [None, None, 69.76, None],
    ]
    assert all(result.adds_up(name) for name in ("不含税金额", "税额", "价税合计"))
    assert "定标说明：综合交期" in result.text
    assert pages["供应商汇总"].shown("供应商", "价税合计") == [[A, 61.17], [B, 8.59], ["合计", 69.76]]
    assert pages["未定标物料"].shown("未定标数量", "说明") == [[2, "未定标"], [1, "已流标：需求取消"]]
    winners = pages_of(export(WINNERS))["中标供应商"]
    assert (winners.sheet["A1"].value, winners.sheet.max_row, len(winners.names)) == ("供应商", 6, 15)

    ticket = world.a.post("blade-auth/ticket")["token"]
    (own,) = pages_of(export(RESULT, Caller(), token=ticket)).values()
    assert own.shown("价税合计") == [[11.45], [10.17], [39.55], [61.17]]
    assert not any(secret in own.text for secret in (B, "8.01", "交期", "最低", "议价"))
    inquiry.reject(world.b)
    assert "原报不含税 3.00" in pages_of(export(RESULT, world.b))["已拒绝或已撤回"].text
    pages = pages_of(export(RESULT))
    assert pages["中标结果"].shown("价税合计")[-1] == [61.17]
    assert pages["已拒绝或已撤回"].shown("供应商", "状态")[0] == [B, "已拒绝"]
    assert [export(GRID, each).status for each in (world.a, world.buyer2, world.foreign_admin)] == [403, 404, 404]
    assert [export(RESULT, each).status for each in (world.c, world.d, world.buyer2)] == [409, 404, 404]


def test_the_second_round_has_sheets_of_its_own_and_is_sealed_again(world, travel):
    inquiry = Inquiry(world, travel, ["2", "3", "1"], invoiceType=1)
    inquiry.quote(world.a, "10", "20")
    inquiry.quote(world.b, "9", "21")
    of_first_round = Sheet(inquiry, world.a).content
    inquiry.close()
    start, end = from_now(60 * SECOND), from_now(DAY)
    period = {"secondStartTime": wire(start), "secondEndTime": wire(end)}
    world.buyer.post("project/secondInquiry", {"id": inquiry.id, **period})
    travel(start + SECOND)

    def export(path, caller=world.root, **query):
        return caller.try_get(path, projectId=inquiry.id, **query)

    assert export(EXPORT, world.c).status == 409
    sheet = Sheet(inquiry, world.a)
    assert (sheet.column("首轮报价"), sheet.column("单价")) == ([10, 20, None], [None] * 3)
    assert "不是本轮的报价单" in upload(inquiry, world.a, of_first_round).refusal(400)
    assert "首轮的价格不能改" in upload(inquiry, world.a, sheet.filled({"单价": 8}, {"首轮报价": 19})).refusal(400)
    upload(inquiry, world.a, sheet.filled({"单价": 8}, {"单价": 19}))
    sheet = Sheet(inquiry, world.a)
    assert "沿用首轮报价" in upload(inquiry, world.a, sheet.filled({}, {"单价": None})).data["notes"][0]
    assert [each[0] for each in terms(inquiry, world.a).values()] == ["8.00", "20.00"]
    assert Sheet(inquiry, world.colleague_of_a).column("单价") == [None] * 3

    for path in (GRID, DETAIL, RESULT, WINNERS):
        assert "密封" in export(path, isSecond=2).refusal(403)
    first = [[10, "★9"], ["★20", 21], ["未报价", "未报价"]]
    assert pages_of(export(GRID))["比价表"].shown(f"{A}.单价", f"{B}.单价")[:3] == first
    travel(end + SECOND)
    assert pages_of(export(GRID))["比价表"].shown(f"{A}.单价", f"{B}.单价")[:3] == first
    grid = pages_of(export(GRID, isSecond=2))["比价表"]
    assert grid.shown(f"{A}.首轮单价", f"{A}.单价", f"{A}.金额", f"{B}.单价", "最低价.供应商")[:4] == [
        [10, "★8", 16, 9, A],
        [20, "★20", 60, 21, A],
        [None, "未报价", None, "未报价", "无人报价"],
        [None, None, 76, None, None],
    ]
    remarks = pages_of(export(DETAIL, isSecond=2))["报价明细"].shown("说明")
    assert remarks[:2] == [["最低价"], ["最低价；沿用首轮报价"]]
