from django.db import models

from core.meta import fields as f
from core.meta import kinds
from core.meta.base import TenantModel

LONGEST_LABEL = 50
MOST_PLACES = 4


class FieldOverride(TenantModel):
    """A tenant's own label or length limit for one field."""

    resource = f.Text("所属数据", max_length=100, pattern=r"\S+")
    field = f.Text("接口名称", max_length=100)
    # Blank keeps a built-in field's own label. An added field has no other, so its form requires one.
    label = f.described(
        models.CharField(max_length=f.TEXT_COLUMN, blank=True, default=""),
        kinds.Text("字段名称", max_length=LONGEST_LABEL),
    )
    max_length = f.Integer("最大长度", positive=True, maximum=f.LONG_TEXT_COLUMN, required=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "resource", "field"], name="one_override_a_field")]


class FieldType(models.TextChoices):
    TEXT = "text", "文本"
    NUMBER = "number", "数字"
    DATE = "date", "日期"
    DICTIONARY = "dictionary", "字典（单选）"
    DICTIONARIES = "dictionaries", "字典（多选）"
    FILES = "files", "附件"


DICTIONARY_TYPES = (FieldType.DICTIONARY, FieldType.DICTIONARIES)


class AddedField(FieldOverride):
    """A field of the tenant's own. It extends an override, so that one query loads both sorts."""

    override = models.OneToOneField(
        FieldOverride, models.CASCADE, parent_link=True, primary_key=True, related_name="added"
    )
    type = f.Choice("字段类型", FieldType)
    dictionary = f.Text("字典", max_length=f.TEXT_COLUMN, pattern=r"\w+", required=False)
    places = f.Integer("小数位数", maximum=MOST_PLACES, required=False)
    is_multiline = f.Boolean("多行文本")
    hint = f.Text("填写说明", max_length=100, required=False)
    sort = f.Integer("排序", default=0, required=False, help="数字小的排在前面")
    is_required = f.Boolean("必填", help="新数据必须填写；原来空着的数据可以继续空着")
    is_listed = f.Boolean("在列表中显示", default=True)
    is_searched = f.Boolean("作为查询条件", default=True)
    supplier_sees = f.Boolean("供应商可见")
    is_retired = f.Boolean("已停用")
