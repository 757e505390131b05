"""Who may call what. A route that is not in the table fails, so nothing is opened without a decision."""

import pytest

from core.site.api import declared
from tests.support.caller import Caller

PLATFORM = {"administrator"}
ADMINS = PLATFORM | {"admin"}
MANAGERS = ADMINS | {"purchaserAdmin"}
BUYERS = MANAGERS | {"purchaserUser"}
STAFF = BUYERS | {"purchaser"}
SUPPLIERS = {"supplierAdmin", "supplier"}
USERS = STAFF | SUPPLIERS
ANYONE = USERS | {"anonymous"}

READS = "list page detail export meta options"
WRITES = "submit remove"
TABLE = [
    ("GET", "", "openapi.json", USERS),
    ("GET", "blade-auth", "options oauth/captcha", ANYONE),
    ("POST", "blade-auth", "oauth/token session", ANYONE),
    ("POST", "blade-auth", "oauth/logout ticket", USERS),
    ("GET", "blade-user", "info", USERS),
    ("POST", "blade-user", "update-password", USERS),
    ("GET", "blade-system", "menu/routes dict/dictionary dict-biz/dictionary", USERS),
    ("GET", "blade-resource/oss/endpoint", "file", USERS),
    ("POST", "blade-resource/oss/endpoint", "put-file", USERS),
    ("GET", "blade-system/dict", f"{READS} history tree", PLATFORM),
    ("POST", "blade-system/dict", WRITES, PLATFORM),
    ("GET", "blade-system/dict-biz", f"{READS} history tree", ADMINS),
    ("POST", "blade-system/dict-biz", WRITES, ADMINS),
    ("GET", "blade-system/dept", f"{READS} history tree", ADMINS),
    ("POST", "blade-system/dept", WRITES, ADMINS),
    ("GET", "blade-system/role", f"{READS} history", ADMINS),
    ("GET", "blade-user", f"{READS} history", ADMINS),
    ("POST", "blade-user", WRITES, ADMINS),
    ("GET", "supplier", f"{READS} history", STAFF),
    ("POST", "supplier", WRITES, MANAGERS),
    ("GET", "productLibrary", f"{READS} history", BUYERS),
    ("POST", "productLibrary", WRITES, BUYERS),
    ("GET", "productType", f"{READS} history", BUYERS),
    ("POST", "productType", WRITES, MANAGERS),
    ("GET", "purchaseMaterial", f"{READS} history", BUYERS),
    ("GET", "blade-flow", "work/todo-list", MANAGERS | {"purchaser"}),
    ("GET", "project", READS, USERS),
    ("GET", "project", "history events", STAFF),
    ("POST", "project", f"{WRITES} publish fail", BUYERS),
    ("POST", "projectSupplier", "accept reject", SUPPLIERS),
    ("GET", "productSupplierQuoted", "detail", SUPPLIERS),
    ("POST", "productSupplierQuoted", "submit withdraw", SUPPLIERS),
    ("POST", "productSupplierQuoted", "calculate", BUYERS | SUPPLIERS),
    ("GET", "productSupplierQuoted", "comparison", STAFF),
    ("GET", "determineSupplier", "detail", STAFF),
    ("POST", "determineSupplier", "save submit withdraw", BUYERS),
    ("GET", "determineSupplier", "result", SUPPLIERS),
    ("POST", "determineSupplier", "accept reject", SUPPLIERS),
    ("GET", "purchaseOrder", READS, BUYERS | SUPPLIERS),
    ("GET", "purchaseOrder", "history orderable", BUYERS),
    ("POST", "purchaseOrder", "saveReqPurchaseOrder", BUYERS),
]
EXPECTED = {
    (method, f"{stem}/{name}".lstrip("/")): roles for method, stem, names, roles in TABLE for name in names.split()
}


def test_the_table_lists_exactly_the_routes_there_are():
    assert set(EXPECTED) == {(route.method, route.path) for route in declared}


@pytest.mark.parametrize("route", declared, ids=lambda route: route.path)
def test_only_the_listed_roles_get_past_the_door(world, route):
    callers = {
        "anonymous": world.anonymous,
        "administrator": world.root,
        "admin": world.admin,
        "purchaserAdmin": world.manager,
        "purchaserUser": world.buyer,
        "purchaser": world.reviewer,
        "supplierAdmin": world.a,
        "supplier": world.colleague_of_a,
    }
    statuses = {kind: who.send(route.method, route.path, id=0, projectId=0).status for kind, who in callers.items()}
    refused = {kind: status for kind, status in statuses.items() if status in (401, 403)}
    assert refused == {
        kind: 401 if kind == "anonymous" else 403 for kind in ANYONE - EXPECTED[route.method, route.path]
    }


def test_no_route_answers_to_another_method(world):
    for route in declared:
        for method in {"GET", "POST", "DELETE"} - {route.method}:
            world.root.send(method, route.path).refusal(405)


def test_a_made_up_token_opens_nothing(world):
    stranger = Caller(token="made-up")
    closed = [call for call, roles in EXPECTED.items() if roles != ANYONE]
    assert {stranger.send(*call).status for call in closed} == {401}
