from django.db import models
from django.db.models import Q

from core.meta import fields as f
from core.meta.base import Entity, TenantRow

HEADING_KEY = "-1"


class Entry(Entity):
    """A dictionary is a heading row with the key -1, and its values below it."""

    label = f.Text("字典名称", max_length=50, wire="dictValue")
    code = f.Text("字典编号", max_length=50, pattern=r"\w+", invalid="字典编号只能包含字母、数字和下划线")
    key = f.Text(
        "字典键值",
        max_length=20,
        wire="dictKey",
        pattern=r"-1|(0|[1-9]\d{0,8})(\.\d{0,3}[1-9])?",
        invalid="字典键值必须是数字，且没有多余的 0",
        help="字典本身填 -1",
    )
    parent = f.Ref("上级字典", "self", required=False, shows="label")
    sort = f.Integer("字典排序")
    is_sealed = f.Boolean("封存", refuses_blank=True, missing="请选择封存", help="封存后不能再选择，已有数据不受影响")
    remark = f.Text("备注", required=False)
    # The code branches on this value: it can be relabelled, but not removed.
    is_fixed = f.Boolean("内置")

    class Meta:
        abstract = True


class SystemEntry(Entry):
    class Meta:
        constraints = [models.UniqueConstraint(fields=["code", "key"], name="one_system_entry_a_key")]


class BusinessEntry(TenantRow, Entry):
    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "code", "key"], name="one_business_entry_a_key")]


VALUES = ~Q(key=HEADING_KEY)
