from datetime import date
from typing import Annotated, Any

from typing_extensions import TypedDict

from core.http.payload import ById, Payload, part
from core.meta import kinds


class ErpSyncQuery(Payload):
    start_date: Annotated[date, kinds.Date("开始日期", missing="请输入同步时间")]
    end_date: Annotated[date, kinds.Date("结束日期", missing="请输入同步时间")]
    pk_org: Annotated[str, kinds.Text("ERP 组织编码", max_length=50, required=False)] = ""


class ErpMappingChange(ById):
    version: Annotated[int | None, kinds.Id("版本", required=False)] = None
    settings: Annotated[dict[str, Any], part("接口映射")]


class ErpMappingItem(TypedDict):
    key: str
    label: str
    value: str
    default: str
    isRequired: bool


class ErpMappingGroup(TypedDict):
    name: str
    title: str
    items: list[ErpMappingItem]


class ErpMapping(TypedDict):
    id: int
    version: int
    name: str
    protocol: str
    groups: list[ErpMappingGroup]


class ErpTrialStep(TypedDict):
    title: str
    isPassed: bool
    message: str


class ErpOrganisationChoice(TypedDict):
    code: str
    name: str


class ErpReadiness(TypedDict):
    # None: no connection is in use.
    connectionName: str | None
    organisations: list[ErpOrganisationChoice]
