"""What a project's sheets have in common: the facts above their tables, and the columns of materials and prices."""

from decimal import Decimal
from typing import Any

from core.dictionaries.selectors import values_of
from core.kernel import clock, money
from core.kernel.text import tr
from core.meta import kinds
from core.sheets.presenting import Heading
from modules.projects.models import Invoice, Project
from modules.quoting.schemas import Change, Figures, sums_of

SERIAL = Heading("serial", kinds.Integer("序号"), look={"align": "center"})
SUPPLIER = Heading("supplierName", kinds.Text("供应商"))
MATERIAL = [
    Heading("smCode", kinds.Text("物料编码")),
    Heading("smName", kinds.Text("物料名称")),
    Heading("smSpec", kinds.Text("规格")),
    Heading("smModel", kinds.Text("型号")),
    Heading("smUnit", kinds.Text("单位")),
]
QUANTITY = Heading("smNum", kinds.Quantity("数量"))
PRICES = [
    Heading("quoted", kinds.Money("不含税单价")),
    Heading("invoiceRate", kinds.Rate("税率")),
    Heading("invoiceQuoted", kinds.Money("含税单价")),
]
AMOUNTS = [
    Heading("totalQuoted", kinds.Money("不含税金额")),
    Heading("taxAmount", kinds.Money("税额")),
    Heading("invoiceTotalQuoted", kinds.Money("价税合计")),
]


def has_tax(project: Project) -> bool:
    return project.invoice_type != Invoice.NONE


def price_columns(project: Project) -> list[Heading]:
    return PRICES if has_tax(project) else [Heading("quoted", kinds.Money("单价"))]


def amount_columns(project: Project) -> list[Heading]:
    return AMOUNTS if has_tax(project) else [Heading("totalQuoted", kinds.Money("金额"))]


def to_the_fen(line: Figures) -> dict[str, Any]:
    """With its tax rounded as a document's is, so that every row and column adds up."""
    return {**line, **sums_of([line])}


def side_by_side(*facts: str) -> str:
    return "    ".join(filter(None, facts))


def project_fact(project: Project) -> str:
    return tr("项目：{name}（{number}）", name=project.name, number=project.number)


def round_name(round_: int) -> str:
    return tr("首轮报价") if round_ == 1 else tr("二次报价")


def invoice_fact(project: Project) -> str:
    value = values_of({"invoice_type"})["invoice_type"].get(str(project.invoice_type))
    return tr("发票类型：{name}", name=value.label) if value else ""


def basis_fact(project: Project, *, with_tax: bool) -> str:
    return (tr("按含税价比较") if with_tax else tr("按不含税价比较")) if has_tax(project) else ""


def export_fact() -> str:
    return side_by_side(tr("金额单位：元"), tr("导出时间：{time}", time=clock.show(clock.now())))


def change_in_words(project: Project, change: Change | None) -> str:
    if change is None:
        return ""
    was = change["original"]
    if not has_tax(project):
        message = "采购方改价，供应商原报 {price}：{note}"
    elif was["includesTax"]:
        message = "采购方改价，供应商原报含税 {price}（税率 {rate}）：{note}"
    else:
        message = "采购方改价，供应商原报不含税 {price}（税率 {rate}）：{note}"
    price = was["invoiceQuoted" if was["includesTax"] else "quoted"]
    return tr(message, price=f"{price:,f}", rate=percentage(was["invoiceRate"]), note=change["note"])


def percentage(rate: Decimal) -> str:
    return f"{money.plain(rate * 100)}%"
