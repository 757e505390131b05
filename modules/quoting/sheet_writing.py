"""The sheet that a supplier fills in. It holds that supplier's own prices, and nobody else's."""

from dataclasses import replace
from typing import Any

from xlsxwriter.utility import xl_rowcol_to_cell

from core.kernel import clock
from core.kernel.text import tr
from core.sheets.presenting import MUTED, Heading, Page, workbook
from modules.projects.models import ProjectLine
from modules.quoting import sheet_form as f
from modules.quoting.sheet_form import Mark, SheetForm
from modules.quoting.sheet_parts import SERIAL, invoice_fact, percentage, project_fact, round_name, side_by_side
from modules.suppliers.models import Supplier

TO_FILL = {"bg_color": "#FFFBE6"}
PRICES = ("net", "gross")
# A list of choices that is written into its rule may be no longer.
LONGEST_LIST = 255


def quote_sheet(form: SheetForm, supplier: Supplier) -> bytes:
    project = form.project
    lines = [line for line in form.lines.values() if not line.is_failed]
    page = Page(
        tr("报价单"),
        _columns(form),
        [_row(form, serial, line) for serial, line in enumerate(lines, 1)],
        title=tr("报价单"),
        facts=[
            side_by_side(project_fact(project), tr("供应商：{name}", name=supplier.name)),
            side_by_side(
                round_name(project.round),
                tr("报价截止：{time}", time=clock.show(project.round_deadline)),
                invoice_fact(project),
                tr("金额单位：元"),
            ),
            *_instructions(form),
        ],
    )
    columns = [replace(column, rule=_rule(form, page, column.key)) for column in page.columns]
    return workbook([replace(page, columns=columns)], is_secret=True)


def _columns(form: SheetForm) -> list[Heading]:
    if form.has_tax:
        first = [Heading("first_net", f.FIRST_NET), Heading("first_gross", f.FIRST_GROSS)]
        typed = [("net", f.NET, 15), ("gross", f.GROSS, 15), ("rate", f.RATE, 8)]
    else:
        first, typed = [Heading("first_net", f.FIRST_PRICE)], [("net", f.PRICE, 15)]
    return [
        SERIAL,
        *(Heading(key, kind) for key, kind in f.MATERIAL.items()),
        Heading("demands", f.DEMANDS),
        *(first if form.project.round > 1 else ()),
        *(Heading(key, kind, look=TO_FILL, least_width=width) for key, kind, width in [*typed, ("note", f.NOTE, 24)]),
        Heading("mark", f.MARK, look=MUTED),
    ]


def _row(form: SheetForm, serial: int, line: ProjectLine) -> dict[str, Any]:
    row = {
        "serial": serial,
        **{key: getattr(line, key) for key in f.MATERIAL},
        "demands": "\n".join(filter(None, (line.remark, line.requisition_note, _change(form, line)))),
        "rate": form.usual_rate,
        "mark": str(Mark(form.project.pk, form.project.round, line.pk)),
    }
    if first := form.first_offers.get(line.pk):
        row |= {"first_net": first.price.net, "first_gross": first.price.gross, "rate": first.price.rate}
        row["note"] = first.note
    if offer := form.offers.get(line.pk):
        side = "gross" if form.has_tax and offer.price.includes_tax else "net"
        row |= {side: offer.price.typed, "rate": offer.price.rate, "note": offer.note}
    return row


def _change(form: SheetForm, line: ProjectLine) -> str:
    """The row shows the supplier's own first price, but it is the buyer's that a blank leaves standing."""
    if (price := form.changed_prices.get(line.pk)) is None:
        return ""
    if not form.has_tax:
        message = "采购方已改价为 {price}，留空即按此价格"
    elif price.includes_tax:
        message = "采购方已改价为含税 {price}（税率 {rate}），留空即按此价格"
    else:
        message = "采购方已改价为不含税 {price}（税率 {rate}），留空即按此价格"
    return tr(message, price=f"{price.typed:,.2f}", rate=percentage(price.rate))


def _instructions(form: SheetForm) -> list[str]:
    if form.has_tax:
        prices = tr(
            "只填黄色的列。不含税单价和含税单价只填一个，最多两位小数；税率可选 {rates}。", rates=form.listed_rates
        )
    else:
        prices = tr("只填黄色的列。单价最多两位小数。")
    if form.project.round == 1:
        blanks = tr("不报价的物料请留空，不要填 0。留空会取消该物料已提交的报价；删除整行则保持原报价不变。")
    else:
        blanks = tr("不再调价的物料请留空，不要填 0。留空即沿用首轮报价，并取消本轮已提交的报价；删除整行则保持不变。")
    steps = [
        prices,
        blanks,
        tr("可以排序和筛选，被隐藏的行照样读取。请勿改动物料、单位、数量和行标识，如有偏离请写在报价备注里。"),
        tr("填好后在报价页点“导入报价单”，核对后点“提交报价”。截止前提交才有效。"),
    ]
    if form.is_hidden:
        steps.append(tr("贵公司已有报价，开标前只有提交它的账号能查看，所以本表没有带出。"))
    return [f"{number}. {step}" for number, step in enumerate(steps, 1)]


def _rule(form: SheetForm, page: Page, key: str) -> dict[str, Any] | None:
    """Catches a slip as it is typed. A paste gets past it, so reading checks everything again."""
    cells = {column.key: xl_rowcol_to_cell(page.first_row, place) for place, column in enumerate(page.columns)}
    if key in PRICES:
        own, alone = cells[key], "".join(f',{cells[each]}=""' for each in PRICES if each != key and each in cells)
        message = tr("单价必须大于0且最多保留两位小数，不报价请留空。")
        return {
            "validate": "custom",
            "value": f"=AND(ISNUMBER({own}),{own}>0,ROUND({own},2)={own}{alone})",
            "ignore_blank": False,
            "error_message": side_by_side(message, tr("不含税单价和含税单价只填一个。") if alone else ""),
        }
    if key == "rate" and len(form.listed_rates) <= LONGEST_LIST:
        choices = [percentage(rate) for rate in form.rates]
        return {"validate": "list", "source": choices, "error_message": tr("请选择发票税率")}
    if key == "note":
        message = tr("最多 {most} 个字符", most=f.NOTE.max_length)
        return {"validate": "length", "criteria": "<=", "value": f.NOTE.max_length, "error_message": message}
    return None
