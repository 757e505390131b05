"""No input gets a 500: every Answer checks that, and that a refusal is in the envelope and in Chinese."""

import json
import re

import pytest
from django.db import transaction

from core.lifecycle import timers
from core.site.api import declared, openapi_document
from tests.contract.samples import ROUTED, WRITABLE, over
from tests.support import main_job
from tests.support.caller import Caller, md5
from tests.support.world import HOME, PASSWORD

# As JSON text, since Python could not write some of them.
VALUES = [
    "null",
    "true",
    "-1",
    "1e400",
    "0e-999999",
    "9" * 40,
    '"x\\u0000"',
    '"\\ud800"',
    '{"\\ud800": {}}',
    "[[]]",
    "[" * 700 + "]" * 700,
]
BODIES = [b"", b"{", b"[]", b"null", b'"x"', b"NaN", b"\xff\xfe\x00", b'{"\\ud800": 1}', b"[" * 100_000, b"9" * 5000]
TEXTS = ["\x00", "-1", "9" * 30, "1e400", "%'\\", "9999-12-31 23:59:59", "1,,2"]
MARK = "\x01here"


def places_in(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places_in(child, (*path, key))


def with_junk(body, path, junk):
    node = copy = json.loads(json.dumps(body))
    for key in path[:-1]:
        node = node[key]
    node[path[-1]] = MARK
    return json.dumps(copy).replace(json.dumps(MARK), junk)


def spoil_each_member(caller, path, body):
    """Some junk is valid where it lands, so each try is undone."""
    # test_validation spoils these one by one, and saving a project is the slowest call.
    form = [(field.wire,) for each in WRITABLE if path == f"{each.path}/submit" for field in map(each.find, each.form)]
    for place in (each for each in places_in(body) if each not in form):
        for junk in VALUES:
            with transaction.atomic():
                answer = caller.send("POST", path, with_junk(body, place, junk))
                transaction.set_rollback(True)
            if answer.status == 400:
                assert answer.errors or "JSON" in answer.message, answer
                # A wire name is no name for a person.
                assert not re.search(r"[a-z]{4}", answer.message.replace("yyyy", "")), answer


def test_junk_in_each_member_of_each_call_of_the_main_job(world, travel):
    for caller, path, body, query in main_job.writes(world, travel):
        # Opens what has fallen due, or each try would open it and undo that.
        timers.catch_up(HOME)
        spoil_each_member(caller, path, body)
        assert caller.try_post(path, body, **query).status == 200


def test_junk_in_signing_in_and_changing_a_password(world):
    claim = {"tenantId": "000000", "username": "buyer", "password": md5(PASSWORD), "key": "", "code": ""}
    browser = Caller()
    browser.get("blade-auth/options")
    browser.headers = {"X-CSRFToken": browser.client.cookies["xunbi_csrf"].value}
    spoil_each_member(browser, "blade-auth/session", claim)
    browser.send("POST", "blade-auth/session", b"--x--", "multipart/form-data; boundary=x").refusal(400)
    change = {"oldPassword": md5(PASSWORD), "newPassword": "a" * 32, "newPassword1": "a" * 32}
    spoil_each_member(world.buyer, "blade-user/update-password", change)
    assert world.buyer.try_post("blade-user/update-password", change).status == 200


def operation_of(route):
    return openapi_document()["paths"][f"/api/{route.path}"][route.method.lower()]


def admitted(world, route):
    keys = set(route.gateway.access.keys)
    return world.root if not keys or keys & set(world.root.get("blade-user/info")["permissions"]) else world.a


@pytest.mark.parametrize("route", [each for each in declared if each.method == "POST"], ids=lambda route: route.path)
def test_junk_as_a_whole_body(world, route):
    operation, user = operation_of(route), admitted(world, route).user
    needs_input = "requestBody" in operation or operation["parameters"]
    attempts = [(body, "application/json") for body in BODIES]
    attempts += [(b"a=%ff", kind) for kind in ("multipart/form-data", "application/x-www-form-urlencoded; charset=gbk")]
    members = ("id", "version", "\\u0000", "__class__", "sent")
    attempts += [("{" + ",".join(f'"{name}": {junk}' for name in members) + "}", "text/plain") for junk in VALUES[3:]]
    statuses = {Caller(user).send("POST", route.path, *attempt).status for attempt in attempts}
    assert statuses == ({400} if needs_input else {200})


def routes_with_parameters():
    """But for the lists, which have a test of their own."""
    return [r for r in declared if not r.path.endswith(("/list", "/export", "/page", "/tree"))]


def test_junk_in_each_documented_query_parameter(world):
    for route in routes_with_parameters():
        names = [parameter["name"] for parameter in operation_of(route)["parameters"]]
        caller = admitted(world, route) if names else None
        for name in names:
            for junk in TEXTS:
                answer = caller.send(route.method, route.path, **{**dict.fromkeys(names, "0"), name: junk})
                assert answer.status in (200, 400, 404), answer


@over(ROUTED)
def test_junk_in_each_filter(world, resource):
    wires = [wire for field in resource.fields.values() for wire in (field.wire, field.label_wire) if wire]
    every = [*resource.filters, *(wire + end for wire in ("id", *wires) for end in ("", "_le", "_datele", "_x"))]
    for junk in [*TEXTS, "2999-12-31", "9007199254740991"]:
        for verb in ("page", "list", "export", *(["tree"] if resource.parent else [])):
            paging = dict.fromkeys(("ascs", "descs", "size", "current"), junk)
            assert world.root.try_get(f"{resource.path}/{verb}", **paging).status in (200, 400)
        # One call hears of every bad filter; without those, the rest reach the database.
        refused = world.root.try_get(f"{resource.path}/page", **dict.fromkeys(every, junk)).errors
        assert (
            world.root.try_get(f"{resource.path}/page", **dict.fromkeys(set(every) - set(refused), junk)).status == 200
        )


@pytest.mark.parametrize("charset", ["utf-7", "unicode_escape", "utf-16"])
def test_a_query_is_utf8_whatever_charset_is_claimed(world, charset):
    answer = world.root.send("GET", "project/page", b"x", f"text/plain; charset={charset}", ascs="+2AA-\\ud800")
    assert list(answer.errors) == ["ascs"]
