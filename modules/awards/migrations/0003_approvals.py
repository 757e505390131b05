from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("awards", "0002_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="award",
            name="is_replaced_in_review",
            field=models.BooleanField(default=False),
        ),
    ]
