from ninja import Query

from core.crud.describe import Option
from core.crud.endpoints import add_list
from core.crud.lens import Lens, Record
from core.crud.schemas import record_schema
from core.http.access import any_of
from core.http.payload import ByIds
from core.http.routes import Routes
from core.identity.models import User
from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.catalog.models import HANDLING_KEY, is_buyer
from modules.requisitions import handling, schemas
from modules.requisitions.resources import has_a_line, requisitions

routes = Routes("", tag="requisitions")
handlers, assigners = any_of(HANDLING_KEY), any_of(*handling.ASSIGN.keys)

add_list(routes, requisitions, "requisitionPurchase/listHaveMaterial", only=has_a_line)


@routes.get("requisitionPurchase/getBySrpId", any_of(*requisitions.view_keys), gives=record_schema(requisitions))
def by_srp_id(query: Query[schemas.ByRequisition]) -> Record:
    """As `detail`."""
    return Lens(requisitions).detail(query.srp_id)


@routes.post("purchaseMaterial/accept", handlers, reads_query=True)
def accept(body: ByIds) -> None:
    handling.accept(ids=body.ids)


@routes.post("purchaseMaterial/reject", handlers, reads_query=True)
def reject(body: schemas.LinesWithReason) -> None:
    handling.reject(ids=body.ids, reason=body.reason)


@routes.get("purchaseMaterial/buyers", assigners)
def buyers() -> list[Option]:
    """Those who can be given a line."""
    return [{"value": user.pk, "label": user.real_name} for user in User.objects.filter(is_buyer()).order_by("pk")]


@routes.post("purchaseMaterial/assign", assigners)
def assign(body: schemas.LinesForBuyers) -> None:
    """Each line then awaits its new buyer's acceptance."""
    if not body.lines:
        raise Invalid(tr("请选择至少一条数据"), field="purchaseMaterialVOList")
    handling.assign(buyers={line.sm_id: line.buyer_id for line in body.lines})


@routes.post("purchaseMaterial/negotiate", handlers, reads_query=True)
def negotiate(body: ByIds) -> None:
    """Takes what is left of each line out of inquiry, to be ordered on terms agreed offline."""
    handling.negotiate(ids=body.ids)


@routes.post("purchaseMaterial/terminate", handlers, reads_query=True)
def terminate(body: schemas.LinesWithReason) -> None:
    handling.terminate(ids=body.ids, reason=body.reason)


@routes.post("purchaseMaterial/restore", handlers, reads_query=True)
def restore(body: ByIds) -> None:
    """Back to pending inquiry, from offline negotiation or termination."""
    handling.restore(ids=body.ids)


@routes.get("purchaseMaterial/backMaterial", handlers, atomic=True, changes_by_get=True)
def send_back(query: Query[schemas.ByLine]) -> None:
    """As `restore`, for one line."""
    handling.restore(ids=[query.sm_id])
