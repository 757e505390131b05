"""No quantity is given out twice. A control runs the same race with the locks taken out of the SQL."""

import pytest

from tests.concurrency.racing import posting, race, statuses
from tests.support.inquiry import Inquiry, draft
from tests.support.world import requisition_line

LEDGER = 'INSERT INTO "requisitions_ledgerentry"'
NUMBERING = 'FROM "numbering_sequence"'


def taking(world, buyer, line, quantity, **head):
    return posting(buyer, "project/submit", draft([world.a], [{"smId": line.pk, "smNum": quantity}], **head))


def available(world, line):
    return world.buyer.get("purchaseMaterial/detail", id=line.pk)["availableNum"]


def two_clicks(world, travel):
    inquiry = Inquiry(world, travel, invited=[world.a]).won_by(world.a, "1")
    body = {"projectId": inquiry.id}
    return inquiry, [posting(world.buyer, "purchaseOrder/saveReqPurchaseOrder", body) for _ in range(2)]


def test_two_clicks_on_generate_orders_make_one_set(world, travel):
    inquiry, clicks = two_clicks(world, travel)
    assert statuses(race(*clicks, before=NUMBERING)) == [200, 409]
    assert [order["total"] for order in inquiry.orders()] == ["10.00"]


def test_control_without_the_lock_both_clicks_get_as_far_as_the_ledger(world, travel):
    inquiry, clicks = two_clicks(world, travel)
    with pytest.raises(AssertionError, match="gave 500"):
        race(*clicks, before=NUMBERING, without_locks=True)
    assert len(inquiry.orders()) == 1


@pytest.mark.parametrize(
    ("without_locks", "answers", "left"),
    [(False, [200, 400], "40"), (True, [200, 200], "-20")],
    ids=["locked", "control"],
)
def test_two_projects_take_one_requisition_line(world, without_locks, answers, left):
    line = requisition_line(world.buyer, 100)
    # Drafts that exist already, so that numbering does not queue them by the way.
    drafts = [world.buyer.post("project/submit", draft([world.a]))["id"] for _ in range(2)]
    takers = [taking(world, world.buyer, line, "60", id=pk) for pk in drafts]
    assert statuses(race(*takers, before=LEDGER, without_locks=without_locks)) == answers
    assert available(world, line) == left


def test_removing_several_drafts_does_not_deadlock_with_saving_one(world):
    line = requisition_line(world.buyer, 100)
    ids = [taking(world, world.buyer, line, "10")().data["id"] for _ in range(3)]
    removal = posting(world.buyer, "project/remove", ids=",".join(map(str, ids)))
    assert statuses(race(removal, taking(world, world.buyer, line, "20", id=ids[1]), before=LEDGER)) == [200, 404]
    assert available(world, line) == "100"


@pytest.fixture
def awarded(world, travel):
    inquiry = Inquiry(world, travel, invited=[world.a, world.b])
    inquiry.quote(world.a, "1")
    inquiry.quote(world.b, "1")
    inquiry.close().award((0, world.a, "6"), (0, world.b, "4"))
    return inquiry


def answering(supplier, inquiry, verb):
    return posting(supplier, f"determineSupplier/{verb}", projectId=inquiry.id)


@pytest.mark.parametrize(("verb", "stage"), [("accept", "ended"), ("reject", "reselecting")])
def test_two_winners_answer_at_once(world, awarded, verb, stage):
    answers = answering(world.a, awarded, "accept"), answering(world.b, awarded, verb)
    assert statuses(race(*answers, before='INSERT INTO "audit_event"')) == [200, 200]
    project = awarded.detail()
    assert (project["stage"], project["pendingCount"]) == (stage, 0)


def test_control_without_the_lock_one_winners_answer_is_lost(world, awarded):
    answers = [answering(each, awarded, "accept") for each in (world.a, world.b)]
    assert statuses(race(*answers, before='INSERT INTO "audit_event"', without_locks=True)) == [409, 200]


def test_one_supplier_accepts_and_rejects_at_once(world, awarded):
    answers = answering(world.a, awarded, "accept"), answering(world.colleague_of_a, awarded, "reject")
    assert statuses(race(*answers, before='UPDATE "awards_award"')) == [200, 409]
    assert [order["total"] for order in awarded.order()] == ["6.00"]


@pytest.mark.parametrize(("supplier_is_first", "stage"), [(True, "ended"), (False, "awaiting_acceptance")])
def test_a_winner_accepts_after_all_as_the_buyer_gives_its_share_away(world, awarded, supplier_is_first, stage):
    awarded.accept(world.a)
    awarded.reject(world.b)
    awarded.determine((0, world.a, "4"))
    submit = posting(world.buyer, "determineSupplier/submit", projectId=awarded.id, confirmFewBidders="true")
    acts = [answering(world.b, awarded, "accept"), submit][:: 1 if supplier_is_first else -1]
    assert statuses(race(*acts, before='UPDATE "awards_award"')) == [200, 409]
    standing = world.buyer.get("determineSupplier/detail", projectId=awarded.id)
    assert (awarded.stage, standing["totalQuoted"]) == (stage, "10.00")


def test_two_clicks_on_reopen_make_one_project(world, travel):
    failed = Inquiry(world, travel).close()
    clicks = [posting(world.buyer, "project/submit", draft([world.a], id=failed.id, isReopen=True)) for _ in range(2)]
    assert failed.stage == "failed"
    assert statuses(race(*clicks, before='INSERT INTO "projects_project"')) == [200, 409]
