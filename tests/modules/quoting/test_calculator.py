import pytest

from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry

CALCULATE = "productSupplierQuoted/calculate"


@pytest.mark.parametrize("typed", ["quoted", "invoiceQuoted"])
def test_the_figures_shown_while_typing_are_those_of_the_quote(world, travel, typed):
    prices, quantities = ["4.05", "8.01", "0.25"], ["2.5", "3", "2"]
    quote = Inquiry(world, travel, quantities).quote(world.a, *prices, typed=typed)
    lines = [
        {"price": price, "quantity": quantity, "rate": "0.13", "includesTax": typed == "invoiceQuoted"}
        for price, quantity in zip(prices, quantities, strict=True)
    ]
    with nothing_written():
        shown = world.a.post(CALCULATE, {"lines": lines})
    for figures, line in zip(shown.pop("lines"), quote["productSupplierQuotedList"], strict=True):
        assert figures.items() <= line.items()
    assert shown == {name: quote[name] for name in ("totalQuoted", "taxAmount", "invoiceTotalQuoted")}


def test_the_largest_figures_stay_exact(world):
    line = {"price": "999999999", "quantity": "999999999", "rate": "1"}
    assert world.a.post(CALCULATE, {"lines": [line] * 20_000})["invoiceTotalQuoted"] == f"{40_000 * 999_999_999**2}.00"
