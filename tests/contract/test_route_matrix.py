"""Who may call what. A route that is not in a table of `areas` fails, so nothing is opened without a decision."""

import pytest

from core.site.api import declared
from tests.contract.areas import ROUTES
from tests.contract.roles import ANYONE
from tests.support.caller import Caller

EXPECTED = {
    (method, f"{stem}/{name}".lstrip("/")): roles for method, stem, names, roles in ROUTES for name in names.split()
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
