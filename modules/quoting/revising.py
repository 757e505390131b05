"""What a submission makes of the quote before it. Whatever it leaves unsaid stays as it was."""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from types import MappingProxyType
from typing import Any

from core.files import services as files
from core.kernel import money
from core.kernel.errors import Invalid, Problems
from core.kernel.money import Price
from core.kernel.text import listed, tr
from modules.projects.models import Invoice, Project
from modules.quoting.envelopes import Offer, Quote
from modules.quoting.schemas import SAMPLE_PHOTOS, QuotedLine, QuoteSubmission

DEFAULT_RATE = Decimal("0.13")
LINES = "productSupplierQuotedList"


def revise(
    before: Quote,
    submission: QuoteSubmission,
    project: Project,
    lines: Collection[int],
    first: Mapping[int, Offer] = MappingProxyType({}),
) -> Quote:
    """In the second round, `first` has the first quote, which supplies what a requoted line leaves unsaid."""
    failed = set(project.lines.filter(is_failed=True).values_list("pk", flat=True)) if project.open_time else set()
    quote, problems = Quote(dict(before.offers), before.attachments), Problems()
    for index, line_id in enumerate(submission.clear_list or ()):
        if line_id not in lines:
            problems.add(f"clearList.{index}", tr("要清空的物料不属于本项目"))
        quote.offers.pop(line_id, None)
    for index, sent in enumerate(submission.product_supplier_quoted_list or ()):
        if sent.product_id not in lines or sent.product_id in quote.named:
            message = "该物料重复报价" if sent.product_id in quote.named else "该物料不属于本项目"
            problems.add_in_row(LINES, index, "productId", tr(message))
        quote.named.add(sent.product_id)
        try:
            earlier = quote.offers.pop(sent.product_id, None) or first.get(sent.product_id)
            if offer := _offer(project, sent, earlier):
                if sent.product_id in failed:
                    raise Invalid(tr("该物料已流标，不能再报价"), field="productId")
                quote.offers[sent.product_id] = offer
        except Invalid as refusal:
            problems.add_row(LINES, index, refusal.errors)
    problems.refuse()
    quote.named.update(submission.clear_list or ())
    return quote


def _offer(project: Project, sent: QuotedLine, earlier: Offer | None) -> Offer | None:
    has_price = sent.quoted is not None or sent.invoice_quoted is not None
    if not has_price and (earlier is None or sent.model_fields_set & {"quoted", "invoice_quoted"}):
        return None
    rate = _rate(project, sent, earlier)
    note = earlier.note if earlier and "note" not in sent.model_fields_set else sent.note
    photos = _photos(sent, earlier.photos if earlier else ())
    if earlier and not has_price:
        return Offer(Price(earlier.price.typed, rate, earlier.price.includes_tax), note, photos)
    return Offer(_price(sent, rate, earlier), note, photos)


def _photos(sent: QuotedLine, earlier: Sequence[dict[str, Any]]) -> Sequence[dict[str, Any]]:
    if "supplier_sample_photo" not in sent.model_fields_set:
        return earlier
    ids = sent.supplier_sample_photo
    return files.resolve(SAMPLE_PHOTOS, ids, field="supplierSamplePhoto") if ids else ()


def _price(sent: QuotedLine, rate: Decimal, earlier: Offer | None) -> Price:
    net, gross = Price(sent.quoted or money.ZERO, rate), Price(sent.invoice_quoted or money.ZERO, rate, True)
    if sent.quoted is None or sent.invoice_quoted is None:
        return gross if sent.quoted is None else net
    # Both come in a quote that was read back. The typed one is whichever was edited, or else the same as before.
    if earlier:
        kept_net, kept_gross = sent.quoted == earlier.price.net, sent.invoice_quoted == earlier.price.gross
        if kept_net and kept_gross:
            return gross if earlier.price.includes_tax else net
        if kept_net or kept_gross:
            return gross if kept_net else net
    for price in (gross, net) if sent.includes_tax else (net, gross):
        if (price.net, price.gross) == (sent.quoted, sent.invoice_quoted):
            return price
    raise Invalid(tr("含税单价与不含税单价不一致，请只填其中一个"), field="invoiceQuoted")


def _rate(project: Project, sent: QuotedLine, earlier: Offer | None) -> Decimal:
    rate, allowed = sent.invoice_rate, project.invoice_rates
    if rate is None:
        rate = earlier.price.rate if earlier else Decimal(allowed[0]) if len(allowed) == 1 else DEFAULT_RATE
    return allowed_rate(project, rate, field="invoiceRate")


def allowed_rate(project: Project, rate: Decimal | None, *, field: str) -> Decimal:
    if project.invoice_type == Invoice.NONE:
        return Decimal(0)
    if rate is None:
        raise Invalid(tr("请选择发票税率"), field=field)
    allowed = [Decimal(each) for each in project.invoice_rates]
    if allowed and rate not in allowed:
        percentages = listed(f"{money.plain(each * 100)}%" for each in allowed)
        raise Invalid(tr("请选择发票税率，本项目只接受 {rates}", rates=percentages), field=field)
    return rate
