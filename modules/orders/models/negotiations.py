from django.db import models

from core.kernel.money import Price
from core.meta import fields as f
from core.meta.base import TenantModel
from modules.requisitions.models import RequisitionLine
from modules.suppliers.models import Supplier


class Negotiation(TenantModel):
    """The terms that a buyer agreed outside the platform for a requisition line."""

    line = models.OneToOneField(RequisitionLine, models.CASCADE, related_name="negotiation")
    supplier = f.Ref("供应商", Supplier)
    gross_price = f.Money("含税单价", wire="taxUnitPrice")
    rate = f.Rate("税率", wire="taxRate")
    note = f.Text("议价备注", max_length=300, required=False)

    scope_parent = "line"

    @property
    def price(self) -> Price:
        return Price(self.gross_price, self.rate, includes_tax=True)
