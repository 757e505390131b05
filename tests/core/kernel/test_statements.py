import pytest
from django.db import DatabaseError, connection, transaction
from django.db.models import Q

from core.identity.models import Tenant
from core.kernel import plans
from core.kernel.selection import RUNS_UNPLANNED, Selection
from core.kernel.statements import joined, known, together

on_postgres = pytest.mark.skipif(connection.vendor != "postgresql", reason="only PostgreSQL keeps plans")


def named(name):
    return Selection(Tenant, (Q(name=name),))


def planned():
    with connection.cursor() as cursor:
        return [sql for (sql,) in cursor.execute("SELECT statement FROM pg_prepared_statements WHERE name ^@ 'xunbi_'")]


def test_each_read_gets_its_own_rows_however_they_nest(world):
    Tenant._base_manager.filter(code="000000").update(name="甲")
    one, none = named("甲").counting(), named("乙").counting()
    assert together(known("a"), joined(none, known("b"), one).then(tuple), one, joined()) == ["a", (0, "b", 1), 1, []]


@pytest.mark.parametrize("name", ["100%", "%s $1 {} '; --", "\\", "%(a)s"])
def test_a_selection_reads_the_same_once_it_is_planned(world, name):
    home = Tenant._base_manager.filter(code="000000")
    for run in range(RUNS_UNPLANNED + 3):
        home.update(name=name if run % 2 else "另一个")
        expected = [home.get().pk] if run % 2 else []
        assert (named(name).ids(slice(0, 9)), named(name).count(5)) == (expected, len(expected))


@on_postgres
def test_only_what_is_repeated_is_planned_and_the_oldest_plans_go(world, monkeypatch):
    def is_planned(name):
        return any(name in sql for sql in planned())

    named("只查一次").count()
    for _ in range(RUNS_UNPLANNED + 1):
        named("最早的").count()
    assert (is_planned("只查一次"), is_planned("最早的")) == (False, True)

    monkeypatch.setattr(plans, "MOST", most := len(planned()))
    for number in range(most):
        for _ in range(RUNS_UNPLANNED + 1):
            named(f"后来的 {number}").count()
    assert (len(planned()), is_planned("最早的"), named("最早的").count()) == (most, False, 0)


@on_postgres
def test_a_plan_outlives_the_failed_transaction_that_made_it(world):
    def fail():
        for _ in range(RUNS_UNPLANNED + 1):
            named("回滚").count()
        connection.cursor().execute("SELECT 1 / 0")

    with pytest.raises(DatabaseError, match="division by zero"), transaction.atomic():
        fail()
    assert named("回滚").count() == 0
