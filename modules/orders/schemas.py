from decimal import Decimal
from typing import Annotated

from pydantic import Field

from core.http.payload import Payload, rows
from core.meta import kinds
from modules.awards.schemas import MOST_AWARDS, BuyersAwardLine
from modules.projects.schemas import ByProject


class OrderPart(Payload):
    """Names an award by its `id`, or by `productId` or `smId`, with `supplierId` if the line was split."""

    id: Annotated[int | None, kinds.Id("中标明细", required=False)] = None
    product_id: Annotated[int | None, kinds.Id("物料", required=False)] = None
    sm_id: Annotated[int | None, kinds.Id("请购物料", required=False)] = None
    supplier_id: Annotated[int | None, kinds.Id("供应商", required=False)] = None
    # Without it, all that is left.
    num: Annotated[Decimal | None, kinds.Quantity("下单数量", required=False)] = None


class OrderRequest(ByProject):
    parts: Annotated[list[OrderPart] | None, rows("下单明细", most=MOST_AWARDS)] = Field(
        None, alias="purchaseMaterialVOList"
    )


class OrderableLine(BuyersAwardLine):
    smId: int | None
    orderedNum: Decimal
    leftNum: Decimal
