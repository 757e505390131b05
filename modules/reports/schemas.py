import calendar
import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Annotated, Any

from django.db import models
from typing_extensions import TypedDict

from core.http.envelope import Time
from core.http.paging import Paging
from core.http.payload import Payload
from core.meta import kinds
from modules.orders.tracing import BidOutcome
from modules.requisitions.models import Route

UNCATEGORISED = 0


class PurchaseRoute(models.IntegerChoices):
    INQUIRY = 1, "询价"
    ANNUAL = 2, "年度合同"
    OFFLINE = 3, "线下议价"
    TERMINATED = 4, "已终止"


class RowStatus(models.IntegerChoices):
    PENDING = 1, "待采购"
    UNPUBLISHED = 8, "待发布"
    INQUIRING = 2, "询价中"
    FAILED = 3, "已流标"
    UNANSWERED = 4, "中标待接受"
    AWARDED = 5, "待下单"
    ORDERED = 6, "已下单"
    TERMINATED = 7, "已终止"


class ReportType(models.IntegerChoices):
    DATA = 0, "数据报表"
    MONTHLY = 1, "月度报表"


@dataclass(frozen=True, kw_only=True)
class Bound(kinds.Date):
    """One end of a range of days. A bare month stands for its first day, or at the end for its last."""

    is_end: bool = False
    required: bool = False
    invalid: str | None = "{label}不是有效的日期，格式应为 yyyy-MM-dd 或 yyyy-MM"

    def parse(self, raw: Any) -> date:
        if not re.fullmatch(r"\d{4}-\d\d", str(raw), re.ASCII):
            return super().parse(raw)
        first = super().parse(f"{raw}-01")
        return first.replace(day=calendar.monthrange(first.year, first.month)[1]) if self.is_end else first


def _choice(label: str, choices: type[models.Choices]) -> kinds.Choice:
    return kinds.Choice(label, choices=choices, required=False)


class SpendQuery(Payload):
    order_date_start: Annotated[date | None, Bound("开始日期")] = None
    order_date_end: Annotated[date | None, Bound("结束日期", is_end=True)] = None
    supplier_id: Annotated[int | None, kinds.Id("供应商", required=False)] = None
    sm_class_id: Annotated[int | None, kinds.Id("物料分类", required=False)] = None
    route: Annotated[int | None, _choice("物料类型", PurchaseRoute)] = None


class ReportFilters(SpendQuery):
    purchase_date_start: Annotated[date | None, Bound("开始日期")] = None
    purchase_date_end: Annotated[date | None, Bound("结束日期", is_end=True)] = None
    sm_code: Annotated[str, kinds.Text("物料编码", required=False)] = ""
    sm_name: Annotated[str, kinds.Text("物料名称", required=False)] = ""
    srp_code: Annotated[str, kinds.Text("请购单号", required=False)] = ""
    project_name: Annotated[str, kinds.Text("项目名称", required=False)] = ""
    status: Annotated[int | None, _choice("物料状态", RowStatus)] = None
    sm_type: Annotated[int | None, _choice("物料类型", PurchaseRoute)] = None
    inquiry_sheet_state: Annotated[int | None, _choice("处理方式", Route)] = None
    fail_bid: Annotated[int | None, _choice("定标结果", BidOutcome)] = None
    ascs: Annotated[str, kinds.Text("排序", required=False)] = ""
    descs: Annotated[str, kinds.Text("排序", required=False)] = ""


class ReportQuery(ReportFilters, Paging):
    with_spent: Annotated[bool | None, kinds.Boolean("含合计")] = None


class ReportExport(ReportFilters):
    export_type: Annotated[int | None, _choice("报表类型", ReportType)] = None


class ReportPhoto(TypedDict):
    id: int
    link: str
    originalName: str


class ReportRow(TypedDict, total=False):
    """A column that a data scope hides is left out."""

    id: str
    purchaseDate: date
    srpCode: str | None
    smCode: str | None
    smName: str
    smSpec: str | None
    smModel: str | None
    smUnit: str
    smClass: str | None
    smNum: Decimal
    returnedNum: Decimal | None
    route: int
    routeName: str
    smType: int
    inquirySheetState: int
    status: int
    statusName: str
    failBid: int
    projectId: int | None
    projectName: str | None
    endStatus: int | None
    winSupplierId: int | None
    supplierName: str | None
    quoted: Decimal | None
    invoiceRate: Decimal | None
    invoiceQuoted: Decimal | None
    total: Decimal | None
    taxTotalPrice: Decimal | None
    spoId: int | None
    spoCode: str | None
    orderDate: Time | None
    demandDepartment: str | None
    inventoryOrg: str | None
    buyerName: str | None
    buyerNote: str | None
    remark: str | None
    note: str | None
    supplierSamplePhoto: list[ReportPhoto]


class Spent(TypedDict):
    """What orders come to, less their agreed returns."""

    total: Decimal
    taxTotalPrice: Decimal
    returnedTotalPrice: Decimal
    orderCount: int


class ReportPage(TypedDict):
    records: list[ReportRow]
    total: int
    current: int
    size: int
    pages: int
    # Over every page. None for a reader who sees no amounts, and with `withSpent=false`.
    spent: Spent | None


class ReportChoice(TypedDict):
    value: int
    label: str


class ReportChoices(TypedDict):
    # The wire names that this reader sees.
    columns: list[str]
    routes: list[ReportChoice]
    statuses: list[ReportChoice]
    suppliers: list[ReportChoice]
    categories: list[ReportChoice]


class SpendShare(Spent):
    # A month as yyyy-MM, or an id: what the data report is filtered by to list the rows behind it.
    key: str
    name: str
    share: Decimal | None


class SpendReport(TypedDict):
    orderDateStart: date
    orderDateEnd: date
    spent: Spent
    # None where a data scope hides what it groups by.
    months: list[SpendShare]
    categories: list[SpendShare] | None
    suppliers: list[SpendShare] | None
