import pytest

from core.lifecycle import tasks
from modules.projects.models import Project
from modules.quoting.models import BidPrice, QuoteRevision
from tests.support.calendar import SECOND
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry


@pytest.fixture
def inquiry(world, travel):
    inquiry = Inquiry(world, travel)
    inquiry.quote(world.a, "5")
    return inquiry


def stored_state(inquiry):
    """Without a request, which would itself open it."""
    return Project._base_manager.get(pk=inquiry.id).state_id


def test_anyones_first_read_after_the_deadline_opens_once(world, travel, inquiry):
    travel(inquiry.deadline - SECOND)
    world.d.get("project/page")
    assert (stored_state(inquiry), BidPrice._base_manager.count()) == ("quoting", 0)
    inquiry.close()
    world.d.get("project/page")
    assert (stored_state(inquiry), BidPrice._base_manager.count()) == ("opened", 1)
    with nothing_written():
        assert inquiry.detail()["projectUnderWayStatus"] == 2


def test_the_worker_opens_with_no_request(inquiry, monkeypatch):
    # It would close the connection that holds this test's transaction.
    monkeypatch.setattr(tasks, "close_old_connections", lambda: None)
    inquiry.close()
    tasks.run_all_timers.call_local()
    assert stored_state(inquiry) == "opened"


def test_publishing_books_the_worker_for_the_deadline(world, travel, monkeypatch, django_capture_on_commit_callbacks):
    booked = []
    monkeypatch.setattr(tasks.run_timers, "schedule", lambda args, eta: booked.append((args, eta)))
    with django_capture_on_commit_callbacks(execute=True):
        inquiry = Inquiry(world, travel)
        assert booked == []
    assert booked == [(("000000",), inquiry.deadline)]


def test_a_project_that_nobody_quoted_fails_by_itself(world, travel):
    project = Inquiry(world, travel).close().detail()
    assert (project["endStatus"], project["endReason"]) == (2, "该项目在报价截止时间之前没有供应商进行报价，已流标！")


def test_a_swapped_envelope_is_not_opened_and_holds_up_no_other_project(world, travel, inquiry, caplog):
    inquiry.quote(world.b, "9")
    other = Inquiry(world, travel)
    other.quote(world.a, "1")
    revisions = QuoteRevision._base_manager.filter(project=inquiry.id)
    revisions.filter(supplier=world.b.supplier_id).update(sealed=revisions.get(supplier=world.a.supplier_id).sealed)

    assert (other.close().stage, inquiry.stage) == ("opened", "quoting")
    assert not BidPrice._base_manager.filter(bid__project=inquiry.id).exists()
    assert "was altered" in caplog.text
