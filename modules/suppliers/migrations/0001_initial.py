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
            name="Supplier",
            fields=[
                (
                    "party_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="identity.party",
                    ),
                ),
                ("number", models.CharField(blank=True, default="", max_length=255)),
                ("categories", models.JSONField(blank=True, default=list)),
                ("contact_person", models.CharField(max_length=255)),
                ("contact_tel", models.CharField(max_length=255)),
                ("legal_person", models.CharField(blank=True, default="", max_length=255)),
                ("legal_person_tel", models.CharField(blank=True, default="", max_length=255)),
                ("established", models.DateField(blank=True, null=True)),
                ("registered_capital", models.DecimalField(blank=True, decimal_places=4, max_digits=15, null=True)),
                ("tax_percent", models.DecimalField(blank=True, decimal_places=2, max_digits=15, null=True)),
                ("taxpayer_number", models.CharField(blank=True, default="", max_length=255)),
                ("opening_bank", models.CharField(blank=True, default="", max_length=255)),
                ("bank_account", models.CharField(blank=True, default="", max_length=255)),
                ("address", models.CharField(blank=True, default="", max_length=255)),
                ("post_code", models.CharField(blank=True, default="", max_length=255)),
                ("fax", models.CharField(blank=True, default="", max_length=255)),
                ("business_scope", models.TextField(blank=True, default="")),
                ("business_products", models.TextField(blank=True, default="")),
                ("performance", models.TextField(blank=True, default="")),
                ("attachments", models.JSONField(blank=True, default=list)),
                ("is_blacklisted", models.BooleanField(default=False)),
            ],
            options={
                "abstract": False,
            },
            bases=("identity.party",),
        ),
        migrations.CreateModel(
            name="HistoricalSupplier",
            fields=[
                (
                    "party_ptr",
                    models.ForeignKey(
                        auto_created=True,
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        parent_link=True,
                        related_name="+",
                        to="identity.party",
                    ),
                ),
                ("id", models.BigIntegerField(auto_created=True, blank=True, db_index=True, verbose_name="ID")),
                ("history_links", models.JSONField(default=dict)),
                ("create_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("update_time", models.DateTimeField(default=core.kernel.clock.now)),
                ("version", models.PositiveIntegerField(default=1)),
                ("extra", models.JSONField(blank=True, default=dict)),
                ("history_user_id", models.BigIntegerField(null=True)),
                ("name", models.CharField(max_length=255)),
                ("credit_code", models.CharField(max_length=255)),
                ("number", models.CharField(blank=True, default="", max_length=255)),
                ("categories", models.JSONField(blank=True, default=list)),
                ("contact_person", models.CharField(max_length=255)),
                ("contact_tel", models.CharField(max_length=255)),
                ("legal_person", models.CharField(blank=True, default="", max_length=255)),
                ("legal_person_tel", models.CharField(blank=True, default="", max_length=255)),
                ("established", models.DateField(blank=True, null=True)),
                ("registered_capital", models.DecimalField(blank=True, decimal_places=4, max_digits=15, null=True)),
                ("tax_percent", models.DecimalField(blank=True, decimal_places=2, max_digits=15, null=True)),
                ("taxpayer_number", models.CharField(blank=True, default="", max_length=255)),
                ("opening_bank", models.CharField(blank=True, default="", max_length=255)),
                ("bank_account", models.CharField(blank=True, default="", max_length=255)),
                ("address", models.CharField(blank=True, default="", max_length=255)),
                ("post_code", models.CharField(blank=True, default="", max_length=255)),
                ("fax", models.CharField(blank=True, default="", max_length=255)),
                ("business_scope", models.TextField(blank=True, default="")),
                ("business_products", models.TextField(blank=True, default="")),
                ("performance", models.TextField(blank=True, default="")),
                ("attachments", models.JSONField(blank=True, default=list)),
                ("is_blacklisted", models.BooleanField(default=False)),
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
                "verbose_name": "historical supplier",
                "verbose_name_plural": "historical suppliers",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
    ]
