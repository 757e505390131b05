"""Sharing a query's SQL never shares its rows, or gives one condition's rows to another."""

from django.db import models
from django.db.models import Exists, F, OuterRef, Q

from core.kernel import selection
from core.kernel.selection import Selection, ids_of
from core.kernel.slots import ID
from modules.requisitions.models import Requisition, RequisitionLine
from tests.support.world import requisition_line

ALL = slice(0, 99)


def test_an_equal_selection_is_compiled_once_and_read_afresh(world):
    def large():
        return Selection(RequisitionLine, (Q(quantity__gt=5),), ordering=("pk",)).ids(ALL)

    assert large() == []
    line, compiled = requisition_line(world.buyer, 6), selection._compiled.cache_info().misses
    assert (large(), selection._compiled.cache_info().misses) == ([line.pk], compiled)


def test_conditions_that_look_alike_each_get_their_own_rows(world):
    lines = [requisition_line(buyer, n) for n, buyer in enumerate([world.buyer, world.buyer, world.buyer2], 1)]
    mine, small, heads = Q(buyer=world.buyer.user.pk), Q(quantity__lt=2), Requisition._base_manager
    conditions = [
        *(mine, ~mine, mine & small, mine | small, mine & ~small, ~(mine & small), Q(), Q(pk__in=[]), ~Q(pk__in=[])),
        *(Q(buyer=each.user) for each in (world.buyer, world.buyer2)),
        *(Q(requisition__in=heads.filter(pk=line.requisition_id)) for line in lines),
        *(Q(Exists(heads.filter(pk=OuterRef("requisition")).filter(pk=line.requisition_id))) for line in lines),
        *(Q(requisition__in=ids_of(Requisition, Q(pk__in=ids))) for ids in ([], [lines[1].requisition_id])),
    ]
    for condition in conditions:
        for order in (F("quantity").asc(), F("quantity").desc()):
            expected = [line.pk for line in RequisitionLine._base_manager.filter(condition).order_by(order)]
            chosen = Selection(RequisitionLine, (condition,), ordering=(order,))
            assert (chosen.ids(ALL), chosen.ids(slice(1, 2))) == (expected, expected[1:2])
            assert (chosen.count(), chosen.count(2)) == (len(expected), min(len(expected), 2))


def test_an_instance_is_what_django_would_have_made(world):
    line = requisition_line(world.buyer, "2.5")
    [quick] = Selection(RequisitionLine, (Q(pk=ID),)).instances(id=line.pk)
    names = [column.attname for column in RequisitionLine._meta.concrete_fields]
    usual = models.Model.from_db.__func__(
        RequisitionLine, "default", names, RequisitionLine._base_manager.values_list(*names).get()
    )
    assert {**vars(quick), "_state": None} == {**vars(usual), "_state": None}
    assert (quick._state.adding, quick._state.db, quick.requisition) == (False, "default", line.requisition)

    [part] = Selection(RequisitionLine, (Q(pk=ID),)).instances("name", id=line.pk)
    assert ("unit" in part.get_deferred_fields(), part.name, part.unit) == (True, "圆钢", "吨")
