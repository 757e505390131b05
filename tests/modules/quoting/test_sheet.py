"""The supplier's quote sheet, out and back in."""

import logging
import tempfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.translation import trans_real

from core.files.models import StoredFile
from core.site.api import declared
from core.site.checkout import compiled_catalogues
from tests.core.sheets.files import opened, rewritten, rows_of, saved, send, text, xls, xlsx
from tests.support.caller import Answer, Caller
from tests.support.database import dump, nothing_written
from tests.support.inquiry import Inquiry
from tests.support.sweep import places

EXPORT, READ, UPLOAD = (f"productSupplierQuoted/{verb}QuotePrice" for verb in ("export", "read", "upload"))
LINES = [
    {"smCode": "004", "smName": "螺栓", "smSpec": "M8", "smUnit": "件", "smNum": "2.5", "buyerNote": "底价九元"},
    {"smCode": "004", "smName": "螺栓", "smSpec": "M8", "smUnit": "件", "smNum": "1000", "remark": "=SUM(1+1)"},
    {"smName": "合计", "smSpec": "同上", "smModel": "#N/A", "smUnit": "㎡", "smNum": "3"},
]


class Sheet:
    """A downloaded sheet, as rows to edit and to save in any format."""

    def __init__(self, inquiry, supplier):
        self.content = supplier.try_get(EXPORT, projectId=inquiry.id).content
        rows = rows_of(self.content)
        at = next(index for index, row in enumerate(rows) if row[0] in ("序号", "No."))
        self.top, self.header = rows[:at], rows[at]
        self.rows = [dict(zip(self.header, row, strict=True)) for row in rows[at + 1 :]]
        self.first = at + 2

    def column(self, name):
        return [row[name] for row in self.rows]

    def filled(self, *changes, order=None, without=(), save=xlsx):
        rows = [row | change for row, change in zip(self.rows, [*changes, *[{}] * len(self.rows)], strict=False)]
        rows = [rows[each] if isinstance(each, int) else each for each in order or range(len(rows))]
        names = [name for name in {**dict.fromkeys(self.header), **rows[0]} if name not in without]
        return save(*self.top, names, *([row.get(name) for name in names] for row in rows))


@pytest.fixture
def inquiry(world, travel):
    return Inquiry(world, travel, LINES)


def upload(inquiry, supplier, content, path=UPLOAD, **query):
    return send(supplier, content, path, projectId=inquiry.id, **query)


def terms(inquiry, supplier):
    return {
        inquiry.lines.index(line["productId"]): (
            line["invoiceQuoted" if line["includesTax"] else "quoted"],
            line["includesTax"],
            line["invoiceRate"],
            line["note"],
        )
        for line in inquiry.own_quote(supplier)["productSupplierQuotedList"]
    }


