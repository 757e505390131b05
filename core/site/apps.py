from django.apps import AppConfig
from django.conf import settings
from django.db.backends.signals import connection_created


class SiteConfig(AppConfig):
    name = "core.site"

    def ready(self) -> None:
        if settings.DATABASE_URL:
            from core.site.postgres_times import read_times_quickly

            connection_created.connect(read_times_quickly)
