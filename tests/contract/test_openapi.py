"""The document describes every call, and real answers are as it says."""

from itertools import product

import pytest
import time_machine

from core.site.api import declared
from tests.contract.json_schema import mismatches
from tests.support import main_job
from tests.support.calendar import START
from tests.support.sweep import calls


def test_every_route_is_described(world):
    document = world.a.try_get("openapi.json").body
    operations = {(method.upper(), path): each for path, by in document["paths"].items() for method, each in by.items()}
    assert set(operations) == {(route.method, f"/api/{route.path}") for route in declared}
    assert len({operation["operationId"] for operation in operations.values()}) == len(declared)


@pytest.fixture(scope="module")
def faults(shared_world):
    """{(is the viewer a supplier, route, member, fault)}, over the main job's writes and then every read."""
    world, found, answered = shared_world, set(), set()
    document = world.root.try_get("openapi.json").body

    def check(caller, method, path, answer):
        answered.add(path)
        described = document["paths"][f"/api/{path}"][method]["responses"]["200"]["content"]["application/json"]
        for fault in mismatches(answer.body, described["schema"], document):
            found.add((bool(caller.supplier_id), path, *fault))

    with time_machine.travel(START, tick=False) as traveller:
        for caller, path, body, query in main_job.writes(world, traveller.move_to):
            answer = caller.try_post(path, body, **query)
            assert answer.status == 200, answer
            check(caller, "post", path, answer)
        for caller, (path, query) in product((world.root, world.a), calls()):
            if (answer := caller.try_get(path, **query)).status == 200 and answer.body:
                check(caller, "get", path, answer)
    assert {"productSupplierQuoted/comparison", "determineSupplier/result", "purchaseOrder/detail"} <= answered
    return found


def test_every_answer_is_as_described(db, faults):
    assert sorted(faults) == []
