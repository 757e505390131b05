from ninja import Query

from core.crud.lens import Lens, Record
from core.crud.schemas import record_schema
from core.http.access import any_of
from core.http.routes import Routes
from modules.orders import schemas, selectors, services
from modules.orders.resources import orders
from modules.projects.schemas import ByProject
from modules.projects.services import get_project, lock_project

routes = Routes("purchaseOrder")
orderers = any_of(orders.key("add"))


@routes.get("orderable", orderers)
def orderable(query: Query[ByProject]) -> list[schemas.OrderableLine]:
    """The project's accepted awards, with how much of each is ordered."""
    return selectors.orderable(get_project(query.project_id))


@routes.post("saveReqPurchaseOrder", orderers, gives=list[record_schema(orders)])  # type: ignore[misc]
def create_orders(body: schemas.OrderRequest) -> list[Record]:
    """One order for each supplier, purchasing organisation, purchase type and management mode."""
    created = services.create_orders(project=lock_project(body.project_id), parts=body.parts)
    lens = Lens(orders)
    return lens.dump(list(lens.rows().filter(pk__in=[order.pk for order in created]).order_by("pk")))
