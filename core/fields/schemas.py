from typing import Annotated

from typing_extensions import TypedDict

from core.http.payload import Payload
from core.meta import kinds
from core.meta.models import LONGEST_LABEL


class ByResource(Payload):
    resource: Annotated[str, kinds.Text("所属数据")]


class Relabelling(ByResource):
    field: Annotated[str, kinds.Text("字段")]
    label: Annotated[str, kinds.Text("字段名称", max_length=LONGEST_LABEL, required=False)] = ""
    max_length: Annotated[int | None, kinds.Integer("最大长度", positive=True, required=False)] = None


class TailoredEntity(TypedDict):
    code: str
    title: str
    isExtensible: bool
    isSeenBySuppliers: bool


class DictionaryChoice(TypedDict):
    code: str
    label: str


class LengthRange(TypedDict):
    least: int
    most: int


class BuiltInField(TypedDict):
    field: str
    widget: str
    isRequired: bool
    supplierSees: bool
    label: str
    defaultLabel: str
    maxLength: int | None
    # From the default limit to the column's width. Null where the limit cannot be raised.
    lengthRange: LengthRange | None
