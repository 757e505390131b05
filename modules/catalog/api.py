from collections import defaultdict
from typing import Annotated, Any

from ninja import Query
from pydantic import create_model
from typing_extensions import TypedDict

from core.crud import writes
from core.crud.lens import Lens, Record
from core.crud.schemas import documented_as, form_schema, record_schema
from core.http.access import SIGNED_IN, any_of
from core.http.payload import Payload
from core.http.routes import Routes
from core.identity.resources import users
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from modules.catalog import buyers
from modules.catalog.resources import material_categories, product_types

routes = Routes("", tag="catalog")

BuyerForm: Any = create_model(
    "BuyerForm",
    __base__=form_schema(users),
    materialTypeId=documented_as(buyers.CATEGORIES.json_schema),
    nccUserId=documented_as({"anyOf": [buyers.PERSON.json_schema, {"type": "null"}]}),
)


class WithErpPerson(Payload):
    ncc_user_id: Annotated[int | None, buyers.PERSON] = None

    def added_to(self, body: dict[str, Any]) -> dict[str, Any]:
        return {**body, "nccUserId": self.ncc_user_id} if self.ncc_user_id else body


ProductTypeForm: Any = form_schema(product_types)


class ChosenTypes(Payload):
    id: Annotated[int | None, kinds.Id("数据", required=False)] = None
    ids: Annotated[list[int], kinds.Ids("数据", required=False)] = []


class CategoryNode(TypedDict):
    id: int
    name: str | None
    code: str | None
    children: list["CategoryNode"]


@routes.get("productType/list", any_of(*product_types.view_keys), gives=list[record_schema(product_types)])  # type: ignore[misc]
def all_types() -> list[Record]:
    """An array, not a page."""
    lens = Lens(product_types)
    return lens.dump(list(lens.rows()))


@routes.post("productType/save", any_of(product_types.key("add")), gives=record_schema(product_types))
def save_type(body: ProductTypeForm) -> Record:
    """Another name for `submit`."""
    lens = Lens(product_types)
    return lens.detail(writes.submit(lens, body.sent()).pk)


@routes.post("productType/remove", any_of(product_types.key("delete")))
def remove_types(query: Query[ChosenTypes]) -> None:
    """Takes one `id`, or several `ids`."""
    if not (ids := query.ids if query.id is None else list({*query.ids, query.id})):
        raise Invalid(tr("请选择至少一条数据"), field="ids")
    writes.remove(Lens(product_types), ids)


@routes.get("materialType/materialtype/getMaterialType", SIGNED_IN)
def category_tree() -> list[CategoryNode]:
    """The categories in scope, for pickers. A supplier sees none."""
    lens = Lens(material_categories)
    rows = list(lens.rows())
    present = {row.pk for row in rows}
    children: dict[int | None, list[CategoryNode]] = defaultdict(list)
    for row, record in zip(rows, lens.dump(rows), strict=True):
        children[row.parent_id if row.parent_id in present else None].append(
            {"id": row.pk, "name": record.get("name"), "code": record.get("code"), "children": children[row.pk]}
        )
    return children[None]


@routes.post("blade-user/submitMaterial", any_of(users.key("add"), users.key("edit")), gives=record_schema(users))
def submit_buyer(body: BuyerForm, query: Query[WithErpPerson]) -> Record:
    """As `submit`, with the user's material categories and ERP person."""
    lens = Lens(users)
    return lens.detail(buyers.submit(lens, query.added_to(body.sent())).pk)


@routes.post("blade-user/updateMaterial", any_of(users.key("edit")), gives=record_schema(users))
def update_buyer(body: BuyerForm, query: Query[WithErpPerson]) -> Record:
    """The same for a stored user."""
    if not body.sent().get("id"):
        raise Invalid(tr("请选择用户"), field="id")
    return submit_buyer(body, query)
