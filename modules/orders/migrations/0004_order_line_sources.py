from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def name_sources(apps: Any, schema_editor: Any) -> None:
    """Older lines reach their requisition line only through their award."""
    source = apps.get_model("awards", "Award")._base_manager.filter(pk=OuterRef("award")).values("line__source")
    lines = apps.get_model("orders", "OrderLine")._base_manager.exclude(award=None)
    lines.update(source=Subquery(source))


class Migration(migrations.Migration):
    dependencies = [("orders", "0003_purchasing")]

    operations = [migrations.RunPython(name_sources, migrations.RunPython.noop, elidable=True)]
