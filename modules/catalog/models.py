from django.db import models
from django.db.models import Q

from core.identity.models import EMAIL, TELEPHONE, User
from core.kernel.actor import ADMIN_KINDS
from core.meta import fields as f
from core.meta.base import TenantModel

HANDLING_KEY = "purchasematerial_edit"


def is_buyer() -> Q:
    """The users who can be given a requisition line."""
    handles = Q(roles__menus__code=HANDLING_KEY) | Q(roles__kind__in=sorted(ADMIN_KINDS))
    return Q(is_active=True, party=None, pk__in=User._base_manager.filter(handles).values("pk"))


class ProductType(TenantModel):
    name = f.Text("类别名称", max_length=50)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "name"], name="one_product_type_a_name")]


class Product(TenantModel):
    name = f.Text("产品名称", max_length=100)
    code = f.Text("产品编号", max_length=100)
    spec = f.Text("产品规格", max_length=100)
    unit = f.Text("产品单位", max_length=20)
    type = f.Ref("产品类别", ProductType, wire="type")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "code"], name="one_product_a_code")]


class MaterialCategory(TenantModel):
    name = f.Text("分类名称", max_length=50)
    code = f.Text("分类编码", max_length=50)
    parent = f.Ref("上级分类", "self", required=False, related_name="children")
    sort = f.Integer("排序", default=1)
    # The user's form sets them too.
    buyers = f.Refs(
        "采购员",
        User,
        related_name="+",
        required=False,
        shows="real_name",
        wire="buyerIds",
        shown_as="buyerNames",
        among=is_buyer,
        help="这类请购物料会自动分给他们，多人则按请购单轮流。留空则沿用上级分类的采购员",
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "code"], name="one_material_category_a_code")]


class ErpPerson(TenantModel):
    """Someone in the ERP's staff list, whom a user may be."""

    code = f.Text("人员编码", max_length=50, wire="personnelCode")
    name = f.Text("姓名", max_length=50)
    department = f.Text("部门", max_length=50, required=False, wire="deptName")
    phone = f.Text("联系方式", pattern=TELEPHONE, invalid="请填写正确的联系方式", required=False)
    email = f.Text("邮箱", max_length=100, pattern=EMAIL, required=False)
    user = f.Ref("关联用户", User, required=False, shows="real_name", on_delete=models.SET_NULL)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tenant", "code"], name="one_erp_person_a_code"),
            models.UniqueConstraint(fields=["user"], name="one_erp_person_a_user"),
        ]
