"""The gateway owns the transaction, and words every failure."""

from dataclasses import replace

import pytest
from django.db import IntegrityError
from django.test import RequestFactory

from core.http import envelope
from core.http.access import SIGNED_IN
from core.http.gateway import Gateway
from core.kernel import clock
from core.kernel.errors import Conflict
from modules.catalog.models import ProductType
from tests.support.calendar import HOUR, START
from tests.support.database import counting_queries
from tests.support.inquiry import Inquiry

WRITE = Gateway(SIGNED_IN, atomic=True)


def through(gateway, world, view):
    return gateway(view)(RequestFactory().post("/api/anything", headers=world.admin.headers))


@pytest.mark.parametrize(
    ("outcome", "status"),
    [
        *((envelope.failure(status, "不行"), status) for status in (400, 403, 404, 409, 429, 500)),
        (Conflict("不行"), 409),
        (IntegrityError("duplicate key"), 409),
        (ZeroDivisionError("an inner detail"), 500),
        (envelope.success(None), 200),
    ],
)
def test_a_write_is_kept_only_under_a_200(world, outcome, status):
    def view(request):
        ProductType.objects.create(name="写了一半")
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    response = through(WRITE, world, view)
    assert (response.status_code, ProductType._base_manager.exists()) == (status, status == 200)
    assert b"inner detail" not in response.content


@pytest.mark.parametrize("punctual", [False, True])
def test_a_request_has_one_clock(world, travel, punctual):
    def view(request):
        travel(START + HOUR)
        return envelope.success(clock.now() == START)

    assert b'"data":true' in through(replace(WRITE, punctual=punctual), world, view).content


def test_a_read_writes_and_locks_nothing(world, travel):
    inquiry = Inquiry(world, travel)
    with counting_queries() as statements:
        inquiry.detail()
    assert [sql for sql in statements if not sql.startswith("SELECT") or "FOR " in sql or "lock(" in sql] == []


def test_an_oversized_body_is_refused(world):
    world.buyer.send("POST", "project/submit", b" " * (16 * 2**20 + 1)).refusal(413)


def test_an_unknown_call_is_a_404_in_the_envelope(world):
    world.buyer.try_get("project/nothing").refusal(404)


def test_answers_are_not_cached(world):
    for path in ("project/page", "project/export"):
        assert world.buyer.try_get(path).response["Cache-Control"] == "no-store"
