from collections import Counter
from datetime import datetime
from decimal import Decimal

from core.jobs import running
from core.kernel.actor import as_system
from core.sheets import limits
from modules.catalog.models import MaterialCategory
from modules.reports import edges, listing
from modules.reports.schemas import PurchaseRoute, RowStatus
from modules.requisitions.models import RequisitionLine
from tests.support import reviews
from tests.support.calendar import DAY, HOUR, SECOND, SHANGHAI, START, from_now, wire
from tests.support.caller import PNG, Caller
from tests.support.contracts import contract, material, wanted
from tests.support.database import counting_queries
from tests.support.inquiry import Inquiry
from tests.support.purchasing import ANNUAL, PARTS, handle, negotiated_order, take_back, try_order, try_return
from tests.support.world import HOME, holder_of, requisition_line, role

LIST, EXPORT, SPEND = "dataReport/getDataReportList", "dataReport/exportDataReport", "dataReport/spend"
SPENT = "dataReport/total"
REPORTS = ("dataReport_view", "spendReport_view")
SORTS = ("purchaseDate", "srpCode", "smCode", "smName", "supplierName", "orderDate", "taxTotalPrice")
APRIL = datetime(2030, 4, 1, tzinfo=SHANGHAI).timestamp()


def rows(caller, **query):
    return caller.get(LIST, size=500, **query)["records"]


def parts(caller, **query):
    return sorted((row["statusName"], row["routeName"], row["smNum"]) for row in rows(caller, **query))


def owed(caller, **query):
    """What the order list itself says, by month and by supplier."""
    sums = {"months": Counter(), "suppliers": Counter()}
    for order in caller.records("purchaseOrder", **query):
        amount = Decimal(order["taxTotalPrice"]) - Decimal(order["returnedTotalPrice"])
        sums["months"][order["orderDate"][:7]] += amount
        sums["suppliers"][order["supplierName"]] += amount
    return sums


def figures(shares):
    return {share["name"]: Decimal(share["taxTotalPrice"]) for share in shares if share["orderCount"]}


def test_every_figure_agrees_with_the_orders_behind_it_to_the_fen(world, travel, monkeypatch):
    buyer, manager = world.buyer, world.manager
    contract(world, material(price="8.01"))
    [annual] = try_order(buyer, ANNUAL, {"smId": wanted(buyer, quantity=3)}).data
    steel = requisition_line(buyer, Decimal("3.3333")).pk
    with as_system(HOME):
        category = MaterialCategory.objects.create(name="钢材", code="01")
        RequisitionLine.objects.filter(pk=steel).update(category=category)
    # Tenths that floats add up wrongly, beside a sum that takes nearly all of a float's digits.
    Inquiry(world, travel, ["1"] * 30).won_by(world.b, *["0.10", "0.20", "0.07"] * 10, rate="0").order()
    negotiated_order(buyer, requisition_line(buyer, 99).pk, world.c, "999999998.99")

    # Both are on 31 March by UTC.
    travel(APRIL - 0.5)
    last_of_march = negotiated_order(buyer, steel, world.a, "33.33")
    travel(APRIL)
    negotiated_order(world.buyer2, requisition_line(world.buyer2, 7).pk, world.b, "0.29")
    take_back(world, last_of_march, "1.1111")
    take_back(world, last_of_march, "0.5")
    take_back(world, annual)
    assert try_return(buyer, last_of_march, "1").status == 200

    for caller in (manager, buyer, world.buyer2):
        spend, expected = caller.get(SPEND), owed(caller)
        whole = sum(expected["months"].values())
        assert {by: figures(spend[by]) for by in expected} == expected
        assert sum(figures(spend["categories"]).values()) == Decimal(spend["spent"]["taxTotalPrice"]) == whole
        assert Decimal(caller.get("dashboard/home")["statistics"]["projectPrice"]) == whole
        assert caller.get(LIST, size=1)["spent"] == spend["spent"]

    assert_guessing_the_first_rows_changes_none(manager, monkeypatch)
    spend = manager.get(SPEND)
    assert [month["key"] for month in spend["months"][::11]] == ["2029-05", "2030-04"]
    assert figures(spend["months"]) == {"2030-03": Decimal("98999999961.11"), "2030-04": Decimal("2.03")}
    assert figures(spend["categories"])["钢材"] == Decimal("57.40")
    assert (spend["spent"]["returnedTotalPrice"], spend["spent"]["orderCount"]) == ("77.73", 5)
    assert [manager.get(SPEND, route=route)["spent"]["taxTotalPrice"] for route in (1, 2)] == ["3.70", "0.00"]
    ways_through = {
        "months": ["orderDateStart", "orderDateEnd"],
        "categories": ["smClassId"],
        "suppliers": ["supplierId"],
    }
    for by, parameters in ways_through.items():
        for share in (each for each in spend[by] if each["orderCount"]):
            behind = rows(manager, status=6, **dict.fromkeys(parameters, share["key"]))
            assert len({row["spoId"] for row in behind}) == share["orderCount"]
            for amount in ("total", "taxTotalPrice"):
                assert sum(Decimal(row[amount]) for row in behind) == Decimal(share[amount])

    headings, *lines, gap, total = manager.try_get(EXPORT, exportType=1).sheet.values
    amounts = [Decimal(str(line[headings.index("价税合计")] or 0)) for line in (*lines, total)]
    assert (total[0], set(gap), len(lines)) == ("合计", {None}, manager.get(LIST)["total"])
    assert sum(amounts[:-1]) == amounts[-1] == Decimal("98999999963.14")


