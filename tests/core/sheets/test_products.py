"""The product import, over HTTP."""

import pytest

from core.kernel.actor import as_system
from core.meta.models import AddedField, FieldOverride
from core.sheets.importing import saving
from modules.catalog.models import Product, ProductType
from tests.contract.samples import make
from tests.core.fields.adding import add, try_change
from tests.core.sheets.files import HEADER, counts, edited, opened, rows_of, send, text, xls, xlsx
from tests.support.database import nothing_written
from tests.support.world import ABROAD, HOME

PIPE = ["无缝钢管", 1001, "Φ57×3.5", "米", "管材"]
FILM = ["=SUM(1+1)", "004", "10㎡", "卷", "管材"]


@pytest.fixture(autouse=True)
def pipes(world):
    return make(ProductType, name="管材")


def stored(caller):
    return [[row[name] for name in ("name", "code", "spec")] for row in caller.records("productLibrary", ascs="id")]


def test_a_file_alone_imports_at_once_and_is_matched_by_code(world):
    make(Product, ABROAD, code="1001")
    assert counts(send(world.buyer, xls(HEADER, PIPE, FILM)).data) == (2, 0, 0)
    assert stored(world.buyer) == [["无缝钢管", "1001", "Φ57×3.5"], ["=SUM(1+1)", "004", "10㎡"]]
    for encoding in ("utf-8", "gbk"):
        assert counts(send(world.buyer, text(HEADER, PIPE, FILM, encoding=encoding)).data) == (0, 0, 2)

    export = world.buyer.try_get("productLibrary/export", ascs="id")
    assert (export.sheet["B3"].value, export.sheet["B3"].data_type) == ("=SUM(1+1)", "s")
    summary = send(world.buyer, edited(export.content, C2="Φ60×4")).data
    assert (counts(summary), summary["notes"]) == ((0, 1, 1), [])
    assert stored(world.buyer)[0] == ["无缝钢管", "1001", "Φ60×4"]


def test_new_rows_need_every_required_column_and_changes_only_the_key(world):
    rows = (["产品编号", "产品规格"], [1001, "新规格"])
    assert send(world.buyer, xlsx(*rows)).refusal(400) == "表头（第 1 行）缺少必需的列：产品名称、产品单位、产品类别"
    assert "产品编号" in send(world.buyer, xlsx(["产品名称"], ["管"])).refusal(400)
    send(world.buyer, xlsx(HEADER, PIPE))
    assert counts(send(world.buyer, xlsx(*rows)).data) == (0, 1, 0)


def test_one_bad_row_in_500_writes_nothing_and_comes_back_marked(world):
    rows = [["钢管", f"{n:04}", "Φ57", "米", "管材", "自己的备注"] for n in range(500)]
    rows[300][4] = "菅材"
    content = text(["产品目录"], [], [*HEADER, "备注"], *rows)
    with nothing_written():
        answer = send(world.buyer, content)
        marked = send(world.buyer, content, marked="true").content
    assert answer.errors == {"304.type": "第 304 行“产品类别”列：产品类别“菅材”不存在或无权使用"}
    assert answer.message == answer.errors["304.type"]

    sheet = opened(marked).active
    assert [cell.value for cell in sheet[304]] == [*rows[300], "产品类别“菅材”不存在或无权使用"]
    assert [sheet[cell].fill.fgColor.rgb for cell in ("E303", "E304")] == ["00000000", "FFFFC7CE"]
    again = send(world.buyer, edited(marked, E304="管材", D5=None), marked="true").content
    assert [(number, row[6:]) for number, row in enumerate(rows_of(again), 1) if row[6]] == [
        (3, ["导入错误说明"]),
        (5, ["请输入产品单位"]),
    ]
    assert counts(send(world.buyer, edited(again, D5="米")).data) == (500, 0, 0)


def test_a_marked_sheet_that_is_not_corrected_fails_in_the_same_places(world):
    content = xlsx(HEADER, ["#N/A", 4, "=A1", "米", "管材"], ["管", 1.1e17, 45659, "米", "管材"], formats={"C3": "m-d"})
    marked = send(world.buyer, content, marked="true").content
    assert set(send(world.buyer, marked).errors) == {"2.name", "2.spec", "3.code", "3.spec"}


