"""Invitations that were sent with no limit stay open until their project's deadline."""

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def date_invitations(apps: Any, schema_editor: Any) -> None:
    project = apps.get_model("projects", "Project")._base_manager.filter(pk=OuterRef("project"))
    sent = apps.get_model("projects", "Participation")._base_manager.filter(
        is_invited=True, project__publish_time__isnull=False
    )
    sent.update(invite_time=Subquery(project.values("publish_time")), respond_due=Subquery(project.values("deadline")))


class Migration(migrations.Migration):
    dependencies = [("projects", "0002_lifecycle")]

    operations = [migrations.RunPython(date_invitations, migrations.RunPython.noop, elidable=True)]