def assert_guessing_the_first_rows_changes_none(caller, monkeypatch):
    queries = [{way: sort} for sort in SORTS[1:] for way in ("ascs", "descs")]
    queries += [{"inquirySheetState": 0}, {"inquirySheetState": 0, "ascs": "purchaseDate"}]
    queries += [{"smCode": "d"}, {"projectName": "人"}, {"descs": "smCode", "status": 6}]
    expected, guessed, early_keys = [rows(caller, **query) for query in queries], [], listing.Report.early_keys
    with monkeypatch.context() as patch:
        patch.setattr(listing, "FEW", 0)
        patch.setattr(edges, "SAMPLES", {sort: (*source, 1) for sort, (*source, _) in edges.SAMPLES.items()})
        patch.setattr(listing.Report, "early_keys", lambda *given: guessed.append(early_keys(*given)) or guessed[-1])
        for query, whole in zip(queries, expected, strict=True):
            for page in (1, 2):
                assert caller.get(LIST, size=2, current=page, **query)["records"] == whole[2 * page - 2 : 2 * page]
    assert {keys is None for keys in guessed} == {True, False}


def test_a_requisitions_parts_add_up_on_every_route_and_can_be_found(world, travel, monkeypatch):
    buyer = world.buyer
    contract(world)
    covered, offline, dropped, sourced, failed = (wanted(buyer, code, 10) for code in ("YG-1", "=1+1", "C", "D", "E"))
    try_order(buyer, ANNUAL, {"smId": covered, "num": "4"})
    negotiated_order(buyer, offline, world.b, num="2.5", buyerNote="含运费")
    handle(buyer, "terminate", dropped, reason="不买了")
    requisition_line(buyer, 5, approval_state=0)
    Inquiry(world, travel, [{"smId": failed}, "1"], name="无人报价").close()
    inquiry = Inquiry(world, travel, [{"smId": sourced, "smNum": "9", "buyerNote": "要快"}], joined=[], status=1)
    assert parts(buyer, smCode="D") == [("待发布", "询价", "9"), ("待采购", "询价", "1")]
    assert parts(buyer, status=2) == []
    buyer.post("project/publish", id=inquiry.id)
    for supplier in (world.a, world.b):
        supplier.post("projectSupplier/accept", projectId=inquiry.id)
    inquiry.quote(world.a, "2")
    inquiry.quote(world.b, "3")
    inquiry.close().award((0, world.a, "5"), (0, world.b, "3"))
    inquiry.accept(world.a)
    [line] = buyer.get("purchaseOrder/orderable", projectId=inquiry.id)
    inquiry.order({"id": line["id"], "num": "2"})

    assert parts(buyer, smCode="d") == [
        ("中标待接受", "询价", "3"),
        ("已下单", "询价", "2"),
        ("待下单", "询价", "3"),
        ("待采购", "询价", "1"),
        ("询价中", "询价", "1"),
    ]
    assert parts(buyer, smType=2) == [("已下单", "年度合同", "4"), ("待采购", "年度合同", "6")]
    negotiated = [("已下单", "线下议价", "2.5"), ("待采购", "线下议价", "7.5")]
    assert parts(buyer, smType=1, inquirySheetState=2) == parts(buyer, smType=3) == parts(buyer, route=3) == negotiated
    assert parts(buyer, smType=1, inquirySheetState=-1) == [("已终止", "已终止", "10")]
    lapsed = [("已流标", "询价", "1"), ("已流标", "询价", "10")]
    assert parts(buyer, failBid=2) == parts(buyer, projectName="无人") == lapsed
    assert [row["endStatus"] for row in rows(buyer, failBid=2)] == [2, 2]
    assert [row["buyerNote"] for row in rows(buyer, route=3, failBid=99)] == ["含运费"]
    [won] = rows(buyer, status=5, supplierId=world.a.supplier_id)
    expected = {
        "supplierName": "甲字号五金",
        "quoted": "2.00",
        "invoiceRate": "0.13",
        "buyerNote": "要快",
        "total": None,
    }
    assert expected.items() <= won.items()
    assert parts(buyer, srpCode=won["srpCode"]) == parts(buyer, smCode="D")
    assert len(rows(buyer, purchaseDateStart="2030-03", purchaseDateEnd="2030-03-04")) == 12
    assert rows(buyer, purchaseDateEnd="2030-02") == rows(buyer, smName="%") == rows(world.buyer2) == []
    assert rows(world.foreign_admin) == []

    every = rows(buyer)
    for name, values in (("status", RowStatus.values), ("route", PurchaseRoute.values)):
        for value in values:
            assert rows(buyer, **{name: value}) == [row for row in every if row[name] == value]
    assert_guessing_the_first_rows_changes_none(buyer, monkeypatch)

    for sort in SORTS:
        paged = [row for page in (1, 2) for row in buyer.get(LIST, descs=sort, size=7, current=page)["records"]]
        assert len({row["id"] for row in paged}) == 12
        assert [row[sort] is None for row in paged] == sorted(row[sort] is None for row in paged)
    assert [row["taxTotalPrice"] for row in rows(buyer, ascs="taxTotalPrice")[:3]] == ["4.52", "20.03", "32.04"]
    with counting_queries() as for_one:
        rows(buyer, smCode="D")
    with counting_queries() as for_all:
        assert len(rows(buyer, descs="srpCode", purchaseDateEnd="2099-01-01")) == 12
    assert len(for_all) == len(for_one)

    of_march = buyer.try_get(EXPORT, route=3, purchaseDateStart="2030-03", purchaseDateEnd="2030-03")
    assert "-20300301~20300331-" in of_march.response["Content-Disposition"]
    sheet = of_march.sheet
    assert (sheet.page_setup.orientation, sheet.print_title_rows) == ("landscape", "$1:$1")
    assert (sheet.title, sheet["C2"].value, sheet["C2"].data_type) == ("数据报表", "=1+1", "s")
    monkeypatch.setattr(limits, "MOST_ROWS_AT_ONCE", 1)
    page = Caller(buyer.user)
    page.headers["Prefer"] = "respond-async"
    job = page.get(EXPORT, route=3, purchaseDateStart="2030-03")["job"]
    assert running.run_next()
    assert list(buyer.try_get("job/file", id=job["id"]).sheet.values) == list(sheet.values)
    monkeypatch.setattr(limits, "MOST_ROWS", 11)
    assert "最多导出 11 行" in buyer.try_get(EXPORT).refusal(400)
    for path, query, cause in [
        (LIST, {"purchaseDateStart": "2030-13"}, "不是有效的日期"),
        (LIST, {"purchaseDateStart": "2030-04", "purchaseDateEnd": "2030-03"}, "不能早于"),
        (LIST, {"ascs": "quoted"}, "不能按 quoted"),
        (SPEND, {"orderDateStart": "2020-01"}, "最多分析 60 个月"),
        (SPEND, {"orderDateStart": "2030-04", "orderDateEnd": "2030-03"}, "不能早于"),
    ]:
        assert cause in buyer.try_get(path, **query).refusal(400)


