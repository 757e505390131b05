"""An order and a return as the ERP is told them, under the names of `mapping_items`."""

from decimal import Decimal

from core.kernel import clock, money
from core.kernel.text import tr
from core.outside.failures import Rejected
from modules.catalog.models import ErpPerson
from modules.erp.adapters.base import Adapter, Record
from modules.erp.models import ErpConnection, ErpOrganisation, ErpProtocol, ErpSupplier, SupplierFallback
from modules.orders import outbox
from modules.orders.models import OrderLine, PurchaseOrder
from modules.orders.models.dispatches import Dispatch


def order_of(dispatch: Dispatch, adapter: Adapter) -> Record:
    order = dispatch.order
    rows = _row_numbers(order)
    lines = []
    for line, quantity in outbox.as_queued(order):
        amounts = line.price.times(quantity)
        lines.append(_line(line, rows[line.pk], quantity, amounts.net, amounts.gross) | _origin(line))
    return {
        **_heading(dispatch, adapter.connection),
        "number": order.number,
        "date": clock.local(order.order_time).date().isoformat(),
        "type": order.purchase_type,
        "deliveryTime": order.delivery_time and clock.show(order.delivery_time),
        "address": order.address,
        "netTotal": sum(line["netTotal"] for line in lines),
        "grossTotal": sum(line["grossTotal"] for line in lines),
        "note": order.note,
        "lines": lines,
    }


def return_of(dispatch: Dispatch, adapter: Adapter) -> Record:
    order, agreed = dispatch.order, dispatch.agreed_return
    assert agreed is not None
    sign = int(adapter.dialect["values.returnSign"])
    amounts = (sign * amount for amount in (agreed.quantity, agreed.net_total, agreed.gross_total))
    return {
        **_heading(dispatch, adapter.connection),
        "number": f"{order.number}-R{agreed.pk}",
        "date": clock.local(agreed.review_time or agreed.request_time).date().isoformat(),
        "orderNumber": order.number,
        "erpNumber": order.erp_number or order.number,
        "reason": agreed.reason,
        "lines": [_line(agreed.order_line, _row_numbers(order)[agreed.order_line_id], *amounts)],
    }


def _heading(dispatch: Dispatch, connection: ErpConnection) -> Record:
    order = dispatch.order
    person = ErpPerson.objects.filter(user=order.buyer_id).first() if order.buyer_id else None
    return {
        "key": dispatch.key.hex,
        "organisation": _organisation_code(order, connection),
        "supplier": _supplier_code(order, connection),
        "supplierName": order.supplier.name,
        "creditCode": order.supplier.credit_code,
        "buyer": person and person.code,
    }


def _organisation_code(order: PurchaseOrder, connection: ErpConnection) -> str:
    if order.purchasing_org is None:
        if connection.protocol == ErpProtocol.NCC and not connection.default_organisation:
            raise Rejected(tr("订单没有采购组织，请管理员在“ERP 连接”中填写默认采购组织编码"))
        return connection.default_organisation
    if known := ErpOrganisation.objects.filter(organisation=order.purchasing_org).first():
        return known.code
    raise Rejected(tr("采购组织“{name}”没有 ERP 编码，请在“ERP 组织对照”中添加", name=order.purchasing_org.name))


def _supplier_code(order: PurchaseOrder, connection: ErpConnection) -> str:
    supplier = order.supplier
    if known := ErpSupplier.objects.filter(supplier=supplier).first():
        return known.code
    fallbacks = {SupplierFallback.CREDIT_CODE: supplier.credit_code, SupplierFallback.NUMBER: supplier.number}
    if code := fallbacks.get(connection.supplier_fallback):
        return code
    raise Rejected(tr("供应商“{name}”没有 ERP 编码，请在“ERP 供应商对照”中添加", name=supplier.name))


def _row_numbers(order: PurchaseOrder) -> dict[int, int]:
    return {pk: row for row, pk in enumerate(order.lines.order_by("pk").values_list("pk", flat=True), 1)}


def _line(line: OrderLine, row: int, quantity: Decimal, net_total: Decimal, gross_total: Decimal) -> Record:
    return {
        "row": row,
        **line.material(),
        "quantity": money.plain(quantity),
        "netPrice": line.price.net,
        "grossPrice": line.price.gross,
        "rate": money.plain(line.price.rate),
        "percent": money.plain(line.price.rate * 100),
        "netTotal": net_total,
        "grossTotal": gross_total,
    }


def _origin(line: OrderLine) -> Record:
    return {
        "requisitionNumber": line.requisition_number,
        "requisitionKey": line.source and line.source.requisition.erp_key,
        "requisitionLineKey": line.source and line.source.erp_key,
        "inventoryOrg": line.inventory_org,
    }
