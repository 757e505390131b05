from urllib.parse import urlsplit

from django.db import models

from core.identity.models import Organisation, User
from core.identity.models.tenants import HOST_NAME
from core.kernel import clock
from core.kernel.text import tr
from core.meta import fields as f
from core.meta.base import TenantModel, TenantRow
from core.outside.accounts import Account
from modules.suppliers.models import Supplier, not_blacklisted

# What can travel in a header.
TOKEN = "[!-~]+"


class ErpProtocol(models.TextChoices):
    NCC = "ncc", "用友 NC Cloud"
    JSON = "json", "通用 JSON 接口"


class NccSigning(models.TextChoices):
    SALTED = "salted", "新版（OAEP 加密，签名加盐）"
    SALTED_TOKEN = "saltedToken", "新版，仅取令牌的签名加盐"
    PLAIN = "plain", "旧版（PKCS#1 加密，签名不加盐）"


class NccSecurity(models.TextChoices):
    L0 = "L0", "L0 不加密、不压缩"
    L1 = "L1", "L1 加密"
    L2 = "L2", "L2 压缩"
    L3 = "L3", "L3 先压缩后加密"
    L4 = "L4", "L4 先加密后压缩"


class SupplierFallback(models.TextChoices):
    CREDIT_CODE = "creditCode", "用统一社会信用代码"
    NUMBER = "number", "用本系统的供应商编号"
    NONE = "none", "不推送，提示补充对照"


class ErpConnection(Account):
    name = f.Text("连接名称", max_length=50)
    protocol = f.Choice("接口类型", ErpProtocol, default=ErpProtocol.NCC)
    address = f.Text(
        "ERP 地址",
        pattern=rf"https?://{HOST_NAME}(:\d{{1,5}})?(/[\w.~-]+)*/?",
        invalid="ERP 地址应形如 https://erp.example.com:8443，不带账号和参数",
    )
    secret = f.Secret("密钥", sent_to=("address", "protocol", "public_key"))
    client_id = f.Text("应用编码", max_length=100, pattern=TOKEN, required=False, help="第三方应用的 client_id")
    public_key = f.LongText("应用公钥", required=False, help="从 NC Cloud 的第三方应用管理中原样复制")
    business_centre = f.Text("账套编码", max_length=50, required=False, help="即 biz_center")
    data_source = f.Text("数据源", max_length=50, required=False, help="即 dsname，ERP 不要求时留空")
    user_code = f.Text("ERP 用户编码", max_length=50, required=False, help="即 usercode，ERP 不要求时留空")
    signing = f.Choice("签名方式", NccSigning, default=NccSigning.SALTED, required=False)
    security = f.Choice("安全级别", NccSecurity, default=NccSecurity.L0, required=False)
    supplier_fallback = f.Choice(
        "供应商没有对照时", SupplierFallback, default=SupplierFallback.CREDIT_CODE, required=False
    )
    default_organisation = f.Text(
        "默认采购组织编码", max_length=50, required=False, help="订单没有采购组织时，推送给 ERP 的组织编码"
    )
    # Where it departs from its protocol's paths and field names. See `mapping`.
    mapping = models.JSONField(default=dict, blank=True)

    class Meta(Account.Meta):
        constraints = [
            *Account.Meta.constraints,
            models.UniqueConstraint(fields=["tenant", "name"], name="one_erp_connection_a_name"),
        ]

    def __str__(self) -> str:
        return tr("ERP 连接“{name}”", name=self.name)

    @property
    def host(self) -> str:
        return urlsplit(self.address).hostname or ""


class ErpOrganisation(TenantModel):
    """The ERP's code for one of our organisations."""

    code = f.Text("ERP 组织编码", max_length=50)
    organisation = f.Ref("采购组织", Organisation, taken="该采购组织已有对照")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant", "code"], name="one_erp_organisation_a_code"),
            models.UniqueConstraint(fields=["organisation"], name="one_erp_code_an_organisation"),
        ]


class ErpSupplier(TenantModel):
    """The ERP's code for one of our suppliers."""

    code = f.Text("ERP 供应商编码", max_length=50)
    supplier = f.Ref("供应商", Supplier, offered=not_blacklisted, taken="该供应商已有对照")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant", "code"], name="one_erp_supplier_a_code"),
            models.UniqueConstraint(fields=["supplier"], name="one_erp_code_a_supplier"),
        ]


class SyncState(models.TextChoices):
    RUNNING = "running", "同步中"
    DONE = "done", "已完成"
    FAILED = "failed", "未完成"


class ErpSync(TenantRow):
    """One run of the sync, and what came of it."""

    start_time = f.DateTime("同步时间", default=clock.now)
    user = f.Ref("操作人", User, required=False, shows="real_name", on_delete=models.SET_NULL)
    start_date = f.Date("开始日期")
    end_date = f.Date("结束日期")
    organisation_code = f.Text("ERP 组织编码", required=False, wire="pkOrg")
    state = f.Choice("状态", SyncState, default=SyncState.RUNNING)
    # These five count requisitions, each of them once.
    added = f.Integer("新增", default=0)
    changed = f.Integer("更新", default=0)
    unchanged = f.Integer("无变化", default=0)
    conflicts = f.Integer("冲突", default=0)
    faults = f.Integer("出错", default=0)
    categories = f.Integer("物料分类变动", default=0)
    people = f.Integer("ERP 人员变动", default=0)
    message = f.LongText("说明", required=False)
    job = models.ForeignKey("jobs.Job", models.SET_NULL, null=True, related_name="+")


class FindingKind(models.TextChoices):
    CONFLICT = "conflict", "冲突"
    FAULT = "fault", "出错"
    REMARK = "remark", "提醒"


class ErpFinding(TenantRow):
    sync = models.ForeignKey(ErpSync, models.CASCADE, related_name="findings")
    kind = f.Choice("类型", FindingKind)
    subject = f.Text("对象")
    message = f.LongText("说明")

    scope_parent = "sync"
