import pytest

from core.jobs import running
from modules.erp import courier
from tests.concurrency.racing import posting, race
from tests.support.erp import counts, erp, protocol, stand_in  # noqa: F401


@pytest.fixture
def careless(erp):  # noqa: F811
    """It would keep a second copy."""
    erp.books.honours_keys = False
    return erp


def test_two_couriers_send_an_order_once(careless):
    order = careless.order()
    race(courier.send_due, courier.send_due, before='UPDATE "orders_dispatch"')
    assert (careless.pushed(order), len(careless.books.orders)) == (("已推送", ""), 1)


def test_two_clicks_on_push_queue_it_once(world, careless):
    order = careless.order(pushes=False)
    clicks = [posting(world.buyer, "purchaseOrder/againPush", {"id": order}) for _ in range(2)]
    assert [each.status for each in race(*clicks, before='INSERT INTO "orders_dispatch"')] == [200, 200]
    assert (careless.pushed(order), len(careless.books.orders)) == (("已推送", ""), 1)


def test_two_syncs_at_once_add_each_thing_once(world, careless):
    careless.put("Q1")
    for _ in range(2):
        careless.start_sync()
    race(running.run_next, running.run_next, before='INSERT INTO "requisitions_requisition"')
    reports = world.manager.records("erp/sync", ascs="id")
    assert ([counts(each) for each in reports], len(careless.lines("Q1"))) == ([{"added": 1}, {"unchanged": 1}], 1)


def test_a_sync_cannot_shrink_a_line_that_is_being_ordered(world, careless):
    bill = careless.put("Q1")
    careless.sync()
    terms = careless.terms(*careless.negotiable("Q1"))
    ordering = posting(world.buyer, "purchaseOrder/autoOffSaveReqPurchaseOrder", terms)
    bill["lines"][0]["quantity"] = "3"
    careless.start_sync()
    ordered, _ = race(ordering, running.run_next, before='INSERT INTO "orders_purchaseorder"')
    assert (ordered.status, counts(world.manager.records("erp/sync", descs="id")[0])) == (200, {"conflicts": 1})
