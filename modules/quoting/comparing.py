"""The buyer's comparison of a round that is open."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from modules.projects.models import Project, ProjectLine
from modules.quoting import schemas
from modules.quoting.models import Bid
from modules.quoting.offers import OpenedOffer, lowest, opened_offers
from modules.quoting.schemas import BID_FILES, figures, line_head, particulars, sums_of


def comparison(project: Project, *, with_tax: bool | None, round_: int | None = None) -> schemas.Comparison:
    """A failed line is listed, and counts towards no total."""
    with_tax = project.ranks_with_tax if with_tax is None else with_tax
    round_ = round_ or project.round
    offers = opened_offers(project, round_)
    lines = [_compared_line(line, offers[line.pk], with_tax) for line in project.lines.all()]
    suppliers = _compared_suppliers(project, round_, [line for line in lines if not line["isFailed"]])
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
    quotes: list[schemas.ComparedQuote] = [
        {
            "supplierId": supplier,
            **figures(offer.price, line.quantity),
            **particulars(offer, offer, line.quantity, is_requoted=offer.round > 1),
        }
        for supplier, offer in offers.items()
    ]
    return {
        **line_head(line),
        "minQuoted": min((quote["quoted"] for quote in quotes), default=None),
        "minRateQuoted": min((quote["invoiceQuoted"] for quote in quotes), default=None),
        "lowestSupplierIds": lowest(offers, with_tax=with_tax),
        "quotes": quotes,
    }


def _compared_suppliers(
    project: Project, round_: int, lines: list[schemas.ComparedLine]
) -> list[schemas.ComparedSupplier]:
    quotes: dict[int, list[schemas.ComparedQuote]] = defaultdict(list)
    for line in lines:
        for quote in line["quotes"]:
            quotes[quote["supplierId"]].append(quote)
    wins = Counter(supplier for line in lines for supplier in line["lowestSupplierIds"])
    bids = Bid.objects.filter(project=project, round__lte=round_).select_related("supplier").order_by("supplier")
    first, second = ({bid.supplier_id: bid for bid in bids if bid.round == number} for number in (1, 2))
    return [
        {
            "supplierId": pk,
            "supplierName": bid.supplier.name,
            "complete": bool(lines) and len(quotes[pk]) == len(lines),
            "quotedCount": len(quotes[pk]),
            "lowestCount": wins[pk],
            "quoteTime": bid.arrival_time,
            "enclosure": BID_FILES.dump(bid.attachments),
            "secondQuoteTime": second[pk].arrival_time if pk in second else None,
            "secondEnclosure": BID_FILES.dump(second[pk].attachments if pk in second else []),
            **sums_of(quotes[pk]),
        }
        for pk, bid in first.items()
    ]
