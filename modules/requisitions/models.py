from decimal import Decimal

from django.db import models

from core.audit.models import AppendOnly
from core.identity.models import Organisation, User
from core.meta import fields as f
from core.meta.base import TenantModel

APPROVED_STATES = (2, 3)


class Material(models.Model):
    """What is being bought. A requisition line, a project line and an order line each keep their own copy."""

    code = f.Text("物料编码", max_length=100, required=False, wire="smCode")
    name = f.Text("物料名称", max_length=100, wire="smName")
    spec = f.Text("规格", max_length=100, required=False, wire="smSpec")
    model = f.Text("型号", max_length=100, required=False, wire="smModel")
    unit = f.Text("单位", max_length=20, wire="smUnit")

    class Meta:
        abstract = True

    def material(self) -> dict[str, str]:
        return {column.name: getattr(self, column.name) for column in Material._meta.fields}


class Requisition(TenantModel):
    number = f.Text("请购单号", max_length=50, wire="srpCode")
    purchasing_org = f.Ref("采购组织", Organisation, required=False)
    inventory_org = f.Text("库存组织", max_length=50, required=False)
    department = f.Text("需求部门", max_length=50, required=False, wire="deptName")
    purchase_type = f.Dictionary("请购类型", "api_purchase_type")
    date = f.Date("请购日期", wire="purchaseDate")
    approval_state = f.Integer("单据状态", default=0, wire="documentsState")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "number"], name="one_requisition_a_number")]


class RequisitionLine(Material, TenantModel):
    requisition = f.Ref("请购单号", Requisition, related_name="lines", wire="srpId", shows="number", shown_as="srpCode")
    quantity = f.Quantity("请购数量", wire="smNum")
    buyer = f.Ref("采购员", User, required=False, shows="real_name")
    management_mode = f.Text("物料管理模式", max_length=50, required=False, wire="materialManagementModel")
    note = f.Text("请购备注", max_length=300, required=False, wire="reqNote")


class LedgerEntry(AppendOnly):
    """A holder took (+) or gave back (-) some of a source's quantity. See `ledger`."""

    # Whole ten-thousandths, which both databases add up exactly.
    SCALE = Decimal(10_000)

    source_type = models.CharField(max_length=100)
    source_id = models.BigIntegerField()
    holder_type = models.CharField(max_length=100)
    holder_id = models.BigIntegerField()
    units = models.BigIntegerField()
    time = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["source_type", "source_id"]), models.Index(fields=["holder_type", "holder_id"])]
