"""The stated limits are reachable, and enforced."""

from decimal import Decimal
from types import SimpleNamespace

from tests.support.database import counting_queries
from tests.support.inquiry import Inquiry, draft
from tests.support.world import supplier


def test_five_thousand_lines_go_all_the_way_to_an_order_in_batches(world, travel):
    with counting_queries() as statements:
        inquiry = Inquiry(world, travel, ["2.5"] * 5000, invited=[world.a])
        [order] = inquiry.won_by(world.a, *["4.05"] * 5000).order()
    assert (Decimal(order["total"]), Decimal(order["taxTotalPrice"])) == (
        5000 * Decimal("10.13"),
        5000 * Decimal("11.45"),
    )
    # Not one for each line, in any of the steps.
    assert len(statements) < 2500


def test_one_line_more_is_refused(world, travel):
    assert "5000" in world.buyer.try_post("project/submit", draft([world.a], ["1"] * 5001)).errors["productList"]
    inquiry = Inquiry(world, travel)
    body = inquiry.quotation("1")
    body["productSupplierQuotedList"] *= 5001
    assert "5000" in world.a.try_post("productSupplierQuoted/submit", body).errors["productSupplierQuotedList"]


def test_two_hundred_suppliers_by_invitation_or_by_joining(world, travel):
    crowd = [world.a, *(SimpleNamespace(supplier_id=supplier(f"第{n}家").pk) for n in range(199))]
    assert "200" in world.buyer.try_post("project/submit", draft([*crowd, world.b])).errors["projectSupplierList"]
    inquiry = Inquiry(world, travel, invited=crowd, joined=[world.a], procurementType=3)
    assert len(inquiry.detail()["projectSupplierList"]) == 200
    assert "200" in world.b.try_post("projectSupplier/accept", projectId=inquiry.id).refusal(409)
