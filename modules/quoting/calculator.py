"""Figures for prices that are still being typed, so that the browser never does money arithmetic. Stores nothing."""

from decimal import Decimal
from typing import Annotated

from core.http.payload import Payload, rows
from core.kernel.money import Price
from core.meta import kinds
from modules.projects.models import MOST_LINES
from modules.quoting.schemas import Figures, Sums, WithTax, figures, sums_of


class TypedPrice(Payload):
    price: Annotated[Decimal, kinds.Money("产品报价")]
    includes_tax: WithTax = None
    rate: Annotated[Decimal, kinds.Rate("发票税率")]
    quantity: Annotated[Decimal, kinds.Quantity("数量")]


class TypedPrices(Payload):
    lines: Annotated[list[TypedPrice], rows("报价明细", most=4 * MOST_LINES, required=True)]


class Calculation(Sums):
    lines: list[Figures]


def calculate(typed: TypedPrices) -> Calculation:
    lines = [figures(Price(line.price, line.rate, bool(line.includes_tax)), line.quantity) for line in typed.lines]
    return {"lines": lines, **sums_of(lines)}
