"""The document describes every call, and real answers are as it says."""

from itertools import product

import pytest
import time_machine

from core.meta import registry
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


def is_about_which_members_a_record_has(is_supplier, route, member, fault):
    """An entity has one schema for every list, tree and viewer, and it marks every member as required."""
    stem, _, verb = route.rpartition("/")
    resource = next((each for each in registry.resources() if each.path == stem), None)
    name = member.rpartition(".")[2]
    if resource is None or fault != "missing":
        return (verb, name, fault) == ("tree", "children", "not described")
    if is_supplier:
        return True
    own_parts = [resource.fields[each] for each in resource.only_supplier_sees]
    is_lines = verb != "detail" and name in [lines.wire for lines in resource.lines]
    return is_lines or name in [wire for field in own_parts for wire in (field.wire, field.label_wire)]


def test_every_value_in_an_answer_is_as_described(db, faults):
    assert sorted(fault for fault in faults if not is_about_which_members_a_record_has(*fault)) == []


@pytest.mark.xfail(strict=True, reason="an entity's schema requires members that lists and suppliers do not get")
def test_every_record_has_the_members_that_its_schema_requires(db, faults):
    assert [fault for fault in faults if fault[-1] == "missing"] == []
