"""A tenant can be deleted only while it holds nothing but what it started with."""

from collections.abc import Iterator
from typing import Any

from django.apps import apps

from core.dictionaries.models import BusinessEntry
from core.identity.models import PLATFORM_TENANT, DataScope, Organisation, Role, Tenant, User
from core.kernel import actor
from core.kernel.errors import Conflict
from core.kernel.locks import lock_name
from core.kernel.text import listed, tr
from core.meta import registry

# In the order of deleting, each with the most rows that founding makes.
STARTS_WITH: dict[Any, int | None] = {Role: None, DataScope: None, BusinessEntry: None, User: 1, Organisation: 1}
# A failed sign-in leaves a log row, and that is not use.
GOES_WITH_IT = {"logs"}


def is_platform(tenant: Tenant) -> str | None:
    return tr("平台租户不能删除") if tenant.code == PLATFORM_TENANT else None


def clear_unused(tenant: Tenant) -> None:
    with actor.as_system(tenant.code):
        if used := sorted({_title(model) for model in _tenants_models() if _is_used(model, tenant)}):
            message = tr(
                "租户“{name}”已有{used}，不能删除。如需停用，请设置过期时间", name=tenant.name, used=listed(used)
            )
            raise Conflict(message)
        lock_name("tree:organisation")
        BusinessEntry.objects.exclude(parent=None).delete()
        for model in (*(each for each in _tenants_models() if each._meta.app_label in GOES_WITH_IT), *STARTS_WITH):
            model._base_manager.filter(tenant=tenant).delete()


def _tenants_models() -> Iterator[Any]:
    for model in apps.get_models():
        # History points to its tenant without a constraint, and outlives it.
        if any(
            field.related_model is Tenant and getattr(field, "db_constraint", False) for field in model._meta.fields
        ):
            yield model


def _is_used(model: Any, tenant: Tenant) -> bool:
    rows = model._base_manager.filter(tenant=tenant)
    if model not in STARTS_WITH:
        return model._meta.app_label not in GOES_WITH_IT and rows.exists()
    most = STARTS_WITH[model]
    return rows.exclude(create_user=None).exists() or (most is not None and rows.count() > most)


def _title(model: Any) -> str:
    resource = registry.for_model(model)
    return tr(resource.title if resource else "其他数据")
