import pytest

from tests.support.calendar import DAY, SECOND, from_now
from tests.support.world import blacklist


@pytest.fixture
def awarded(world, inquiry):
    inquiry.award((0, world.a, "6"), (0, world.b, "4"), (1, world.a, "2.5"))
    return inquiry


def try_answer(supplier, inquiry, verb):
    return supplier.try_post(f"determineSupplier/{verb}", projectId=inquiry.id)


def open_quantities(inquiry):
    return [
        line["openNum"] for line in inquiry.buyer.get("determineSupplier/detail", projectId=inquiry.id)["openLines"]
    ]


def test_each_winner_answers_once_and_the_last_ends_the_project(world, awarded):
    try_answer(world.c, awarded, "accept").refusal(409)
    assert [try_answer(world.a, awarded, verb).status for verb in ("accept", "accept", "reject")] == [200, 409, 409]
    assert awarded.detail()["endStatus"] is None
    awarded.accept(world.b)
    assert awarded.detail()["endStatus"] == 1
    assert [awarded.detail(each)["isAccept"] for each in (world.a, world.b, world.c)] == [1, 1, 0]


def test_a_rejection_reopens_only_that_suppliers_quantities(world, awarded):
    awarded.accept(world.a)
    awarded.reject(world.b)
    assert (awarded.detail()["projectUnderWayStatus"], open_quantities(awarded)) == (6, ["4", "0"])
    assert [order["total"] for order in awarded.order()] == ["610.13"]
    awarded.try_determine((0, world.c, "4.0001")).refusal(400)
    awarded.try_fail().refusal(409)

    awarded.award((0, world.c, "4"))
    awarded.accept(world.c)
    assert [order["total"] for order in awarded.order()] == ["480.00"]
    assert awarded.stage == "ended"


def test_a_pending_winner_can_still_accept_while_the_buyer_reselects(world, awarded):
    awarded.reject(world.b)
    awarded.determine((0, world.a, "4"))
    awarded.accept(world.a)
    # The draft that A has not been told of is not part of what it accepted.
    assert [order["total"] for order in awarded.order()] == ["610.13"]
    assert awarded.stage == "reselecting"


def test_rejecting_more_does_not_undo_what_was_accepted(world, awarded):
    awarded.accept(world.a)
    awarded.reject(world.b)
    awarded.award((0, world.a, "4"))
    awarded.reject(world.a)
    assert world.a.get("determineSupplier/result", projectId=awarded.id)["totalQuoted"] == "610.13"
    awarded.award()
    assert (awarded.stage, open_quantities(awarded)) == ("ended", ["0", "0"])


def test_a_price_that_was_backed_out_of_is_no_longer_the_lowest(world, awarded):
    awarded.reject(world.a)
    assert awarded.try_determine((0, world.b, "6"), note="").status == 200


def test_once_all_have_rejected_the_project_can_fail(world, awarded):
    awarded.reject(world.a)
    awarded.try_fail().refusal(409)
    awarded.reject(world.b)
    awarded.try_announce().refusal(400)
    assert awarded.try_fail().status == 200


def test_an_unanswered_award_can_be_withdrawn_past_the_response_limit(world, travel, awarded):
    def try_withdraw(supplier):
        return world.buyer.try_post("determineSupplier/withdraw", projectId=awarded.id, supplierId=supplier.supplier_id)

    due = from_now(DAY)
    travel(due)
    try_withdraw(world.b).refusal(409)
    travel(due + SECOND)
    awarded.accept(world.a)
    assert [try_withdraw(each).status for each in (world.a, world.c, world.b, world.b)] == [409, 409, 200, 409]
    try_answer(world.b, awarded, "accept").refusal(409)
    assert open_quantities(awarded) == ["4", "0"]


def test_a_blacklisted_winner_can_only_reject(world, awarded):
    blacklist(world.a)
    assert [try_answer(world.a, awarded, verb).status for verb in ("accept", "reject")] == [403, 200]


def test_what_the_buyer_left_unawarded_is_not_reopened_by_a_rejection(world, inquiry):
    inquiry.award((0, world.a, "6"))
    inquiry.reject(world.a)
    assert open_quantities(inquiry) == ["6", "0"]
    for award in ((0, world.b, "6.5"), (1, world.b, "1")):
        assert list(inquiry.try_determine(award).errors) == ["determineSupplierList.0.determineAmount"]


@pytest.mark.parametrize("verb", ["accept", "reject"])
def test_an_answer_covers_only_the_result_that_was_read(world, awarded, verb):
    def read():
        return world.a.get("determineSupplier/result", projectId=awarded.id)["lastAwardId"]

    def try_answer_to(last):
        return world.a.try_post(f"determineSupplier/{verb}", projectId=awarded.id, lastAwardId=last)

    earlier = read()
    awarded.reject(world.b)
    awarded.award((0, world.a, "4"))
    assert "有变化" in try_answer_to(earlier).refusal(409)
    assert try_answer_to(read()).status == 200


def test_a_second_rejection_outdates_the_reselection_in_hand(world, awarded):
    awarded.reject(world.b)
    version = awarded.determine((0, world.c, "4"))["version"]
    awarded.reject(world.a)
    awarded.try_announce(version=version).refusal(409)
    awarded.try_determine((0, world.c, "4"), version=version).refusal(409)
