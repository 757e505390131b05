from tests.core.sheets.files import edited, rows_of, send, text, xlsx
from tests.support.database import nothing_written
from tests.support.inquiry import draft

READ = "project/productList/read"
HEADER = ["序号", "请购单号", "存货编码", "品名", "规格型号", "计量单位", "采购数量", "备注"]


def test_a_sheet_is_read_into_lines_that_a_draft_takes(world):
    body = [[1, "QG-1", "004", "圆钢", "Φ20", "吨", "1,250.5", "急"], [2, None, 1001, "螺栓", None, "件", 40]]
    with nothing_written():
        read = send(world.buyer, xlsx(["询价清单"], HEADER, *body), READ).data
    saved = world.buyer.post("project/submit", draft([world.a], read["productList"]))["productList"]

    assert read["notes"] == ["这些列无法识别，不会导入：序号、请购单号"]
    assert [[line[wire] for wire in ("smCode", "smName", "smSpec", "smUnit", "smNum", "remark")] for line in saved] == [
        ["004", "圆钢", "Φ20", "吨", "1250.5", "急"],
        ["1001", "螺栓", None, "件", "40", None],
    ]


def test_faults_are_named_and_the_marked_sheet_reads_once_corrected(world):
    content = text(["物料名称", "单位", "数量"], ["圆钢", "吨", "3万"], ["螺栓", "", 1])
    assert list(send(world.buyer, content, READ).errors) == ["2.smNum", "3.smUnit"]

    corrected = edited(send(world.buyer, content, READ, marked="true").content, C2=30000, B3="件")
    assert [line["smNum"] for line in send(world.buyer, corrected, READ).data["productList"]] == ["30000", "1"]


def test_a_missing_column_and_too_many_rows_are_refused(world, monkeypatch):
    monkeypatch.setattr("modules.projects.line_sheets.MOST_LINES", 1)

    assert "缺少必需的列：数量" in send(world.buyer, text(["品名", "单位"], ["圆钢", "吨"]), READ).refusal(400)
    assert "最多 1 行" in send(world.buyer, text(["品名", "单位", "数量"], *[["圆钢", "吨", 1]] * 2), READ).refusal(413)


def test_the_template_reads_when_filled(world):
    template = world.buyer.try_get("project/productList/export-template").content
    assert rows_of(template) == [["物料编码", "物料名称*", "规格", "型号", "单位*", "数量*", "备注", "采购员备注"]]

    read = send(world.buyer, edited(template, B2="圆钢", E2="吨", F2=2, H2="比三家"), READ).data
    assert (read["productList"][0]["buyerNote"], read["notes"]) == ("比三家", [])
