"""A project's awards as workbooks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import chain
from typing import Any

from django.db.models import QuerySet

from core.kernel import money
from core.kernel.errors import Conflict
from core.kernel.money import Price
from core.kernel.text import tr
from core.meta import kinds
from core.sheets.presenting import Heading, Page, Row, workbook
from modules.awards import selectors
from modules.awards.models import DROPPED, STANDING, Award, AwardStatus
from modules.awards.schemas import AwardLine
from modules.projects import refusals
from modules.projects.models import Project
from modules.quoting import selectors as quotes
from modules.quoting import sheet_parts as parts
from modules.quoting.offers import OpenedOffer
from modules.quoting.schemas import line_head, particulars, sums_of
from modules.suppliers.services import acting_supplier

AWARDED = Heading("determineAmount", kinds.Quantity("中标数量"))
STATUS = Heading("statusName", kinds.Text("状态"))
REQUISITION = Heading("srpCode", kinds.Text("请购单号"))
REMARKS = Heading("remarks", kinds.Text("说明"))


def winners_sheet(project: Project) -> bytes:
    """The awards that were announced and still stand, by supplier, and their sum.

    Programs read it: the headings are its first row and the sum its last, whatever the invoice type.
    """
    quotes.require_open(project)
    awards = _by_supplier(Award.objects.filter(project=project, status__in=STANDING))
    if not awards:
        raise Conflict(refusals.in_state(project, tr("该项目还没有中标供应商")))
    lines = [selectors.buyers_line(award) for award in awards]
    page = Page(
        tr("中标供应商"),
        [parts.SUPPLIER, *parts.MATERIAL, AWARDED, *parts.PRICES, *parts.AMOUNTS, STATUS, REQUISITION],
        [
            {**parts.to_the_fen(line), "srpCode": award.line.requisition_number}
            for award, line in zip(awards, lines, strict=True)
        ],
        totals=[{"supplierName": tr("合计"), **sums_of(lines)}],
        page_header=parts.side_by_side(tr("中标供应商"), parts.project_fact(project)),
    )
    return workbook([page])


def own_result_sheet(project: Project) -> bytes:
    """Nothing of the supplier's rivals, and so none of the buyer's notes, which may well name one."""
    quotes.require_open(project)
    awards = selectors.own_awards(project)
    if not awards:
        raise Conflict(refusals.in_state(project, tr("贵公司没有中标记录")))
    own = quotes.own_opened(project, project.round)
    name = acting_supplier(may_be_blacklisted=True).name
    facts = [
        parts.project_fact(project),
        parts.side_by_side(tr("供应商：{name}", name=name), parts.invoice_fact(project), parts.export_fact()),
    ]
    columns = [parts.SERIAL, *parts.MATERIAL, AWARDED, *_figures(project), STATUS, REMARKS]
    lines = [selectors.award_line(award) for award in awards]
    rows = [{"remarks": _change(project, own.get(award.line_id), award.price)} for award in awards]
    standing, dropped = _listings(lines, rows, columns, facts, tr("中标结果"))
    return workbook([page for page in (standing, dropped) if page.rows])


def result_sheet(project: Project) -> bytes:
    """The whole determination, proposed awards included, with its reasons and what was not bought."""
    contest, determination = selectors.Contest(project), selectors.determination_of(project)
    awards = _by_supplier(Award.objects.filter(project=project))
    if not awards:
        raise Conflict(refusals.in_state(project, tr("还没有确定供应商")))
    is_proposed = any(award.status == AwardStatus.DRAFT for award in awards)
    facts = [
        parts.project_fact(project),
        parts.side_by_side(
            parts.round_name(project.round),
            parts.basis_fact(project, with_tax=determination.with_tax),
            parts.invoice_fact(project),
            tr("项目状态：{state}", state=refusals.state_name(project)),
        ),
        parts.export_fact(),
    ]
    columns = [
        parts.SERIAL,
        parts.SUPPLIER,
        *parts.MATERIAL,
        AWARDED,
        *_figures(project),
        STATUS,
        REMARKS,
        Heading("note", kinds.Text("定标备注")),
    ]
    lines = [selectors.buyers_line(award) for award in awards]
    rows = [
        {"remarks": tr("；").join(filter(None, _remarks(project, contest, award, with_tax=determination.with_tax)))}
        for award in awards
    ]
    title = tr("定标结果（含拟中标，尚未生效）") if is_proposed else tr("中标结果")
    notes = [tr("定标说明：{remark}", remark=determination.remark)] if determination.remark else []
    standing, dropped = _listings(lines, rows, columns, facts, title, notes)
    live = [award for award in awards if award.status not in DROPPED]
    pages = [standing, _by_winner(project, live, facts), _unbought(project, live, facts), dropped]
    return workbook([page for page in pages if page.rows])


def _by_supplier(awards: QuerySet[Award]) -> list[Award]:
    return list(awards.select_related("line", "supplier").order_by("supplier", "line", "pk"))


def _figures(project: Project) -> list[Heading]:
    return [*parts.price_columns(project), *parts.amount_columns(project)]


def _listings(
    lines: Sequence[AwardLine],
    extras: Sequence[Row],
    columns: Sequence[Heading],
    facts: Sequence[str],
    title: str,
    notes: Sequence[str] = (),
) -> tuple[Page, Page]:
    """Awards that were backed out of have a page of their own, so that each page adds up."""

    def page(name: str, heading: str, *, is_dropped: bool) -> Page:
        own = [each for each in zip(lines, extras, strict=True) if (each[0]["status"] in DROPPED) == is_dropped]
        rows = [{**parts.to_the_fen(line), **extra, "serial": serial} for serial, (line, extra) in enumerate(own, 1)]
        total = {"smName": tr("合计"), **sums_of([line for line, _ in own])}
        return Page(name, columns, rows, title=heading, facts=facts, totals=[total], notes=notes, fixed_columns=3)

    backed_out = tr("已拒绝或已撤回")
    return page(tr("中标结果"), title, is_dropped=False), page(backed_out, backed_out, is_dropped=True)


def _change(project: Project, offer: OpenedOffer | None, price: Price) -> str:
    """An award keeps the price that it was made at, whatever has become of the offer since."""
    if offer is None or offer.change is None or offer.price != price:
        return ""
    return parts.change_in_words(project, particulars(offer, offer, Decimal(1), is_requoted=False)["change"])


def _remarks(project: Project, contest: selectors.Contest, award: Award, *, with_tax: bool) -> Iterator[str]:
    offers = contest.all_offers[award.line_id]
    if award.status not in DROPPED:
        # Against every offer, as on the comparison sheet: also those that could no longer be chosen.
        own = award.price.exact(with_tax=with_tax)
        rivals = [offer for pk, offer in offers.items() if pk != award.supplier_id]
        best = min((offer.price for offer in rivals), key=lambda price: price.exact(with_tax=with_tax), default=None)
        if best is None:
            yield tr("唯一报价")
        elif best.exact(with_tax=with_tax) < own:
            yield tr("高于最低价 {price}", price=f"{best.gross if with_tax else best.net:,f}")
        else:
            yield tr("并列最低价") if best.exact(with_tax=with_tax) == own else tr("最低价")
    yield _change(project, offers.get(award.supplier_id), award.price)


def _by_winner(project: Project, awards: Sequence[Award], facts: Sequence[str]) -> Page:
    groups: dict[tuple[int, str], list[Any]] = defaultdict(list)
    for award in awards:
        groups[award.supplier_id, award.status].append(selectors.buyers_line(award))
    columns = [parts.SUPPLIER, STATUS, Heading("count", kinds.Integer("中标项数")), *parts.amount_columns(project)]
    rows = [{**lines[0], "count": len(lines), **sums_of(lines)} for lines in groups.values()]
    total = {"supplierName": tr("合计"), "count": len(awards), **sums_of([*chain(*groups.values())])}
    return Page(tr("供应商汇总"), columns, rows, title=tr("供应商汇总"), facts=facts, totals=[total])


def _unbought(project: Project, awards: Sequence[Award], facts: Sequence[str]) -> Page:
    awarded: dict[int, Decimal] = defaultdict(Decimal)
    for award in awards:
        awarded[award.line_id] += award.quantity
    rows = [
        {
            **line_head(line),
            "left": money.plain(line.quantity - awarded[line.pk]),
            "remarks": tr("已流标：{reason}", reason=line.fail_reason) if line.is_failed else tr("未定标"),
        }
        for line in project.lines.all()
        if line.quantity > awarded[line.pk]
    ]
    columns = [*parts.MATERIAL, parts.QUANTITY, Heading("left", kinds.Quantity("未定标数量")), REMARKS]
    return Page(tr("未定标物料"), columns, rows, title=tr("未定标物料"), facts=facts)
