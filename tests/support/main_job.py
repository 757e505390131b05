"""The main job's calls with valid arguments, each handed over just before it is made."""

from tests.support.calendar import DAY, SECOND, from_now
from tests.support.inquiry import Inquiry, draft, typed_line
from tests.support.world import requisition_line


def writes(world, travel):
    """Yields (caller, path, body, query). The consumer makes the call, so that the next one is valid in its turn."""
    a, b, buyer = world.a, world.b, world.buyer
    lines = [{**typed_line("10"), "samplePhoto": []}, {"smId": requisition_line(buyer, 5).pk, "smNum": "5"}]
    head = {"enclosure": [buyer.upload()], "projectInvoiceRateList": [{"invoiceRate": "0.13"}]}
    yield buyer, "project/submit", draft([a], lines, **head), {}
    yield buyer, "project/publish", None, {"id": buyer.ids("project")[0]}

    inquiry, failing = Inquiry(world, travel, ["10", "2.5"], joined=[b]), Inquiry(world, travel)
    project = {"projectId": inquiry.id}
    failing.quote(a, "1")
    yield a, "projectSupplier/accept", None, project
    yield world.c, "projectSupplier/reject", None, project
    typed = {"price": "4.05", "includesTax": False, "rate": "0.13", "quantity": "2.5"}
    yield a, "productSupplierQuoted/calculate", {"lines": [typed]}, {}
    inquiry.quote(a, "1")
    yield a, "productSupplierQuoted/withdraw", None, project
    quotation = inquiry.quotation("100.00", files=[a.upload()], clearList=inquiry.lines[1:], revision=2)
    quotation["productSupplierQuotedList"][0] |= {"note": "现货", "invoiceQuoted": None, "includesTax": False}
    yield a, "productSupplierQuoted/submit", quotation, {}
    inquiry.quote(b, "101.94", "5.00", rate="0.03")
    inquiry.close()

    yield buyer, "project/fail", {"id": failing.id, "endReason": "预算取消"}, {}
    reasons = {"determineRemark": "按比价", "determineEnclosure": [buyer.upload()], "isRate": 0, "version": 0}
    yield buyer, "determineSupplier/save", inquiry.determination((0, a, "6"), (0, b, "4"), **reasons), {}
    yield buyer, "determineSupplier/submit", None, {**project, "confirmFewBidders": "true", "version": 1}
    yield a, "determineSupplier/accept", None, project
    yield b, "determineSupplier/reject", None, project
    inquiry.award((0, b, "4"))
    travel(from_now(DAY + SECOND))
    yield buyer, "determineSupplier/withdraw", None, {**project, "supplierId": b.supplier_id}
    part = {"id": None, "productId": inquiry.lines[0], "smId": None, "supplierId": a.supplier_id, "num": "1.5"}
    yield buyer, "purchaseOrder/saveReqPurchaseOrder", {**project, "purchaseMaterialVOList": [part]}, {}
