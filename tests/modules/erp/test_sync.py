from decimal import Decimal

import pytest

from core.jobs import progress, running
from fixtures.demo.erp.books import Fault
from modules.catalog.models import MaterialCategory
from modules.erp import tasks
from modules.erp.adapters import calling
from modules.erp.sync import job, merging
from tests.support.calendar import HOUR, from_now
from tests.support.erp import SYNC, TODAY, both_protocols, counts, findings


def numbers(world):
    return sorted(each["srpCode"] for each in world.manager.records("requisitionPurchase"))


def five_bills(erp):
    erp.books.largest_page = 2
    return [erp.put(f"Q{n}")["number"] for n in range(5)]


def test_the_dates_are_checked_and_with_no_erp_it_says_so(world):
    assert world.manager.try_get(SYNC, startDate=TODAY).refusal(400) == "请输入同步时间"
    assert "不能早于" in world.manager.try_get(SYNC, startDate=TODAY, endDate="2030-03-03").errors["endDate"]
    assert "366" in world.manager.try_get(SYNC, startDate="2028-01-01", endDate=TODAY).errors["endDate"]
    assert "还没有启用 ERP 连接" in world.manager.try_get(SYNC, startDate=TODAY, endDate=TODAY).refusal(409)


@both_protocols
def test_a_requisition_arrives_whole_and_once(world, erp):
    line = {"code": "004", "spec": "M8", "model": "A2", "quantity": 850.1234, "note": "急"}
    erp.put("Q1", line, department="生产部", planner="计划员", inventoryOrg="一厂", outsourced=True, date="2030-03-01")
    erp.put("EARLY", date="2030-02-28")
    erp.put("OTHER", orgCode="102", orgName="质量部")
    report = erp.sync(pkOrg="101")
    assert (report["message"], counts(report)) == ("同步成功!", {"added": 1})

    [head], [line] = world.manager.records("requisitionPurchase"), erp.lines("Q1")
    wires = ("purchaseDate", "documentsState", "purchasingOrgId", "deptName", "planner", "inventoryOrg", "outSource")
    assert [head[wire] for wire in wires] == ["2030-03-01", 3, world.company.pk, "生产部", "计划员", "一厂", 1]
    wires = ("smCode", "smName", "smSpec", "smModel", "smUnit", "reqNote", "acceptState")
    assert [line[wire] for wire in wires] == ["004", "螺栓", "M8", "A2", "件", "急", 0]
    assert Decimal(line["smNum"]) == Decimal("850.1234")

    again = erp.sync(pkOrg="101")
    assert (counts(again), findings(again), erp.lines("Q1")) == ({"unchanged": 1}, [], [line])
    assert [each["title"] for each in world.buyer.records("blade-desk/notice")] == ["请购物料待接收：Q1"]


@both_protocols
def test_every_page_is_read_even_if_one_comes_twice(world, erp, monkeypatch):
    wanted, reports = five_bills(erp), []
    monkeypatch.setattr(progress.Reporter, "__call__", lambda _, *report: reports.append(report))
    erp.books.plan("requisitions", None, Fault.TWICE)
    assert (counts(erp.sync()), numbers(world)) == ({"added": 5}, wanted)
    assert reports[-5:] == [("正在同步请购单", done, 5) for done in range(1, 6)]


def test_a_row_that_slips_between_two_pages_is_found(world, erp, monkeypatch):
    wanted, page = five_bills(erp), erp.books.page

    def shifting(call, index, *rest):
        if call == "requisitions" and index == 1 and len(erp.books.requisitions) == 5:
            del erp.books.requisitions[0]
        return page(call, index, *rest)

    monkeypatch.setattr(erp.books, "page", shifting)
    assert (erp.sync()["state"], numbers(world)) == ("done", wanted)


def test_an_erp_that_ignores_the_page_number_is_not_taken_for_read(erp):
    five_bills(erp)
    erp.books.honours_paging = False
    report = erp.sync()
    assert report["state"] == "failed"
    assert "读到 2 条，ERP 称共 5 条" in report["message"]


