import django.db.models.deletion
import simple_history.models
from django.conf import settings
from django.db import migrations, models

import core.kernel.clock


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("identity", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="OrderLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(blank=True, default="", max_length=255)),
                ("name", models.CharField(max_length=255)),
                ("spec", models.CharField(blank=True, default="", max_length=255)),
                ("model", models.CharField(blank=True, default="", max_length=255)),
                ("unit", models.CharField(max_length=255)),
                ("typed_price", models.DecimalField(decimal_places=2, max_digits=15)),
                ("rate", models.DecimalField(decimal_places=4, max_digits=15)),
                ("includes_tax", models.BooleanField(default=False)),
                ("requisition_number", models.CharField(blank=True, default="", max_length=255)),
                ("inventory_org", models.CharField(blank=True, default="", max_length=255)),
                ("quantity", models.DecimalField(decimal_places=4, max_digits=15)),
                ("net_total", models.DecimalField(decimal_places=2, max_digits=15)),
                ("cost", models.DecimalField(decimal_places=4, max_digits=15)),
                ("tax", models.DecimalField(decimal_places=4, max_digits=15)),
                ("gross_total", models.DecimalField(decimal_places=2, max_digits=15)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PurchaseOrder",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("create_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("update_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("version", models.PositiveIntegerField(default=1)),
                ("extra", models.JSONField(blank=True, default=dict)),
                ("number", models.CharField(max_length=255)),
                ("order_type", models.SmallIntegerField()),
                ("purchase_type", models.IntegerField()),
                ("management_mode", models.CharField(blank=True, default="", max_length=255)),
                ("order_time", models.DateTimeField()),
                ("delivery_time", models.DateTimeField(blank=True, null=True)),
                ("address", models.CharField(blank=True, default="", max_length=255)),
                ("net_total", models.DecimalField(decimal_places=2, max_digits=15)),
                ("tax_total", models.DecimalField(decimal_places=2, max_digits=15)),
                ("gross_total", models.DecimalField(decimal_places=2, max_digits=15)),
            ],
        ),
        migrations.CreateModel(
            name="HistoricalPurchaseOrder",
            fields=[
                ("id", models.BigIntegerField(auto_created=True, blank=True, db_index=True, verbose_name="ID")),
                ("history_links", models.JSONField(default=dict)),
                ("create_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("update_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("version", models.PositiveIntegerField(default=1)),
                ("extra", models.JSONField(blank=True, default=dict)),
                ("history_user_id", models.BigIntegerField(null=True)),
                ("number", models.CharField(max_length=255)),
                ("order_type", models.SmallIntegerField()),
                ("purchase_type", models.IntegerField()),
                ("management_mode", models.CharField(blank=True, default="", max_length=255)),
                ("order_time", models.DateTimeField()),
                ("delivery_time", models.DateTimeField(blank=True, null=True)),
                ("address", models.CharField(blank=True, default="", max_length=255)),
                ("net_total", models.DecimalField(decimal_places=2, max_digits=15)),
                ("tax_total", models.DecimalField(decimal_places=2, max_digits=15)),
                ("gross_total", models.DecimalField(decimal_places=2, max_digits=15)),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1),
                ),
                (
                    "buyer",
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
            ],
            options={
                "verbose_name": "historical purchase order",
                "verbose_name_plural": "historical purchase orders",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
    ]