def test_a_shifted_row_stays_refused_in_the_marked_sheet_until_its_remark_is_cleared(world):
    marked = send(world.buyer, text(HEADER, [*PIPE, "镀锌"], FILM), marked="true").content
    assert {cell.fill.fgColor.rgb for cell in opened(marked).active[2][:6]} == {"FFFFC7CE"}
    assert "再清空这条说明" in send(world.buyer, marked).errors["2"]
    assert counts(send(world.buyer, edited(marked, G2=None)).data) == (2, 0, 0)


def test_attachments_are_said_to_be_left_out(world):
    drawing = add(world.admin, "files", label="图纸")
    notes = send(world.buyer, xlsx([*HEADER, "图纸"], [*PIPE, "a.pdf"])).data["notes"]
    assert notes == ["附件和密码不能通过表格导入，这些列不会导入：图纸"]
    try_change(world.admin, drawing, isRequired=True)
    assert "图纸是必填项，但附件和密码不能通过表格导入" in send(world.buyer, xlsx(HEADER, FILM)).refusal(400)


def test_a_long_number_is_exported_with_all_its_digits_showing(world):
    add(world.admin, "number", label="参考价", places=4)
    send(world.buyer, text([*HEADER, "参考价"], [*PIPE, "12345678.1234"], [*FILM, "1.5"]))
    sheet = world.buyer.try_get("productLibrary/export", ascs="id").sheet
    assert [row[-1].number_format for row in sheet.iter_rows(min_row=2)] == ["0.0000", "General"]


@pytest.mark.parametrize("change", [{"type": "number"}, {"maxLength": 2}])
def test_a_field_that_is_changed_between_checking_and_writing_stops_the_import(world, monkeypatch, change):
    brand, save = add(world.admin, label="品牌"), saving.save
    monkeypatch.setattr(saving, "save", lambda *given: (try_change(world.admin, brand, **change), save(*given)))
    answer = send(world.buyer, xlsx([*HEADER, "品牌"], [*PIPE, "12345"]))
    assert (answer.refusal(409), stored(world.buyer)) == ("字段“品牌”的设置刚被修改，请重新导入", [])


def test_a_confirmed_preview_does_what_it_said_or_nothing(world):
    content = xlsx(HEADER, PIPE)
    with nothing_written():
        digest = send(world.buyer, content, preview="true").data["digest"]
    rival = make(Product, code="1001")
    with nothing_written():
        assert send(world.buyer, content, digest=digest).refusal(409) == "预览之后数据已有变化，请重新预览"
    world.buyer.post("productLibrary/remove", ids=rival.pk)
    assert counts(send(world.buyer, content, digest=digest).data) == (1, 0, 0)


def test_a_relabelled_column_goes_by_either_name(world):
    with as_system(HOME):
        FieldOverride.objects.create(resource="product", field="code", label="物料号")
    assert rows_of(world.buyer.try_get("productLibrary/export-template").content)[0][1] == "物料号*"
    assert counts(send(world.buyer, xlsx(HEADER, PIPE)).data) == (1, 0, 0)
    assert counts(send(world.buyer, xlsx(["物料号", "产品单位"], [1001, "根"])).data) == (0, 1, 0)


def test_added_fields_go_in_and_out(world):
    with as_system(HOME):
        for n, (label, kind) in enumerate(
            [("产地", "text"), ("参考价", "number"), ("上架日", "date"), ("图纸", "files")]
        ):
            AddedField.objects.create(resource="product", field=f"addedField{n}", label=label, type=kind)
        AddedField.objects.create(
            resource="product", field="addedField9", label="用途", type="dictionary", dictionary="project_type"
        )
    header = [*HEADER, "产地", "参考价", "上架日", "用途"]
    send(world.buyer, xlsx(header, [*PIPE, "无锡", 1803.6000000000001, "2025/3/9", "工程"]))
    assert counts(send(world.buyer, world.buyer.try_get("productLibrary/export").content).data) == (0, 0, 1)
    assert counts(send(world.buyer, xlsx(["产品编号", "产地"], [1001, "天津"])).data) == (0, 1, 0)

    [record] = world.buyer.records("productLibrary")
    assert [record[f"addedField{n}"] for n in (0, 1, 2, 9)] == ["天津", "1803.6", "2025-03-09", 3]
    [change] = world.buyer.get("productLibrary/history", id=record["id"])[0]["changes"]
    assert (change["before"], change["after"]) == ("无锡", "天津")
    assert list(send(world.buyer, xlsx(["产品编号", "参考价"], [1001, "1.005"])).errors) == ["2.addedField1"]


def test_a_file_over_30_mb_is_refused_by_name(world):
    assert "30" in send(world.buyer, bytes(30 * 1024 * 1024 + 1)).refusal(413)
