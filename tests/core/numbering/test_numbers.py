from datetime import datetime

from django.db import transaction

from core.kernel.actor import as_system
from core.numbering.models import Sequence
from core.numbering.services import next_number
from tests.support.calendar import SECOND
from tests.support.world import ABROAD, HOME


def take(prefix="PO", tenant=HOME):
    with as_system(tenant):
        return next_number(prefix)


def test_each_tenant_counts_each_prefix_by_itself(world):
    taken = [take(), take(), take("XJ"), take(tenant=ABROAD)]
    assert taken == ["PO2030030001", "PO2030030002", "XJ2030030001", "PO2030030001"]


def test_the_count_restarts_with_the_shanghai_month(world, travel):
    april = datetime.fromisoformat("2030-03-31T16:00:00+00:00")
    travel(april - SECOND)
    assert take() == "PO2030030001"
    travel(april)
    assert take() == "PO2030040001"


def test_a_rollback_leaves_no_gap(world):
    with transaction.atomic():
        take()
        transaction.set_rollback(True)
    assert take() == "PO2030030001"


def test_a_busy_month_grows_a_digit(world):
    take()
    Sequence._base_manager.update(last=9999)
    assert take() == "PO20300310000"
