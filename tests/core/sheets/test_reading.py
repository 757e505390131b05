"""Files into rows, with no resource and no database."""

import io
import random
import re
import tracemalloc
import zipfile
from datetime import date
from decimal import Decimal

import pytest
import xlsxwriter
import xlwt
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from core.kernel.errors import Invalid, Refusal, TooLarge
from core.meta import kinds
from core.sheets import limits
from core.sheets.reading import xlsx as xlsx_reader
from core.sheets.reading.headers import Column
from core.sheets.reading.table import read_table
from tests.core.sheets.files import rewritten, saved, text, xls, xlsx
from tests.support.caller import PDF, PNG

COLUMNS = [
    Column("code", kinds.Text("编号")),
    Column("spec", kinds.Text("规格", required=False), aliases=["型号"]),
    Column("price", kinds.Money("单价", required=False)),
]
HEADER = ["编号", "规格", "单价"]
TABLE = [HEADER, [1001, "Φ57×3.5", 1803.6000000000001], ["004", '10㎡, 1/2"', 7]]
CLEAN = [
    {"code": "1001", "spec": "Φ57×3.5", "price": Decimal("1803.60")},
    {"code": "004", "spec": '10㎡, 1/2"', "price": Decimal("7.00")},
]


def read(content, columns=COLUMNS):
    return [values for _, values in read_table(content, columns).values()]


def refusal(content, of=Invalid):
    with pytest.raises(of) as raised:
        read(content)
    return raised.value.message