@pytest.mark.parametrize(
    ("fault", "words"),
    [(Fault.CRASH, "HTTP 500"), (Fault.CUT_OFF, "中途断开"), (Fault.TIME_OUT, "没有在规定时间内应答")],
)
def test_a_sync_that_fails_halfway_keeps_its_work_and_the_next_ends_it(world, erp, monkeypatch, fault, words):
    wanted = five_bills(erp)
    erp.books.plan("requisitions", None, fault)
    with monkeypatch.context() as patch:
        patch.setattr(calling, "TIMEOUT_SECONDS", 1)
        report = erp.sync()
    assert (report["state"], counts(report), words in report["message"]) == ("failed", {"added": 2}, True)
    assert (counts(erp.sync()), numbers(world)) == ({"added": 3, "unchanged": 2}, wanted)


@pytest.fixture
def killed_sync(erp, travel, monkeypatch):
    five_bills(erp)

    def dying(incoming, assigner, merge=merging.merge):
        outcome = merge(incoming, assigner)
        if incoming.key == "K-Q1":
            raise SystemExit
        return outcome

    pk = erp.start_sync()
    with monkeypatch.context() as patch:
        patch.setattr(merging, "merge", dying)
        with pytest.raises(SystemExit):
            running.run_next()
    travel(from_now(HOUR))
    return pk


def test_a_killed_sync_is_resumed_and_adds_nothing_twice(world, killed_sync):
    running.resume_silent()
    assert running.run_next()
    second, first = world.manager.records("erp/sync", descs="id")
    assert (first["state"], first["message"]) == ("failed", job.RESUMED)
    assert (second["state"], counts(second)) == ("done", {"added": 4, "unchanged": 1})
    assert (world.manager.get("job/detail", id=killed_sync)["state"], len(numbers(world))) == ("done", 5)


def test_a_killed_sync_that_is_given_up_says_so_and_leaves_no_half_requisition(world, killed_sync, monkeypatch):
    monkeypatch.setattr(running, "MOST_ATTEMPTS", 1)
    running.resume_silent()
    monkeypatch.setattr(tasks, "close_old_connections", lambda: None)
    monkeypatch.setattr("core.outside.couriers.close_old_connections", lambda: None)
    tasks.look_after_erp.call_local()
    [report] = world.manager.records("erp/sync")
    assert (report["state"], counts(report), numbers(world)) == ("failed", {"added": 1}, ["Q0"])
    assert world.manager.get("job/detail", id=killed_sync)["message"] == report["message"] == job.INTERRUPTED


def test_a_bad_row_is_reported_and_costs_no_other(world, erp):
    erp.put("NEGATIVE", {}, {"quantity": "-1"})
    erp.put("TWINS", {"id": "1"}, {"id": "1"})
    erp.put("STATE", state="frozen")
    erp.put("ORG", orgCode="999", orgName="别处")
    erp.put("EMPTY")["lines"] = []
    erp.put("KEYLESS", id=None)
    erp.put("GOOD")
    report = erp.sync()
    assert (report["message"], counts(report)) == ("同步完成，但有数据需要处理", {"added": 1, "faults": 6})
    assert {subject: message for kind, subject, message in findings(report) if kind == "fault"} == {
        "请购单 NEGATIVE": "第 2 行：请购数量必须大于0",
        "请购单 TWINS": "第 2 行：ERP 主键与前面的行重复",
        "请购单 STATE": "不认识单据状态“frozen”，请在接口映射的“取值”中添加",
        "请购单 ORG": "采购组织 999 别处 没有对照，请在“ERP 组织对照”中添加后再同步",
        "请购单 EMPTY": "没有明细",
        "请购单 KEYLESS": "缺少ERP 主键",
    }
    assert (numbers(world), len(world.manager.records("purchaseMaterial"))) == (["GOOD"], 1)


