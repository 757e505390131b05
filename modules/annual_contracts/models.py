from datetime import date

from django.db import models

from core.identity.models import Organisation
from core.kernel.money import LineAmounts, Price, Totals
from core.meta import fields as f
from core.meta.base import TenantModel
from modules.requisitions.models import Material
from modules.suppliers.models import Supplier, not_blacklisted


class ContractType(models.IntegerChoices):
    GENERAL = 1, "普通合同"
    ANNUAL = 2, "年度合同"


class ContractState(models.IntegerChoices):
    EFFECTIVE = 1, "生效"
    INEFFECTIVE = 0, "失效"


class ContractStanding(models.TextChoices):
    """Whether a contract can be ordered from on a day, or why not."""

    IN_FORCE = "inForce", "生效"
    INEFFECTIVE = "ineffective", "失效"
    EXPIRED = "expired", "已过期"
    NOT_STARTED = "notStarted", "未到开始日期"
    BLACKLISTED = "blacklisted", "供应商在黑名单中"


class Currency(models.TextChoices):
    RMB = "CNY", "人民币"


class AnnualContract(TenantModel):
    """Prices agreed with one supplier for a period, at which requisitions are ordered without an inquiry."""

    number = f.Text("合同编号", max_length=50, wire="sacCode")
    name = f.Text("合同名称", max_length=100, wire="sacName")
    supplier = f.Ref("供应商", Supplier, offered=not_blacklisted)
    purchasing_org = f.Ref(
        "采购组织", Organisation, required=False, wire="purchasedOrg", help="留空则适用于所有采购组织"
    )
    start_date = f.Date("开始日期")
    end_date = f.Date("结束日期")
    # As a person set it. The dates have their own say: see `standing`.
    contract_state = f.Choice("合同状态", ContractState, default=ContractState.EFFECTIVE, required=False)
    contract_type = f.Choice("合同类型", ContractType, default=ContractType.ANNUAL, required=False)
    edition = f.Text("合同版本", max_length=20, required=False, wire="contractVersion")
    outsourcing = f.Boolean("是否委外")
    currency = f.Choice("币种", Currency, default=Currency.RMB, required=False, invalid="币种只能是人民币")
    requisition_number = f.Text("来源请购单号", max_length=50, required=False, wire="srpCode")

    # Set by `selectors.preload`. None where no line has an estimate.
    totals: Totals | None = None

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "number"], name="one_annual_contract_a_number")]

    def standing(self, on: date) -> ContractStanding:
        if self.contract_state != ContractState.EFFECTIVE:
            return ContractStanding.INEFFECTIVE
        if self.end_date and self.end_date < on:
            return ContractStanding.EXPIRED
        if self.supplier.is_blacklisted:
            return ContractStanding.BLACKLISTED
        return ContractStanding.NOT_STARTED if self.start_date and on < self.start_date else ContractStanding.IN_FORCE


class ContractLine(Material, TenantModel):
    contract = models.ForeignKey(AnnualContract, models.CASCADE, related_name="lines")
    code = f.Text("物料编码", max_length=100, wire="smCode", taken="同一物料在一份合同中只能出现一次")
    typed_price = f.Money("含税单价", positive=True, wire="taxUnitPrice")
    rate = f.Rate("税率", wire="taxRate")
    quantity = f.Quantity("预计数量", required=False, wire="smNum", help="只用于估算合同金额，不限制下单数量")

    scope_parent = "contract"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["contract", "code"], name="one_contract_line_a_material")]
        indexes = [models.Index(fields=["tenant", "code"])]

    @property
    def price(self) -> Price:
        return Price(self.typed_price, self.rate, includes_tax=True)

    @property
    def estimate(self) -> LineAmounts | None:
        return None if self.quantity is None else self.price.times(self.quantity)
