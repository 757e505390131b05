from decimal import Decimal

from django.db import models
from django.db.models import Q

from core.identity.models import Organisation, User
from core.kernel import money
from core.meta import fields as f
from core.meta.base import TenantModel, TenantRow
from core.meta.fragments import FragmentIndex
from modules.annual_contracts.models import AnnualContract
from modules.awards.models import Award
from modules.projects.models import Project
from modules.quoting.models import Priced
from modules.requisitions.models import Material, RequisitionLine
from modules.suppliers.models import Supplier


class OrderType(models.IntegerChoices):
    INQUIRY = 1, "询价订单"
    ANNUAL = 2, "年度合同"
    OFFLINE = 3, "线下议价"


class PushStatus(models.IntegerChoices):
    UNSENT = 0, "未推送"
    PUSHED = 1, "已推送"
    QUEUED = 2, "推送中"
    FAILED = 3, "推送失败"


class PurchaseOrder(TenantModel):
    number = f.Text("订单编号", wire="spoCode")
    order_type = f.Choice("订单类型", OrderType)
    project = f.Ref("询价项目", Project, required=False)
    contract = f.Ref("合同编号", AnnualContract, required=False, wire="sacId", shows="number", shown_as="sacCode")
    supplier = f.Ref("供应商", Supplier)
    buyer = f.Ref("采购员", User, required=False, shows="real_name")
    purchasing_org = f.Ref("采购组织", Organisation, required=False, wire="purchasdOrg")
    purchase_type = f.Dictionary("采购类型", "api_purchase_type", wire="purOrderType")
    management_mode = f.Text("物料管理模式", required=False, wire="materialManagementModel")
    order_time = f.DateTime("订单日期", wire="orderDate")
    delivery_time = f.DateTime("送货时间", required=False)
    address = f.Text("收货地址", max_length=100, required=False)
    net_total = f.Money("不含税金额", wire="total")
    tax_total = f.Money("税额", wire="taxAmount")
    gross_total = f.Money("价税合计", wire="taxTotalPrice")
    note = f.Text("备注", max_length=300, required=False, help="供应商可以看到")

    push_status = f.Choice("推送状态", PushStatus, default=PushStatus.UNSENT)
    push_error = f.LongText("推送失败原因", required=False)
    push_time = f.DateTime("推送时间", required=False)
    erp_number = f.Text("ERP 订单号", required=False, wire="erpCode")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "number"], name="one_order_a_number")]
        indexes = [
            models.Index(fields=["tenant", "push_status"], name="orders_by_push_status"),
            FragmentIndex(fields=["number"], name="orders_by_fragment"),
        ]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(supplier=party_id)


class OrderLine(Material, Priced, TenantRow):
    order = models.ForeignKey(PurchaseOrder, models.CASCADE, related_name="lines")
    award = models.ForeignKey(Award, models.PROTECT, null=True, blank=True, related_name="+")
    source = f.Ref(
        "请购物料", RequisitionLine, required=False, related_name="order_lines", wire="smId", shown_as="sourceName"
    )
    requisition_number = f.Text("请购单号", required=False, wire="srpCode")
    inventory_org = f.Text("库存组织", required=False)
    quantity = f.Quantity("数量", wire="num")
    returned = f.Quantity("已退回数量", default=Decimal(0), positive=False, wire="returnedNum")
    net_total = f.Money("不含税金额", wire="total")
    cost = f.Money("成本金额", places=4, wire="costAmount")
    tax = f.Money("税额", places=4, wire="taxAccrued")
    gross_total = f.Money("价税合计", wire="taxTotalPrice")

    scope_parent = "order"

    class Meta:
        indexes = [
            models.Index(fields=["tenant", "code"], name="order_lines_by_material"),
            models.Index(fields=["tenant", "gross_total"], name="order_lines_by_amount"),
            models.Index(fields=["tenant"], condition=Q(returned__gt=0), name="order_lines_returned"),
            FragmentIndex(fields=["name", "code", "requisition_number"], name="order_lines_by_fragment"),
        ]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(order__supplier=party_id)

    @property
    def standing(self) -> Decimal:
        """What has not been returned."""
        return money.plain(self.quantity - self.returned)
