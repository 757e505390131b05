from decimal import Decimal
from fractions import Fraction
from math import floor

from hypothesis import given, settings
from hypothesis import strategies as st

from core.kernel.money import Price, Totals

prices = st.decimals("0.01", "999999999", places=2)
quantities = st.decimals("0.0001", "999999999", places=4)
rates = st.sampled_from([Decimal(rate) for rate in ("0", "0.01", "0.03", "0.06", "0.09", "0.13", "0.1234", "1")])
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def half_up(value, places):
    """In whole numbers, so that it shares nothing with the code under test."""
    return Fraction(floor(value * 10**places + Fraction(1, 2)), 10**places)


@seeded
@given(prices, quantities, rates)
def test_a_price_before_tax(price, quantity, rate):
    amounts = Price(price, rate).times(quantity)
    total = half_up(Fraction(price) * Fraction(quantity), 2)
    tax = half_up(total * Fraction(rate), 4)
    assert (amounts.net, amounts.tax, amounts.gross) == (total, tax, total + half_up(tax, 2))
    assert Price(price, rate).gross == half_up(Fraction(price) * (1 + Fraction(rate)), 2)


@seeded
@given(prices, quantities, rates)
def test_a_price_with_tax_is_kept_as_typed(price, quantity, rate):
    typed = Price(price, rate, includes_tax=True)
    amounts = typed.times(quantity)
    total = half_up(Fraction(price) * Fraction(quantity), 2)
    cost = half_up(total / (1 + Fraction(rate)), 4)
    assert (amounts.gross, amounts.cost, amounts.tax, amounts.net) == (total, cost, total - cost, half_up(cost, 2))
    assert typed.gross == price


@seeded
@given(prices, rates, st.booleans())
def test_ranking_prices_are_not_rounded(price, rate, includes_tax):
    typed = Price(price, rate, includes_tax)
    assert Fraction(typed.exact(with_tax=True)) == Fraction(typed.exact(with_tax=False)) * (1 + Fraction(rate))
    assert typed.exact(with_tax=includes_tax) == price


def test_totals_are_sums_of_rounded_lines():
    totals = Totals.of([Price(Decimal("0.01"), Decimal("0.13")).times(Decimal("0.5"))] * 100)
    assert (totals.net, totals.tax, totals.gross) == (Decimal("1.00"), 0, Decimal("1.00"))
