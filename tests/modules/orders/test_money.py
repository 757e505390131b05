"""Quote, award and order agree to the fen."""

import random
from decimal import Decimal

import pytest

from tests.support.inquiry import Inquiry

LINES = "purchaseMaterialVOList"


def ordered(world, travel, quantities, prices, **options):
    """The order's detail, once its totals are seen to be those of every document before it."""
    inquiry = Inquiry(world, travel, quantities, invited=[world.a]).won_by(world.a, *prices, **options)
    [order] = inquiry.order()
    documents = [
        inquiry.own_quote(world.a),
        inquiry.comparison()["quotedSupplierList"][0],
        world.buyer.get("determineSupplier/detail", projectId=inquiry.id),
        world.a.get("determineSupplier/result", projectId=inquiry.id),
    ]
    totals = {(each["totalQuoted"], each["taxAmount"], each["invoiceTotalQuoted"]) for each in documents}
    assert totals == {(order["total"], order["taxAmount"], order["taxTotalPrice"])}
    return world.buyer.get("purchaseOrder/detail", id=order["id"])


@pytest.mark.parametrize(
    ("typed", "price", "quantity", "expected"),
    [
        ("quoted", "4.05", "2.5", {"total": "10.13", "taxAccrued": "1.3169", "taxTotalPrice": "11.45"}),
        ("quoted", 4.05, 2.5, {"noTaxUnitPrice": "4.05", "total": "10.13"}),
        ("quoted", "0.01", "1000000", {"total": "10000.00", "taxTotalPrice": "11300.00"}),
        (
            "invoiceQuoted",
            "8.01",
            "3",
            {"taxUnitPrice": "8.01", "taxTotalPrice": "24.03", "costAmount": "21.2655", "taxAccrued": "2.7645"},
        ),
        ("invoiceQuoted", "100.00", "1", {"taxUnitPrice": "100.00", "taxTotalPrice": "100.00", "total": "88.50"}),
        # The extremes, where SQLite's floating-point columns would show.
        ("quoted", "0.01", "0.0001", {"num": "0.0001", "total": "0.00"}),
        ("quoted", "0.01", "999999998.9999", {"num": "999999998.9999", "total": "9999999.99"}),
        (
            "invoiceQuoted",
            "999999998.99",
            "99.9999",
            {"taxTotalPrice": "99999899899.00", "costAmount": "88495486636.2832", "taxAccrued": "11504413262.7168"},
        ),
    ],
)
def test_one_line_at_13_percent(world, travel, typed, price, quantity, expected):
    [line] = ordered(world, travel, [quantity], [price], typed=typed)[LINES]
    assert {name: line[name] for name in expected} == expected


def test_the_tax_shown_is_the_difference(world, travel):
    order = ordered(world, travel, ["1", "2"], ["10.50", "0.25"])
    assert (order["total"], order["taxAmount"], order["taxTotalPrice"]) == ("11.00", "1.44", "12.44")


@pytest.mark.parametrize("typed", ["quoted", "invoiceQuoted"])
def test_an_order_is_the_sum_of_its_rounded_lines(world, travel, typed):
    chance = random.Random(typed)
    quantities, prices = ([str(Decimal(chance.randint(1, 10**7)) / scale) for _ in range(60)] for scale in (10**4, 100))
    order = ordered(world, travel, quantities, prices, typed=typed, rate="0.09")
    for name in ("total", "taxTotalPrice"):
        assert Decimal(order[name]) == sum(Decimal(line[name]) for line in order[LINES])


def test_a_total_too_large_to_store_exactly_is_refused_when_quoted(world, travel):
    inquiry = Inquiry(world, travel, ["999999999"])
    for price in ("100", "999999999"):
        assert "1000 亿" in inquiry.try_quote(world.a, price).refusal(400)