def test_nothing_changes_in_a_report_until_an_award_is_announced(world, travel):
    reviews.deploy(world.admin, reviews.AWARD, reviews.levels(1))
    reviews.staff(world.admin, reviews.AWARD, [world.reviewer], [world.manager], [world.root])
    inquiry = Inquiry(world, travel, [{"smId": requisition_line(world.buyer, 10).pk}, "5"])
    asked = [
        {},
        {"supplierId": world.a.supplier_id},
        {"failBid": 99},
        {"descs": "taxTotalPrice"},
        {"ascs": "supplierName"},
    ]

    def reported():
        sheet = list(world.admin.try_get(EXPORT).sheet.values)
        others = [world.admin.get(path) for path in (SPEND, "dataReport/choices")]
        return [sheet, others, *(world.admin.get(LIST, **query) for query in asked)]

    before = reported()
    quotation = inquiry.quotation("7.77", "8.88")
    photo = world.a.upload("样品.png", PNG)
    quotation["productSupplierQuotedList"][0] |= {"note": "现货", "supplierSamplePhoto": [photo]}
    world.a.post("productSupplierQuoted/submit", quotation)
    inquiry.quote(world.b, "9.99", "9.99")
    assert reported() == before

    inquiry.close()
    round_ = {"secondStartTime": wire(from_now(HOUR)), "secondEndTime": wire(from_now(DAY))}
    world.buyer.post("project/secondInquiry", {"id": inquiry.id, **round_})
    travel(from_now(HOUR + SECOND))
    inquiry.quote(world.a, None, "6.66", quotedType=2)
    assert reported() == before

    travel(from_now(DAY))
    inquiry.award((0, world.a, "6"), (1, world.a, "5"))
    assert inquiry.stage == "award_review"
    assert reported() == before

    reviews.agree(world.reviewer)
    first, second = rows(world.admin, failBid=99, ascs="smName")
    assert (first["quoted"], first["smNum"], first["note"], second["quoted"]) == ("7.77", "6", "现货", "6.66")
    assert world.buyer.download(first["supplierSamplePhoto"][0]).content == PNG

    inquiry.reject(world.a)
    assert {(row["statusName"], row["quoted"], row["note"]) for row in rows(world.admin)} == {("询价中", None, None)}


