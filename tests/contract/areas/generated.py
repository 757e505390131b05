"""A generated entity has the usual calls, for admins alone until a role is granted its keys."""

from core.meta import registry
from core.site.api import declared
from tests.contract.roles import ADMINS, PLATFORM

ROUTES = [
    (route.method, "", route.path, ADMINS if hasattr(resource.model, "tenant") else PLATFORM)
    for resource in registry.resources()
    if resource.is_generated and resource.path
    for route in declared
    if route.path.startswith(f"{resource.path}/")
]
