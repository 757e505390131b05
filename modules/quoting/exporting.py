"""An opened round's comparison and quotes, as workbooks for the buyer. Every figure is the comparison page's own."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from core.kernel import clock
from core.kernel.errors import Conflict
from core.kernel.text import listed, tr
from core.meta import kinds
from core.sheets.presenting import MUTED, Heading, Page, Row, Shown, workbook
from modules.projects import refusals
from modules.projects.models import Project
from modules.quoting import selectors
from modules.quoting import sheet_parts as parts
from modules.quoting.schemas import ComparedLine, ComparedQuote, ComparedSupplier

# Signs as well as colours, for a print in black and white.
LOWEST, CHANGED = "★", "△"
LOWEST_LOOK = {"bold": True, "bg_color": "#E3F4E1"}
CHANGED_LOOK = {"font_color": "#B54708"}


def comparison_sheet(project: Project, *, with_tax: bool | None, round_: int) -> bytes:
    opened = _Round(project, with_tax, round_)
    return workbook([_grid(opened), _summary(opened), *_changes(opened)])


def quotes_sheet(project: Project, *, with_tax: bool | None, round_: int) -> bytes:
    opened = _Round(project, with_tax, round_)
    return workbook([_details(opened), _summary(opened), *_changes(opened)])


class _Round:
    def __init__(self, project: Project, with_tax: bool | None, round_: int) -> None:
        compared = selectors.comparison(project, with_tax=with_tax, round_=round_)
        if not compared["quotedSupplierList"]:
            raise Conflict(refusals.in_state(project, tr("没有供应商报价")))
        self.project, self.number, self.with_tax = project, round_, bool(compared["isRate"])
        self.lines, self.suppliers = compared["quotedList"], compared["quotedSupplierList"]
        self.cheapest = compared["minTotalQuotedList"]
        self.has_tax = parts.has_tax(project)
        # The keys of the figures that are compared.
        is_gross = self.with_tax and self.has_tax
        self.price, self.amount = ("invoiceQuoted", "invoiceTotalQuoted") if is_gross else ("quoted", "totalQuoted")
        self.first_price = "firstInvoiceQuoted" if is_gross else "firstQuoted"
        self.quotes = {(line["productId"], each["supplierId"]): each for line in self.lines for each in line["quotes"]}
        self.live_count = sum(not line["isFailed"] for line in self.lines)
        self.fail_reasons = dict(project.lines.filter(is_failed=True).values_list("pk", "fail_reason"))
        barred = set(project.participations.filter(supplier__is_blacklisted=True).values_list("supplier", flat=True))
        self.names = {
            each["supplierId"]: tr("{name}（黑名单）", name=each["supplierName"])
            if each["supplierId"] in barred
            else each["supplierName"]
            for each in self.suppliers
        }

    def page(self, title: str, columns: Sequence[Heading], rows: Sequence[Row], **options: Any) -> Page:
        project = self.project
        opened = project.open_time if self.number == 1 else project.second_open_time
        facts = [
            parts.project_fact(project),
            parts.side_by_side(
                parts.round_name(self.number),
                parts.basis_fact(project, with_tax=self.with_tax),
                parts.invoice_fact(project),
            ),
            parts.side_by_side(tr("开标时间：{time}", time=clock.show(opened)) if opened else "", parts.export_fact()),
        ]
        return Page(title, columns, rows, title=title, facts=facts, **options)

    def titled(self, plain: str, net: str, gross: str) -> kinds.Money:
        return kinds.Money((gross if self.with_tax else net) if self.has_tax else plain)

    def priced(self, line: ComparedLine, quote: ComparedQuote) -> dict[str, Any]:
        """The figures of one quote, marked. A failed line has no amounts, so that a column's sum is its total."""
        cells = parts.to_the_fen(quote)
        is_lowest = quote["supplierId"] in line["lowestSupplierIds"] and not line["isFailed"]
        look = (LOWEST_LOOK if is_lowest else {}) | (CHANGED_LOOK if quote["change"] else {})
        cells[self.price] = Shown(cells[self.price], look, LOWEST * is_lowest + CHANGED * bool(quote["change"]))
        if line["isFailed"]:
            cells |= {column.key: Shown(tr("已流标"), MUTED) for column in parts.AMOUNTS}
        return cells

    def total(self, supplier: ComparedSupplier, key: str) -> Shown:
        sums: Mapping[str, Any] = supplier
        if not supplier["quotedCount"]:
            return _not_quoted()
        is_lowest = key == self.amount and supplier["supplierId"] in self.cheapest
        return Shown(sums[key], LOWEST_LOOK, LOWEST) if is_lowest else Shown(sums[key])

    def failure(self, line: ComparedLine) -> str:
        return tr("已流标：{reason}", reason=self.fail_reasons[line["productId"]]) if line["isFailed"] else ""

    def legend(self) -> list[str]:
        notes = [tr("★ 最低价：按未舍入的单价判定，并列的都会标出；报齐全部物料才参与总价比较。")]
        if any(quote["change"] for quote in self.quotes.values()):
            notes.append(tr("△ 采购方改过的价格，供应商的原报价见“改价记录”。"))
        if self.fail_reasons:
            notes.append(tr("已流标的物料不计入合计。"))
        if self.number > 1:
            notes.append(tr("未重新报价的物料沿用首轮报价。"))
        if self.has_tax:
            notes.append(tr("金额按供应商所填的单价（含税或不含税）逐行计算到分；换算出的另一种单价仅供参考。"))
        return notes


