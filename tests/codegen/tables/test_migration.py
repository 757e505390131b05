"""Changes of a field, migrated for real over a stored row."""

from datetime import date, datetime
from decimal import Decimal

import pytest
from django.db import connection, models
from django.db.migrations.graph import MigrationGraph
from django.db.migrations.state import ModelState, ProjectState

from codegen.tables import migration, retyping
from core.kernel.clock import ZONE
from core.kernel.errors import Invalid
from core.meta import fields as f

APP = "bench"
OPTIONAL = {"required": False}


def state(**fields):
    unique = [models.UniqueConstraint(fields=["x"], name="one_thing_an_x")] if "x" in fields else []
    made = ProjectState()
    made.add_model(ModelState(APP, "Thing", [("id", models.BigAutoField(primary_key=True)), *fields.items()]))
    made.models[APP, "thing"].options["constraints"] = unique
    return made


def migrated(before, wanted):
    for each in migration.between([APP], before, wanted, MigrationGraph()).get(APP, ()):
        with connection.schema_editor() as editor:
            before = each.apply(before.clone(), editor)
    return before


@pytest.fixture
def own_table(django_db_setup, django_db_blocker):
    """SQLite alters no table inside a test's transaction."""
    with django_db_blocker.unblock():
        yield
        with connection.cursor() as cursor:
            cursor.execute(f"DROP TABLE IF EXISTS {APP}_thing")


def number(places):
    return f.Number("数", digits=12, places=places, **OPTIONAL)


@pytest.mark.parametrize(
    ("old", "new", "value", "becomes", "loss"),
    [
        (f.Text("字"), f.LongText("字"), "甲", "甲", None),
        (f.Text("字", max_length=50), f.Text("字", max_length=1), "甲乙", "甲乙", None),
        (f.Integer("数"), f.BigInteger("数", **OPTIONAL), 7, 7, None),
        (f.BigInteger("数"), number(2), 10**14, 10**14, None),
        (f.Integer("数", **OPTIONAL), f.Text("数", **OPTIONAL), 7, "7", None),
        (f.Integer("数", **OPTIONAL), f.Text("数", **OPTIONAL), None, "", None),
        (number(2), number(4), Decimal("1.25"), Decimal("1.25"), None),
        (f.Date("日", **OPTIONAL), f.Date("日", null=True), None, None, None),
        (number(4), number(2), Decimal("1.2351"), Decimal("1.24"), "截断或舍入"),
        (f.LongText("字"), f.Text("字"), "字" * 300, "字" * 255, "截断或舍入"),
        (f.Date("日"), f.Text("日"), date(2031, 1, 1), "2031-01-01", None),
        (f.Date("日"), f.DateTime("日", null=True), date(2031, 1, 1), datetime(2031, 1, 1, tzinfo=ZONE), None),
        (f.Boolean("是"), f.Integer("是", **OPTIONAL), True, 1, None),
        (number(2), f.Text("数"), Decimal("1803.60"), "1803.6", None),
        (f.DateTime("日"), f.Date("日", null=True), datetime(2031, 1, 1, 1, tzinfo=ZONE), date(2031, 1, 1), "容不下"),
        (f.Text("字"), f.Integer("字", **OPTIONAL), "甲", None, "容不下"),
        (f.Text("字"), f.Integer("字", **OPTIONAL), "12", 12, "容不下"),
        (f.Text("字"), number(2), "1.2500", Decimal("1.25"), "容不下"),
        (f.Text("字"), number(2), "1.255", None, "容不下"),
        (f.Text("字"), f.Date("字", **OPTIONAL), "", None, "容不下"),
        (f.Integer("数"), f.Boolean("数"), 1, True, "容不下"),
        (f.BigInteger("数"), f.Integer("数", null=True), 10**14, None, "容不下"),
        (number(2), f.BigInteger("数", **OPTIONAL), Decimal("1.25"), None, "容不下"),
        (number(2), f.BigInteger("数", **OPTIONAL), Decimal("3.00"), 3, "容不下"),
        (f.Text("字"), f.Files("字"), "a.pdf", [], "清空"),
    ],
)
def test_a_change_keeps_the_value_or_says_what_it_loses(own_table, old, new, value, becomes, loss):
    before, wanted = migrated(ProjectState(), state(x=old)), state(x=new)
    before.apps.get_model(APP, "Thing").objects.create(x=value)
    losses = list(retyping.losses([APP], before, wanted))
    assert [loss in each and "Thing.x" in each for each in losses] == ([True] if loss else [])
    assert migrated(before, wanted).apps.get_model(APP, "Thing").objects.get().x == becomes


def test_two_columns_shrink_at_once_beside_a_foreign_key(own_table):
    def with_places(places):
        return state(a=number(places), b=number(places), up=f.Ref("上级", "bench.Thing", **OPTIONAL))

    before = migrated(ProjectState(), with_places(4))
    things = before.apps.get_model(APP, "Thing").objects
    things.create(a="1.2351", b="2.0001", up=things.create())
    after = migrated(before, with_places(2)).apps.get_model(APP, "Thing").objects
    assert after.values_list("a", "b").last() == (Decimal("1.24"), 2)


def test_an_entity_whose_unique_key_has_a_reference_can_be_dropped(own_table):
    migrated(migrated(ProjectState(), state(x=f.Ref("上级", "bench.Thing", **OPTIONAL))), ProjectState())
    assert f"{APP}_thing" not in connection.introspection.table_names()


def test_a_dropped_field_or_entity_is_a_loss_and_never_taken_for_a_rename():
    before, wanted = state(a=f.Text("甲")), state(b=f.Text("甲"))
    assert list(retyping.losses([APP], before, wanted)) == ["Thing.a 的数据将被删除"]
    assert list(retyping.losses([APP], before, ProjectState())) == ["Thing 的全部数据将被删除"]
    [made] = migration.between([APP], before, wanted, MigrationGraph())[APP]
    assert [type(each).__name__ for each in made.operations] == ["RemoveField", "AddField"]


def test_no_number_is_made_up_for_older_rows():
    with pytest.raises(Invalid, match="Thing 的字段 b 不能为空"):
        migration.between([APP], state(), state(b=f.Money("价")), MigrationGraph())
