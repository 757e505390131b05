from django.apps import AppConfig
from django.core import checks
from django.utils.module_loading import autodiscover_modules

from core.meta import entity_packages
from core.site.environment import DEFER_ENTITIES, flag


class MetaConfig(AppConfig):
    name = "core.meta"

    def ready(self) -> None:
        from core.meta.checks import check_resources

        autodiscover_modules("resources")
        if not flag(DEFER_ENTITIES):
            entity_packages.load()
        checks.register(check_resources)
