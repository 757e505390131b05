"""Annual contracts, and requisition lines that they may cover."""

from itertools import count

from core.kernel import clock
from modules.requisitions.models import RequisitionLine
from tests.support.calendar import DAY, START
from tests.support.world import requisition_line

TODAY = clock.local(START).date()
_serial = count(1)


def day(offset):
    return str(TODAY + offset * DAY)


def material(code="YG-1", price="8.01", **values):
    return {"smCode": code, "smName": "圆钢", "smUnit": "吨", "taxUnitPrice": price, "taxRate": "0.13", **values}


def contract_form(supplier, *lines, **values):
    head = {"sacCode": f"ND-{next(_serial)}", "sacName": "钢材供货协议", "startDate": day(-10), "endDate": day(10)}
    return {**head, "supplierId": supplier.supplier_id, "materialList": list(lines or [material()]), **values}


def contract(world, *lines, supplier=None, **values):
    return world.manager.post("annualContract/submit", contract_form(supplier or world.a, *lines, **values))


def wanted(buyer, code="YG-1", quantity=3, **of_requisition):
    """The id of a requisition line."""
    line = requisition_line(buyer, quantity, **of_requisition)
    RequisitionLine._base_manager.filter(pk=line.pk).update(code=code)
    return line.pk
