from django.db.models import Q

from core.meta import kinds
from core.meta.resource import Field, Filter, Resource, Verb
from modules.requisitions import ledger
from modules.requisitions.models import APPROVED_STATES, RequisitionLine


def _pickable(wanted: bool) -> Q:
    pickable = Q(requisition__approval_state__in=APPROVED_STATES) & ledger.has_some_left(RequisitionLine)
    return pickable if wanted else ~pickable


requisition_lines = Resource(
    RequisitionLine,
    title="请购物料",
    path="purchaseMaterial",
    keys="purchasematerial",
    page="/purchaseMaterial/main",
    verbs=[Verb.READ],
    columns=["requisition", "code", "name", "spec", "unit", "quantity", "available", "buyer", "note"],
    search=["requisition", "code", "name"],
    page_size=100,
    computed=[
        Field(
            "available", kinds.Quantity("待询价数量", wire="availableNum"), lambda rows: ledger.available(rows).values()
        )
    ],
    filters={"pickable": Filter(kinds.Boolean("可询价"), _pickable, reveals="available")},
)
