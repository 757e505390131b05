"""A report as an Excel file, with the total of its amounts."""

from collections.abc import Callable
from math import ceil
from typing import Any

from core.kernel import clock, money
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.sheets import limits, presenting, writing
from core.sheets.batches import batches
from modules.reports.listing import Report
from modules.reports.schemas import ReportExport, ReportType

# Each column's kind and width.
COLUMNS: dict[str, tuple[kinds.Kind, int]] = {
    "purchaseDate": (kinds.Date("请购日期"), 12),
    "srpCode": (kinds.Text("请购单号"), 18),
    "smCode": (kinds.Text("物料编码"), 14),
    "smName": (kinds.Text("物料名称"), 24),
    "smSpec": (kinds.Text("规格"), 24),
    "smModel": (kinds.Text("型号"), 14),
    "smUnit": (kinds.Text("单位"), 8),
    "smNum": (kinds.Quantity("数量"), 12),
    "returnedNum": (kinds.Quantity("已退回数量"), 12),
    "smClass": (kinds.Text("物料分类"), 14),
    "routeName": (kinds.Text("物料类型"), 12),
    "statusName": (kinds.Text("物料状态"), 12),
    "projectName": (kinds.Text("项目名称"), 28),
    "supplierName": (kinds.Text("中标供应商"), 30),
    "quoted": (kinds.Money("不含税单价"), 14),
    "invoiceRate": (kinds.Rate("税率"), 9),
    "invoiceQuoted": (kinds.Money("含税单价"), 14),
    "total": (kinds.Money("不含税金额"), 18),
    "taxTotalPrice": (kinds.Money("价税合计"), 18),
    "spoCode": (kinds.Text("订单编号"), 18),
    "orderDate": (kinds.DateTime("订单日期"), 20),
    "demandDepartment": (kinds.Text("需求部门"), 14),
    "inventoryOrg": (kinds.Text("库存组织"), 14),
    "buyerName": (kinds.Text("采购员"), 12),
    "remark": (kinds.Text("备注"), 24),
    "buyerNote": (kinds.Text("采购员备注"), 24),
    "note": (kinds.Text("供应商备注"), 24),
    "supplierSamplePhoto": (kinds.Text("供应商样品照片"), 24),
}
NOT_MONTHLY = {"smModel", "smClass", "projectName", "inventoryOrg", "remark", "buyerNote", "supplierSamplePhoto"}
SUMMED = ("total", "taxTotalPrice")


class Export:
    def __init__(self, query: ReportExport) -> None:
        kind = ReportType(query.export_type or ReportType.DATA)
        self.title, self.report = tr(kind.label), Report(query)
        self.name = writing.file_name(self.title, *_period(query), f"{clock.local(clock.now()):%Y%m%d%H%M%S}")
        left_out = NOT_MONTHLY if kind == ReportType.MONTHLY else ()
        self.wires = [wire for wire in COLUMNS if self.report.sight.sees(wire) and wire not in left_out]
        self.keys = self.report.keys(slice(limits.MOST_ROWS + 1))
        if len(self.keys) > limits.MOST_ROWS:
            raise Invalid(tr("一次最多导出 {most} 行，请缩小查询范围", most=limits.MOST_ROWS))

    def workbook(self, progress: Callable[[int, int], None] = lambda done, total: None) -> bytes:
        formats = [writing.number_format_of(COLUMNS[wire][0]) for wire in self.wires]
        sums, row = dict.fromkeys(SUMMED, money.ZERO), 0
        with writing.writing(self.title) as writer:
            writer.head([(COLUMNS[wire][0].title, COLUMNS[wire][0]) for wire in self.wires])
            for place, wire in enumerate(self.wires):
                writer.sheet.set_column(place, place, COLUMNS[wire][1])
            for keys in batches(self.keys):
                for record in self.report.records(keys):
                    row += 1
                    cells = _cells(dict(record))
                    for place, wire in enumerate(self.wires):
                        writer.write(row, place, cells[wire], formats[place])
                    sums = {wire: sums[wire] + (cells.get(wire) or 0) for wire in SUMMED}
                progress(row, len(self.keys))
            if self.wires:
                writer.sheet.autofilter(0, 0, row, len(self.wires) - 1)
                self._set_up_printing(writer.sheet)
            if self.report.sight.sees(*SUMMED):
                # A row apart, so that sorting or filtering the sheet leaves it where it is.
                writer.sheet.write_string(row + 2, 0, tr("合计"), writer.style(writing.TEXT, bold=True))
                for place in map(self.wires.index, SUMMED):
                    writer.write(row + 2, place, sums[self.wires[place]], formats[place])
        return writer.content()

    def _set_up_printing(self, sheet: Any) -> None:
        sheet.set_paper(presenting.A4)
        sheet.set_landscape()
        sheet.fit_to_pages(ceil(sum(COLUMNS[wire][1] for wire in self.wires) / presenting.PAPER_WIDTH), 0)
        sheet.repeat_rows(0)


def _period(query: ReportExport) -> list[str]:
    """For the file's name, since one month's report otherwise looks like the next one's."""
    days = (query.purchase_date_start, query.purchase_date_end)
    return ["~".join(f"{day:%Y%m%d}" if day else "" for day in days)] if any(days) else []


def _cells(record: dict[str, Any]) -> dict[str, Any]:
    names = ",".join(photo["originalName"] for photo in record.get("supplierSamplePhoto", ()))
    return record | {"supplierSamplePhoto": names or None}