def test_a_report_shows_no_more_than_its_reader_could_open_elsewhere(world, travel):
    line = {"smId": requisition_line(world.buyer, 10).pk, "smNum": "6", "buyerNote": "内部"}
    [order] = Inquiry(world, travel, [line]).won_by(world.a, "7.77").order()
    assert rows(holder_of(role(*REPORTS))) == []
    holder_of(role(*REPORTS)).try_get(SPEND).refusal(403)
    [row] = rows(holder_of(role(*REPORTS, "purchaseorder_view")))
    assert (row["spoId"], row["quoted"], row["buyerNote"], row["projectId"]) == (order["id"], "7.77", None, None)

    def reader(resource, fields):
        scope = {"resource": resource, "type": 1, "visible_fields": fields}
        return holder_of(role(*REPORTS, "purchaseorder_view", "final_view", "inquiry_view", scopes=[scope]))

    priceless = reader("orderLine", "smName,num,returnedNum")
    assert {"smName", "smNum", "supplierName"} <= rows(priceless)[0].keys()
    assert not {"quoted", "invoiceQuoted", "invoiceRate", "total", "taxTotalPrice", "note"} & rows(priceless)[0].keys()
    assert priceless.get(LIST)["spent"] is None
    assert "projectPrice" not in priceless.get("dashboard/home")["statistics"]
    assert not {7.77, 52.68, "合计"} & {cell for row in priceless.try_get(EXPORT).sheet.values for cell in row}
    assert list(priceless.try_get(LIST, descs="taxTotalPrice").errors) == ["descs"]
    priceless.try_get(SPEND).refusal(403)

    nameless = reader("purchaseOrder", f"orderDate,total,taxTotalPrice,returnedTotalPrice,{PARTS}")
    assert "甲字号" not in f"{rows(nameless)} {nameless.get(SPEND)} {nameless.get('dataReport/choices')}"
    assert nameless.get(SPEND)["spent"]["taxTotalPrice"] == "52.68"
    for path in (LIST, EXPORT, SPEND):
        assert list(nameless.try_get(path, supplierId=world.a.supplier_id).errors) == ["supplierId"]


def test_following_the_dates_gives_the_rows_and_totals_of_any_other_search(world, travel, monkeypatch):
    buyer, today = world.buyer, START.date()
    sources = [requisition_line(buyer, 5, date=today + days * DAY).pk for days in (-1, 0, 0, 1)]
    asked = [{"smId": pk, "smNum": "2"} for pk in sources]
    # The first makes one order of lines with a requisition and without.
    Inquiry(world, travel, [*asked[:3], "1"]).won_by(world.a, "1.01", "2", "3", "4").order()
    Inquiry(world, travel, [asked[0], "1"]).won_by(world.b, "5", "6")
    Inquiry(world, travel, [asked[3], "1"])
    always = {"purchaseDateStart": "2000-01-01", "purchaseDateEnd": "2099-01-01"}
    for order in ({}, {"ascs": "purchaseDate"}):
        searched = buyer.get(LIST, size=500, inquirySheetState=0, **order)
        assert (searched["total"], searched["spent"]["orderCount"]) == (12, 1)
        for query in ({}, always, {**always, "inquirySheetState": 0}):
            pages = [buyer.get(LIST, size=5, current=current, **order, **query) for current in (1, 2, 3)]
            assert [row for page in pages for row in page["records"]] == searched["records"]
            assert (pages[0]["total"], pages[0]["spent"]) == (12, searched["spent"])
    assert [buyer.get(LIST, countLimit=limit)["total"] for limit in (1, 7, 13)] == [1, 7, 12]
    assert (buyer.get(SPENT), buyer.get(LIST, withSpent="false")["spent"]) == (searched["spent"], None)
    assert buyer.get(SPENT, supplierId=world.b.supplier_id)["taxTotalPrice"] == "0.00"
    assert_guessing_the_first_rows_changes_none(buyer, monkeypatch)
