"""The buyer's comparison of a round that is open."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from operator import itemgetter

from django.db.models import Q

from core.kernel import money
from core.kernel.slots import ID
from modules.projects.models import Project, ProjectLine
from modules.quoting import schemas
from modules.quoting.offers import BidHead, OpenedOffer, bids_up_to, lowest, offers_in, require_open
from modules.quoting.schemas import BID_FILES, LINE_HEAD, figures, line_head, particulars, sums


@dataclass(slots=True)
class _Standing:
    """One supplier's, over the lines that have not failed."""

    quoted: int = 0
    lowest: int = 0
    net: Decimal = money.ZERO
    gross: Decimal = money.ZERO


def comparison(
    project: Project,
    *,
    with_tax: bool | None,
    round_: int | None = None,
    keep: Callable[[schemas.ComparedLine], schemas.ComparedLine] = lambda line: line,
) -> schemas.Comparison:
    """A failed line is listed, and counts towards no total. Each line is given as `keep` makes it."""
    with_tax = project.ranks_with_tax if with_tax is None else with_tax
    round_ = round_ or project.round
    require_open(project, round_)
    bids = bids_up_to(project, round_)
    asked = ProjectLine.objects.selection(Q(project=ID), ordering=("pk",)).instances(*LINE_HEAD, id=project.pk)
    offers, lines, standings = offers_in(bids), [], {bid.supplier_id: _Standing() for bid in bids}
    for line in asked:
        compared = _compared_line(line, offers[line.pk], with_tax)
        if not line.is_failed:
            _count_in(standings, compared)
        lines.append(keep(compared))
    suppliers = _compared_suppliers(bids, standings, sum(not line.is_failed for line in asked))
    totals = {
        supplier["supplierId"]: supplier["invoiceTotalQuoted"] if with_tax else supplier["totalQuoted"]
        for supplier in suppliers
        if supplier["complete"]
    }
    least = min(totals.values(), default=None)
    return {
        "isRate": int(with_tax),
        "invoiceType": project.invoice_type,
        "quotedType": round_,
        "quotedList": lines,
        "quotedSupplierList": suppliers,
        "minTotalQuotedList": [supplier for supplier, total in totals.items() if total == least],
    }


def _compared_line(line: ProjectLine, offers: Mapping[int, OpenedOffer], with_tax: bool) -> schemas.ComparedLine:
    quotes = [_compared_quote(supplier, offer, line.quantity) for supplier, offer in offers.items()]
    return {
        **line_head(line),
        "minQuoted": min(map(itemgetter("quoted"), quotes), default=None),
        "minRateQuoted": min(map(itemgetter("invoiceQuoted"), quotes), default=None),
        "lowestSupplierIds": lowest(offers, with_tax=with_tax),
        "quotes": quotes,
    }


def _compared_quote(supplier: int, offer: OpenedOffer, quantity: Decimal) -> schemas.ComparedQuote:
    """`figures` and `particulars`, spelt out for the usual cell: there are thousands, and merging doubles the cost."""
    price = offer.price
    if offer.first is not price or offer.photos:
        rest = particulars(offer, offer, quantity, is_requoted=offer.round > 1)
        return {"supplierId": supplier, **figures(price, quantity), **rest}
    net, gross, amounts = price.net, price.gross, price.times(quantity)
    return {
        "supplierId": supplier,
        "quoted": net,
        "invoiceQuoted": gross,
        "invoiceRate": money.plain(price.rate),
        "includesTax": price.includes_tax,
        "totalQuoted": amounts.net,
        "taxAmount": amounts.tax,
        "invoiceTotalQuoted": amounts.gross,
        "note": offer.note or None,
        "supplierSamplePhoto": [],
        "isRequoted": False,
        "firstQuoted": net,
        "firstInvoiceQuoted": gross,
        "change": None,
    }


def _count_in(standings: Mapping[int, _Standing], line: schemas.ComparedLine) -> None:
    for quote in line["quotes"]:
        standing = standings[quote["supplierId"]]
        standing.quoted += 1
        standing.net += quote["totalQuoted"]
        standing.gross += quote["invoiceTotalQuoted"]
    for supplier in line["lowestSupplierIds"]:
        standings[supplier].lowest += 1


def _compared_suppliers(
    bids: list[BidHead], standings: Mapping[int, _Standing], live_lines: int
) -> list[schemas.ComparedSupplier]:
    first, second = ({bid.supplier_id: bid for bid in bids if bid.round == number} for number in (1, 2))
    return [
        {
            "supplierId": pk,
            "supplierName": bid.supplier_name,
            "complete": 0 < live_lines == standings[pk].quoted,
            "quotedCount": standings[pk].quoted,
            "lowestCount": standings[pk].lowest,
            "quoteTime": bid.arrival_time,
            "enclosure": BID_FILES.dump(bid.attachments),
            "secondQuoteTime": second[pk].arrival_time if pk in second else None,
            "secondEnclosure": BID_FILES.dump(second[pk].attachments if pk in second else []),
            **sums(money.Totals(standings[pk].net, standings[pk].gross)),
        }
        for pk, bid in first.items()
    ]
