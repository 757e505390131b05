"""Entities as odd as those that are generated from other people's tables."""

from contextlib import contextmanager
from decimal import Decimal
from types import SimpleNamespace
from unittest.mock import patch

from django.apps import apps
from django.db import connection, models

from core.meta import fields as f
from core.meta import kinds, registry
from core.meta.base import Versioned
from core.meta.resource import Lines, Resource

# An app that is not installed, so that no migration, contract test or deletion ever meets them or their history.
with patch.object(apps, "get_containing_app_config", return_value=SimpleNamespace(label="specimens")):

    class Shelf(Versioned):
        height = f.Number("高度", required=False)

    class Crate(Versioned):
        """It has no tenant and no stamps."""

        size = f.Integer("尺寸", required=False)
        token = f.Text("令牌", required=False)
        class_name = f.Text("等级", required=False, wire="class")
        订单号 = f.Text("订单号", required=False)
        lot = f.Text("批次", required=False, wire="lot_no")
        shelf = f.Ref("货架", Shelf, required=False, shows="id")
        spare = f.Ref("备用货架", Shelf, required=False, shows="height")
        grade = f.Dictionary("类别", "project_type", required=False, labelled=False)
        is_full = f.described(models.BooleanField(), kinds.Boolean("已装满"))
        weight = f.described(
            models.DecimalField(max_digits=9, decimal_places=2, null=True, default=Decimal("1.50")),
            kinds.Number("重量", required=False),
        )
        barcode = f.described(
            models.CharField(max_length=20, null=True, unique=True), kinds.Text("条码", required=False)
        )
        create_time = f.Date("制造日期", required=False)

    class CrateItem(Versioned):
        crate = models.ForeignKey(Crate, models.CASCADE, related_name="+")
        name = f.Text("品名")


@contextmanager
def crates():
    """Their tables last until the surrounding transaction is rolled back. The products' keys open them."""
    # Never entered: SQLite's editor refuses to start inside a transaction, and only its statements are needed.
    editor = connection.schema_editor()
    editor.deferred_sql = []
    for model in (Shelf, Crate, CrateItem):
        editor.create_model(model)
        editor.create_model(model.history.model)
    items = Resource(CrateItem, title="箱内物品", columns=["name"], form=["name"], is_extensible=True)
    resource = Resource(
        Crate,
        title="货箱",
        path="crate",
        keys="productLibrary",
        form=[column.name for column in Crate._meta.fields if f.kind_of(column)],
        lines=[Lines("items", items, link="crate", wire="items", is_edited=True)],
        is_extensible=True,
    )
    try:
        # Copying a row looks its model up among the installed apps.
        with patch.object(apps, "get_model", apps.get_registered_model):
            yield resource
    finally:
        for each in (items, resource):
            del registry._by_code[each.code], registry._by_model[each.model]
