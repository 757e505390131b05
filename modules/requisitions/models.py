from decimal import Decimal
from typing import ClassVar

from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.db.models.expressions import Combinable
from django.db.models.functions import Cast, Round
from django.db.models.lookups import GreaterThan

from core.audit.models import AppendOnly
from core.identity.models import Organisation, User
from core.kernel import clock
from core.kernel.actor import Actor
from core.meta import fields as f
from core.meta import scoping
from core.meta.base import TenantModel
from core.meta.fragments import FragmentIndex
from core.meta.history import without_history
from modules.catalog.models import MaterialCategory, is_buyer

APPROVED_STATES = (2, 3)
# The ledger counts whole ten-thousandths, which both databases add up exactly.
UNITS = 10_000


class Approval(models.IntegerChoices):
    NOT_SUBMITTED = 0, "未审批"
    SUBMITTED = 1, "审批中"
    APPROVED = 2, "已审批"
    PASSED = 3, "审批通过"
    FAILED = 4, "审批未通过"
    CLOSED = 5, "已关闭"


class Outsourcing(models.IntegerChoices):
    NO = 0, "否"
    YES = 1, "是"


class Assignment(models.IntegerChoices):
    OPEN = 0, "分配中"
    DONE = 2, "已分配"


class Receipt(models.IntegerChoices):
    """Its buyer's answer to being given a line."""

    AWAITED = 0, "未接收"
    ACCEPTED = 2, "已接收"
    REJECTED = -1, "已拒收"


class Route(models.IntegerChoices):
    """What is to become of the quantity that a line has left."""

    INQUIRY = 0, "询价"
    OFFLINE = 2, "线下议价"
    TERMINATED = -1, "已终止"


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


def in_units(quantity: Combinable) -> Cast:
    """A quantity as SQL can add and compare it exactly."""
    return Cast(Round(quantity * UNITS), models.BigIntegerField())


SOME_LEFT = Q(GreaterThan(in_units(F("quantity")), F("held_units")))
# Of a requisition line.
IN_A_PROJECT = ~Q(held_units=F("ordered_units"))
UNFINISHED = IN_A_PROJECT | (SOME_LEFT & ~Q(route=Route.TERMINATED.value))


class Stock(models.Model):
    """A source that carries the sum of its ledger entries, so that an index can find those with some left."""

    held_units = without_history(models.BigIntegerField(default=0))

    sums: ClassVar[tuple[str, ...]] = ("held_units",)

    class Meta:
        abstract = True


class Requisition(TenantModel):
    number = f.Text("请购单号", max_length=50, required=False, wire="srpCode", help="不填则自动编号")
    purchasing_org = f.Ref("采购组织", Organisation, required=False)
    inventory_org = f.Text("库存组织", max_length=50, required=False)
    department = f.Text("需求部门", max_length=50, required=False, wire="deptName")
    purchase_type = f.Dictionary("请购类型", "api_purchase_type", default=1, required=False)
    date = f.Date("请购日期", default=clock.today, required=False, wire="purchaseDate", help="不填则为今天")
    approval_state = f.Choice(
        "单据状态",
        Approval,
        default=Approval.NOT_SUBMITTED,
        required=False,
        wire="documentsState",
        help="审批通过后才能采购",
    )
    planner = f.Text("计划员", max_length=50, required=False)
    plan_department = f.Text("计划部门", max_length=50, required=False, wire="planDepart")
    outsourcing = f.Choice("是否委外", Outsourcing, default=Outsourcing.NO, required=False, wire="outSource")
    note = f.Text("单据备注", max_length=300, required=False)
    # The ERP's own id. Blank for one that was typed or imported.
    erp_key = models.CharField(max_length=100, blank=True, default="")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant", "number"], name="one_requisition_a_number"),
            models.UniqueConstraint(
                fields=["erp_key", "tenant"], condition=~Q(erp_key=""), name="one_requisition_an_erp_key"
            ),
        ]
        indexes = [
            models.Index(fields=["erp_key"]),
            models.Index(fields=["date"], name="requisitions_by_date"),
            models.Index(fields=["number"], name="requisitions_by_number"),
        ]

    @classmethod
    def staff_rule(cls, who: Actor) -> Q:
        """Whoever sees only some lines sees the requisitions of those, and the ones that they wrote."""
        if not (of_lines := scoping.data_scope(RequisitionLine, who)):
            return Q()
        lines = RequisitionLine._base_manager.filter(of_lines, tenant_id=who.tenant_id, requisition=OuterRef("pk"))
        return Q(create_user=who.user_id) | Q(Exists(lines))

    @property
    def is_approved(self) -> bool:
        return self.approval_state in APPROVED_STATES


class RequisitionLine(Material, Stock, TenantModel):
    requisition = f.Ref("请购单号", Requisition, related_name="lines", wire="srpId", shows="number", shown_as="srpCode")
    quantity = f.Quantity("请购数量", wire="smNum")
    buyer = f.Ref("采购员", User, required=False, shows="real_name", among=is_buyer, help="不填则按物料分类分配")
    management_mode = f.Text("物料管理模式", max_length=50, required=False, wire="materialManagementModel")
    note = f.Text("请购备注", max_length=300, required=False, wire="reqNote")
    category = f.Ref("物料分类", MaterialCategory, required=False, wire="smClassId", shown_as="smClass")
    # `assigning` makes a line await its buyer. One that never went through it needs no acceptance.
    receipt = f.Choice("接收状态", Receipt, default=Receipt.ACCEPTED, wire="acceptState")
    route = f.Choice("处理方式", Route, default=Route.INQUIRY, wire="inquirySheetState")
    # Why it was last rejected or terminated.
    reason = f.Text("原因", max_length=300, required=False)
    erp_key = models.CharField(max_length=100, blank=True, default="")
    # What stands on its order lines.
    ordered_units = without_history(models.BigIntegerField(default=0))

    sums = (*Stock.sums, "ordered_units")

    class Meta:
        indexes = [
            models.Index(fields=["tenant", "buyer", "requisition"], name="lines_by_buyer"),
            models.Index(fields=["tenant", "requisition"], condition=SOME_LEFT, name="lines_in_the_pool"),
            models.Index(fields=["code"], condition=SOME_LEFT, name="lines_in_the_pool_by_code"),
            models.Index(fields=["tenant", "receipt", "route"], name="lines_by_handling"),
            models.Index(fields=["tenant", "requisition", "buyer"], condition=UNFINISHED, name="lines_unfinished"),
            FragmentIndex(fields=["name", "code"], name="lines_by_fragment"),
            # For sorting the list by each of its own columns. With the buyer, whose scope passes over others' rows.
            *(
                models.Index(fields=["tenant", column, "id", "buyer"], name=f"lines_by_{column}")
                for column in ("code", "name", "spec", "unit", "quantity", "note")
            ),
        ]


class LedgerEntry(AppendOnly):
    """A holder took (+) or gave back (-) some of a source's quantity. See `ledger`."""

    SCALE = Decimal(UNITS)

    source_type = models.CharField(max_length=100)
    source_id = models.BigIntegerField()
    holder_type = models.CharField(max_length=100)
    holder_id = models.BigIntegerField()
    units = models.BigIntegerField()
    time = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["source_type", "source_id"]), models.Index(fields=["holder_type", "holder_id"])]
