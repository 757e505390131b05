from typing import Any

from django.db import models
from django.db.models import Q

from core.files.models import StoredFile
from core.identity.models import EMAIL, TELEPHONE, Organisation, User
from core.kernel import clock
from core.lifecycle.fields import StateField
from core.meta import fields as f
from core.meta.base import TenantModel, TenantRow
from modules.awards.models import Award
from modules.file_templates.facts import ContractKind
from modules.file_templates.models import FileTemplate
from modules.projects.models import Project
from modules.quoting.models import Priced
from modules.requisitions.models import Material
from modules.suppliers.models import Supplier


class Phase(models.TextChoices):
    DRAFT = "draft", "待采购方签章"
    SIGNED = "signed", "待提交审核"
    REVIEW = "reviewing", "审核中"
    REJECTED = "rejected", "审核未通过"
    OFFERED = "offered", "待供应商签章"
    DECLINED = "declined", "供应商已退回"
    COUNTERSIGNED = "countersigned", "待归档"
    ARCHIVED = "archived", "已归档"


EDITABLE = (Phase.DRAFT, Phase.SIGNED, Phase.REJECTED, Phase.DECLINED)
SHOWN_TO_SUPPLIER = (Phase.OFFERED, Phase.COUNTERSIGNED, Phase.ARCHIVED)


class Signed(models.IntegerChoices):
    """Who signed last: the keys of the `supplier_contract_status` dictionary."""

    NOBODY = 0
    PURCHASER = 1
    SUPPLIER = 2


SIGNED_AT = dict.fromkeys(Phase, Signed.PURCHASER) | {
    Phase.DRAFT: Signed.NOBODY,
    Phase.COUNTERSIGNED: Signed.SUPPLIER,
    Phase.ARCHIVED: Signed.SUPPLIER,
}


class Installation(models.IntegerChoices):
    BY_SUPPLIER = 1, "乙方负责安装调试"
    BY_PURCHASER = 2, "甲方自行安装，乙方指导"
    NONE = 3, "无需安装"


NO_PERCENT = "不得超过100%，最多保留小数点后两位"
PERCENT: dict[str, Any] = {"maximum": 100, "required": False, "invalid": NO_PERCENT, "too_large": NO_PERCENT}
AMOUNT: dict[str, Any] = {"maximum": 10**13 - 1, "required": False, "invalid": "应为不小于0的数，最多保留小数点后两位"}
COUNT: dict[str, Any] = {"minimum": 1, "maximum": 9999, "required": False, "invalid": "必须为正整数"}
PERSON: dict[str, Any] = {"max_length": 10, "required": False}
PHONE: dict[str, Any] = {"max_length": 13, "pattern": TELEPHONE, "required": False, "invalid": "请填写正确的联系方式"}


class Terms(models.Model):
    """What the buyer adds to an award. Which of them a contract has, and must have, depends on its kind."""

    workplace = f.Text("服务地点", max_length=40, required=False)
    project_about = f.LongText("项目概况", max_length=300, required=False)
    service_content = f.LongText("服务内容", max_length=300, required=False)
    quality_requirements = f.LongText("质量要求", max_length=300, required=False)
    acceptance_percent = f.Number("验收款比例（%）", wire="clearingForm", help="其余在服务期满后支付", **PERCENT)
    service_days = f.Integer("服务期限（天）", wire="serviceDeadline", **COUNT)

    goods_address = f.Text("交货地点", max_length=40, required=False, wire="goodsAdress")
    installation = f.Choice("安装方式", Installation, required=False, wire="wayInstall")
    install_deadline = f.Date("安装完成日期", required=False)
    receiver = f.Text("甲方收货人", wire="jfName", **PERSON)
    receiver_phone = f.Text("收货人电话", wire="jfPhone", **PHONE)

    prepay_percent = f.Number("预付款比例（%）", **PERCENT)
    payment_percent = f.Number("验收款比例（%）", wire="paymentGoodsPercent", **PERCENT)
    retention_percent = f.Number("质保金比例（%）", wire="earnestMoneyPercent", **PERCENT)
    prepay = f.Money("预付款（元）", **AMOUNT)
    payment = f.Money("验收款（元）", wire="paymentGoods", **AMOUNT)
    retention = f.Money("质保金（元）", wire="earnestMoney", **AMOUNT)
    guarantee_months = f.Integer("质保期（月）", wire="guaranteePeriod", **COUNT)

    agent = f.Text("乙方经办人", wire="yfName", **PERSON)
    agent_id_number = f.Text("经办人证件号码", max_length=18, required=False, wire="yfCode")
    agent_phone = f.Text("经办人电话", wire="yfPhone", **PHONE)
    agent_address = f.Text("乙方通讯地址", max_length=50, required=False, wire="yfPostalAddress")
    agent_post_code = f.Text(
        "乙方邮编", max_length=6, pattern=r"\d{6}", invalid="邮编应为 6 位数字", required=False, wire="yfPostalCode"
    )
    agent_email = f.Text("乙方电子邮箱", max_length=100, pattern=EMAIL, required=False, wire="yfEMail")

    contact_person = f.Text("甲方联系人", **PERSON)
    contact_tel = f.Text("甲方联系电话", **PHONE)

    class Meta:
        abstract = True


