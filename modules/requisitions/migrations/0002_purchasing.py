import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import core.kernel.clock


class Migration(migrations.Migration):
    dependencies = [
        ("catalog", "0002_administration"),
        ("identity", "0002_administration"),
        ("requisitions", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="historicalrequisition",
            name="erp_key",
            field=models.CharField(blank=True, default="", max_length=100),
        ),
        migrations.AddField(
            model_name="historicalrequisition",
            name="note",
            field=models.CharField(blank=True, default="", max_length=300),
        ),
        migrations.AddField(
            model_name="historicalrequisition",
            name="outsourcing",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="historicalrequisition",
            name="plan_department",
            field=models.CharField(blank=True, default="", max_length=255),
        ),
        migrations.AddField(
            model_name="historicalrequisition",
            name="planner",
            field=models.CharField(blank=True, default="", max_length=255),
        ),
        migrations.AddField(
            model_name="historicalrequisitionline",
            name="category",
            field=models.ForeignKey(
                blank=True,
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="catalog.materialcategory",
            ),
        ),
        migrations.AddField(
            model_name="historicalrequisitionline",
            name="erp_key",
            field=models.CharField(blank=True, default="", max_length=100),
        ),
        migrations.AddField(
            model_name="historicalrequisitionline",
            name="reason",
            field=models.CharField(blank=True, default="", max_length=300),
        ),
        migrations.AddField(
            model_name="historicalrequisitionline",
            name="receipt",
            field=models.SmallIntegerField(default=2),
        ),
        migrations.AddField(
            model_name="historicalrequisitionline",
            name="route",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="requisition",
            name="erp_key",
            field=models.CharField(blank=True, default="", max_length=100),
        ),
        migrations.AddField(
            model_name="requisition",
            name="note",
            field=models.CharField(blank=True, default="", max_length=300),
        ),
        migrations.AddField(
            model_name="requisition",
            name="outsourcing",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="requisition",
            name="plan_department",
            field=models.CharField(blank=True, default="", max_length=255),
        ),
        migrations.AddField(
            model_name="requisition",
            name="planner",
            field=models.CharField(blank=True, default="", max_length=255),
        ),
        migrations.AddField(
            model_name="requisitionline",
            name="category",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="catalog.materialcategory",
            ),
        ),
        migrations.AddField(
            model_name="requisitionline",
            name="erp_key",
            field=models.CharField(blank=True, default="", max_length=100),
        ),
        migrations.AddField(
            model_name="requisitionline",
            name="reason",
            field=models.CharField(blank=True, default="", max_length=300),
        ),
        migrations.AddField(
            model_name="requisitionline",
            name="receipt",
            field=models.SmallIntegerField(default=2),
        ),
        migrations.AddField(
            model_name="requisitionline",
            name="route",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="historicalrequisition",
            name="approval_state",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="historicalrequisition",
            name="date",
            field=models.DateField(default=core.kernel.clock.today),
        ),
        migrations.AlterField(
            model_name="historicalrequisition",
            name="number",
            field=models.CharField(blank=True, default="", max_length=255),
        ),
        migrations.AlterField(
            model_name="historicalrequisition",
            name="purchase_type",
            field=models.IntegerField(default=1),
        ),
        migrations.AlterField(
            model_name="requisition",
            name="approval_state",
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="requisition",
            name="date",
            field=models.DateField(default=core.kernel.clock.today),
        ),
        migrations.AlterField(
            model_name="requisition",
            name="number",
            field=models.CharField(blank=True, default="", max_length=255),
        ),
        migrations.AlterField(
            model_name="requisition",
            name="purchase_type",
            field=models.IntegerField(default=1),
        ),
        migrations.AddIndex(
            model_name="requisition",
            index=models.Index(fields=["erp_key"], name="requisition_erp_key_10e64f_idx"),
        ),
        migrations.AddConstraint(
            model_name="requisition",
            constraint=models.UniqueConstraint(
                condition=models.Q(("erp_key", ""), _negated=True),
                fields=("erp_key", "tenant"),
                name="one_requisition_an_erp_key",
            ),
        ),
    ]
