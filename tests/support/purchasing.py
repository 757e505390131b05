"""Requisition lines on their way to orders and back, through the API."""

PARTS = "purchaseMaterialVOList"
ANNUAL, OFFLINE = "purchaseOrder/autoSaveReqPurchaseOrder", "purchaseOrder/autoOffSaveReqPurchaseOrder"


def line_of(caller, pk):
    return caller.get("purchaseMaterial/detail", id=pk)


def whereabouts(caller, pk):
    """Left, in inquiry, awarded and ordered."""
    line = line_of(caller, pk)
    return tuple(line[wire] for wire in ("availableNum", "inquiringNum", "awardedNum", "orderedNum"))


def try_handle(caller, verb, *ids, **body):
    return caller.try_post(f"purchaseMaterial/{verb}", {"ids": list(ids), **body})


def handle(caller, verb, *ids, **body):
    return try_handle(caller, verb, *ids, **body).data


def try_assign(caller, buyer, *ids):
    return caller.try_post("purchaseMaterial/assign", {PARTS: [{"smId": pk, "buyerId": buyer.user.pk} for pk in ids]})


def terms(pk, supplier, price="8.01", **more):
    return {"smId": pk, "supplierId": supplier.supplier_id, "taxUnitPrice": price, **more}


def try_order(caller, path, *parts, **head):
    return caller.try_post(path, {PARTS: list(parts), **head})


def negotiated_order(buyer, pk, supplier, price="8.01", **more):
    handle(buyer, "negotiate", pk)
    [order] = try_order(buyer, OFFLINE, terms(pk, supplier, price, **more)).data
    return order_of(buyer, order)


def try_return(caller, order, num=None, **body):
    [line] = order.get(PARTS) or order_of(caller, order)[PARTS]
    share = {} if num is None else {"num": num}
    return caller.try_post("accept/submit", {"orderLineId": line["id"], "content": "多订了", **share, **body})


def try_decide(caller, asked, *, agrees=True, **body):
    path = "purchaseOrder/orderBack" if agrees else "purchaseOrder/orderBackDown"
    return caller.try_post(path, {"id": asked["id"], **body})


def take_back(world, order, num=None):
    asked = try_return(world.buyer, order, num).data
    assert try_decide(world.manager, asked).status == 200
    return asked


def order_of(caller, order):
    return caller.get("purchaseOrder/detail", id=order["id"])


def titles(caller):
    """Of their unread notices, newest first."""
    return [notice["title"] for notice in caller.get("blade-desk/notice/getNoticeList")]
