"""Gathers each resource's endpoints and each app's `api.routes` into the one API."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpResponse
from django.utils.module_loading import module_has_submodule
from ninja import NinjaAPI

from core.crud.endpoints import routes_for
from core.http import envelope
from core.http.access import SIGNED_IN
from core.http.gateway import Gateway, answer_for
from core.http.payload import DecimalParser
from core.http.routes import Declared, Routes
from core.meta import registry
from core.meta.checks import check_resources

own_routes = Routes("", tag="api")


@own_routes.get("openapi.json", SIGNED_IN, bare=dict[str, Any])
def openapi() -> HttpResponse:
    return envelope.bare(openapi_document())


@cache
def openapi_document() -> dict[str, Any]:
    document = dict(api.get_openapi_schema(path_prefix="/api/"))
    document["components"]["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
    return {**document, "security": [{"bearer": []}]}


def all_routes() -> Iterator[Routes]:
    # Django builds the URLs before it reports our checks, and a bad name would fail there without saying where it is.
    if faults := check_resources():
        raise ImproperlyConfigured("\n".join(map(str, faults)))
    yield own_routes
    yield from (routes_for(resource) for resource in registry.resources() if resource.path)
    for app in apps.get_app_configs():
        if (
            app.name.startswith(("core.", "modules.", "codegen"))
            and app.label != "site"
            and module_has_submodule(app.module, "api")
        ):
            yield import_module(f"{app.name}.api").routes
    if settings.DEMO:
        yield import_module("fixtures.demo.api").routes


def mount(target: NinjaAPI, every: Iterator[Routes]) -> list[Declared]:
    """Refuses an operation that would not pass the gateway, and a path that is declared twice."""
    mounted: dict[str, Declared] = {}
    for routes in every:
        for path, view in routes.router.path_operations.items():
            for operation in view.operations:
                if not any(isinstance(each, Gateway) for each in getattr(operation, "_run_decorators", ())):
                    raise ImproperlyConfigured(f"{path} declares no access: add it through Routes")
        for route in routes.declared:
            if mounted.setdefault(route.path, route) is not route:
                raise ImproperlyConfigured(f"{route.path} is declared twice")
        target.add_router("", routes.router)
    return list(mounted.values())


api = NinjaAPI(title="询比", version="1", openapi_url=None, docs_url=None, parser=DecimalParser())
api._exception_handlers.clear()
api.add_exception_handler(Exception, answer_for)
declared = mount(api, all_routes())