class Contract(Terms, TenantModel):
    title = f.Text("合同标题", max_length=40)
    number = f.Text("合同编号", max_length=20, required=False, wire="contractCode", help="不填则自动编号")
    project = f.Ref("项目", Project)
    supplier = f.Ref("供应商", Supplier)
    purchaser = f.Ref("采购方", Organisation, wire="deptId")
    response_hours = f.Dictionary("签章响应时限", "supplier_response_time", wire="signatureResponseTime")
    template = f.Ref("合同模版", FileTemplate, wire="fileTplId")
    # The template's, when the contract was last saved.
    kind = f.Choice("合同类型", ContractKind, wire="fileTplType")

    net_total = f.Money("不含税金额", wire="total")
    tax_total = f.Money("税额", wire="taxAmount")
    gross_total = f.Money("合同金额", wire="taxTotalPrice")

    state = StateField(Phase.DRAFT)
    editor = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    # Of the latest time that it went to the supplier.
    offer_time = f.DateTime("送签时间", required=False)
    sign_due = f.DateTime("签章期限", required=False, wire="signatureDue")
    countersign_time = f.DateTime("供应商签章时间", required=False, wire="supplierSignTime")
    # The supplier has at some time let the limit pass. Evaluation reads it, so nothing clears it.
    was_late = models.BooleanField(default=False)
    # Both sides have been told that the present limit has passed.
    is_chased = models.BooleanField(default=False)
    return_reason = f.Text("退回原因", max_length=300, required=False)
    archive_time = f.DateTime("归档时间", required=False)

    scope_parent = lock_parent = "project"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "number"], name="one_contract_a_number")]
        indexes = [models.Index(fields=["tenant", "state", "sign_due"], name="contracts_by_sign_due")]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(supplier=party_id, state__in=SHOWN_TO_SUPPLIER)

    @property
    def stage(self) -> Phase:
        return Phase(self.serializable_value("state"))

    @property
    def is_overdue(self) -> bool:
        return self.stage == Phase.OFFERED and self.sign_due is not None and self.sign_due < clock.now()


class ContractItem(Material, Priced, TenantRow):
    contract = models.ForeignKey(Contract, models.CASCADE, related_name="lines")
    award = models.OneToOneField(Award, models.PROTECT, related_name="contract_item")
    quantity = f.Quantity("数量", wire="num")
    net_total = f.Money("不含税金额", wire="total")
    gross_total = f.Money("价税合计", wire="taxTotalPrice")

    scope_parent = "contract"

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(contract__supplier=party_id, contract__state__in=SHOWN_TO_SUPPLIER)


class Copy(TenantRow):
    """The contract's PDF at one step. The latest is the contract, and each signed one stays for good."""

    contract = models.ForeignKey(Contract, models.CASCADE, related_name="copies")
    # Goes up when an edit voids a signature.
    edition = models.PositiveSmallIntegerField()
    signed = models.SmallIntegerField()
    file = models.ForeignKey(StoredFile, models.PROTECT, related_name="+")
    digest = models.CharField(max_length=64, db_index=True)
    time = models.DateTimeField(default=clock.now)
    # Who saved or signed it, by their name at the time.
    maker = models.CharField(max_length=255)
    # The time that the signature itself claims.
    claimed_time = models.DateTimeField(null=True, blank=True)
    certificate_subject = models.TextField(default="")
    certificate_fingerprint = models.CharField(max_length=64, default="")
    # The supplier has been able to fetch it.
    is_offered = models.BooleanField(default=False)
    void_time = models.DateTimeField(null=True, blank=True)

    scope_parent = "contract"

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["contract", "edition", "signed"], name="one_copy_a_step")]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(contract__supplier=party_id, is_offered=True)
