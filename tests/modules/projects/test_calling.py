"""Response limits, reminders and statutory tenders."""

import pytest

from core.identity.models import User
from tests.support.calendar import DAY, HOUR, SECOND, START, from_now, wire
from tests.support.hearing import heard, run_worker
from tests.support.inquiry import Inquiry, draft
from tests.support.world import blacklist


def try_respond(supplier, inquiry, verb):
    return supplier.try_post(f"projectSupplier/{verb}", projectId=inquiry.id)


def try_invite(inquiry, supplier):
    return inquiry.buyer.try_post("projectSupplier/invite", projectId=inquiry.id, supplierId=supplier.supplier_id)


def responses(inquiry):
    return [each["responseStatus"] for each in inquiry.detail()["projectSupplierList"]]


def test_an_invitation_times_out_and_can_be_renewed(world, travel):
    inquiry = Inquiry(world, travel, joined=[], supplierResponseTime=12)
    travel(START + 12 * HOUR - SECOND)
    assert inquiry.detail(world.a)["surplusResponseTime"] == 1
    assert [try_respond(world.a, inquiry, "accept").status, try_respond(world.c, inquiry, "reject").status] == [200] * 2
    assert "才能重新邀请" in try_invite(inquiry, world.b).refusal(409)
    travel(START + 12 * HOUR)
    assert responses(inquiry) == ["NOTENTER", "TIMEOUT", "REJECT"]
    for verb in ("accept", "reject"):
        assert "超过响应时限" in try_respond(world.b, inquiry, verb).refusal(409)

    assert [try_invite(inquiry, each).status for each in (world.a, world.b, world.c, world.d)] == [409, 200, 200, 404]
    assert inquiry.detail(world.b)["responseDue"] == wire(inquiry.deadline)
    assert try_respond(world.b, inquiry, "accept").status == 200
    assert [each["wasLate"] for each in inquiry.detail()["projectSupplierList"]] == [False, True, False]
    assert heard(world.b) == ["询价邀请"] * 2
    inquiry.quote(world.b, "1.00")
    assert "报价结束" in try_invite(inquiry.close(), world.c).refusal(409)


def test_one_that_timed_out_may_still_join_an_open_call(world, travel):
    inquiry = Inquiry(world, travel, invited=[world.a], joined=[], procurementType=3, supplierResponseTime=12)
    travel(START + 13 * HOUR)
    assert try_respond(world.a, inquiry, "accept").status == 200
    assert inquiry.detail()["projectSupplierList"][0]["wasLate"]


def test_those_yet_to_quote_are_reminded_once_a_round(world, travel):
    inquiry = Inquiry(world, travel, invited=[world.a, world.b, world.c, world.d], joined=[world.a, world.b])
    inquiry.quote(world.a, "1.00")
    assert try_respond(world.d, inquiry, "reject").status == 200

    def reminded():
        run_worker()
        return [heard(each).count("即将截止") for each in (world.a, world.b, world.c, world.d)]

    travel(START + 12 * HOUR - SECOND)
    assert reminded() == [0, 0, 0, 0]
    travel(START + 23 * HOUR)
    assert reminded() == reminded() == [0, 1, 1, 0]
    inquiry.close().second_round()
    travel(inquiry.deadline - SECOND)
    assert reminded() == [1, 1, 1, 0]


def test_after_an_outage_the_project_lapses_and_nobody_is_reminded_too_late(world, travel):
    inquiry = Inquiry(world, travel)
    travel(START + 3 * DAY)
    run_worker()
    assert (heard(world.a), heard(world.buyer), inquiry.stage) == (["询价邀请", "项目流标"], ["项目流标"], "failed")


def test_when_its_author_has_left_those_who_could_decide_it_hear_instead(world, travel):
    inquiry = Inquiry(world, travel)
    inquiry.quote(world.a, "1.00")
    User._base_manager.filter(pk=world.buyer.user.pk).update(is_active=False)
    inquiry.close()
    assert [heard(each) for each in (world.manager, world.buyer2, world.reviewer)] == [["已开标"], [], []]


class TestStatutoryTender:
    @pytest.fixture
    def tender(self, world, travel):
        tender = Inquiry(world, travel, isStatutory=True)
        for supplier in (world.a, world.b, world.c):
            tender.quote(supplier, "4321.87")
        return tender

    @pytest.mark.parametrize("loss", ["withdrawn", "blacklisted"])
    def test_with_two_bidders_it_fails_unopened(self, world, tender, loss):
        if loss == "withdrawn":
            world.c.post("productSupplierQuoted/withdraw", projectId=tender.id)
        else:
            blacklist(world.c)
        detail = tender.close().detail()
        assert (detail["stage"], detail["openTime"], "少于三家" in detail["endReason"]) == ("failed", None, True)
        assert tender.prices() == [[]]
        assert tender.own_prices(world.a) == ["4321.87"] and tender.own_quote(world.colleague_of_a)["isHidden"]

    def test_it_has_no_second_round_and_no_price_change(self, world, tender):
        assert not {"secondInquiry", "changePrice"} & set(tender.close().detail()["actions"])
        assert "依法招标" in tender.try_second_round(from_now(HOUR), from_now(DAY)).refusal(409)
        assert "依法招标" in tender.try_change_price(0, world.a).refusal(409)

    def test_by_invitation_it_needs_three(self, world):
        body = draft([world.a, world.b], isStatutory=True, status=2)
        assert "至少要邀请三家" in world.buyer.try_post("project/submit", body).refusal(400)
