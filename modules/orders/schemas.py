from datetime import datetime
from decimal import Decimal
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from core.http.envelope import Time
from core.http.payload import Payload, rows
from core.kernel import money
from core.meta import kinds
from modules.awards.schemas import MOST_AWARDS, BuyersAwardLine
from modules.projects.schemas import ByProject
from modules.requisitions.schemas import MOST_AT_ONCE, ByLine

# Any amount is read, so that `negotiating` can name what is wrong with it in the spec's words.
TYPED_PRICE = kinds.Money("含税单价", required=False, minimum=-money.CEILING, invalid="单价输入不合法！")
SupplierId = Annotated[int | None, kinds.Id("供应商", required=False)]


class Share(Payload):
    # Without it, all that is left.
    num: Annotated[Decimal | None, kinds.Quantity("下单数量", required=False)] = None
    # What the caller saw to be left. If that has changed, as after a second click, nothing is ordered.
    left_num: Annotated[Decimal | None, kinds.Quantity("可下单数量", required=False)] = None


class OrderPart(Share):
    """Names an award by its `id`, or by `productId` or `smId`, with `supplierId` if the line was split."""

    id: Annotated[int | None, kinds.Id("中标明细", required=False)] = None
    product_id: Annotated[int | None, kinds.Id("物料", required=False)] = None
    sm_id: Annotated[int | None, kinds.Id("请购物料", required=False)] = None
    supplier_id: SupplierId = None


class OrderRequest(ByProject):
    parts: Annotated[list[OrderPart] | None, rows("下单明细", most=MOST_AWARDS)] = Field(
        None, alias="purchaseMaterialVOList"
    )


class Terms(ByLine):
    supplier_id: SupplierId = None
    tax_unit_price: Annotated[Decimal | None, TYPED_PRICE] = None
    tax_rate: Annotated[Decimal | None, kinds.Rate("税率", required=False)] = None
    buyer_note: Annotated[str, kinds.Text("议价备注", max_length=300, required=False)] = ""


class TermsRequest(Payload):
    terms: Annotated[list[Terms], rows("议价明细", most=MOST_AT_ONCE, required=True)] = Field(
        alias="purchaseMaterialVOList"
    )


class DirectPart(Terms, Share):
    """Offline, terms that are sent replace the saved ones. From a contract, they must be the contract's."""

    # Either names the contract, where several cover the line.
    sac_id: Annotated[int | None, kinds.Id("年度合同", required=False)] = None
    sac_code: Annotated[str, kinds.Text("合同编号", required=False)] = ""


class DirectRequest(Payload):
    parts: Annotated[list[DirectPart] | None, rows("下单明细", most=MOST_AT_ONCE)] = Field(
        None, alias="purchaseMaterialVOList"
    )
    is_push: Annotated[bool | None, kinds.Boolean("推送到 ERP")] = True
    delivery_time: Annotated[datetime | None, kinds.DateTime("送货时间", required=False)] = None
    address: Annotated[str, kinds.Text("收货地址", max_length=100, required=False)] = ""
    note: Annotated[str, kinds.Text("备注", max_length=300, required=False)] = ""


class OrderSubmission(DirectRequest):
    """With `id`, changes the delivery time, address and note. Without, makes one order of `orderType` 2 or 3."""

    id: Annotated[int | None, kinds.Id("采购订单", required=False)] = None
    version: Annotated[int | None, kinds.Id("版本", required=False)] = None
    order_type: Annotated[int | None, kinds.Integer("订单类型", required=False)] = None


class ByOrder(Payload):
    """Either names the order."""

    spo_id: Annotated[int | None, kinds.Id("采购订单", required=False)] = None
    id: Annotated[int | None, kinds.Id("采购订单", required=False)] = None

    @property
    def order_id(self) -> int:
        return kinds.Id("采购订单").clean(self.spo_id or self.id)


class ReturnRequest(Payload):
    """Names the line by `orderLineId`, or by `spoId` and `smId`. With `id`, changes a request that is still pending."""

    id: Annotated[int | None, kinds.Id("退回申请", required=False)] = None
    version: Annotated[int | None, kinds.Id("版本", required=False)] = None
    order_line_id: Annotated[int | None, kinds.Id("订单明细", required=False)] = None
    spo_id: Annotated[int | None, kinds.Id("采购订单", required=False)] = None
    sm_id: Annotated[int | None, kinds.Id("请购物料", required=False)] = None
    # Without it, all that stands.
    num: Annotated[Decimal | None, kinds.Quantity("退回数量", required=False)] = None
    content: Annotated[str, kinds.Text("退回原因", max_length=300)]
    name: Annotated[str, kinds.Text("标题", required=False)] = ""


class ReturnVerdict(Payload):
    id: Annotated[int, kinds.Id("退回申请")]
    version: Annotated[int | None, kinds.Id("版本", required=False)] = None
    accept_reason: Annotated[str, kinds.Text("审核意见", max_length=300, required=False)] = ""


class OrderableLine(BuyersAwardLine):
    smId: int | None
    orderedNum: Decimal
    # All that can be ordered: `freshNum`, and as much of `returnedNum` as the requisition's pool still has.
    leftNum: Decimal
    freshNum: Decimal
    returnedNum: Decimal
    isGenerate: int


class TracedProject(TypedDict):
    """The id and the name are null for a project outside the reader's scope."""

    projectId: int | None
    projectName: str | None
    stageName: str
    num: Decimal
    # What it has yet to award or to order.
    openNum: Decimal


class TracedOrder(TypedDict):
    """Likewise."""

    spoId: int | None
    spoCode: str | None
    supplierName: str | None
    pushStatusName: str | None
    orderTypeName: str
    orderDate: Time
    num: Decimal
    returnedNum: Decimal


class Trace(TypedDict):
    projects: list[TracedProject]
    orders: list[TracedOrder]