def with_prefixes(xml):
    """As .NET writes it."""
    return re.sub(rb"<(/?)(?=[a-z])", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=")


SAME_TABLE = {
    "xlsx": lambda: xlsx(*TABLE),
    "xlsx with prefixes": lambda: rewritten(xlsx(*TABLE), with_prefixes),
    "xlsx without addresses": lambda: rewritten(xlsx(*TABLE), lambda xml: re.sub(rb' r="\w+"', b"", xml)),
    "xls": lambda: xls(*TABLE),
    "utf-8": lambda: text(*TABLE),
    "utf-8 with a mark": lambda: text(*TABLE, encoding="utf-8-sig"),
    "gbk": lambda: text(*TABLE, encoding="gbk"),
    "gb18030 with semicolons": lambda: text(*TABLE, encoding="gb18030", separator=";"),
    "unicode text": lambda: text(*TABLE, encoding="utf-16", separator="\t"),
    "utf-16 without a mark": lambda: text(*TABLE, encoding="utf-16-be", separator="\t"),
    "declared separator": lambda: b"sep=^\r\n" + text(*TABLE, separator="^"),
    "old mac lines": lambda: text(*TABLE).replace(b"\r\n", b"\r"),
    "text formula": lambda: text(*TABLE).replace(b"004", b'="004"'),
}


@pytest.mark.parametrize("saved_as", SAME_TABLE)
def test_the_same_table_gives_the_same_rows_however_it_was_saved(saved_as):
    rows = read(SAME_TABLE[saved_as]())
    assert rows == CLEAN
    assert str(rows[0]["price"]) == "1803.60"


@pytest.mark.parametrize("save", [xlsx, xls, text])
def test_an_untidy_sheet_reads_as_the_clean_one(save):
    header = ["序号", " 单价（元） ", "备注", "*编\u3000号", "型号（选填）"]
    table = read_table(
        save(
            ["某公司价目表, 2025"],
            [],
            ["编号", "JM-1"],
            header,
            [1, "１，８０３．６０", "甲", " 1001 ", "Φ57×3.5\u3000"],
            [],
            [2, " ", "", ""],
            header,
            [3, "¥7", "", "004\t", '10㎡, 1/2"'],
            ["合计", 1810.6],
        ),
        COLUMNS,
    )
    assert table.values() == list(zip([5, 9], CLEAN, strict=True))
    assert table.notes == ["第 10 行是合计行，不会导入", "这些列无法识别，不会导入：序号、备注"]


def test_a_heading_in_another_unit_is_not_taken_for_the_column():
    table = read_table(xlsx(["编号", "单价(万元)"], ["a", 3]), COLUMNS)
    assert (table.values(), table.notes) == ([(2, {"code": "a"})], ["这些列无法识别，不会导入：单价(万元)"])


def test_a_heading_wins_over_an_alias():
    assert read(xlsx(["型号", "编号", "规格"], ["别名", "a", "本名"])) == [{"code": "a", "spec": "本名"}]


def test_gbk_has_windows_euro_sign():
    assert read(text(["编号"], ["5?"], encoding="gbk").replace(b"?", b"\x80")) == [{"code": "5€"}]


def test_a_merged_cell_holds_for_its_rows_but_an_amount_is_not_guessed():
    rows = [["编号", "明细"], [None, "规格", "单价"], ["a", "大", 5], ["b", None, 6]]
    merged = ["A1:A2", "B1:C1", "B3:B4"]
    assert [tuple(row.values()) for row in read(xlsx(*rows, merged=merged))] == [("a", "大", 5), ("b", "大", 6)]
    assert refusal(xlsx(*rows, merged=[*merged, "C3:C4"])).startswith("第 4 行“单价”列：单价是跨行合并的单元格")


def test_xls_has_merges_formats_errors_and_hidden_sheets_too():
    workbook = xlwt.Workbook()
    hidden, sheet = workbook.add_sheet("旧"), workbook.add_sheet("新")
    hidden.visibility = 1
    for each in (hidden, sheet):
        for place, heading in enumerate(HEADER):
            each.write(0, place, heading)
        each.write(1, 0, 4, xlwt.easyxf(num_format_str="000"))
    sheet.write(2, 0, "b")
    sheet.write_merge(1, 2, 1, 1, "大")
    assert [(row["code"], row["spec"]) for row in read(saved(workbook))] == [("004", "大"), ("b", "大")]
    sheet.row(2).set_cell_error(2, "#DIV/0!")
    assert refusal(saved(workbook)) == "第 3 行“单价”列：单价是表格的错误值 #DIV/0!，请先修正"


def test_the_sheet_is_the_one_visible_sheet_with_the_header():
    workbook = Workbook()
    workbook.create_sheet("说明").append(["编号", "不能重复"])
    for name in ("去年", "今年"):
        for row in (HEADER, [name]):
            (workbook[name] if name in workbook else workbook.create_sheet(name)).append(row)
    assert "“去年”和“今年”都有可导入的数据" in refusal(saved(workbook))
    workbook["去年"].sheet_state = "hidden"
    assert read(saved(workbook))[0]["code"] == "今年"


def test_dates_count_from_1904_where_the_workbook_says_so():
    workbook = Workbook()
    workbook.epoch = CALENDAR_MAC_1904
    for row in (["日期"], [date(2025, 3, 9)]):
        workbook.active.append(row)
    assert read(saved(workbook), [Column("day", kinds.Date("日期"))]) == [{"day": date(2025, 3, 9)}]


def test_rich_text_is_joined_without_its_phonetic_guide():
    rich = "<is><r><t>甲_x000D_\n</t></r><r><t>乙_x005F_x0041_</t></r><rPh><t>jia</t></rPh></is>".encode()
    cell = b'<row r="2"><c r="A2" t="inlineStr">' + rich + b"</c></row></sheetData>"
    assert read(rewritten(xlsx(["编号"]), lambda xml: xml.replace(b"</sheetData>", cell))) == [
        {"code": "甲\n乙_x0041_"}
    ]


def test_a_formula_gives_its_stored_result_and_is_refused_without_one():
    content = xlsx(HEADER, ["a", None, "=1+1"])
    assert "没有计算结果的公式" in refusal(content)
    assert read(rewritten(content, lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>2</v>", xml)))[0]["price"] == 2

    with xlsxwriter.Workbook(storing_zero := io.BytesIO()) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, HEADER)
        sheet.write_row(1, 0, ["a", None, "=1+1"])
    assert "没有计算结果的公式" in refusal(storing_zero.getvalue())


def test_a_text_formula_is_blank_only_if_it_stores_empty_text():
    def storing(result):
        cell = b'<c r="B2" t="str"><f>A2</f>' + result + b"</c></row></sheetData>"
        return rewritten(xlsx(HEADER, ["a"]), lambda xml: xml.replace(b"</row></sheetData>", cell))

    assert read(storing(b"<v></v>"))[0]["spec"] == ""
    assert "没有计算结果的公式" in refusal(storing(b""))


def test_in_xls_a_formulas_zero_is_believed_only_of_a_number():
    def storing_zero(*row):
        return xls(HEADER, row).replace(b"\3\0\0\0\0\0\xff\xff", bytes(8))

    assert read(storing_zero("a", 0, xlwt.Formula("1-1"))) == [{"code": "a", "spec": "0", "price": 0}]
    assert "只存了结果 0" in refusal(storing_zero("a", xlwt.Formula("A2")))


def test_text_keeps_what_its_format_adds():
    assert read(xlsx(HEADER, ["a", "57"], formats={"B2": '"Φ"@'}))[0]["spec"] == "Φ57"


def test_trailing_separators_are_told_from_a_shifted_row():
    header = text(["编号", "单价", "规格"])
    assert len(read(header + b"a,1,200,\nb,2,x,\n")) == 2
    for rows in (b"a,1,803.60,\n", b"a,1,x,\nb,2,y\n", b"a,1,803.60,,\nb,2,y,\n"):
        assert refusal(header + rows).startswith("第 2 行：这一行的列数比表头多")


def zipped(parts):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return content.getvalue()


ENTITY = b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet'
REFUSED = [
    ("文件是空的", lambda: b" \n"),
    ("没有找到表头。表格应有一行列名：编号、规格、单价", lambda: text(["甲", "乙"], [1, 2])),
    ("表头下面没有数据", lambda: xlsx(HEADER)),
    ("表头（第 2 行）缺少必需的列：编号", lambda: xlsx(["标题"], ["规格", "单价"], ["大", 1])),
    ("“单价”列出现了两次（C 列和 D 列）", lambda: xlsx([*HEADER, "单价*"], ["a", "", 1, 2])),
    ("第 2 行的英文双引号没有配对", lambda: text(HEADER) + b'a,"open,1\nb,c,2\n'),
    ("第 2 行：这一行的列数比表头多", lambda: text(HEADER) + b"a,b,1,803.60\n"),
    ("第 2 行“规格”列：规格是表格的错误值 #N/A", lambda: xlsx(HEADER, ["a", "#N/A"])),
    ("第 3 行：这一行是另一个表头", lambda: xlsx(HEADER, ["a", "大"], ["规格", "编号"], ["小", "b"])),
    ("分不清是千位分隔符还是小数点", lambda: text(HEADER, ["a", "", "1,234"], separator=";")),
    ("第 2 行“规格”列：规格含有无法保存的控制字符", lambda: text(HEADER) + b"a,b\0,1\n"),
    ("填写的是“1\ufffd\ufffd”", lambda: xlsx(HEADER, ["a", "", "1_x0000__xD800_"])),
    ("超过 16384 列", lambda: text(HEADER, ["a"] * 20_000)),
    ("实际是网页", lambda: "<html><table><tr><td>编号".encode("gbk")),
    ("无法识别文件的编码", lambda: b"\xff\xff\x81\x30"),
    ("文件已加密", lambda: b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage".encode("utf-16-le")),
    ("文件已加密", lambda: xls(HEADER).replace(b"\xe1\x00\x02\x00\xb0\x04", b"\x2f\x00\x02\x00\x00\x00", 1)),
    ("已损坏或不完整", lambda: xlsx(*TABLE)[:-200]),
    ("已损坏或不完整", lambda: xls(*TABLE)[:1500]),
    ("已损坏或不完整", lambda: rewritten(xlsx(*TABLE), lambda xml: xml[:-200])),
    ("已损坏或不完整", lambda: rewritten(xlsx(*TABLE), lambda xml: xml.replace(b"<worksheet", ENTITY))),
    ("不支持 .ods", lambda: zipped({"content.xml": "<a/>"})),
    ("这不是可导入的表格", lambda: PDF),
    ("这不是可导入的表格", lambda: PNG),
    ("这不是可导入的表格", lambda: zipped({"word/document.xml": "<a/>"})),
]


@pytest.mark.parametrize(("cause", "make"), REFUSED, ids=range(len(REFUSED)))
def test_a_refusal_names_its_cause(cause, make):
    assert cause in refusal(make())


def test_what_is_too_large_is_refused_by_name(monkeypatch):
    assert "30 MB" in refusal(bytes(limits.MOST_BYTES + 1), TooLarge)
    assert "100000 行" in refusal(text(["编号"]) + b"a\n" * 100_001, TooLarge)
    assert "解压后异常庞大" in refusal(zipped({"xl/workbook.xml": b" " * 20_000_000}), TooLarge)
    monkeypatch.setattr(limits, "MOST_ROWS", 2)
    assert read(xlsx(["标题"], *TABLE)) == CLEAN


def test_a_million_empty_formatted_rows_are_never_parsed(monkeypatch):
    empty = b"".join(b'<row r="%d"><c r="A%d" s="0"/></row>' % (n, n) for n in range(4, 1_000_004))
    last = b'<row r="1000004"><c r="A1000004"><v>9</v></c></row></sheetData>'
    content = rewritten(xlsx(*TABLE), lambda xml: xml.replace(b"</sheetData>", empty + last))
    opened, original = [], xlsx_reader._SheetParser.open
    monkeypatch.setattr(xlsx_reader._SheetParser, "open", lambda *given: (opened.append(1), original(*given)))

    assert [number for number, _ in read_table(content, COLUMNS).values()] == [2, 3, 1_000_004]
    assert len(opened) < 50_000


def test_a_stray_cell_in_the_last_corner_costs_nothing():
    stray = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    content = rewritten(xlsx(*TABLE), lambda xml: xml.replace(b"</sheetData>", stray))
    tracemalloc.start()
    try:
        assert read(content) == CLEAN
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("save", [xlsx, xls, text])
def test_a_file_with_spoilt_bytes_is_read_or_refused_and_never_crashes(save):
    whole, chance, outcomes = save(*TABLE), random.Random(1), set()

    def spoil(content):
        spoilt = bytearray(content)
        spoilt[chance.randrange(len(content))] = chance.choice(b'\0\xff9A"<-')
        return bytes(spoilt)

    for _ in range(60):
        try:
            outcomes.add(bool(read(rewritten(whole, spoil) if save is xlsx else spoil(whole))))
        except Refusal:
            outcomes.add(False)
    assert outcomes == {True, False}
