from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("river", "0002_django_5")]

    # Plain SQL, because river's models cannot be told of an index.
    operations = [
        migrations.RunSQL(f"CREATE INDEX {table}_subject ON {table} (object_id)", f"DROP INDEX {table}_subject")
        for table in ("river_transition", "river_transitionapproval")
    ]
