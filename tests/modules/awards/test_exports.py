from tests.core.sheets.files import rows_of
from tests.support.inquiry import Inquiry
from tests.support.world import holder_of, role

WINNERS = "product/exportWinSupplier"


def columns(answer, *names):
    header, *rows = answer.sheet.values
    return [[row[header.index(name)] for name in names] for row in rows]


def test_winners_are_exported_once_announced_and_while_they_stand(world, travel):
    inquiry = Inquiry(world, travel, ["2.5", "3"])
    inquiry.quote(world.a, "4.05", "9.00")
    inquiry.quote(world.b, None, "8.01", typed="invoiceQuoted")
    awards = [(1, world.b, "3"), (0, world.a, "2.5")]

    def export(caller=world.buyer):
        return caller.try_get(WINNERS, projectId=inquiry.id)

    assert "密封" in export(world.root).refusal(403)
    inquiry.close().determine(*awards)
    assert export().refusal(409) == "该项目还没有中标供应商（项目当前状态为“报价结束”）"
    inquiry.award(*awards)
    inquiry.accept(world.a)
    assert columns(
        export(), "供应商", "物料编码", "中标数量", "含税单价", "不含税金额", "税额", "价税合计", "状态"
    ) == [
        ["甲字号五金", "LS0", 2.5, 4.58, 10.13, 1.32, 11.45, "已接受"],
        ["乙字号机电", "LS1", 3, 8.01, 21.27, 2.76, 24.03, "待接受"],
        ["合计", None, None, None, 31.4, 4.08, 35.48, None],
    ]
    assert [export(each).status for each in (world.a, world.buyer2, world.foreign_admin)] == [403, 404, 404]
    inquiry.reject(world.b)
    assert columns(export(), "供应商", "价税合计") == [["甲字号五金", 11.45], ["合计", 11.45]]


def test_orders_are_exported_with_their_lines_as_each_reader_may_see_them(world, travel, monkeypatch):
    monkeypatch.setattr("core.crud.export.CHUNK", 2)
    inquiry = Inquiry(world, travel, ["1", "2", "5"])
    inquiry.quote(world.a, "10.50", "0.25")
    inquiry.quote(world.b, None, None, "7.77")
    inquiry.close().award((0, world.a, "1"), (1, world.a, "2"), (2, world.b, "5"))
    inquiry.accept(world.a, world.b)
    inquiry.order()
    shown = ("供应商", "价税合计", "物料名称", "数量", "订单明细.价税合计")
    of_a = [["甲字号五金", 12.44, "螺栓0", 1, 11.87], ["甲字号五金", None, "螺栓1", 2, 0.57]]

    def export(caller):
        return caller.try_get("purchaseOrder/export", ascs="id")

    assert columns(export(world.buyer), *shown) == [*of_a, ["乙字号机电", 43.9, "螺栓2", 5, 43.9]]
    assert columns(export(world.a), *shown) == of_a
    assert set(rows_of(export(world.buyer).content)[0]) - set(rows_of(export(world.a).content)[0]) == {"请购单号"}
    only_numbers = {"resource": "purchaseOrder", "type": 1, "visible_fields": "spoCode"}
    assert rows_of(export(holder_of(role("purchaseorder_view", scopes=[only_numbers]))).content)[0] == ["订单编号"]
