"""What lies around the table: other tables, other sheets, totals and footers."""

import pytest
from openpyxl import Workbook

from core.kernel.errors import Invalid
from core.meta import kinds
from core.sheets.marking import marked
from core.sheets.reading.headers import Column
from core.sheets.reading.table import read_table
from tests.core.sheets.files import saved, text, xlsx

COLUMNS = [
    Column("code", kinds.Text("编号")),
    Column("price", kinds.Money("单价", required=False)),
    Column("spec", kinds.Text("规格", required=False)),
    Column("brand", kinds.Text("品牌", required=False)),
]
HEADER, WIDER = ["编号", "单价"], ["编号", "单价", "规格", "品牌"]
ROWS = [["a", 5], ["b", 6]]


def read(content):
    table = read_table(content, COLUMNS)
    return [values["code"] for _, values in table.values()], table.notes


def workbook(**sheets):
    book = Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, *ROWS, [], WIDER, ["c"]],
        [HEADER, *ROWS, WIDER],
        [["编号"], ["a"], WIDER, ["c"]],
        [HEADER, *ROWS * 30, WIDER, ["c"]],
        [WIDER, *ROWS, ["规格", "编号"], ["大", "c"]],
    ],
)
def test_a_second_table_is_refused_wherever_it_is_and_so_is_its_marked_sheet(rows):
    for content in (xlsx(*rows), marked(read_table(xlsx(*rows), COLUMNS))):
        with pytest.raises(Invalid, match="另一个表头"):
            read(content)


def test_a_title_block_is_no_table():
    assert read(xlsx(["价目表"], ["编号", "JM-1", "品牌", "甲"], ["日期", "3月"], WIDER, *ROWS)) == (["a", "b"], [])


@pytest.mark.parametrize("header", [HEADER, ["编号"], ["单价", "规格", "品牌"]])
def test_a_narrower_sheet_with_data_is_a_rival(header):
    with pytest.raises(Invalid, match="“二月”和“一月”都有可导入的数据"):
        read(workbook(一月=[header, *ROWS], 二月=[WIDER, ["c"]]))


def test_an_empty_template_and_notes_give_way_to_the_data():
    others = {"说明": [["编号", "不能重复"], ["单价", "含税"]], "品牌": [["品牌"], ["甲"]], "封面": [["价目表"]]}
    assert read(workbook(模板=[WIDER], 一月=[HEADER, *ROWS], **others)) == (
        ["a", "b"],
        ["只导入工作表“一月”，这些工作表不会导入：说明、品牌、封面"],
    )
    with pytest.raises(Invalid, match="表头下面没有数据"):
        read(workbook(模板=[WIDER], **others))


@pytest.mark.parametrize("save", [xlsx, text])
@pytest.mark.parametrize(
    ("rows", "notes"),
    [
        ([*ROWS, ["合计", 11], ["制表人：张三"]], ["第 4 行是合计行", "第 5 行是表尾"]),
        ([*ROWS, ["合 计", 11], ["以上含税"], ["审核人", "李四"]], ["第 4 行是合计行", "第 5、6 行是表尾"]),
        ([*ROWS, ["制表：", "张三"]], ["第 4 行是表尾"]),
        ([ROWS[0], ["小计", 5], ["b"]], ["第 3 行是合计行"]),
        ([["合计", 11], *ROWS], ["第 2 行是合计行"]),
    ],
)
def test_totals_and_footers_are_left_out_and_noted(save, rows, notes):
    assert read(save(HEADER, *rows)) == (["a", "b"], [f"{note}，不会导入" for note in notes])


def test_a_total_may_be_numbered():
    assert read(xlsx(["序号", *HEADER], [1, "a", 5], [2, "b", 6], [3, "合计", 11]))[0] == ["a", "b"]


def test_a_record_that_resembles_a_total_or_a_footer_is_not_dropped():
    for rows in ([["合计", 1], *ROWS], [*ROWS, ["合计", 11, "大"]], [ROWS[0], ["合计"], ["审核人", 1]]):
        assert read(xlsx(WIDER, *rows)) == ([row[0] for row in rows], [])
    with pytest.raises(Invalid, match="第 3 行：这一行像是合计"):
        read(xlsx(HEADER, ROWS[0], ["合计", 9], ROWS[1]))
