"""What keeps a list quick in a large table changes none of its answers."""

import pytest
from django.db import connection

from core.kernel.actor import as_system
from core.meta import fragments
from modules.requisitions import ledger
from modules.requisitions.models import SOME_LEFT, Requisition, RequisitionLine
from modules.requisitions.resources import requisition_lines
from tests.support.world import HOME, holder_of, requisition_line, role

NAMES = [
    "六角螺栓",
    "螺栓",
    "栓",
    "不锈钢螺栓 M8",
    "Hex Bolt",
    "100%_棉",
    "a\\1&b",
    "{x,'y'}",
    "第一行\n螺母",
    "𠮷祥𠮷",
]


@pytest.fixture
def lines(world):
    made = [requisition_line(world.buyer, 1) for _ in NAMES]
    for line, name in zip(made, NAMES, strict=True):
        RequisitionLine._base_manager.filter(pk=line.pk).update(name=name)
    return made


def test_the_total_stops_at_the_limit_and_is_otherwise_exact(world, lines):
    for size, current in [(3, 1), (3, 4), (3, 5), (5, 2), (5, 3), (20, 1), (20, 2)]:
        for limit, total in [("", 10), (4, 4), (10, 10), (11, 10)]:
            page = world.buyer.get("purchaseMaterial/page", size=size, current=current, countLimit=limit)
            expected = [line.pk for line in reversed(lines)][(current - 1) * size : current * size]
            assert (page["total"], [row["id"] for row in page["records"]]) == (total, expected)
    assert world.buyer.try_get("purchaseMaterial/page", countLimit=0).errors == {"countLimit": "计数上限必须大于0"}


@pytest.mark.parametrize("common", [2, 99])
def test_every_fragment_finds_the_names_that_hold_it(lines, monkeypatch, common):
    monkeypatch.setattr(fragments, "COMMON", common)
    pieces = {name[start : start + length] for name in NAMES for start in range(len(name)) for length in (1, 2, 3, 9)}
    with as_system(HOME):
        for text in {*pieces, "hEX bOLT", "栓螺", "六螺"}:
            found = RequisitionLine.objects.filter(fragments.containing(RequisitionLine, "name", text))
            assert {line.name for line in found} == {name for name in NAMES if text.lower() in name.lower()}, text
            heads = Requisition.objects.filter(
                fragments.in_a_line(RequisitionLine.objects.all(), "requisition", "name", text)
            )
            assert {head.pk for head in heads} == {line.requisition_id for line in found}, text


@pytest.mark.skipif(connection.vendor != "postgresql", reason="the index is PostgreSQL's")
def test_postgres_can_answer_a_rare_fragment_from_the_index(db):
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL enable_seqscan = off")
    for column, text in (("name", "扳手"), ("code", "扳手"), ("name", "扳")):
        rows = RequisitionLine._base_manager.filter(fragments.containing(RequisitionLine, column, text))
        assert "lines_by_fragment" in rows.explain()


def test_the_pools_filter_is_the_condition_of_its_indexes():
    """PostgreSQL uses a partial index only for the very same expression."""
    assert ledger.has_some_left(RequisitionLine) == SOME_LEFT


def test_each_member_asked_for_alone_is_as_in_the_whole_record(world):
    requisition_line(world.buyer, 3)
    [whole] = world.buyer.records("purchaseMaterial")
    for name, value in whole.items():
        assert world.buyer.records("purchaseMaterial", fields=name) == [{"id": whole["id"], name: value}]
    assert list(world.buyer.records("purchaseMaterial", fields="smNum， smName,")[0]) == ["id", "smName", "smNum"]


def test_a_hidden_member_cannot_be_asked_for(world):
    narrowed = {"resource": requisition_lines.code, "type": 1, "visible_fields": "smName"}
    reader = holder_of(role("purchasematerial_view", scopes=[narrowed]))
    for name in ("smNum", "noSuchMember", "\0%s{x}"):
        refusal = reader.try_get("purchaseMaterial/page", fields=f"smName,{name}")
        assert refusal.errors == {"fields": f"没有 {name} 这个字段，或你无权查看"}


def test_a_sort_puts_blanks_last_and_ties_in_its_own_direction(world):
    first, second, third, unassigned = (requisition_line(world.buyer, number).pk for number in (2, 1, 2, 3))
    RequisitionLine._base_manager.filter(pk=unassigned).update(buyer=None)

    def order(**query):
        return [row["id"] for row in world.manager.records("purchaseMaterial", **query)]

    assert order(ascs="smNum") == order(descs="smNum")[::-1] == [second, first, third, unassigned]
    for wire in ("buyerId", "buyerName"):
        assert order(ascs=wire) == [first, second, third, unassigned]
        assert order(descs=wire) == [third, second, first, unassigned]
