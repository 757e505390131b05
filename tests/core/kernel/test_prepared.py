from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection, models

from core.identity.models import Captcha, Tenant
from core.kernel.prepared import prepared
from core.kernel.slots import IDS, Slot, Slots
from core.kernel.statements import together
from tests.support.calendar import DAY, START


def test_it_is_built_once_and_reads_afresh_with_each_calls_values(world):
    builds = []

    @prepared
    def expired():
        builds.append(1)
        return Tenant._base_manager.filter(expires__lte=Slot("now", models.DateTimeField), code="000000")

    assert expired(now=START) == []
    Tenant._base_manager.update(expires=START)
    assert [tenant.expires for tenant in expired(now=START)] == [START]
    assert expired(now=START - DAY) == []
    assert builds == [1]


def test_another_thread_uses_its_own_connection(db):
    codes = prepared(lambda: Captcha.objects.filter(key=Slot("code", models.CharField)).values_list("pk"))

    def elsewhere():
        try:
            return codes(code="' or ''='")
        finally:
            connection.close()

    assert codes(code="none") == []
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(elsewhere).result() == []


def test_a_list_of_any_length_is_one_value(world):
    among = prepared(
        lambda: Tenant._base_manager.filter(Slots("names", models.CharField).has("name")).values_list("code")
    )
    odd = '{甲, "乙\\" %s\'}'
    Tenant._base_manager.filter(code="000000").update(name=odd)

    assert among(names=[]) == among(names=["甲", "NULL", ""]) == []
    assert among(names={odd, *map(str, range(70_000))}) == among(names=[odd, odd]) == [("000000",)]


def test_several_are_answered_together_each_with_its_own_values(world):
    named = prepared(lambda: Tenant._base_manager.filter(code=Slot("code", models.CharField)).values_list("code"))
    whole = prepared(lambda: Tenant._base_manager.filter(IDS.has("pk")))
    home = Tenant._base_manager.get(code="000000")
    calls = named.given(code="000000"), named.given(code="'; --%s"), whole.given(ids=[home.pk]), whole.given(ids=[])
    assert together(*calls) == [[("000000",)], [], [home], []]


@pytest.mark.parametrize("instant", [START, START.replace(microsecond=120), START.replace(year=1900)])
def test_a_time_is_read_back_as_it_was_written(world, instant):
    Tenant._base_manager.update(expires=instant)
    [read] = prepared(lambda: Tenant._base_manager.filter(code="000000"))()
    assert (read.expires, read.expires.utcoffset()) == (instant, timedelta())
