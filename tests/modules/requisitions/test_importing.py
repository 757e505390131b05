from datetime import date, datetime
from decimal import Decimal

import pytest

from core.kernel.actor import as_system
from modules.catalog.models import MaterialCategory
from modules.messaging.models import Notice
from modules.requisitions.models import Requisition, RequisitionLine
from tests.core.sheets.files import counts, send, text, xls, xlsx
from tests.support.database import counting_queries, nothing_written
from tests.support.world import HOME

IMPORT = "requisitionPurchase/import"
HEADER = ["请购单号", "请购日期", "需求部门", "物料编码", "物料名称", "规格", "单位", "请购数量", "请购备注"]
AS_AN_ERP_HAS_IT = ["单据编号", "单据日期", "申请部门", "存货编码", "存货名称", "规格型号", "计量单位", "数量", "备注"]
STORED = [
    ("QG-1", date(2025, 3, 9), "机修车间", "004", "圆钢", "Φ20, 6m", "吨", Decimal("1250.5"), "急用"),
    ("QG-1", date(2025, 3, 9), "机修车间", "1001", "螺栓", "M8;镀锌", "件", Decimal(40), ""),
    ("QG-2", date(2025, 11, 20), "仓库", "", "手套", "", "双", Decimal(7), ""),
]


def rows(first="2025-03-09", second="2025-11-20", quantity="1250.5"):
    return [
        ["QG-1", first, "机修车间", "004", "圆钢", "Φ20, 6m", "吨", quantity, "急用"],
        ["QG-1", first, "机修车间", "1001", "螺栓", "M8;镀锌", "件", "40", ""],
        ["QG-2", second, "仓库", "", "手套", "", "双", "7", ""],
    ]


def headless_below(row):
    return [None, None, None, *row[3:]]


A, B, C = rows()
VARIANTS = {
    "clean": lambda: text(HEADER, A, B, C),
    "an ERP's headings": lambda: text(AS_AN_ERP_HAS_IT, A, B, C),
    "semicolons": lambda: text(HEADER, A, B, C, separator=";"),
    "tabs in UTF-16": lambda: text(HEADER, A, B, C, separator="\t", encoding="utf-16"),
    "GBK": lambda: text(HEADER, A, B, C, encoding="gbk"),
    "a byte order mark": lambda: text(HEADER, A, B, C, encoding="utf-8-sig"),
    "xls": lambda: xls(HEADER, A, B, C),
    "slashes": lambda: text(HEADER, *rows("2025/3/9", "2025/11/20")),
    "dots": lambda: text(HEADER, *rows("2025.3.9", "2025.11.20")),
    "Chinese dates": lambda: text(HEADER, *rows("2025年3月9日", "2025年11月20日")),
    "compact dates": lambda: xlsx(HEADER, *rows(20250309, "20251120")),
    "midnight": lambda: text(HEADER, *rows("2025-03-09 00:00:00", "2025/11/20 0:00")),
    "date cells": lambda: xlsx(HEADER, *rows(date(2025, 3, 9), datetime.fromisoformat("2025-11-20"), 1250.5)),
    "grouped and wide digits": lambda: text(HEADER, *rows(quantity="1,２５０.50")),
    "titles and a footer": lambda: xlsx(
        ["三月请购明细"], ["单位：示例公司"], [], HEADER, A, [], B, C, ["制表人：张三"]
    ),
    "reordered": lambda: text(
        *([number, *row[::-1]] for number, row in zip(["序号", 1, 2, 3], [HEADER, A, B, C], strict=True))
    ),
    "a head given once": lambda: xlsx(HEADER, A, headless_below(B), C),
    "a merged head": lambda: xlsx(HEADER, A, headless_below(B), C, merged=["A2:A3", "B2:B3", "C2:C3"]),
    "ditto marks": lambda: xlsx(HEADER, A, ["同上", "〃", '"', *B[3:]], C),
    "a form's last line": lambda: xlsx(HEADER, A, B, C, [*[None] * 4, "以下空白"]),
    "totals with a unit": lambda: xlsx(
        HEADER, A, B, [*[None] * 4, "小计", None, "件", 1290.5], C, [*[None] * 4, "合 计", None, "双", 1297.5]
    ),
    "mixed requisitions": lambda: text(HEADER, A, C, B),
}


def stored():
    head = ("requisition__number", "requisition__date", "requisition__department")
    lines = RequisitionLine._base_manager.order_by("requisition", "pk")
    return list(lines.values_list(*head, "code", "name", "spec", "unit", "quantity", "note"))


@pytest.fixture
def steel(world):
    with as_system(HOME):
        category = MaterialCategory.objects.create(name="钢材", code="GC")
        category.buyers.set([world.buyer2.user])
    return category


def many(requisitions, lines, start=0):
    body = ([f"QG-{start + n}", f"圆钢{m}", "吨", 1, "钢材"] for n in range(requisitions) for m in range(lines))
    return text(["请购单号", "物料名称", "单位", "数量", "物料分类"], *body)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(world, variant):
    assert counts(send(world.manager, VARIANTS[variant](), IMPORT).data) == (2, 0, 0)
    assert stored() == STORED