def _not_quoted() -> Shown:
    return Shown(tr("未报价"), MUTED)


def _grid(opened: _Round) -> Page:
    """A material a row, and a few columns for each supplier."""
    price = opened.titled("单价", "不含税单价", "含税单价")
    of_each = {
        **({opened.first_price: kinds.Money("首轮单价")} if opened.number > 1 else {}),
        opened.price: price,
        **({"invoiceRate": kinds.Rate("税率")} if opened.has_tax else {}),
        opened.amount: opened.titled("金额", "不含税金额", "价税合计"),
    }
    columns = [
        parts.SERIAL,
        *parts.MATERIAL,
        parts.QUANTITY,
        *(
            Heading(f"{pk}.{key}", kind, group=name)
            for pk, name in opened.names.items()
            for key, kind in of_each.items()
        ),
        Heading("least", price, group=tr("最低价")),
        Heading("leastBy", kinds.Text("供应商"), group=tr("最低价")),
    ]
    rows = []
    for serial, line in enumerate(opened.lines, 1):
        row: dict[str, Any] = {**line, "serial": serial, **_least(opened, line)}
        for pk in opened.names:
            quote = opened.quotes.get((line["productId"], pk))
            cells = opened.priced(line, quote) if quote else {opened.price: _not_quoted()}
            if quote and cells[opened.first_price] is None:
                cells[opened.first_price] = _not_quoted()
            row |= {f"{pk}.{key}": cells.get(key) for key in of_each}
        rows.append(row)
    sums: dict[str, Any] = {"smName": tr("合计")}
    counts: dict[str, Any] = {"smName": tr("报价情况")}
    for supplier in opened.suppliers:
        key = f"{supplier['supplierId']}.{opened.amount}"
        sums[key], counts[key] = opened.total(supplier, opened.amount), _completeness(opened, supplier)
    sums["leastBy"] = _tie(opened, opened.cheapest)
    return opened.page(tr("比价表"), columns, rows, totals=[sums, counts], notes=opened.legend(), fixed_columns=3)


def _least(opened: _Round, line: ComparedLine) -> dict[str, Decimal | Shown | str | None]:
    if line["isFailed"] or not line["quotes"]:
        return {"leastBy": Shown(opened.failure(line) or tr("无人报价"), MUTED)}
    least = line["minQuoted"] if opened.price == "quoted" else line["minRateQuoted"]
    return {"least": least, "leastBy": _tie(opened, line["lowestSupplierIds"])}


def _tie(opened: _Round, supplier_ids: Sequence[int]) -> str:
    names = listed(opened.names[pk] for pk in supplier_ids)
    return tr("并列：{names}", names=names) if len(supplier_ids) > 1 else names


def _completeness(opened: _Round, supplier: ComparedSupplier) -> str:
    if supplier["complete"]:
        return tr("已报齐")
    return tr("未报齐 {count}/{all}", count=supplier["quotedCount"], all=opened.live_count)


