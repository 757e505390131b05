from django.db import models

from core.meta import fields as f
from core.meta.base import TenantModel


class FieldOverride(TenantModel):
    """A tenant's own label or length limit for one field."""

    resource = f.Text("资源编号", max_length=100)
    field = f.Text("字段", max_length=100)
    label = f.Text("显示名称", max_length=50, required=False)
    max_length = f.Integer("最大长度", positive=True, required=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "resource", "field"], name="one_override_a_field")]
