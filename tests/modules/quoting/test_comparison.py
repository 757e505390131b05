import pytest

from modules.quoting.resources import bid_prices
from tests.support.database import counting_queries
from tests.support.inquiry import Inquiry
from tests.support.world import blacklist, holder_of, role


def lowest(inquiry, **query):
    return [line["lowestSupplierIds"] for line in inquiry.comparison(**query)["quotedList"]]


@pytest.mark.parametrize(("invoice", "ranks_with_tax"), [(3, False), (2, True)])
def test_the_lowest_depends_on_the_tax_basis(world, travel, invoice, ranks_with_tax):
    inquiry, a, b = Inquiry(world, travel, invoiceType=invoice), world.a.supplier_id, world.b.supplier_id
    inquiry.quote(world.a, "100.00", rate="0.13")
    inquiry.quote(world.b, "101.94", rate="0.03")
    inquiry.close()
    assert (lowest(inquiry, isRate=0), lowest(inquiry, isRate=1)) == ([[a]], [[b]])
    assert lowest(inquiry) == [[b if ranks_with_tax else a]]
    [line] = inquiry.comparison()["quotedList"]
    assert (line["minQuoted"], line["minRateQuoted"]) == ("100.00", "105.00")


def test_a_blank_is_not_zero_and_only_a_complete_bid_has_the_lowest_total(world, travel):
    inquiry, a, b = Inquiry(world, travel, ["1", "1"]), world.a.supplier_id, world.b.supplier_id
    inquiry.quote(world.a, "10", "10")
    inquiry.quote(world.b, "9", None)
    grid = inquiry.close().comparison()
    assert lowest(inquiry) == [[b], [a]]
    assert grid["minTotalQuotedList"] == [a]
    totals = [
        (each["totalQuoted"], each["invoiceTotalQuoted"], each["complete"]) for each in grid["quotedSupplierList"]
    ]
    assert totals == [("20.00", "22.60", True), ("9.00", "10.17", False)]


def test_ties_are_all_marked_and_rounding_makes_none(world, travel):
    inquiry, a, b = Inquiry(world, travel, ["1", "1", "1"]), world.a.supplier_id, world.b.supplier_id
    inquiry.quote(world.a, "100.00", "88.50")
    # 100.00 with tax is 88.4956 before it, which is shown as 88.50 too.
    inquiry.quote(world.b, "113.00", "100.00", typed="invoiceQuoted")
    inquiry.close()
    assert lowest(inquiry, isRate=0) == lowest(inquiry, isRate=1) == [[a, b], [b], []]
    assert inquiry.comparison()["minTotalQuotedList"] == []


def test_the_query_count_grows_with_neither_lines_nor_bidders(world, travel):
    costs = []
    for size, bidders in ((1, [world.a]), (20, [world.a, world.b, world.c])):
        inquiry = Inquiry(world, travel, ["1"] * size)
        for bidder in bidders:
            inquiry.quote(bidder, *["1"] * size)
        inquiry.close().determine(*((n, bidders[n % len(bidders)], "1") for n in range(size)))
        with counting_queries() as statements:
            inquiry.comparison()
            world.buyer.get("determineSupplier/detail", projectId=inquiry.id)
        costs.append(len(statements))
    assert costs[0] == costs[1]


@pytest.mark.parametrize("typed", ["quoted", "invoiceQuoted"])
def test_a_cell_has_what_the_supplier_sees_of_its_own_line(world, travel, typed):
    inquiry = Inquiry(world, travel, ["3.3333"])
    inquiry.quote(world.a, "33.35", typed=typed)
    [line] = inquiry.close().comparison()["quotedList"]
    [cell], [own] = line["quotes"], inquiry.own_quote(world.a)["productSupplierQuotedList"]
    assert {name: own[name] for name in own.keys() - line.keys()} | {"supplierId": world.a.supplier_id} == cell


def test_a_data_scope_on_prices_holds_in_the_comparison(world, travel):
    inquiry = Inquiry(world, travel)
    inquiry.quote(world.a, "10", rate="0.13")
    inquiry.quote(world.b, "9", rate="0.03")
    inquiry.close()
    rule = {"resource": bid_prices.code, "type": 5, "condition": "rate > 0.1"}
    reader = holder_of(role("underwayP_view", "underwayP_offerComparison", scopes=[rule]))
    [line] = reader.get("productSupplierQuoted/comparison", projectId=inquiry.id)["quotedList"]
    assert [quote["supplierId"] for quote in line["quotes"]] == [world.a.supplier_id]


def test_a_blacklisted_bidder_is_no_contender(world, travel):
    inquiry = Inquiry(world, travel)
    inquiry.quote(world.a, "10")
    assert inquiry.close().detail()["contenderCount"] == 1
    blacklist(world.a)
    assert [inquiry.detail()[name] for name in ("stage", "quotedCount", "contenderCount")] == ["opened", 1, 0]
