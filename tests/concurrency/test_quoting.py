"""Each race is run with the product's locks and, as a control, with them taken out of the SQL."""

import threading

import pytest

from core.kernel import arrivals
from core.lifecycle import timers
from modules.quoting.models import Bid
from tests.concurrency.racing import Request, held_before, posting, race, statuses, wait_until
from tests.support.calendar import SECOND
from tests.support.caller import Caller
from tests.support.inquiry import Inquiry
from tests.support.world import HOME

SUBMIT, REVISION = "productSupplierQuoted/submit", 'INSERT INTO "quoting_quoterevision"'


@pytest.fixture
def inquiry(world, travel):
    return Inquiry(world, travel, ["1", "1", "1"], invited=[world.a, world.b])


def catch_up():
    timers.catch_up(HOME)


@pytest.mark.parametrize(
    ("without_locks", "answers", "prices"),
    [(False, [200, 200], ["1.00", "2.00", "3.00"]), (True, [409, 200], ["1.00", "3.00"])],
    ids=["locked", "control"],
)
def test_three_submissions_two_of_them_at_once_make_one_live_quote(world, inquiry, without_locks, answers, prices):
    inquiry.quote(world.a, "1")
    second = posting(world.a, SUBMIT, inquiry.quotation(None, "2"))
    third = posting(Caller(world.a.user), SUBMIT, inquiry.quotation(None, None, "3"))
    assert statuses(race(second, third, before=REVISION, without_locks=without_locks)) == answers
    assert inquiry.own_prices(world.a) == prices
    assert [each["quotedCount"] for each in inquiry.close().comparison()["quotedSupplierList"]] == [len(prices)]
    assert inquiry.detail()["quotedCount"] == 1


def test_rivals_quoting_at_once_both_count_and_the_chain_does_not_fork(world, inquiry):
    quotes = [posting(each, SUBMIT, inquiry.quotation("1")) for each in (world.a, world.b)]
    assert statuses(race(*quotes, before='INSERT INTO "audit_event"')) == [200, 200]
    assert inquiry.detail()["quotedCount"] == 2
    assert world.buyer.get("project/events", id=inquiry.id)["isIntact"]


@pytest.mark.parametrize("without_locks", [False, True], ids=["locked", "control"])
def test_two_openings_at_once_open_once(world, inquiry, caplog, without_locks):
    inquiry.quote(world.a, "1")
    inquiry.close()
    race(catch_up, catch_up, before='UPDATE "river_transitionapproval"', without_locks=without_locks)
    assert (Bid._base_manager.count(), inquiry.events().count("open")) == (1, 1)
    assert ("could not be opened" in caplog.text) == without_locks


def in_flight(world, travel, inquiry):
    """A's quote has arrived in time, and is still queueing: it has not yet been authenticated, and holds no row."""
    inquiry.quote(world.b, "2")
    travel(inquiry.deadline - SECOND / 10)
    return held_before("identity_credential", posting(world.a, SUBMIT, inquiry.quotation("1")))


@pytest.mark.parametrize("process", ["the same", "another"])
def test_a_quote_in_flight_at_the_deadline_is_waited_for_and_counted(world, travel, inquiry, monkeypatch, process):
    is_waiting, any_before = threading.Event(), arrivals._any_before

    def watched(deadline):
        if found := any_before(deadline):
            is_waiting.set()
        return found

    monkeypatch.setattr(arrivals, "_any_before", watched)
    with in_flight(world, travel, inquiry) as quote:
        inquiry.close()
        # Another process has no sight of our memory, only of PostgreSQL's locks.
        hidden = [arrivals._in_flight.pop()] if process == "another" else []
        opening = Request(catch_up)
        wait_until(lambda: is_waiting.is_set() or opening.outcome.done())
        arrivals._in_flight.extend(hidden)
    assert quote.result().status == 200
    opening.result()
    assert inquiry.comparison()["quotedList"][0]["lowestSupplierIds"] == [world.a.supplier_id]


def test_the_wait_is_bounded_and_a_quote_that_misses_it_is_told_so(world, travel, inquiry):
    with in_flight(world, travel, inquiry) as quote:
        travel(inquiry.deadline + arrivals.LONGEST_WAIT)
        assert inquiry.stage == "opened"
    assert "截止" in quote.result().refusal(409)
    assert Bid._base_manager.count() == 1
