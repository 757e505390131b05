"""An import obeys what `submit` obeys."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest
from django.db import transaction
from django.db.models import F

from core.crud import history, lines
from core.crud.lens import Lens
from core.dictionaries.models import BusinessEntry
from core.identity.models import Organisation
from core.kernel import actor, clock
from core.kernel.actor import RoleGrant, ScopeRule
from core.kernel.clock import ZONE
from core.kernel.errors import Conflict, Forbidden, Invalid, TooLarge
from core.meta.scoping import ScopeType
from core.sheets.importing import one_by_one
from core.sheets.importing.services import Intake
from core.sheets.template import template
from modules.catalog.models import Product
from tests.contract.samples import make
from tests.core.sheets.entities import Asset, Ticket, TicketLine, assets, tickets
from tests.core.sheets.files import edited, opened, rows_of, text, xlsx
from tests.core.sheets.intake import exported, faults, load, preview
from tests.support.database import counting_queries, nothing_written

pytestmark = pytest.mark.usefixtures("clerk")

FULL = {
    "编号": "A1",
    "单价": 1803.6000000000001,
    "税率": "13%",
    "件数": None,
    "购入日期": "2025/3/9",
    "盘点时间": "2025-03-09 14:30:05",
    "报废": "是",
    "等级": "二等",
    "用途": "服务",
    "其他用途": "工程、1",
    "产品": "螺栓",
    "使用部门": "质量部，采购部",
    "备注": "<r>甲\n乙</r>",
    "备注(2)": "乙",
}


def limited(*, keys=None, **rule):
    who = actor.current()
    roles = (RoleGrant(who.keys, {"asset": [ScopeRule(**rule)]}),) if rule else who.roles
    return actor.acting_as(replace(who, roles=roles, keys=frozenset(keys) if keys else who.keys))


def test_every_kind_goes_in_and_comes_back_unchanged(world, either_way):
    product = make(Product, name="螺栓")
    assert load(assets, xlsx(list(FULL), list(FULL.values()), ["A2"])) == (2, 0, 0)

    asset = Asset.objects.get(code="A1")
    assert (asset.price, asset.rate, asset.count) == (Decimal("1803.60"), Decimal("0.13"), 1)
    assert (asset.bought, asset.checked) == (date(2025, 3, 9), datetime(2025, 3, 9, 14, 30, 5, tzinfo=ZONE))
    assert (asset.is_retired, asset.grade, asset.use, asset.uses, asset.product) == (True, "b", 2, [3, 1], product)
    assert (set(asset.users.all()), asset.note, asset.remark) == ({world.quality, world.purchasing}, FULL["备注"], "乙")
    assert (asset.create_user, asset.create_dept, asset.version) == (world.admin.user, world.company, 1)

    Asset.objects.update(checked=asset.checked.replace(microsecond=5), note=" 甲\r\n乙 ", remark="<r>_x0041_</r>")
    with nothing_written():
        assert load(assets, exported(assets)) == (0, 0, 2)


def test_a_change_is_previewed_versioned_and_kept_in_history(world, either_way):
    load(assets, ["编号", "单价", "使用部门", "序列号"], ["A1", "5", "质量部", "S"], ["A2", "6", "质量部", ""])
    rows = (["编号", "单价", "使用部门"], ["A1", "", "采购部"], ["A2", "7.5", "质量部"])
    with nothing_written():
        changes = [[tuple(change.values()) for change in row["changes"]] for row in preview(assets, *rows)["rows"]]
    assert changes == [[("单价", "5.00", None), ("使用部门", "质量部", "采购部")], [("单价", "6.00", "7.50")]]

    assert load(assets, *rows) == (0, 2, 0)
    assert list(Asset.objects.order_by("pk").values_list("serial", "version")) == [("S", 2), ("", 2)]
    for asset, expected in zip(Asset.objects.order_by("pk"), changes, strict=True):
        latest, creation = history.revisions(Lens(assets), asset.pk)
        assert [(each["label"], each["before"], each["after"]) for each in latest["changes"]] == expected
        assert (latest["userName"], latest["isCreation"]) == (world.admin.user.real_name, False)
        assert creation["isCreation"]


def test_the_bulk_write_stores_what_submit_stores(monkeypatch):
    make(Product, name="螺栓")

    def comparable(row):
        return {name: value for name, value in row.items() if name not in ("id", "history_id", "ticket_id")}

    def stored():
        with transaction.atomic():
            load(assets, xlsx(list(FULL), list(FULL.values()), ["A2"]))
            load(assets, ["编号", "单价", "使用部门"], ["A1", "", "采购部"], ["A2", 7, ""])
            load(tickets, ["单号", "物料", "数量"], ["T1", "a", 1], ["T1", "b", 2])
            load(tickets, ["单号", "物料", "数量"], ["T1", "b", 3], ["T1", "c", 4])
            tables = [rows for model in (Asset, Ticket, TicketLine) for rows in (model.objects, model.history)]
            found = [[comparable(row) for row in rows.order_by("id", "pk").values()] for rows in tables]
            found.append([list(asset.users.order_by("pk")) for asset in Asset.objects.order_by("pk")])
            transaction.set_rollback(True)
        return found

    in_bulk = stored()
    for resource in (assets, tickets):
        monkeypatch.setattr(resource, "after_save", [lambda change: None])
    assert in_bulk == stored()


def test_an_import_is_dated_after_the_edits_that_it_saw(travel, either_way):
    header, began = ["单号", "物料", "数量"], clock.now()
    load(tickets, header, ["T1", "a", 1])
    pk = Ticket.objects.get().pk
    travel(began + timedelta(seconds=2))
    lines.submit(Lens(tickets), {"id": pk, "note": "急"})
    travel(began + timedelta(seconds=3))
    with clock.fixed(began + timedelta(seconds=1)):
        load(tickets, header, ["T1", "a", 2])
    latest, edit, _ = history.revisions(Lens(tickets), pk)
    assert (latest["time"] > edit["time"], [change["after"] for change in latest["changes"]]) == (True, ["2"])


def test_every_date_that_the_kind_allows_comes_back():
    days = [date(year, *day) for year in (1900, 1905, 1927, 1928, 1945, 2118, 2119, 2999) for day in ((1, 1), (12, 31))]
    Asset.objects.bulk_create(Asset(code=str(day), bought=day) for day in days)
    content = exported(assets)
    Asset.objects.update(bought=None)
    load(assets, content)
    assert sorted(Asset.objects.values_list("bought", flat=True)) == days


def test_a_stored_key_with_an_invisible_edge_is_matched():
    Asset.objects.bulk_create(Asset(code=code) for code in ("P-100\u200b", "\u202d13800\u202c"))
    assert load(assets, exported(assets)) == (0, 0, 2)
    assert load(assets, ["编号", "单价"], ["P-100", 1]) == (0, 1, 0)


def test_a_label_that_holds_a_separator_goes_with_others():
    BusinessEntry.objects.filter(code="project_type", key="1").update(label="仪器、仪表")
    for name in ("研发、设计部", "车间"):
        make(Organisation, name=name)
    load(assets, ["编号", "其他用途", "使用部门"], ["a", "工程、仪器、仪表,服务", "研发、设计部，车间"])
    asset = Asset.objects.get()
    assert (asset.uses, {each.name for each in asset.users.all()}) == ([3, 1, 2], {"研发、设计部", "车间"})


def test_the_queries_do_not_grow_with_the_rows():
    make(Product, name="螺栓")

    def cost(codes, price):
        rows = [[code, code, price, "螺栓", "质量部", "服务"] for code in codes]
        with counting_queries() as statements:
            load(assets, ["编号", "序列号", "单价", "产品", "使用部门", "用途"], *rows)
        return len(statements)

    assert [cost("a", 1), cost("a", 2)] == [cost("bcdefgh", 1), cost("bcdefgh", 2)]


def test_a_shared_label_is_refused_unless_it_is_told_apart_or_already_held():
    first, second = make(Product, name="螺栓", code="P1"), make(Product, name="螺栓")
    foreign = make(Product, "100001", name="螺母")
    header = ["编号", "产品"]
    assert faults(assets, header, ["a", "螺栓"], ["b", "螺母"], ["c", f"螺母#{foreign.pk}"], ["d", first.pk]) == [
        (2, "产品", f"产品“螺栓”有重名，请写明是哪一个：螺栓#{first.pk}、螺栓#{second.pk}"),
        (3, "产品", "产品“螺母”不存在或无权使用"),
        (4, "产品", f"产品“螺母#{foreign.pk}”不存在或无权使用"),
        (5, "产品", f"产品“{first.pk}”不存在或无权使用"),
    ]
    load(assets, header, ["a", "P1"], ["b", f"螺栓#{second.pk}"])
    assert [asset.product for asset in Asset.objects.order_by("pk")] == [first, second]
    assert load(assets, exported(assets)) == (0, 0, 2)


def test_a_sealed_value_stays_where_it_is_and_goes_nowhere_else():
    load(assets, ["编号", "其他用途"], ["a", "服务"])
    BusinessEntry.objects.filter(code="project_type", key="2").update(is_sealed=True)
    assert load(assets, ["编号", "其他用途"], ["a", "服务,工程"]) == (0, 1, 0)
    assert faults(assets, ["编号", "用途"], ["b", "服务"]) == [
        (2, "用途", "用途“服务”不在可选范围内（可选：货物、工程）")
    ]


def test_a_conditional_constraint_holds_in_the_file_and_against_the_stored(either_way):
    header = ["编号", "序列号", "报废"]
    assert (
        load(assets, header, ["a", "S", "是"], ["b", "S", "否"], ["c", "S", "是"], ["d", "", ""], ["e", "", ""])[0] == 5
    )
    with nothing_written():
        found = faults(
            assets, header, ["a", "S", "否"], ["f", "T", "是"], ["g", "T", ""], ["h", "T", ""], ["f", "", ""]
        )
        found += faults(assets, header, ["a", "S", "否"], ["g", "T", ""], ["h", "T", ""])
    assert {(6, "编号"), (2, "序列号"), (4, "序列号")} <= {fault[:2] for fault in found}
    assert load(assets, header, ["b", "S", "是"], ["a", "S", "否"]) == (0, 2, 0)


def test_a_value_may_pass_to_another_row_but_not_be_swapped():
    header = ["编号", "序列号"]
    load(assets, header, ["a", "1"], ["b", "2"])
    assert [fault[0] for fault in faults(assets, header, ["a", "2"], ["b", "1"])] == [2, 3]
    assert load(assets, header, ["a", "2"], ["b", "3"]) == (0, 2, 0)


def test_a_key_that_two_stored_rows_share_changes_neither():
    Asset.objects.bulk_create([Asset(code="a"), Asset(code="a")])
    assert "无法确定修改哪一条" in faults(assets, ["编号", "单价"], ["a", 1])[0][2]


def test_adding_and_changing_each_need_their_key_and_the_guard_holds(monkeypatch, either_way):
    header = ["编号", "单价"]
    load(assets, header, ["a", 1], ["b", 1])
    rows = (header, ["a", 1], ["b", 2], ["c", 3])
    with limited(keys=["sample_add"]):
        assert [fault[0] for fault in faults(assets, *rows)] == [3]
    with limited(keys=["sample_edit"]):
        assert [fault[0] for fault in faults(assets, *rows)] == [4]
    monkeypatch.setattr(assets, "editable", lambda asset: "已锁定")
    assert faults(assets, *rows) == [(3, None, "已锁定")]


def test_a_row_outside_the_scope_is_an_error_and_none_may_leave_it(either_way):
    header = ["编号", "单价"]
    load(assets, header, ["cheap", 1], ["dear", 100])
    with limited(type=ScopeType.CUSTOM, condition="price < 10"), nothing_written():
        assert "无权查看" in faults(assets, header, ["dear", 2])[0][2]
        for step in ("preview", "commit"):
            found = faults(assets, header, ["cheap", 50], ["new", 5], ["newer", 50], step=step)
            assert [(row, "数据权限范围" in message) for row, _, message in found] == [(2, True), (4, True)]


def test_a_hidden_column_is_neither_written_nor_shown():
    load(assets, ["编号", "单价", "备注"], ["a", "4321.87", "密"])
    everything = edited(exported(assets), C2=1)
    with limited(type=ScopeType.ALL, fields="code,remark"):
        assert rows_of(exported(assets)) == [["编号", "备注(2)"], ["a", None]]
        assert rows_of(template(Lens(assets))) == [["编号*", "备注(2)"]]
        assert load(assets, everything) == (0, 0, 1)
    with limited(type=ScopeType.ALL, fields="price"), pytest.raises(Forbidden):
        load(assets, everything)


def test_hooks_see_each_row_and_their_refusals_name_it(monkeypatch):
    def check(change):
        if change.row.price > 10:
            raise Invalid("太贵了", field="price")
        change.row.serial = f"S{Asset.objects.count()}"

    monkeypatch.setattr(assets, "before_save", [check])
    header = ["编号", "单价", "序列号"]
    with nothing_written():
        for step in ("preview", "commit"):
            found = faults(assets, header, ["a", 11], ["b", 1], ["c", 12], step=step)
            assert found == [(2, "单价", "太贵了"), (4, "单价", "太贵了")]
    load(assets, header, ["a", 1, "同"], ["b", 1, "同"])
    assert [asset.serial for asset in Asset.objects.order_by("pk")] == ["S0", "S1"]


def test_a_slow_import_gives_sqlites_one_writer_back(monkeypatch):
    monkeypatch.setattr(assets, "after_save", [lambda change: None])
    monkeypatch.setattr(one_by_one, "LONGEST_SQLITE_WRITE", -1)
    monkeypatch.setattr(one_by_one, "connection", type("Connection", (), {"vendor": "sqlite"}))
    with nothing_written(), pytest.raises(TooLarge, match="分批导入"):
        load(assets, ["编号"], ["a"])


MEANWHILE = {
    "changed": lambda: Asset.objects.update(version=F("version") + 1),
    "removed": lambda: Asset.objects.all().delete(),
    "added": lambda: Asset.objects.create(code="b"),
    "taken": lambda: Asset.objects.create(code="c", serial="S"),
    "sealed": lambda: BusinessEntry.objects.filter(code="project_type").update(is_sealed=True),
    "locked": lambda: Asset.objects.update(note="锁"),
}


@pytest.mark.parametrize("event", MEANWHILE)
def test_what_changes_between_checking_and_writing_stops_the_import(monkeypatch, either_way, event):
    load(assets, ["编号"], ["a"])
    monkeypatch.setattr(assets, "editable", lambda asset: asset.note or None)
    happened = []

    def report(stage, done, total):
        if stage == "正在写入" and not happened:
            happened.append(MEANWHILE[event]())

    content = text(["编号", "单价", "序列号", "用途"], ["a", 1, "", ""], ["b", 1, "S", "服务"])
    intake = Intake(Lens(assets), content, report)
    with pytest.raises((Conflict, Invalid)):
        intake.commit()
    assert not Asset.objects.filter(price=1).exists()


def test_the_template_offers_choices_and_takes_any_title():
    make(Product, name="=螺栓")
    workbook = opened(template(Lens(assets)))
    sheet, lists = workbook.worksheets
    assert (len(sheet.title), lists.sheet_state) == (31, "hidden")
    assert "照片" not in next(sheet.values)
    assert sheet.column_dimensions["A"].number_format == "@"
    offered = {str(rule.sqref)[0]: rule.formula1.partition("!")[2] for rule in sheet.data_validations.dataValidation}
    assert [cell.value for [cell] in lists[offered["I"]]] == ["一等", "二等"]
    assert [(cell.value, cell.data_type) for [cell] in lists[offered["L"]]] == [("=螺栓", "s")]
