from typing import ClassVar, Self

from django.db.models import Q

from core.identity.models import TELEPHONE, Party
from core.meta import fields as f
from core.meta.attachments import DOCUMENT
from core.meta.base import ScopedManager


def not_blacklisted() -> Q:
    return Q(is_blacklisted=False)


class Supplier(Party):
    number = f.Text("供应商编号", required=False, wire="supplierNumber")
    categories = f.Dictionaries("供应商类型", "supplier_classification", wire="type")
    contact_person = f.Text("联系人", max_length=10)
    contact_tel = f.Text("联系方式", pattern=TELEPHONE, invalid="请填写正确的联系方式")
    legal_person = f.Text("公司法人", max_length=10, required=False)
    legal_person_tel = f.Text("法人联系方式", pattern=TELEPHONE, invalid="请填写正确的法人联系方式", required=False)
    established = f.Date("成立日期", required=False, wire="establishedTime")
    registered_capital = f.Number(
        "注册资金（万元）", places=4, required=False, invalid="请填写正确的注册资金,最多保留四位小数"
    )
    tax_percent = f.Number(
        "企业税率（%）", maximum=100, required=False, wire="taxRate", invalid="请填写正确的企业税率,最多保留两位小数"
    )
    taxpayer_number = f.Text(
        "纳税人识别号", pattern="[0-9A-Z]{15}|[0-9A-Z]{18}|[0-9A-Z]{20}", required=False, wire="trNo"
    )
    opening_bank = f.Text("开户银行", max_length=50, required=False)
    bank_account = f.Text("银行账户", max_length=24, required=False)
    address = f.Text("地址", max_length=50, required=False)
    post_code = f.Text("邮编", max_length=6, required=False)
    fax = f.Text("传真", max_length=8, required=False)
    business_scope = f.LongText("经营范围", max_length=300, required=False)
    business_products = f.LongText("主营产品", max_length=300, required=False)
    performance = f.LongText("业绩说明", max_length=300, required=False, wire="performanceDescription")
    attachments = f.Files("资质附件", policy=DOCUMENT, wire="enclosure")
    is_blacklisted = f.Boolean("黑名单", wire="isBlack")
    black_time = f.DateTime("列入黑名单时间", required=False)
    black_reason = f.LongText("列入黑名单原因", max_length=300, required=False)

    objects: ClassVar[ScopedManager[Self]] = ScopedManager()

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(pk=party_id)
