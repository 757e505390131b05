"""A master with edited lines, on models that have no tenant and no stamps."""

import pytest

from core.kernel.errors import Invalid
from core.meta.importing import Import
from tests.core.sheets.entities import Ticket, TicketLine, ticket_lines, tickets
from tests.core.sheets.files import rows_of, xlsx
from tests.core.sheets.intake import exported, faults, load, preview
from tests.support.database import counting_queries, nothing_written

pytestmark = pytest.mark.usefixtures("clerk")
HEADER = ["单号", "备注", "物料", "数量", "明细.备注"]
REPEATED = [["T1", "急", "螺栓", 2, "镀锌"], ["T1", "急", "螺母", 0.5, None], ["T2", None, None, None, None]]
BLANK_BELOW = [REPEATED[0], [None, None, *REPEATED[1][2:]], REPEATED[2]]
LAYOUTS = {
    "repeated": lambda: xlsx(HEADER, *REPEATED),
    "apart": lambda: xlsx(HEADER, REPEATED[0], REPEATED[2], REPEATED[1]),
    "blank below": lambda: xlsx(HEADER, *BLANK_BELOW),
    "merged": lambda: xlsx(HEADER, *BLANK_BELOW, merged=["A2:A3", "B2:B3"]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_usual_layout_gives_the_same_documents(layout):
    assert load(tickets, LAYOUTS[layout]()) == (2, 0, 0)
    assert rows_of(exported(tickets)) == [HEADER, *REPEATED]
    with nothing_written():
        assert load(tickets, exported(tickets)) == (0, 0, 2)


def test_the_sheets_lines_replace_the_stored_ones_which_keep_their_ids(either_way):
    load(tickets, HEADER, *(["T1", "", item, 1, "原"] for item in "abc"))
    a, b, c = TicketLine.objects.order_by("pk").values_list("pk", flat=True)
    rows = (["单号", "物料", "数量"], ["T1", "c", 1], ["T1", "b", 9], ["T1", "d", 4])
    summary = preview(tickets, *rows)
    assert (summary["removedLines"], [tuple(each.values()) for each in summary["rows"][0]["changes"]]) == (
        1,
        [("明细", "a / 1", None), ("第 3 行的数量", "1", "9"), ("明细", None, "d / 4")],
    )

    assert load(tickets, *rows) == (0, 1, 0)
    lines = list(TicketLine.objects.order_by("pk").values_list("pk", "item", "quantity", "note", "version"))
    assert lines == [(b, "b", 9, "原", 2), (c, "c", 1, "原", 1), (lines[2][0], "d", 4, "", 1)]
    assert Ticket.objects.get().version == 2
    assert [each.history_type for each in TicketLine.history.filter(id=a).order_by("history_id")] == ["+", "-"]


def test_a_sheet_without_line_columns_leaves_the_lines_alone(either_way):
    load(tickets, HEADER, *REPEATED)
    assert load(tickets, ["单号", "备注"], ["T1", "缓"]) == (0, 1, 0)
    assert TicketLine.objects.count() == 2


def test_line_columns_without_the_one_that_names_a_line_are_refused():
    load(tickets, HEADER, *REPEATED)
    with nothing_written(), pytest.raises(Invalid, match="缺少必需的列：物料"):
        load(tickets, ["单号", "物料名称", "数量"], ["T1", "垫圈", 2])


@pytest.mark.parametrize(("upper", "merged"), [("明细", ["B1:D1"]), ("所领物料", ["B1:D1"]), ("明细", [])])
def test_a_heading_under_the_lines_own_is_the_lines(upper, merged):
    rows = (["单号", upper], [None, "物料", "数量", "备注"], ["T1", "a", 1, "镀锌"])
    load(tickets, xlsx(*rows, merged=["A1:A2", *merged]))
    assert (Ticket.objects.get().note, TicketLine.objects.get().note) == ("", "镀锌")


def test_a_title_over_every_heading_is_no_tier():
    load(tickets, xlsx(["明细"], HEADER[:4], REPEATED[0][:4], merged=["A1:D1"]))
    assert (Ticket.objects.get().note, TicketLine.objects.get().note) == ("急", "")


@pytest.mark.parametrize("total", [[None, "合计"], ["T1", "小计："], ["T1 汇总", None]])
def test_a_total_under_each_document_is_no_line(total):
    rows = [["T1", "a", 1], [None, "b", 2], [*total, 3], ["T2", "a", 4], [None, "合计", 4], ["总计", None, 7]]
    content = xlsx(["单号", "物料", "数量"], *rows)
    assert preview(tickets, content)["notes"] == ["第 4、6、7 行是合计行，不会导入"]
    assert load(tickets, content) == (2, 0, 0)
    assert sorted(TicketLine.objects.values_list("item", flat=True)) == ["a", "a", "b"]


def test_a_fault_names_the_lines_own_row():
    rows = [["T1", "急", "a", 1], ["T1", "缓", "b", 0], ["T1", "", "a", 1], *(["T2", "", item, 1] for item in "abcdef")]
    with nothing_written():
        assert sorted(faults(tickets, HEADER, *rows), key=str) == [
            (10, None, "明细最多 5 行"),
            (3, "备注", "备注与同一单据的第 2 行不一致"),
            (3, "数量", "数量必须大于0（填写的是 0）"),
            (4, "物料", "物料与第 2 行重复"),
        ]


def test_a_lines_hook_is_heard_on_its_own_row(monkeypatch):
    def check(change):
        if change.row.item == "螺母":
            raise Invalid("缺货", field="item")

    monkeypatch.setattr(ticket_lines, "before_save", [check])
    assert faults(tickets, HEADER, *REPEATED) == [(3, "物料", "缺货")]


def test_without_a_key_twin_documents_stay_two(monkeypatch):
    monkeypatch.setattr(tickets, "imports", Import())
    for _ in range(2):
        assert load(tickets, HEADER, *REPEATED[:2]) == (1, 0, 0)
    assert "每一条都会新增" in preview(tickets, exported(tickets))["notes"][0]
    assert load(tickets, exported(tickets)) == (2, 0, 0)
    assert [TicketLine.objects.filter(ticket=ticket).count() for ticket in Ticket.objects.all()] == [2] * 4


def test_the_queries_do_not_grow_with_the_documents():
    def cost(numbers, items):
        with counting_queries() as statements:
            load(tickets, HEADER, *([number, "", item, 1] for number in numbers for item in items))
            exported(tickets)
        return len(statements)

    assert [cost("1", "ab"), cost("1", "bc")] == [cost("2345", "abc"), cost("2345", "cde")]