def test_a_bare_list_of_materials_is_one_requisition_and_the_buyers_own(world):
    summary = send(world.buyer, text(["品名", "单位", "数量"], ["圆钢", "吨", 2], ["螺栓", "件", 5]), IMPORT).data
    [made] = world.buyer.records("requisitionPurchase")

    assert summary["notes"] == ["表格没有“请购单号”列，每一条都会新增，重复导入会产生重复数据"]
    assert (made["srpCode"][:2], made["purchaseNum"]) == ("QG", 2)
    assert len(world.buyer.ids("purchaseMaterial", pickable="true")) == 2


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (["以上物料请尽快采购"], "第 3 行：这张请购单没有明细"),
        (["", *B[1:]], "第 3 行“请购单号”列：没有填请购单号，分不清是否与第 2 行是同一单据"),
    ],
)
def test_a_doubtful_row_does_not_become_a_requisition(world, last, cause):
    assert cause in send(world.manager, xlsx(HEADER, A, last), IMPORT).refusal(400)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"单位": "吨", "申请数量": 2, "采购数量": 1}, "“请购数量”列出现了两次（C 列和 D 列）"),
        ({"单位": "一分厂", "计量单位": "吨", "数量": 2}, "“单位”列出现了两次（B 列和 C 列）"),
        ({"申请单位": "吨", "申请数量": 2, "基本单位": "千克", "基本单位数量": 2000}, "缺少必需的列：单位"),
        ({"单位": "同上", "数量": 2}, "单位写的是“同上”，但上面没有数据"),
    ],
)
def test_a_doubtful_column_is_not_guessed_at(world, cells, cause):
    content = text(["品名", *cells], ["圆钢", *cells.values()])

    assert cause in send(world.manager, content, IMPORT).refusal(400)


def test_an_erps_approval_column_is_read_and_a_remark_keeps_its_words(world):
    header = ["品名", "单位", "数量", "审批状态", "备注"]
    send(world.manager, text(header, ["圆钢", "吨", 2, "未审批", "急"], ["〃", "〃", 3, "〃", "同上"]), IMPORT)

    assert [line[4:] for line in stored()] == [("圆钢", "", "吨", 2, "急"), ("圆钢", "", "吨", 3, "同上")]
    assert not Requisition._base_manager.get().is_approved


@pytest.mark.parametrize("title", [["单号：Q-7  日期：2025-03-09"], ["请购单号", "Q-7", "请购日期：", "2025-03-09"]])
def test_what_a_form_says_above_its_table_is_not_dropped_in_silence(world, title):
    content = xlsx(["单位：示例公司"], title, ["品名", "单位", "数量"], ["圆钢", "吨", 2])

    notes = send(world.manager, content, IMPORT, preview="true").data["notes"]
    assert "表头上方的这些内容不会导入，需要时请各写成一列：请购单号、请购日期" in notes


@pytest.mark.parametrize("author", ["manager", "buyer", "buyer2"])
def test_imported_lines_get_the_buyers_and_notices_that_typed_ones_do(world, steel, author):
    who, named = getattr(world, author), getattr(world, author).user
    line = {"smName": "圆钢", "smUnit": "吨", "smNum": 1}
    typed = [line, {**line, "smClassId": steel.pk}, {**line, "buyerId": named.pk}]
    who.post("requisitionPurchase/submit", {"srpCode": "typed", "purchaseMaterialVOList": typed})
    cells = (["sheet", "圆钢", "吨", 1, *rest] for rest in (["", ""], ["GC", ""], ["", named.real_name]))
    assert send(who, text(["单号", "品名", "单位", "数量", "物料分类", "采购员"], *cells), IMPORT).status == 200

    def outcome(number):
        head = Requisition._base_manager.get(number=number)
        lines = RequisitionLine._base_manager.filter(requisition=head).order_by("pk")
        notices = Notice._base_manager.filter(key=f"requisition.{head.pk}")
        kept = RequisitionLine.history.filter(requisition=head).count()
        return list(lines.values_list("buyer", "receipt", "route")), list(notices.values_list("user", "title")), kept

    assert outcome("sheet") == outcome("typed")
    assert len(outcome("sheet")[1]) == (author == "manager")


def test_a_line_cannot_be_given_to_someone_who_does_not_buy(world):
    content = text(["品名", "单位", "数量", "采购员"], ["圆钢", "吨", 1, world.reviewer.user.real_name])

    with nothing_written():
        assert "第 2 行“采购员”列" in send(world.manager, content, IMPORT).refusal(400)


def test_more_rows_cost_no_more_queries_and_no_more_notices(world, steel):
    def queries(content):
        with counting_queries() as statements:
            assert send(world.manager, content, IMPORT).status == 200
        return len(statements)

    send(world.manager, many(1, 1), IMPORT)
    assert queries(many(30, 10, start=100)) <= queries(many(6, 1, start=200))
    assert sorted(each.get("count", "1") for each in Notice._base_manager.values_list("values", flat=True)) == [
        "1",
        "30",
        "6",
    ]


def test_a_preview_and_a_refusal_leave_no_number_and_no_notice(world, steel):
    header, line = ["品名", "单位", "数量", "物料分类"], ["圆钢", "吨", 1, "钢材"]

    with nothing_written():
        assert counts(send(world.manager, text(header, line), IMPORT, preview="true").data) == (1, 0, 0)
        assert "第 3 行" in send(world.manager, text(header, line, ["螺栓", "件", 0]), IMPORT).refusal(400)


def test_one_sheet_changes_and_adds_but_only_when_told_to(world):
    send(world.manager, text(HEADER, A, B), IMPORT)
    ids = set(world.manager.ids("purchaseMaterial"))
    content = text(HEADER, *rows(quantity="9"))

    assert "覆盖已有数据" in send(world.manager, content, IMPORT).refusal(400)
    assert counts(send(world.manager, content, IMPORT, isCovered="true").data) == (1, 1, 0)
    assert [line[7] for line in stored()] == [9, 40, 7]
    assert ids < set(world.manager.ids("purchaseMaterial"))
    exported = world.manager.try_get("requisitionPurchase/export").content
    assert counts(send(world.manager, exported, IMPORT, isCovered="true").data) == (0, 0, 2)
