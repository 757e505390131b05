"""Reading quotes: a supplier its own at any time, and the buyer all of them once they are open."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from django.db.models import Max

from core.kernel import actor, clock
from core.kernel.errors import Conflict, Forbidden
from core.kernel.money import Price
from core.kernel.text import tr
from modules.projects.models import UNPUBLISHED, Project, ProjectLine
from modules.quoting import envelopes, schemas
from modules.quoting.envelopes import Offer, Quote
from modules.quoting.models import Bid, BidPrice, QuoteRevision
from modules.quoting.schemas import BID_FILES, figures, line_head, sums_of

# {line id: {supplier id: offer}}
Offers = Mapping[int, Mapping[int, Offer]]


def latest_revision(project: Project, supplier_id: int) -> QuoteRevision | None:
    revisions = QuoteRevision.objects.filter(project=project, supplier=supplier_id, round=project.round)
    return revisions.order_by("number").last()


def live_revisions(project: Project) -> Iterator[QuoteRevision]:
    # Revisions are written under the project's lock, so a later one always has a higher id.
    latest = (
        QuoteRevision.objects.filter(project=project, round=project.round).values("supplier").annotate(id_=Max("pk"))
    )
    for pk in sorted(latest.values_list("id_", flat=True)):
        yield QuoteRevision.objects.get(pk=pk)


def is_hidden(project: Project, latest: QuoteRevision | None) -> bool:
    """Whether the actor's company has a sealed quote that this account may not read."""
    is_sealed = project.open_time is None and project.own_part and project.own_part.quote_time
    return bool(is_sealed and latest and latest.custody != actor.current().custody)


def own_quote(project: Project) -> schemas.OwnQuote:
    revision = latest_revision(project, actor.current().party_id or 0)
    hidden = is_hidden(project, revision)
    quote = envelopes.unseal(revision) if revision and not hidden else Quote()
    lines: list[schemas.OwnQuoteLine] = [
        {**line_head(line), **figures(offer.price, line.quantity), "note": offer.note or None}
        for line in project.lines.all()
        if (offer := quote.offers.get(line.pk))
    ]
    return {
        "projectId": project.pk,
        "quotedType": project.round,
        "revision": revision.number if revision else 0,
        "quoteTime": project.own_part.quote_time if project.own_part else None,
        "isHidden": hidden,
        "productSupplierQuotedList": lines,
        "enclosure": BID_FILES.dump(quote.attachments),
        **sums_of(lines),
    }


def require_open(project: Project) -> None:
    if project.stage in UNPUBLISHED:
        raise Conflict(tr("项目尚未发布，还没有报价"))
    if project.open_time is None and project.end_time is None:
        raise Forbidden(tr("报价密封中，{deadline} 截止后才能查看", deadline=clock.show(project.deadline)))


def opened_offers(project: Project) -> Offers:
    require_open(project)
    offers: dict[int, dict[int, Offer]] = defaultdict(dict)
    prices = BidPrice.objects.filter(bid__project=project).order_by("bid__supplier")
    for line, supplier, typed, rate, includes_tax, note in prices.values_list(
        "line", "bid__supplier", "typed_price", "rate", "includes_tax", "note"
    ):
        offers[line][supplier] = Offer(Price(typed, rate, includes_tax), note)
    return offers


def lowest(offers: Mapping[int, Offer], *, with_tax: bool) -> list[int]:
    """The suppliers with the lowest unrounded price: all of them, in a tie."""
    exact = {supplier: offer.price.exact(with_tax=with_tax) for supplier, offer in offers.items()}
    least = min(exact.values(), default=None)
    return [supplier for supplier, price in exact.items() if price == least]


def comparison(project: Project, *, with_tax: bool | None) -> schemas.Comparison:
    with_tax = project.ranks_with_tax if with_tax is None else with_tax
    offers = opened_offers(project)
    lines = [_compared_line(line, offers[line.pk], with_tax) for line in project.lines.all()]
    suppliers = _compared_suppliers(project, lines)
    totals = {
        supplier["supplierId"]: supplier["invoiceTotalQuoted"] if with_tax else supplier["totalQuoted"]
        for supplier in suppliers
        if supplier["complete"]
    }
    least = min(totals.values(), default=None)
    return {
        "isRate": int(with_tax),
        "invoiceType": project.invoice_type,
        "quotedList": lines,
        "quotedSupplierList": suppliers,
        "minTotalQuotedList": [supplier for supplier, total in totals.items() if total == least],
    }


def _compared_line(line: ProjectLine, offers: Mapping[int, Offer], with_tax: bool) -> schemas.ComparedLine:
    quotes: list[schemas.ComparedQuote] = [
        {"supplierId": supplier, **figures(offer.price, line.quantity), "note": offer.note or None}
        for supplier, offer in offers.items()
    ]
    return {
        **line_head(line),
        "minQuoted": min((quote["quoted"] for quote in quotes), default=None),
        "minRateQuoted": min((quote["invoiceQuoted"] for quote in quotes), default=None),
        "lowestSupplierIds": lowest(offers, with_tax=with_tax),
        "quotes": quotes,
    }


def _compared_suppliers(project: Project, lines: list[schemas.ComparedLine]) -> list[schemas.ComparedSupplier]:
    quotes = defaultdict(list)
    for line in lines:
        for quote in line["quotes"]:
            quotes[quote["supplierId"]].append(quote)
    wins = Counter(supplier for line in lines for supplier in line["lowestSupplierIds"])
    return [
        {
            "supplierId": bid.supplier_id,
            "supplierName": bid.supplier.name,
            "complete": len(quotes[bid.supplier_id]) == len(lines),
            "quotedCount": len(quotes[bid.supplier_id]),
            "lowestCount": wins[bid.supplier_id],
            "quoteTime": bid.arrival_time,
            "enclosure": BID_FILES.dump(bid.attachments),
            **sums_of(quotes[bid.supplier_id]),
        }
        for bid in Bid.objects.filter(project=project).select_related("supplier").order_by("supplier")
    ]
