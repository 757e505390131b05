from typing import Annotated

from pydantic import Field

from core.http.payload import ByIds, Payload, rows
from core.meta import kinds

MOST_AT_ONCE = kinds.Ids.most
LineId = Annotated[int, kinds.Id("请购物料")]


class ByRequisition(Payload):
    srp_id: Annotated[int, kinds.Id("请购单")]


class ByLine(Payload):
    sm_id: LineId


class LinesWithReason(ByIds):
    reason: Annotated[str, kinds.Text("原因", max_length=300, required=False)] = ""


class LineForBuyer(ByLine):
    buyer_id: Annotated[int, kinds.Id("采购员")]


class LinesForBuyers(Payload):
    lines: Annotated[list[LineForBuyer], rows("请购物料", most=MOST_AT_ONCE, required=True)] = Field(
        alias="purchaseMaterialVOList"
    )
