from collections.abc import Sequence
from decimal import Decimal
from operator import itemgetter
from typing import Annotated

from typing_extensions import TypedDict

from core.files.schemas import Upload
from core.http.envelope import Time
from core.http.payload import Payload, part, rows
from core.kernel import money
from core.kernel.money import Price
from core.meta import kinds
from core.meta.attachments import DOCUMENT, PHOTO, Files
from modules.projects.models import MOST_LINES, ProjectLine
from modules.projects.schemas import ByProject
from modules.quoting.envelopes import Offer
from modules.quoting.models import MOST_PHOTOS, PriceChange
from modules.quoting.offers import OpenedOffer

SAMPLE_PHOTOS = Files("样品照片", policy=PHOTO, most=MOST_PHOTOS)
BID_FILES = Files("投标文件", policy=DOCUMENT)
UnitPrice = Annotated[
    Decimal | None,
    kinds.Money("产品报价", positive=True, required=False, invalid="产品报价必须大于0且最多保留两位小数"),
]
LineId = Annotated[int, kinds.Id("物料")]
Round = Annotated[int | None, kinds.Integer("报价轮次", minimum=1, maximum=2, required=False)]
WithTax = Annotated[bool | None, kinds.Boolean("是否含税")]


class QuotedLine(Payload):
    product_id: LineId
    quoted: UnitPrice = None
    invoice_quoted: UnitPrice = None
    # Says which was typed, when both prices are sent and either could have been.
    includes_tax: WithTax = None
    invoice_rate: Annotated[
        Decimal | None, kinds.Rate("发票税率", required=False, invalid="发票税率应为 0 到 1 之间的小数，如 0.13")
    ] = None
    note: Annotated[str, kinds.Text("备注", max_length=300, required=False)] = ""
    supplier_sample_photo: Annotated[list[int] | None, SAMPLE_PHOTOS] = None


class QuoteHead(ByProject):
    enclosure: Annotated[list[int] | None, BID_FILES] = None


class QuoteSubmission(Payload):
    project_supplier: Annotated[QuoteHead, part("项目")]
    quoted_type: Round = None
    product_supplier_quoted_list: Annotated[list[QuotedLine] | None, rows("报价明细", most=MOST_LINES)] = None
    clear_list: Annotated[list[LineId] | None, rows("要清空的物料", most=MOST_LINES, of=object)] = None
    # The `revision` that was being edited. If given and no longer the latest, the quote is refused.
    revision: Annotated[int | None, kinds.Integer("版本", required=False)] = None


class RoundQuery(ByProject):
    # By default, the latest.
    quoted_type: Round = None


class ComparisonQuery(RoundQuery):
    is_rate: WithTax = None


class Figures(TypedDict):
    quoted: Decimal
    invoiceQuoted: Decimal
    invoiceRate: Decimal
    includesTax: bool
    totalQuoted: Decimal
    taxAmount: Decimal
    invoiceTotalQuoted: Decimal


def figures(price: Price, quantity: Decimal) -> Figures:
    amounts = price.times(quantity)
    return {
        "quoted": price.net,
        "invoiceQuoted": price.gross,
        "invoiceRate": money.plain(price.rate),
        "includesTax": price.includes_tax,
        "totalQuoted": amounts.net,
        "taxAmount": amounts.tax,
        "invoiceTotalQuoted": amounts.gross,
    }


class Sums(TypedDict):
    totalQuoted: Decimal
    taxAmount: Decimal
    invoiceTotalQuoted: Decimal


def sums_of(lines: Sequence[Figures]) -> Sums:
    net = sum(map(itemgetter("totalQuoted"), lines), money.ZERO)
    return sums(money.Totals(net, sum(map(itemgetter("invoiceTotalQuoted"), lines), money.ZERO)))


def sums(totals: money.Totals) -> Sums:
    return {"totalQuoted": totals.net, "taxAmount": totals.tax, "invoiceTotalQuoted": totals.gross}


class LineHead(TypedDict):
    productId: int
    smCode: str | None
    smName: str
    smSpec: str | None
    smModel: str | None
    smUnit: str
    smNum: Decimal
    isFailed: bool


# The columns that `line_head` reads.
LINE_HEAD = ("code", "name", "spec", "model", "unit", "quantity", "is_failed")


def line_head(line: ProjectLine) -> LineHead:
    return {
        "productId": line.pk,
        "smCode": line.code or None,
        "smName": line.name,
        "smSpec": line.spec or None,
        "smModel": line.model or None,
        "smUnit": line.unit,
        "smNum": money.plain(line.quantity),
        "isFailed": line.is_failed,
    }


class Change(TypedDict):
    id: int
    original: Figures
    changed: Figures
    note: str
    time: Time
    userName: str | None


class Particulars(TypedDict):
    note: str | None
    supplierSamplePhoto: list[Upload]
    isRequoted: bool
    firstQuoted: Decimal | None
    firstInvoiceQuoted: Decimal | None
    change: Change | None


def particulars(offer: Offer, opened: OpenedOffer | None, quantity: Decimal, *, is_requoted: bool) -> Particulars:
    """`opened` is what has been opened of the same line: `offer` itself, or the first quote under a sealed second."""
    first = opened.first if opened else None
    return {
        "note": offer.note or None,
        "supplierSamplePhoto": SAMPLE_PHOTOS.dump(list(offer.photos)) if offer.photos else [],
        "isRequoted": is_requoted,
        "firstQuoted": first.net if first else None,
        "firstInvoiceQuoted": first.gross if first else None,
        "change": price_change(opened, quantity) if opened and offer is opened and opened.change else None,
    }


def price_change(offer: OpenedOffer, quantity: Decimal) -> Change | None:
    return change_of(offer.change, offer.as_quoted, quantity) if offer.change else None


def change_of(change: PriceChange, original: Price, quantity: Decimal) -> Change:
    return {
        "id": change.pk,
        "original": figures(original, quantity),
        "changed": figures(change.price, quantity),
        "note": change.note,
        "time": change.time,
        "userName": change.user.real_name if change.user else None,
    }


class OwnQuoteLine(LineHead, Figures, Particulars):
    """Its figures are the supplier's own, whatever the buyer has changed."""


class OwnQuote(Sums):
    """As in the comparison, a failed line counts towards no total."""

    projectId: int
    quotedType: int
    revision: int
    quoteTime: Time | None
    # Until opening, a quote is read only by the account that sent it.
    isHidden: bool
    # The quoted lines alone: a blank one is "not quoted". In the second round, first prices that still stand too.
    productSupplierQuotedList: list[OwnQuoteLine]
    enclosure: list[Upload]


class ComparedQuote(Figures, Particulars):
    """Its figures are those that would be awarded."""

    supplierId: int


class ComparedLine(LineHead):
    minQuoted: Decimal | None
    minRateQuoted: Decimal | None
    lowestSupplierIds: list[int]
    quotes: list[ComparedQuote]


class ComparedSupplier(Sums):
    supplierId: int
    supplierName: str
    complete: bool
    quotedCount: int
    lowestCount: int
    quoteTime: Time
    enclosure: list[Upload]
    secondQuoteTime: Time | None
    secondEnclosure: list[Upload]


class Comparison(TypedDict):
    isRate: int
    invoiceType: int
    quotedType: int
    quotedList: list[ComparedLine]
    quotedSupplierList: list[ComparedSupplier]
    # The suppliers whose complete bid has the lowest total.
    minTotalQuotedList: list[int]
