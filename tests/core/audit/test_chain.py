import pytest

from core.audit import chain
from core.audit.models import Event
from core.kernel.actor import as_system
from tests.support.calendar import SECOND, START
from tests.support.inquiry import Inquiry
from tests.support.world import HOME


@pytest.fixture
def inquiry(world, travel):
    return Inquiry(world, travel, invited=[world.a])


def stored(position):
    """Past the append-only manager, as SQL would be."""
    return Event._base_manager.filter(position=position)


def is_intact(inquiry):
    return inquiry.buyer.get("project/events", id=inquiry.id)["isIntact"]


def test_the_main_job_is_told_in_order_with_who_did_what(world, inquiry):
    inquiry.won_by(world.a, "10").order()
    events = world.buyer.get("project/events", id=inquiry.id)
    buyer, supplier = world.buyer.user.real_name, world.a.user.real_name
    assert [(event["action"], event["actorName"]) for event in events["records"]] == [
        *((action, buyer) for action in ("create", "submit", "publish")),
        ("join", supplier),
        ("quote", supplier),
        ("open", None),
        *((action, buyer) for action in ("save_awards", "determine", "announce")),
        ("accept_award", supplier),
        ("finish", supplier),
        ("order", buyer),
    ]
    assert "自动通过" in events["records"][2]["note"]
    assert events["isIntact"]


@pytest.mark.parametrize("position", [2, 4], ids=["in the middle", "the last"])
def test_a_changed_event_is_detected(inquiry, position):
    changes = {"action": "edit", "actor_id": 0, "actor_name": "别人", "time": START - SECOND, "data": {}}
    original = stored(position).values(*changes).get()
    for column, value in changes.items():
        stored(position).update(**{**original, column: value})
        assert not is_intact(inquiry), column
    stored(position).update(**original)
    assert is_intact(inquiry)


@pytest.mark.parametrize("position", [1, 3])
def test_a_removed_event_is_detected(inquiry, position):
    stored(position).delete()
    assert not is_intact(inquiry)


def test_an_event_that_was_changed_and_hashed_again_breaks_the_next(inquiry):
    event = stored(2).get()
    event.actor_name = "别人"
    stored(2).update(actor_name=event.actor_name, hash=chain.digest(event))
    assert not is_intact(inquiry)


def test_an_emptied_chain_is_detected(inquiry):
    Event._base_manager.all().delete()
    assert not is_intact(inquiry)


def test_code_cannot_change_or_remove_an_event(inquiry):
    with as_system(HOME):
        event, events = Event.objects.first(), Event.objects.all()
        for attempt in (event.save, event.delete, events.delete, lambda: events.update(action="x")):
            with pytest.raises(TypeError, match="append-only"):
                attempt()
