from django.db import models

from core.meta import fields as f
from core.meta.base import TenantModel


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
