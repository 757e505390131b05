import django.db.models.deletion
import simple_history.models
from django.conf import settings
from django.db import migrations, models

import core.kernel.clock


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("identity", "0002_administration"),
        ("river", "0003_index_by_subject"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FlowDefinition",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=255)),
                ("key", models.CharField(max_length=255)),
                ("category", models.CharField(max_length=32)),
                ("number", models.IntegerField()),
                ("suspension", models.SmallIntegerField(default=1)),
                ("deployment_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("xml", models.TextField()),
                ("slots", models.JSONField(default=list)),
                ("is_removed", models.BooleanField(default=False)),
                (
                    "tenant",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="identity.tenant",
                        to_field="code",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ApprovalInstance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=255)),
                ("category", models.CharField(max_length=32)),
                ("subject_id", models.BigIntegerField()),
                ("author_id", models.BigIntegerField(blank=True, null=True)),
                ("editor_id", models.BigIntegerField(blank=True, null=True)),
                ("start_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("end_time", models.DateTimeField(blank=True, null=True)),
                ("steps", models.JSONField(default=list)),
                ("trail", models.JSONField(default=list)),
                (
                    "requester",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "state",
                    models.ForeignKey(
                        blank=True,
                        default="reviewing",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="river.state",
                        to_field="slug",
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="identity.tenant",
                        to_field="code",
                    ),
                ),
                (
                    "definition",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="workflow.flowdefinition",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="FlowModel",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("version", models.PositiveIntegerField(default=1)),
                ("extra", models.JSONField(blank=True, default=dict)),
                ("create_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("update_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("key", models.CharField(max_length=255)),
                ("name", models.CharField(max_length=255)),
                ("category", models.CharField(max_length=32)),
                ("description", models.CharField(blank=True, default="", max_length=255)),
                ("xml", models.TextField(blank=True, default="")),
                (
                    "create_dept",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="identity.organisation",
                    ),
                ),
                (
                    "create_user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="identity.tenant",
                        to_field="code",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HistoricalFlowModel",
            fields=[
                ("id", models.BigIntegerField(auto_created=True, blank=True, db_index=True, verbose_name="ID")),
                ("history_links", models.JSONField(default=dict)),
                ("version", models.PositiveIntegerField(default=1)),
                ("extra", models.JSONField(blank=True, default=dict)),
                ("history_user_id", models.BigIntegerField(null=True)),
                ("create_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("update_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("key", models.CharField(max_length=255)),
                ("name", models.CharField(max_length=255)),
                ("category", models.CharField(max_length=32)),
                ("description", models.CharField(blank=True, default="", max_length=255)),
                ("xml", models.TextField(blank=True, default="")),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1),
                ),
                (
                    "create_dept",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="identity.organisation",
                    ),
                ),
                (
                    "create_user",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="identity.tenant",
                        to_field="code",
                    ),
                ),
            ],
            options={
                "verbose_name": "historical flow model",
                "verbose_name_plural": "historical flow models",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="Reviewer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("category", models.CharField(max_length=32)),
                ("slot", models.PositiveSmallIntegerField()),
                (
                    "tenant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="identity.tenant",
                        to_field="code",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Task",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=255)),
                ("category", models.CharField(max_length=32)),
                ("subject_id", models.BigIntegerField()),
                ("position", models.PositiveSmallIntegerField()),
                ("slot", models.PositiveSmallIntegerField()),
                ("name", models.CharField(max_length=255)),
                ("create_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("end_time", models.DateTimeField(blank=True, null=True)),
                ("verdict", models.CharField(blank=True, max_length=32, null=True)),
                ("comment", models.TextField(blank=True, default="")),
                (
                    "decider",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "instance",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tasks",
                        to="workflow.approvalinstance",
                    ),
                ),
                (
                    "tenant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="identity.tenant",
                        to_field="code",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_current", models.BooleanField(default=True)),
                (
                    "tenant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="identity.tenant",
                        to_field="code",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "task",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="assignments", to="workflow.task"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="DoneTask",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("workflow.task",),
        ),
        migrations.CreateModel(
            name="TodoTask",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("workflow.task",),
        ),
        migrations.AddConstraint(
            model_name="flowdefinition",
            constraint=models.UniqueConstraint(
                condition=models.Q(("suspension", 1)), fields=("tenant", "category"), name="one_active_flow"
            ),
        ),
        migrations.AddConstraint(
            model_name="flowdefinition",
            constraint=models.UniqueConstraint(
                condition=models.Q(("suspension", 1), ("tenant", None)),
                fields=("category",),
                name="one_active_general_flow",
            ),
        ),
        migrations.AddIndex(
            model_name="approvalinstance",
            index=models.Index(fields=["category", "subject_id"], name="workflow_ap_categor_27db20_idx"),
        ),
        migrations.AddIndex(
            model_name="approvalinstance",
            index=models.Index(fields=["tenant", "state"], name="workflow_ap_tenant__b6acdb_idx"),
        ),
        migrations.AddConstraint(
            model_name="approvalinstance",
            constraint=models.UniqueConstraint(
                condition=models.Q(("end_time", None)), fields=("category", "subject_id"), name="one_review_at_a_time"
            ),
        ),
        migrations.AddConstraint(
            model_name="flowmodel",
            constraint=models.UniqueConstraint(fields=("tenant", "key"), name="one_flow_model_a_key"),
        ),
        migrations.AddConstraint(
            model_name="reviewer",
            constraint=models.UniqueConstraint(fields=("category", "slot", "user"), name="once_in_a_slot"),
        ),
        migrations.AddIndex(
            model_name="task",
            index=models.Index(fields=["subject_id", "category"], name="workflow_ta_subject_d72b5d_idx"),
        ),
        migrations.AddIndex(
            model_name="task",
            index=models.Index(condition=models.Q(("end_time", None)), fields=["tenant"], name="open_tasks"),
        ),
        migrations.AddConstraint(
            model_name="task",
            constraint=models.UniqueConstraint(fields=("instance", "position"), name="one_task_a_step"),
        ),
        migrations.AddConstraint(
            model_name="assignment",
            constraint=models.UniqueConstraint(fields=("task", "user"), name="one_assignment_a_person"),
        ),
    ]
