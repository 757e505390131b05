from datetime import datetime
from decimal import Decimal
from typing import Annotated

from typing_extensions import TypedDict

from core.http.envelope import Time
from core.http.payload import Payload
from core.meta import kinds

ProjectId = Annotated[int, kinds.Id("项目")]


class ByProject(Payload):
    project_id: ProjectId


class BySupplier(ByProject):
    supplier_id: Annotated[int, kinds.Id("供应商")]


class SecondRound(Payload):
    id: ProjectId
    second_start_time: Annotated[datetime, kinds.DateTime("询价开始时间", missing="请选择询价开始时间")]
    second_end_time: Annotated[datetime, kinds.DateTime("询价结束时间", missing="请选择询价结束时间")]


class SheetQuery(Payload):
    marked: Annotated[bool | None, kinds.Boolean("标注错误")] = None


class Failure(Payload):
    id: ProjectId
    end_reason: Annotated[str, kinds.Text("流标原因", max_length=300, missing="请填写流标原因")]


class AllowedRate(TypedDict):
    invoiceRate: Decimal


class ProjectEvent(TypedDict):
    position: int
    action: str
    label: str
    actorName: str | None
    supplierName: str | None
    note: str | None
    time: Time
    hash: str


class ProjectEvents(TypedDict):
    records: list[ProjectEvent]
    isIntact: bool
