"""What a developer decides about a table. Whatever is None is derived from the table."""

from django.db import models

from codegen.tables.schema import Stored

API_ROOT, WEB_ROOT = "modules", "refine-app/src"


class Shape(models.TextChoices):
    SINGLE = "single", "单表"
    TREE = "tree", "树表"
    MASTER = "master", "主子表"


class Widget(models.TextChoices):
    TEXT = "text", "单行文本"
    LONG_TEXT = "longText", "多行文本"
    INTEGER = "integer", "整数"
    NUMBER = "number", "小数"
    MONEY = "money", "金额"
    RATE = "rate", "百分比"
    BOOLEAN = "boolean", "是否"
    DATE = "date", "日期"
    DATETIME = "datetime", "日期时间"
    CHOICE = "choice", "固定选项"
    DICTIONARY = "dictionary", "字典"
    FILES = "files", "附件"
    REF = "ref", "关联"


class ColumnChoice(Stored):
    skip: bool = False
    # Its name in Python and in our database.
    name: str | None = None
    label: str | None = None
    widget: Widget | None = None
    # A business dictionary's code.
    dictionary: str | None = None
    required: bool | None = None
    in_list: bool | None = None
    in_search: bool | None = None
    in_form: bool | None = None
    in_export: bool | None = None


class Detail(Stored):
    table: str
    # The column that points to the master.
    link: str | None = None


class Recipe(Stored):
    table: str
    module: str
    title: str | None = None
    service: str | None = None
    prefix: str = ""
    primary_key: str | None = None
    base_mode: bool = True
    wrap_mode: bool = True
    api_path: str = API_ROOT
    web_path: str = f"{WEB_ROOT}/features"
    shape: Shape | None = None
    # A tree's column that points to the row above.
    parent: str | None = None
    details: tuple[Detail, ...] = ()
    # By table, then by column.
    columns: dict[str, dict[str, ColumnChoice]] = {}

    @property
    def table_names(self) -> list[str]:
        return [self.table, *(detail.table for detail in self.details)]
