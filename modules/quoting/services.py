"""A supplier's quote: each submission becomes one more sealed revision."""

import hashlib
from decimal import Decimal
from typing import Any

from core.files import services as files
from core.identity.models import User
from core.kernel import actor, clock, money
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.money import Price
from core.kernel.text import tr
from core.meta.resource import Action, Change
from modules.projects.events import EventType
from modules.projects.models import Invoice, Participation, Project, Response, Stage
from modules.projects.services import unless_taking_quotes
from modules.quoting import envelopes, selectors
from modules.quoting.envelopes import Offer, Quote
from modules.quoting.models import QuoteRevision
from modules.quoting.schemas import BID_FILES, QuotedLine, QuoteSubmission
from modules.suppliers.models import Supplier
from modules.suppliers.services import acting_supplier

DEFAULT_RATE = Decimal("0.13")
LINES = "productSupplierQuotedList"

QUOTED = EventType("quote", "提交报价")
WITHDRAWN = EventType("withdraw_quote", "撤回报价")


def _can_quote(project: Project) -> str | None:
    if refusal := unless_taking_quotes(project, "报价"):
        return refusal
    if project.own_part is None or project.own_part.response == Response.AWAITED:
        return tr("请先接受邀请或报名，再进行报价")
    return tr("已拒绝邀请，不能报价") if project.own_part.response == Response.DECLINED else None


def _can_withdraw(project: Project) -> str | None:
    has_quote = project.own_part and project.own_part.quote_time
    return unless_taking_quotes(project, "撤回报价") or (None if has_quote else tr("还没有报价，无需撤回"))


QUOTE = Action("quote", "报价", keys=["underWayS_quotedPrice"], guard=_can_quote)
WITHDRAW = Action("withdrawQuote", "撤回报价", keys=QUOTE.keys, guard=_can_withdraw)


def submit_quote(*, project: Project, submission: QuoteSubmission) -> None:
    """`project` is locked. Lines that the submission does not name keep their prices."""
    QUOTE.check(project)
    supplier = acting_supplier()
    if submission.quoted_type not in (None, project.round):
        raise Conflict(tr("当前是第 {round} 轮报价", round=project.round))
    latest = selectors.latest_revision(project, supplier.pk)
    if submission.revision not in (None, latest.number if latest else 0):
        raise Conflict(tr("报价已在别处更新过，请刷新后再修改"))
    quote = envelopes.unseal(latest) if latest else Quote()
    quantities = dict(project.lines.values_list("pk", "quantity"))
    had_offers = bool(quote.offers)
    _revise_offers(quote, submission, project, set(quantities))
    if "enclosure" in submission.project_supplier.model_fields_set:
        quote.attachments = _bid_files(submission.project_supplier.enclosure or [])
    if quote.attachments and not quote.offers:
        raise Invalid(tr("您已上传投标文件，请至少报价一个产品"), field=LINES)
    if not had_offers and not quote.offers:
        # Or its sender would take "success" to mean that it has bid.
        raise Invalid(tr("请至少报价一个产品"), field=LINES)
    total = money.Totals.of(offer.price.times(quantities[line]) for line, offer in quote.offers.items())
    if total.gross >= money.CEILING:
        raise Invalid(tr("报价含税总额必须小于 1000 亿元，请检查单价"), field=LINES)
    _store(project, supplier, latest, quote)


def withdraw_quote(*, project: Project) -> None:
    WITHDRAW.check(project)
    supplier = acting_supplier(may_be_blacklisted=True)
    _store(project, supplier, selectors.latest_revision(project, supplier.pk), Quote())


def _revise_offers(quote: Quote, submission: QuoteSubmission, project: Project, lines: set[int]) -> None:
    problems, named = Problems(), set()
    for index, line_id in enumerate(submission.clear_list or ()):
        if line_id not in lines:
            problems.add(f"clearList.{index}", tr("要清空的物料不属于本项目"))
        quote.offers.pop(line_id, None)
    for index, sent in enumerate(submission.product_supplier_quoted_list or ()):
        if sent.product_id not in lines or sent.product_id in named:
            message = "该物料重复报价" if sent.product_id in named else "该物料不属于本项目"
            problems.add_in_row(LINES, index, "productId", tr(message))
        named.add(sent.product_id)
        quote.offers.pop(sent.product_id, None)
        includes_tax = sent.invoice_quoted is not None and (sent.quoted is None or bool(sent.includes_tax))
        if (typed := sent.invoice_quoted if includes_tax else sent.quoted) is None:
            continue
        try:
            quote.offers[sent.product_id] = Offer(Price(typed, _rate(project, sent), includes_tax), sent.note)
        except Invalid as refusal:
            problems.add_in_row(LINES, index, "invoiceRate", refusal.message)
    problems.refuse()


def _rate(project: Project, sent: QuotedLine) -> Decimal:
    if project.invoice_type == Invoice.NONE:
        return Decimal(0)
    allowed = [Decimal(rate) for rate in project.invoice_rates]
    rate = sent.invoice_rate
    if rate is None:
        rate = allowed[0] if len(allowed) == 1 else DEFAULT_RATE
    if allowed and rate not in allowed:
        percentages = "、".join(f"{money.plain(each * 100)}%" for each in allowed)
        raise Invalid(tr("请选择发票税率，本项目只接受 {rates}", rates=percentages))
    return rate


def _bid_files(ids: list[int]) -> list[dict[str, Any]]:
    try:
        return files.resolve(BID_FILES, ids)
    except Invalid as refusal:
        raise Invalid(refusal.message, field="projectSupplier.enclosure") from None


def _store(project: Project, supplier: Supplier, latest: QuoteRevision | None, quote: Quote) -> None:
    revision = QuoteRevision(
        project=project,
        supplier=supplier,
        round=project.round,
        number=latest.number + 1 if latest else 1,
        arrival_time=clock.now(),
    )
    revision.stamp()
    revision.sealed = sealed = envelopes.seal(revision, quote)
    revision.save()
    project.participations.filter(supplier=supplier).update(quote_time=clock.now() if quote.offers else None)
    # The digest of the ciphertext ties the chain to the quote, and says nothing of its prices.
    (QUOTED if quote.offers else WITHDRAWN).record(
        project,
        supplier=supplier.name,
        supplier_id=supplier.pk,
        revision=revision.number,
        digest=hashlib.sha256(sealed).hexdigest(),
    )


def keep_staff_out_of_sealed_accounts(change: Change[User]) -> None:
    """Whoever can sign in as a supplier can read its quote, so staff get no new way in while one is sealed."""
    user = change.row
    if user.party_id is None or actor.current().party_id == user.party_id:
        return
    if "password" in change.values or change.alters("party_id"):
        with actor.tenant_wide("any buyer's project counts"):
            sealed = Participation.objects.filter(project__state=Stage.QUOTING, quote_time__isnull=False)
            if sealed.filter(supplier=user.party_id).exists():
                raise Conflict(tr("该供应商有尚未开标的报价，开标前不能为其新建账号或设置密码"))
