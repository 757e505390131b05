from collections.abc import Sequence
from typing import Any

from django.db.models import Q
from ninja import Query

from core.crud import writes
from core.crud.endpoints import add_list
from core.crud.lens import Lens, Record
from core.crud.schemas import record_schema
from core.http.access import any_of
from core.http.payload import ById, ByIds
from core.http.routes import Routes
from core.kernel import actor, clock
from core.kernel.errors import Invalid
from core.kernel.slots import IDS
from core.kernel.text import camel, tr
from modules.catalog.models import HANDLING_KEY
from modules.orders import amending, direct, negotiating, outbox, returning, schemas, selectors, services, tracing
from modules.orders.models import OrderType, PurchaseOrder
from modules.orders.notices import DELIVERY
from modules.orders.placing import PARTS
from modules.orders.resources import order_lines, orders, returns
from modules.projects.schemas import ByProject
from modules.projects.services import get_project, lock_project
from modules.requisitions.resources import requisition_lines

routes = Routes("", tag="purchaseOrder")
viewers, orderers = any_of(*orders.view_keys), any_of(orders.key("add"))
reviewers = any_of(*returning.REVIEW.keys)
Order: Any = record_schema(orders)
Line: Any = record_schema(order_lines)

add_list(routes, orders, "purchaseOrder/getReqOrderList")
add_list(routes, orders, "purchaseOrder/getReqOrderListAndContract", only=Q(order_type=OrderType.ANNUAL))


def order_detail(query: Query[schemas.ByOrder]) -> Record:
    """As `purchaseOrder/detail`."""
    return Lens(orders).detail(query.order_id)


def lines_of_order(query: Query[schemas.ByOrder]) -> list[Record]:
    return order_detail(query).get(PARTS, [])


for _name in ("getReqOrderDetail", "getActOrderDetail"):
    routes.get(f"purchaseOrder/{_name}", viewers, gives=Order)(order_detail)
for _name in ("getOrderMaterial", "getAnnualMaterial", "getOfflineMaterial"):
    routes.get(f"purchaseMaterial/{_name}", viewers, gives=list[Line])(lines_of_order)


@routes.get("purchaseMaterial/trace", any_of(*requisition_lines.view_keys))
def trace(query: Query[ById]) -> schemas.Trace:
    """The projects and orders that a requisition line has gone into."""
    return tracing.trace(requisition_lines.get(query.id))


@routes.get("purchaseOrder/orderable", orderers)
def orderable(query: Query[ByProject]) -> list[schemas.OrderableLine]:
    """The project's accepted awards, with how much of each is ordered."""
    return selectors.orderable(get_project(query.project_id))


@routes.post("purchaseOrder/saveReqPurchaseOrder", orderers, gives=list[Order])
def create_orders(body: schemas.OrderRequest) -> list[Record]:
    """One order for each supplier, purchasing organisation, purchase type and management mode."""
    return _records(services.create_orders(project=lock_project(body.project_id), parts=body.parts))


@routes.post("purchaseOrder/saveReqPurchaseOrderUnPush", orderers, gives=list[Order])
def create_unpushed_orders(body: schemas.OrderRequest) -> list[Record]:
    """The same, but the ERP is not told until `againPush`."""
    return _records(services.create_orders(project=lock_project(body.project_id), parts=body.parts, pushes=False))


@routes.post("purchaseOrder/autoSaveReqPurchaseOrder", orderers, gives=list[Order])
def order_from_contracts(body: schemas.DirectRequest) -> list[Record]:
    """Orders requisition lines from the annual contracts that are in force today. They split by contract too."""
    return _records(direct.order(order_type=OrderType.ANNUAL, request=body))


@routes.post("purchaseMaterial/saveTerms", any_of(HANDLING_KEY))
def save_terms(body: schemas.TermsRequest) -> None:
    """Keeps the supplier and price of lines in offline negotiation, without ordering them."""
    negotiating.save_terms(terms=body.terms)


@routes.post("purchaseOrder/autoOffSaveReqPurchaseOrder", orderers, gives=list[Order])
def order_as_negotiated(body: schemas.DirectRequest) -> list[Record]:
    """Orders requisition lines that are in offline negotiation."""
    return _records(direct.order(order_type=OrderType.OFFLINE, request=body))


@routes.post("purchaseOrder/submit", any_of(orders.key("add"), orders.key("edit")), gives=Order)
def submit(body: schemas.OrderSubmission) -> Record:
    lens = Lens(orders)
    if body.id:
        sent = {camel(name): getattr(body, name) for name in body.model_fields_set & {"id", "version", *DELIVERY}}
        if body.delivery_time:
            sent["deliveryTime"] = clock.show(body.delivery_time)
        return lens.detail(writes.submit(lens, sent).pk)
    orders.add.require()
    if body.order_type not in (OrderType.ANNUAL, OrderType.OFFLINE):
        raise Invalid(tr("订单类型只能是年度合同或线下议价，询价订单请从项目生成"), field="orderType")
    [order] = direct.order(order_type=OrderType(body.order_type), request=body, as_one=True)
    return lens.detail(order.pk)


@routes.post("purchaseOrder/remove", any_of(*amending.CANCEL.keys))
def remove(query: Query[ByIds]) -> None:
    """Only orders that were never sent to the ERP."""
    amending.cancel(ids=query.ids)


@routes.get("purchaseOrder/erpInUse", any_of(*amending.PUSH.keys))
def erp_in_use() -> bool:
    """Whether orders can be pushed."""
    return outbox.is_open_in(actor.current().tenant_id)


@routes.post("purchaseOrder/againPush", any_of(*amending.PUSH.keys), gives=Order, reads_query=True)
def push_again(body: schemas.ByOrder) -> Record:
    amending.push_again(order_id=body.order_id)
    return Lens(orders).detail(body.order_id)


@routes.post("accept/submit", any_of(returning.ASKING_KEY), gives=record_schema(returns))
def ask_to_return(body: schemas.ReturnRequest) -> Record:
    return Lens(returns).detail(returning.ask(request=body).pk)


@routes.post("purchaseOrder/orderBack", reviewers, reads_query=True)
def agree_to_return(body: schemas.ReturnVerdict) -> None:
    """`id` is the return's. Its quantity is free again."""
    returning.decide(verdict=body, agrees=True)


@routes.post("purchaseOrder/orderBackDown", reviewers, reads_query=True)
def refuse_to_return(body: schemas.ReturnVerdict) -> None:
    returning.decide(verdict=body, agrees=False)


def _records(created: Sequence[PurchaseOrder]) -> list[Record]:
    lens = Lens(orders)
    in_scope = lens.selection(Q(IDS.has("pk")), ordering=("pk",)).values("pk", ids=[order.pk for order in created])
    return lens.dump(lens.load([pk for (pk,) in in_scope]))
