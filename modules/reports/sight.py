"""Which of a report's columns the reader sees. A column is hidden if a data scope hides anything that it is made of."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from core.kernel import actor
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import registry, scoping
from modules.orders.models import OrderLine, PurchaseOrder
from modules.projects.models import Project, ProjectLine
from modules.requisitions.models import Requisition, RequisitionLine

# For each model, the names of its fields.
Sources = Mapping[Any, str]


def _of_lines(name: str) -> Sources:
    return dict.fromkeys((RequisitionLine, ProjectLine, OrderLine), name)


def _each(wires: str, sources: Sources) -> dict[str, Sources]:
    return dict.fromkeys(wires.split(), sources)


MADE_OF: dict[str, Sources] = {
    "purchaseDate": {Requisition: "date", RequisitionLine: "date", Project: "create_time"},
    "srpCode": {**_of_lines("requisition_number"), RequisitionLine: "requisition"},
    "smCode": _of_lines("code"),
    "smName": _of_lines("name"),
    "smSpec": _of_lines("spec"),
    "smModel": _of_lines("model"),
    "smUnit": _of_lines("unit"),
    "smClass": {RequisitionLine: "category"},
    "smNum": {RequisitionLine: "quantity available", ProjectLine: "quantity", OrderLine: "quantity returned"},
    "returnedNum": {OrderLine: "returned"},
    **_each(
        "route routeName smType inquirySheetState",
        {RequisitionLine: "route material_type", PurchaseOrder: "order_type"},
    ),
    **_each("status statusName failBid", {RequisitionLine: "status fail_bid", Project: "stage"}),
    **_each("projectId projectName", {Project: "name", PurchaseOrder: "project"}),
    "endStatus": {Project: "end_status"},
    **_each("winSupplierId supplierName", {PurchaseOrder: "supplier"}),
    **_each("quoted invoiceQuoted", {OrderLine: "net_price gross_price"}),
    "invoiceRate": {OrderLine: "rate"},
    **_each(
        "total taxTotalPrice",
        {OrderLine: "net_total gross_total", PurchaseOrder: "net_total gross_total returned_total"},
    ),
    **_each("spoId spoCode", {PurchaseOrder: "number"}),
    "orderDate": {PurchaseOrder: "order_time"},
    "demandDepartment": {Requisition: "department", RequisitionLine: "department", ProjectLine: "department"},
    "inventoryOrg": {Requisition: "inventory_org", **_of_lines("inventory_org")},
    "buyerName": {RequisitionLine: "buyer", Project: "create_user", PurchaseOrder: "buyer"},
    "buyerNote": {ProjectLine: "buyer_note"},
    "remark": {RequisitionLine: "note", ProjectLine: "remark requisition_note"},
    # They come with a price, and may tell it.
    **_each("note supplierSamplePhoto", {OrderLine: "net_price gross_price", PurchaseOrder: "supplier"}),
}


class Sight:
    """Lives for one request."""

    def __init__(self) -> None:
        self._names: dict[Any, set[str]] = {}

    def reads(self, model: Any, names: str = "") -> bool:
        """Whether the reader could open these fields of `model` on its own page."""
        return actor.current().holds(*registry.of(model).view_keys) and self._has(model, names)

    @cached_property
    def columns(self) -> list[str]:
        return [wire for wire, sources in MADE_OF.items() if all(self._has(*each) for each in sources.items())]

    def sees(self, *wires: str) -> bool:
        return all(wire in self.columns for wire in wires)

    def require(self, wire: str, parameter: str) -> None:
        """A filter or a sort on a hidden column would give it away."""
        if not self.sees(wire):
            raise Invalid(tr("不能按 {name} 查询或排序", name=wire), field=parameter)

    def _has(self, model: Any, names: str) -> bool:
        if model not in self._names:
            self._names[model] = scoping.visible_names(registry.of(model))
        return self._names[model].issuperset(names.split())
