"""All money arithmetic: decimal, half-up, and rounded line by line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import NamedTuple

FEN = Decimal("0.01")
TEN_THOUSANDTH = Decimal("0.0001")
ZERO = Decimal("0.00")
_NO_PLACES = Decimal(0)
# SQLite keeps 15 significant digits, so a figure with four decimals is exact only below this.
CEILING = Decimal(10) ** 11
# Twice as quick as naming the rounding at each call, and a comparison makes tens of thousands.
_round = Context(rounding=ROUND_HALF_UP).quantize
_ONE = Decimal(1)


def round2(value: Decimal) -> Decimal:
    return _round(value, FEN)


def round4(value: Decimal) -> Decimal:
    return _round(value, TEN_THOUSANDTH)


def plain(value: Decimal) -> Decimal:
    """Without trailing zeros or an exponent: 2.5000 is 2.5, and 100.0000 is 100."""
    return value.normalize() + _NO_PLACES


def split(total: Decimal, percents: Sequence[Decimal]) -> list[Decimal]:
    """By percents that add up to 100. The largest share takes up what rounding leaves over."""
    shares = [round2(total * percent / 100) for percent in percents]
    shares[percents.index(max(percents))] += total - sum(shares)
    return shares


@dataclass(slots=True)
class LineAmounts:
    net: Decimal
    cost: Decimal
    tax: Decimal
    gross: Decimal


class Price(NamedTuple):
    """A unit price as it was typed. The other side of the tax is derived, and only ever displayed."""

    typed: Decimal
    rate: Decimal
    includes_tax: bool = False

    @property
    def net(self) -> Decimal:
        return _round(self.typed / (_ONE + self.rate) if self.includes_tax else self.typed, FEN)

    @property
    def gross(self) -> Decimal:
        return _round(self.typed if self.includes_tax else self.typed * (_ONE + self.rate), FEN)

    def exact(self, *, with_tax: bool) -> Decimal | Fraction:
        """The unrounded unit price, for ranking."""
        if with_tax == self.includes_tax:
            return self.typed
        return self.typed * (_ONE + self.rate) if with_tax else Fraction(self.typed) / Fraction(_ONE + self.rate)

    def times(self, quantity: Decimal) -> LineAmounts:
        total = _round(self.typed * quantity, FEN)
        if self.includes_tax:
            cost = _round(total / (_ONE + self.rate), TEN_THOUSANDTH)
            return LineAmounts(_round(cost, FEN), cost, total - cost, total)
        tax = _round(total * self.rate, TEN_THOUSANDTH)
        return LineAmounts(total, _round(total, TEN_THOUSANDTH), tax, total + _round(tax, FEN))


@dataclass(frozen=True, slots=True)
class Totals:
    """A document's totals. The tax is the difference, so that the three always agree."""

    net: Decimal
    gross: Decimal

    @property
    def tax(self) -> Decimal:
        return self.gross - self.net

    @classmethod
    def of(cls, lines: Iterable[LineAmounts]) -> "Totals":
        net = gross = ZERO
        for line in lines:
            net += line.net
            gross += line.gross
        return cls(net, gross)