def test_junk_in_any_member_stops_nothing(world, erp, monkeypatch):
    junk = [None, True, {"a": 1}, [[]], "a\0b", "\ud800", "长" * 3000, 1e300, float("nan"), 10**30]
    heads = ["id", "number", "date", "state", "orgCode", "orgName", "type", "outsourced", "note", "lines"]
    for n, value in enumerate(junk):
        for name in heads:
            erp.put(f"H{n}{name}")[name] = value
        for name in ("id", "code", "name", "quantity", "categoryCode", "buyerCode"):
            erp.put(f"L{n}{name}", {name: value})
        erp.books.categories += [{"code": value, "name": "类"}, {"code": f"C{n}", "name": "类", "parentCode": value}]
        erp.books.people += [{"code": value, "name": "人"}, {"code": f"R{n}", "name": "人", "phone": value}]
    erp.put("GOOD")
    for call in ("requisitions", "categories", "people"):
        getattr(erp.books, call)[:0] = junk
    monkeypatch.setattr(erp.books, "page", lambda call, index, *_: ([] if index else getattr(erp.books, call), None))
    assert erp.sync()["state"] == "done"
    assert len(erp.lines("GOOD")) == 1


@both_protocols
def test_categories_and_people_are_kept_in_step(world, erp):
    def categories():
        return set(MaterialCategory._base_manager.values_list("code", "name", "parent__code"))

    erp.books.categories = [{"code": "0101", "name": "钢材", "parentCode": "01"}, {"code": "01", "name": "原料"}]
    erp.books.people += [{"code": "P2", "name": "乙", "department": "生产部", "phone": "不详"}]
    report = erp.sync()
    assert (report["categories"], report["people"]) == (2, 1)
    assert categories() == {("01", "原料", None), ("0101", "钢材", "01")}
    assert findings(report) == [("remark", "ERP 人员 P2", "请填写正确的联系方式，这一项未同步")]

    erp.books.categories = [{"code": "01", "name": "原材料", "parentCode": "0101"}]
    erp.books.people = [{"code": "P1", "name": "改名"}]
    assert "构成循环" in findings(erp.sync())[0][2]
    assert categories() == {("01", "原材料", None), ("0101", "钢材", "01")}
    people = {each["name"]: each["userId"] for each in world.manager.records("bladeNccUser/nccuser")}
    assert people == {"改名": world.buyer.user.pk, "乙": None}


def test_a_refused_list_of_categories_does_not_hold_up_requisitions(erp):
    erp.put("Q1")
    erp.books.plan("categories", Fault.REFUSE)
    report = erp.sync()
    assert (counts(report), findings(report)[0][:2]) == ({"added": 1}, ("fault", "物料分类"))


def test_lines_go_to_the_named_buyer_or_else_by_category(world, erp):
    erp.books.categories = [{"code": "01", "name": "原料"}, {"code": "0101", "name": "钢材", "parentCode": "01"}]
    erp.books.categories += [{"code": "02", "name": "外购"}]
    erp.sync()
    MaterialCategory._base_manager.get(code="01").buyers.add(world.buyer2.user)
    by = [("P1", "0101"), (None, "0101"), ("P9", "01"), (None, "02")]
    erp.put("Q1", *({"buyerCode": person, "categoryCode": category} for person, category in by))
    erp.sync()
    first, second = world.buyer.user.pk, world.buyer2.user.pk
    assert [line["buyerId"] for line in erp.lines("Q1")] == [first, second, second, None]

    MaterialCategory._base_manager.get(code="02").buyers.add(world.buyer.user)
    moved = {"smId": erp.lines("Q1")[0]["id"], "buyerId": second}
    world.manager.post("purchaseMaterial/assign", {"purchaseMaterialVOList": [moved]})
    erp.sync()
    assert [line["buyerId"] for line in erp.lines("Q1")] == [second, second, second, first]
