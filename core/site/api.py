"""Gathers each resource's endpoints and each app's `api.routes` into the one API."""

from collections.abc import Iterable, Iterator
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
    described = _new_api()
    mount(described, _every)
    document = dict(described.get_openapi_schema(path_prefix="/api/"))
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


def gather(every: Iterable[Routes]) -> list[Declared]:
    """Refuses a path that is declared twice."""
    found: dict[str, Declared] = {}
    for route in (route for routes in every for route in routes.declared):
        if found.setdefault(route.path, route) is not route:
            raise ImproperlyConfigured(f"{route.path} is declared twice")
    return list(found.values())


def mount(target: NinjaAPI, every: Iterable[Routes]) -> list[Declared]:
    """Builds every operation, and refuses one that would not pass the gateway."""
    every = list(every)
    mounted = gather(every)
    for routes in every:
        for path, view in routes.router.path_operations.items():
            for operation in view.operations:
                if not any(isinstance(each, Gateway) for each in getattr(operation, "_run_decorators", ())):
                    raise ImproperlyConfigured(f"{path} declares no access: add it through Routes")
        target.add_router("", routes.router)
    return mounted


def _new_api() -> NinjaAPI:
    made = NinjaAPI(title="询比", version="1", openapi_url=None, docs_url=None, parser=DecimalParser())
    made._exception_handlers.clear()
    made.add_exception_handler(Exception, answer_for)
    return made


api = _new_api()
_every = list(all_routes())
declared = gather(_every)