def test_it_goes_out_with_the_callers_own_prices_and_comes_back_sealed(world, inquiry, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    inquiry.quote(world.b, "7777.77")
    monkeypatch.setattr(tempfile, "_mkstemp_inner", lambda *_: pytest.fail("a price would reach the disk"))
    sheet = Sheet(inquiry, world.a)
    assert sheet.column("不含税单价") == sheet.column("含税单价") == [None] * 3
    assert not any(secret in str(rows_of(sheet.content)) for secret in ("7777", "乙字号", "底价"))
    page = opened(sheet.content).active
    assert [cell.data_type for row in page for cell in row if cell.value == "=SUM(1+1)"] == ["s"]
    rules = {str(rule.sqref): rule.formula1 for rule in page.data_validations.dataValidation}
    assert rules["I9:I11"] == 'AND(ISNUMBER(I9),I9>0,ROUND(I9,2)=I9,J9="")'
    assert (page["I8"].value, rules["K9:K11"]) == ("不含税单价", '"0%,1%,3%,6%,9%,13%"')

    changes = {"不含税单价": "4321.87", "报价备注": "sealed-note"}, {"含税单价": "10", "税率": "9%"}
    content = sheet.filled(*changes, save=text)
    with nothing_written():
        lines = upload(inquiry, world.a, content, READ).data["lines"]
    assert [line["price"] for line in lines] == ["4321.87", "10.00", None]
    # As the form's own fields, and with a company that is not the caller's.
    form = {"file": SimpleUploadedFile("a.csv", content), "projectId": inquiry.id, "deptId": world.b.supplier_id}
    answer = Answer(world.a.client.post(f"/api/{UPLOAD}", form, headers=world.a.headers))
    assert answer.data["quote"]["invoiceTotalQuoted"] == "22209.29"
    sent = {0: ("4321.87", False, "0.13", "sealed-note"), 1: ("10.00", True, "0.09", None)}
    assert (terms(inquiry, world.a), inquiry.own_prices(world.b)) == (sent, ["7777.77"])
    kept = {**{table: str(rows) for table, rows in dump().items()}, "log": caplog.text}
    assert (places(kept, "4321.87", "sealed-note"), StoredFile._base_manager.count()) == ([], 0)

    again = Sheet(inquiry, world.a)
    assert (again.column("不含税单价"), again.column("含税单价")) == ([4321.87, None, None], [None, 10, None])
    assert upload(inquiry, world.a, again.content).data["notes"] == []
    assert terms(inquiry, world.a) == sent
    ticket = world.a.post("blade-auth/ticket")["token"]
    assert Caller().try_get(EXPORT, projectId=inquiry.id, token=ticket).sheet["I9"].value == 4321.87

    hidden = Sheet(inquiry, world.colleague_of_a)
    assert "4321" not in str(rows_of(hidden.content))
    assert "只有提交它的账号能查看" in hidden.top[-1][0]
    assert "请先撤回" in upload(inquiry, world.colleague_of_a, content).refusal(409)
    assert [upload(inquiry, each, content).status for each in (world.d, world.buyer)] == [404, 403]
    assert next(route for route in declared if route.path == UPLOAD).gateway.punctual
    inquiry.close()
    for refused in (upload(inquiry, world.a, content), world.a.try_get(EXPORT, projectId=inquiry.id)):
        assert "截止" in refused.refusal(409)


def test_every_format_and_order_reads_alike(world, inquiry):
    sheet = Sheet(inquiry, world.a)
    changes = [
        {"不含税单价": 1803.6000000000001, "物料编码": 4},
        {"含税单价": "￥1,２00.50", "税率": "9%", "数量": "1,000", "报价备注": "=A1"},
        {"不含税单价": 100, "含税单价": 113, "型号": "#N/A"},
    ]
    total = {"序号": "合计", "不含税单价": 1903.6}
    workbook = opened(sheet.content)
    for row, change in enumerate(changes, sheet.first):
        for name, value in change.items():
            workbook.active.cell(row, sheet.header.index(name) + 1, value).data_type = (
                "s" if isinstance(value, str) else "n"
            )
    workbook.active.row_dimensions[sheet.first].hidden = True
    by_formula = rewritten(saved(workbook), lambda xml: xml.replace(b"<v>1803.6", b"<f>1503*1.2</f><v>1803.6"))
    assert opened(by_formula).active["I9"].value == "=1503*1.2"
    files = [
        by_formula,
        sheet.filled(*changes, order=[2, 0, 1, total], save=xls),
        sheet.filled(*changes, order=[1, 2, 0], without=("序号", "物料编码"), save=text),
        sheet.filled(*[change | {"单位": "m2"} if n == 2 else change for n, change in enumerate(changes)], save=gbk),
    ]
    for content in files:
        lines = sorted(upload(inquiry, world.a, content, READ).data["lines"], key=lambda line: line["productId"])
        assert [list(line.values())[1:] for line in lines] == [
            ["1803.60", False, "0.13", ""],
            ["1200.50", True, "0.09", "=A1"],
            ["100.00", False, "0.13", ""],
        ]


def gbk(*rows):
    return text(*rows, encoding="gb18030")


def test_a_blank_clears_its_line_and_a_missing_row_keeps_it(world, inquiry):
    inquiry.quote(world.a, "1", "2", "3")
    sheet = Sheet(inquiry, world.a)
    blank = {"不含税单价": None}
    assert "没有填写任何单价" in upload(inquiry, world.a, sheet.filled(blank, blank, blank)).refusal(400)
    content = sheet.filled(
        {"不含税单价": "/", "报价备注": "停产"}, {}, {"不含税单价": 4}, order=[0, {"物料名称": "运费另计"}, 2]
    )
    assert upload(inquiry, world.a, content).data["notes"] == [
        "第 9 行的单价是空的，提交后这些物料原有的报价即取消",
        "第 9 行只有备注而没有单价，备注不会提交",
        "第 10 行不是需要报价的物料，不会导入",
        "有 1 项物料不在表格里，其报价保持不变",
    ]
    assert {line: each[0] for line, each in terms(inquiry, world.a).items()} == {1: "2.00", 2: "4.00"}


def test_any_fault_refuses_the_whole_sheet_and_names_its_cell(world, travel, inquiry):
    sheet, other = Sheet(inquiry, world.a), Sheet(Inquiry(world, travel, LINES), world.a)
    good = {"不含税单价": 5}
    faults = [
        ({"不含税单价": 0}, "不含税单价", "不报价请留空"),
        ({"含税单价": 10.125}, "含税单价", "10.125"),
        ({"含税单价": "面议"}, "含税单价", "必须是数字"),
        ({"含税单价": "=I9*2"}, "含税单价", "没有计算结果"),
        ({**good, "含税单价": 6}, "含税单价", "只保留一个"),
        ({"不含税单价": 8.85, "含税单价": 10}, "含税单价", "只保留一个"),
        ({**good, "税率": None}, "税率", "只接受"),
        ({**good, "税率": "0.13%"}, "税率", "只接受"),
        ({**good, "税率": 13}, "税率", "没有百分号"),
        ({**good, "数量": 100}, "数量", "应为“1000”，表格里是“100”"),
        ({**good, "单位": "盒"}, "单位", "应为“件”"),
        ({**good, "型号": "替代品"}, "型号", "替代品"),
        ({**good, "报价备注": "长" * 301}, "报价备注", "300"),
        ({**good, "行标识": None}, "行标识", "不能自行增加"),
        ({**good, "行标识": sheet.rows[0]["行标识"]}, "行标识", "与第 9 行是同一项"),
        ({**good, "行标识": other.rows[1]["行标识"]}, "行标识", "其他项目"),
        ({**good, "行标识": sheet.rows[1]["行标识"] + "999"}, "行标识", "已不在本项目中"),
    ]
    wrong_files = [
        (other.filled(good), "这是其他项目的报价单"),
        (sheet.filled(good, without=["行标识"]), "没有“行标识”列"),
        (sheet.filled(good, without=["税率"]), "缺少必需的列：税率"),
        (sheet.filled(good, without=["数量"]), "缺少必需的列：数量"),
        (sheet.filled({**good, "优惠单价": None}, {"优惠单价": 4}), "“优惠单价”列填了数字"),
        (sheet.filled(good, {"不含税单价": 999_999_999}), "1000 亿元"),
        (b"%PDF-1.7", "不是可导入的表格"),
    ]
    with nothing_written():
        for change, column, words in faults:
            answer = upload(inquiry, world.a, sheet.filled(good, change))
            assert answer.refusal(400).startswith(f"第 10 行“{column}”列"), change
            assert words in answer.message
        for content, words in wrong_files:
            assert words in upload(inquiry, world.a, content).refusal(400)
    marked = opened(upload(inquiry, world.a, sheet.filled(good, {"不含税单价": 0}), READ, marked="true").content)
    assert "不报价请留空" in marked.active["N10"].value
    marked.active["I10"] = 6
    upload(inquiry, world.a, saved(marked))
    assert inquiry.own_prices(world.a) == ["5.00", "6.00"]


def test_the_projects_invoice_decides_the_columns_in_either_language(world, travel):
    untaxed = Inquiry(world, travel, ["2"], invoiceType=1)
    sheet = Sheet(untaxed, world.a)
    assert not {"税率", "含税单价"} & set(sheet.header)
    upload(untaxed, world.a, sheet.filled({"单价": 4.5}))
    assert terms(untaxed, world.a) == {0: ("4.50", False, "0", None)}

    one_rate = Inquiry(world, travel, ["2"], projectInvoiceRateList=[{"invoiceRate": "0.06"}])
    compiled_catalogues.compile_all()
    trans_real._translations.clear()
    in_english = Caller(world.a.user)
    in_english.headers["X-Language"] = "en"
    sheet = Sheet(one_rate, in_english)
    gross, rate = sheet.header[9:11]
    assert gross.isascii()
    upload(one_rate, world.a, sheet.filled({gross: 10.6, rate: None}))
    assert terms(one_rate, world.a) == {0: ("10.60", True, "0.06", None)}


def test_in_the_second_round_a_blank_keeps_the_buyers_change_and_the_sheet_says_so(world, inquiry):
    inquiry.quote(world.a, "10.00", "20.00", "30.00")
    assert inquiry.close().try_change_price(1, world.a, "18.00").status == 200
    assert inquiry.try_fail_lines(2).status == 200
    sheet = Sheet(inquiry.second_round(), world.a)
    assert sheet.column("采购要求") == [None, "=SUM(1+1)\n采购方已改价为不含税 18.00（税率 13%），留空即按此价格"]
    assert upload(inquiry, world.a, sheet.filled({"不含税单价": 9})).status == 200
    total = inquiry.own_quote(world.a)["totalQuoted"]
    assert (inquiry.close().prices()[:2], inquiry.own_quote(world.a)["totalQuoted"]) == ([["9.00"], ["18.00"]], total)
