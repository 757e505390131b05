from django.apps import AppConfig
from django.core import checks
from django.utils.module_loading import autodiscover_modules


class MetaConfig(AppConfig):
    name = "core.meta"

    def ready(self) -> None:
        from core.meta.checks import check_resources

        autodiscover_modules("resources")
        checks.register(check_resources)
