"""Slips in routes and metadata stop the server at start-up."""

import copy

import pytest
from django.apps import apps
from django.core import checks
from django.core.exceptions import ImproperlyConfigured
from ninja import NinjaAPI

from core.http.access import SIGNED_IN, any_of
from core.http.routes import Routes
from core.identity.models import Menu
from core.lifecycle.machine import machines
from core.meta import kinds, registry
from core.meta.base import Row, ScopedManager
from core.meta.checks import faults_of
from core.meta.importing import Import
from core.meta.resource import Resource, derived
from core.site.api import declared, mount
from modules.catalog.models import Product
from modules.catalog.resources import products


def view() -> None:
    pass


def test_every_key_that_is_asked_for_is_in_the_menus(world):
    keys = {key for route in declared for key in route.gateway.access.keys}
    keys |= {key for machine in machines for step in machine.steps.values() for key in step.who}
    for resource in registry.resources():
        keys |= {*resource.view_keys, *(key for action in resource.row_actions for key in action.keys)}
    assert keys - set(Menu._base_manager.values_list("code", flat=True)) == set()


def test_a_route_that_bypasses_the_gateway_is_refused():
    routes = Routes("open")
    routes.router.get("door")(lambda request: None)
    with pytest.raises(ImproperlyConfigured, match="declares no access"):
        mount(NinjaAPI(urls_namespace="bypass"), iter([routes]))


def test_a_route_must_name_its_access():
    with pytest.raises(TypeError, match="access"):
        Routes("open").get("door")
    with pytest.raises(ValueError, match="permission key"):
        any_of()


def test_a_path_declared_twice_is_refused():
    both = [Routes("twice"), Routes("twice")]
    for routes in both:
        routes.get("door", SIGNED_IN)(view)
    with pytest.raises(ImproperlyConfigured, match="declared twice"):
        mount(NinjaAPI(urls_namespace="twice"), iter(both))


def test_a_model_takes_one_resource():
    with pytest.raises(ImproperlyConfigured):
        Resource(Product, title="产品")


@pytest.mark.parametrize(
    ("option", "value", "fault"),
    [
        ("columns", ["colour"], "`columns` cannot name `colour`"),
        ("search", ["colour"], "`search` cannot name `colour`"),
        ("supplier_sees", ["colour"], "`supplier_sees` cannot name `colour`"),
        ("ordering", ["-colour"], "`ordering` cannot name `colour`"),
        ("parent", "colour", "`parent` cannot name `colour`"),
        ("inherited", ["colour"], "`inherited` cannot name `colour`"),
        ("form", ["name", "create_user"], "`form` cannot name `create_user`"),
        ("form", ["name", "tenant"], "`form` cannot name `tenant`"),
        ("form", [], "a writable resource needs a form, and a model with a version"),
        ("imports", Import(matched_by=["colour"]), "an import cannot be matched by `colour`, which is not in the form"),
        ("replaces", ["submit"], "an import needs a form, a version and the generic `submit`"),
        ("keys", None, "a resource with a path needs permission keys"),
        ("computed", [derived("twin", kinds.Text("名称", wire="name"), str)], "two fields travel as `name`"),
        ("computed", [derived("version", kinds.Text("版本"), str)], "two fields travel as `version`"),
    ],
)
def test_bad_metadata_fails_the_system_checks(monkeypatch, option, value, fault):
    broken = copy.copy(products)
    broken.__dict__.pop("fields", None)
    broken.imports = None if option == "form" else products.imports
    setattr(broken, option, value)
    monkeypatch.setitem(registry._by_code, products.code, broken)
    assert [error.msg for error in checks.run_checks() if error.is_serious()] == [fault]


def test_every_table_of_a_tenant_is_behind_the_scoped_manager():
    owned = [model for model in apps.get_models() if hasattr(model, "tenant") and not hasattr(model, "history_id")]
    assert len(owned) > 10
    assert [m for m in owned if not (issubclass(m, Row) and isinstance(m._default_manager, ScopedManager))] == []


def test_a_listed_page_cannot_share_anothers_permission_keys():
    twin = copy.copy(products)
    twin.code, twin.menu = "twin", "modules"
    assert list(faults_of(twin)) == ["another resource has the permission keys `productLibrary` too"]


def test_a_label_is_never_one_of_djangos_own_messages():
    assert kinds.Text("name").title == "name"
