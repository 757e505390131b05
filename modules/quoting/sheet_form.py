"""What a supplier's quote sheet is made of, for the code that writes it and the code that reads it back."""

import re
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from core.dictionaries.selectors import open_values
from core.kernel.money import Price
from core.kernel.text import listed
from core.meta import kinds
from modules.projects.models import Project, ProjectLine
from modules.quoting import selectors
from modules.quoting.envelopes import Offer
from modules.quoting.revising import DEFAULT_RATE
from modules.quoting.schemas import OwnQuoteLine
from modules.quoting.sheet_parts import has_tax, percentage

# By the line's own attribute. Longer than a line's, so that a specification of 同上 is not read as a ditto mark.
MATERIAL: dict[str, kinds.Kind] = {
    "code": kinds.Text("物料编码", required=False),
    "name": kinds.Text("物料名称"),
    "spec": kinds.Text("规格", required=False),
    "model": kinds.Text("型号", required=False),
    "unit": kinds.Text("单位"),
    "quantity": kinds.Quantity("数量"),
}
DEMANDS = kinds.Text("采购要求", required=False)
FIRST_NET, FIRST_GROSS = kinds.Money("首轮不含税价", required=False), kinds.Money("首轮含税价", required=False)
FIRST_PRICE = kinds.Money("首轮报价", required=False)
NET, GROSS, PRICE = (
    kinds.Money(label, positive=True, required=False, invalid="{label}必须大于0且最多保留两位小数，不报价请留空")
    for label in ("不含税单价", "含税单价", "单价")
)
RATE = kinds.Rate("税率", required=False)
NOTE = kinds.Text("报价备注", max_length=300, required=False)
MARK = kinds.Text("行标识")


class Mark(NamedTuple):
    """Names a row wherever it is moved to. Codes cannot: they may repeat or be blank."""

    project: int
    round: int
    line: int

    def __str__(self) -> str:
        return f"P{self.project}-R{self.round}-L{self.line}"

    @classmethod
    def of(cls, words: str) -> "Mark | None":
        found = re.fullmatch(r"P(\d{1,16})-R(\d)-L(\d{1,16})", words.translate(kinds.HALF_WIDTH).upper(), re.ASCII)
        return cls(*map(int, found.groups())) if found else None


class SheetForm:
    """A project as the acting supplier may quote for it now."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.has_tax = has_tax(project)
        self.lines: dict[int, ProjectLine] = {line.pk: line for line in project.lines.all()}
        quote = selectors.own_quote(project)
        self.is_hidden = quote["isHidden"]
        # Of this round alone. A first price that still stands is only shown beside them.
        own = quote["productSupplierQuotedList"]
        self.offers = {line["productId"]: _offer(line) for line in own if project.round == 1 or line["isRequoted"]}
        first = selectors.own_opened(project, 1)
        self.first_offers = {line: Offer(offer.as_quoted, offer.note) for line, offer in first.items()}
        self.changed_prices = {line: offer.price for line, offer in first.items() if offer.change}

    @cached_property
    def rates(self) -> list[Decimal]:
        """Those that the quote page offers. Any other is likelier a slip, such as 0.13%, than a rate."""
        if not self.has_tax:
            return [Decimal(0)]
        if self.project.invoice_rates:
            return sorted(map(Decimal, self.project.invoice_rates))
        quoted = (offer.price.rate for offer in (*self.offers.values(), *self.first_offers.values()))
        return sorted({*(Decimal(value.key) for value in open_values("invoice_rate")), *quoted}) or [DEFAULT_RATE]

    @property
    def usual_rate(self) -> Decimal:
        return DEFAULT_RATE if DEFAULT_RATE in self.rates else self.rates[-1]

    @property
    def listed_rates(self) -> str:
        return listed(map(percentage, self.rates))


def _offer(line: OwnQuoteLine) -> Offer:
    typed = line["invoiceQuoted"] if line["includesTax"] else line["quoted"]
    return Offer(Price(typed, line["invoiceRate"], line["includesTax"]), line["note"] or "")
