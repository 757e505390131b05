from typing import Annotated

from ninja import Query
from typing_extensions import TypedDict

from core.dictionaries import selectors
from core.http.access import SIGNED_IN
from core.http.payload import Payload
from core.http.routes import Routes
from core.meta import kinds

routes = Routes("blade-system", tag="dictionaries")


class ByCode(Payload):
    code: Annotated[str, kinds.Text("字典编号")]


class DictionaryValue(TypedDict):
    dictKey: str
    dictValue: str


def _values(code: str, *, system: bool) -> list[DictionaryValue]:
    return [{"dictKey": value.key, "dictValue": value.label} for value in selectors.open_values(code, system=system)]


@routes.get("dict/dictionary", SIGNED_IN)
def system_dictionary(query: Query[ByCode]) -> list[DictionaryValue]:
    return _values(query.code, system=True)


@routes.get("dict-biz/dictionary", SIGNED_IN)
def business_dictionary(query: Query[ByCode]) -> list[DictionaryValue]:
    return _values(query.code, system=False)