def _details(opened: _Round) -> Page:
    """Each supplier's answer for each material. A sum over suppliers would mean nothing, so there is none."""
    first = Heading(opened.first_price, opened.titled("首轮单价", "首轮不含税价", "首轮含税价"))
    columns = [
        parts.SUPPLIER,
        parts.SERIAL,
        *parts.MATERIAL,
        parts.QUANTITY,
        *([first] if opened.number > 1 else ()),
        *parts.price_columns(opened.project),
        *parts.amount_columns(opened.project),
        Heading("note", kinds.Text("报价备注")),
        Heading("remarks", kinds.Text("说明")),
    ]
    rows = []
    for pk, name in opened.names.items():
        for serial, line in enumerate(opened.lines, 1):
            quote = opened.quotes.get((line["productId"], pk))
            cells = opened.priced(line, quote) if quote else {opened.price: _not_quoted()}
            remarks = tr("；").join(filter(None, _remarks(opened, line, quote)))
            row = {**line, **cells, "supplierName": name, "serial": serial, "remarks": remarks}
            # There may be tens of thousands, so each keeps only what is written.
            rows.append({column.key: row.get(column.key) for column in columns})
    return opened.page(tr("报价明细"), columns, rows, notes=opened.legend(), fixed_columns=2)


def _remarks(opened: _Round, line: ComparedLine, quote: ComparedQuote | None) -> Iterator[str]:
    yield opened.failure(line)
    if quote is None:
        return
    if quote["supplierId"] in line["lowestSupplierIds"] and not line["isFailed"]:
        yield tr("并列最低价") if len(line["lowestSupplierIds"]) > 1 else tr("最低价")
    if opened.number > 1 and not quote["isRequoted"]:
        yield tr("沿用首轮报价")
    yield parts.change_in_words(opened.project, quote["change"])


def _summary(opened: _Round) -> Page:
    amounts = parts.amount_columns(opened.project)
    columns = [
        parts.SUPPLIER,
        Heading("quoteTime", kinds.DateTime("报价时间")),
        *([Heading("secondQuoteTime", kinds.DateTime("二次报价时间"))] if opened.number > 1 else ()),
        Heading("completeness", kinds.Text("报价情况")),
        Heading("lowestCount", kinds.Integer("最低价项数")),
        *amounts,
        Heading("remarks", kinds.Text("说明")),
    ]
    cheapest = tr("总价并列最低") if len(opened.cheapest) > 1 else tr("总价最低")
    rows = [
        {
            **supplier,
            **{column.key: opened.total(supplier, column.key) for column in amounts},
            "supplierName": opened.names[supplier["supplierId"]],
            "secondQuoteTime": supplier["secondQuoteTime"] or Shown(tr("沿用首轮报价"), MUTED),
            "completeness": _completeness(opened, supplier),
            "remarks": cheapest if supplier["supplierId"] in opened.cheapest else "",
        }
        for supplier in opened.suppliers
    ]
    return opened.page(tr("供应商汇总"), columns, rows, notes=opened.legend())


def _changes(opened: _Round) -> list[Page]:
    """The buyer's changes that are in force, if there are any."""
    sides = {"original": tr("供应商原报价"), "changed": tr("改价后")}
    prices = parts.price_columns(opened.project)
    columns = [
        parts.SERIAL,
        *parts.MATERIAL,
        parts.SUPPLIER,
        *(Heading(f"{side}.{each.key}", each.kind, group=name) for side, name in sides.items() for each in prices),
        Heading("note", kinds.Text("改价原因")),
        Heading("userName", kinds.Text("改价人")),
        Heading("time", kinds.DateTime("改价时间")),
    ]
    rows = [
        {
            **line,
            **change,
            **{f"original.{key}": value for key, value in change["original"].items()},
            **{f"changed.{key}": value for key, value in change["changed"].items()},
            "serial": serial,
            "supplierName": opened.names[quote["supplierId"]],
        }
        for serial, line in enumerate(opened.lines, 1)
        for quote in line["quotes"]
        if (change := quote["change"])
    ]
    return [opened.page(tr("改价记录"), columns, rows)] if rows else []
