"""Failing materials, reopening, and a winner who accepts after all."""

import pytest

from modules.projects.resources import participations, project_lines
from tests.support import reviews
from tests.support.calendar import DAY, SECOND, from_now
from tests.support.database import counting_queries, nothing_written
from tests.support.hearing import heard, run_worker
from tests.support.inquiry import Inquiry
from tests.support.purchasing import line_of, whereabouts
from tests.support.world import blacklist, holder_of, requisition_line, role


@pytest.fixture
def sources(world):
    return [requisition_line(world.buyer, quantity).pk for quantity in (10, 4)]


@pytest.fixture
def opened(world, travel, sources):
    inquiry = Inquiry(world, travel, [{"smId": pk} for pk in sources], name="圆钢")
    inquiry.quote(world.a, "100.00", "50.00")
    inquiry.quote(world.b, "90.00")
    return inquiry.close()


def pooled(world, sources):
    return [whereabouts(world.buyer, pk)[0] for pk in sources]


def try_accept(supplier, inquiry, **query):
    return supplier.try_post("determineSupplier/accept", projectId=inquiry.id, **query)


def result(supplier, inquiry):
    return supplier.get("determineSupplier/result", projectId=inquiry.id)


class TestFailingMaterials:
    def test_one_goes_back_to_the_pool_at_once_and_out_of_the_totals(self, world, opened, sources):
        opened.determine((0, world.b, "10"), (1, world.a, "4"))
        assert opened.try_fail_lines().refusal(400) == "请选择需要流标的项目！"
        assert opened.try_fail_lines(1, reason="").refusal(400) == "请填写流标原因"
        assert opened.try_fail_lines(1).status == 200
        assert (pooled(world, sources), line_of(world.buyer, sources[1])["failBid"]) == (["0", "4"], 2)
        totals = [(each["complete"], each["totalQuoted"]) for each in opened.comparison()["quotedSupplierList"]]
        assert totals == [(True, "1000.00"), (True, "900.00")]
        assert opened.own_quote(world.a)["totalQuoted"] == "1000.00"
        assert "已流标" in opened.try_fail_lines(1).refusal(409)
        assert "已流标" in opened.try_determine((1, world.a, "4")).refusal(400)
        line = opened.detail(world.a)["productList"][1]
        assert line["isFailed"] and "failReason" not in line

        Inquiry(world, opened.travel, [{"smId": sources[1], "smNum": "3"}])
        assert opened.try_announce(confirmFewBidders="true").status == 200
        opened.accept(world.b)
        assert (opened.stage, pooled(world, sources)) == ("ended", ["0", "1"])

    def test_the_last_fails_the_project(self, world, opened, sources):
        assert opened.try_fail_lines(0, 1).status == 200
        assert (opened.stage, opened.detail()["endReason"], pooled(world, sources)) == (
            "failed",
            "报价过高",
            ["10", "4"],
        )

    def test_failing_what_was_rejected_ends_the_reselection(self, world, opened, sources):
        opened.award((0, world.b, "10"), (1, world.a, "4"))
        opened.reject(world.a)
        assert "已有供应商中标" in opened.try_fail_lines(0, 1).refusal(409)
        assert opened.try_fail_lines(1).status == 200
        assert (opened.stage, result(world.a, opened)["canAcceptAgain"]) == ("awaiting_acceptance", False)
        opened.accept(world.b)
        assert (opened.stage, pooled(world, sources)) == ("ended", ["0", "4"])


class TestReopening:
    def test_it_is_a_new_project_with_none_of_the_old_quotes(self, world, opened, sources):
        opened.determine((0, world.b, "10"))
        with nothing_written():
            opened.try_reopen([]).refusal(400)
        new = opened.try_reopen([world.a, world.d]).data
        assert (new["name"], new["stage"], new["quotedCount"]) == ("圆钢（第 2 次）", "quoting", 0)
        old = opened.detail()
        assert (old["stage"], old["endReason"], old["reopenedAsId"]) == ("failed", "重开比价", new["id"])
        assert (new["reopenedFromId"], pooled(world, sources)) == (opened.id, ["0", "0"])
        assert "已经重开过" in opened.try_reopen([world.a]).refusal(409)
        assert "reopenedAsId" not in opened.detail(world.b)

        opened.travel(from_now(DAY))
        assert world.buyer.get("project/reopening", projectId=new["id"])["name"] == "圆钢（第 3 次）"

    def test_an_accepted_award_stands_and_only_the_rest_is_called_again(self, world, opened, sources):
        opened.award((0, world.a, "6"), (0, world.b, "4"))
        opened.reject(world.b)
        assert "未答复" in opened.try_reopen([world.c]).refusal(409)
        opened.accept(world.a)
        opened.determine((0, world.a, "4"))
        new = opened.try_reopen([world.c]).data
        assert [line["smNum"] for line in new["productList"]] == ["4", "4"]
        assert (opened.stage, [order["total"] for order in opened.order()]) == ("ended", ["600.00"])
        assert whereabouts(world.buyer, sources[0]) == ("0", "4", "0", "6")

    def test_it_proposes_no_more_than_the_pool_still_has(self, world, opened, sources):
        assert opened.try_fail().status == 200
        Inquiry(world, opened.travel, [{"smId": sources[0], "smNum": "7"}, {"smId": sources[1]}])
        blacklist(world.c)
        proposed = world.buyer.get("project/reopening", projectId=opened.id)
        assert proposed["productList"] == [{"productId": opened.lines[0], "smNum": "3"}]
        assert proposed["barredSupplierIds"] == [world.c.supplier_id]

    def test_not_under_seal(self, world, travel):
        assert "报价中" in Inquiry(world, travel).try_reopen([world.a]).refusal(409)

    def test_status_7_is_a_reselection_with_nobody_left(self, world, opened):
        def listed():
            return [world.buyer.ids("project", projectUnderWayStatus=status) for status in (6, 7)]

        opened.award((0, world.b, "10"))
        opened.reject(world.b)
        assert (opened.detail()["projectUnderWayStatus"], listed()) == (6, [[opened.id], []])
        opened.award((0, world.a, "10"))
        opened.reject(world.a)
        assert (opened.detail()["projectUnderWayStatus"], listed()) == (7, [[], [opened.id]])


class TestAcceptingAfterAll:
    @pytest.fixture
    def rejected(self, world, opened):
        opened.award((0, world.b, "10"))
        opened.reject(world.b)
        return opened

    def test_it_takes_the_quantity_back_from_the_buyers_draft(self, world, rejected):
        rejected.determine((0, world.a, "10"))
        last = result(world.b, rejected)["lastAwardId"]
        try_accept(world.b, rejected, lastAwardId=last).refusal(409)
        assert try_accept(world.b, rejected, lastAwardId=last, afterAll="true").status == 200
        assert (rejected.stage, rejected.detail(world.b)["isAccept"]) == ("ended", 3)
        assert [order["total"] for order in rejected.order()] == ["900.00"]
        assert [heard(each)[-1] for each in (world.buyer, world.a)] == ["已接受中标", "未中标"]

    def test_not_while_or_after_the_buyer_gives_it_to_another(self, world, rejected):
        reviews.review_by(world, world.reviewer, reviews.AWARD)
        rejected.award((0, world.a, "10"))
        assert "报价结束" in try_accept(world.b, rejected, afterAll="true").refusal(409)
        assert "acceptAgain" not in rejected.detail(world.b)["actions"]
        reviews.reject(world.reviewer)
        assert result(world.b, rejected)["canAcceptAgain"] and "acceptAgain" in rejected.detail(world.b)["actions"]
        assert rejected.try_announce(confirmFewBidders="true").status == 200
        reviews.agree(world.reviewer)
        try_accept(world.b, rejected).refusal(409)

    def test_not_once_the_project_has_failed_or_the_supplier_is_blacklisted(self, world, rejected):
        blacklist(world.b)
        try_accept(world.b, rejected).refusal(403)
        assert rejected.try_fail().status == 200
        assert "已流标" in try_accept(world.b, rejected).refusal(409)


def test_the_buyer_hears_once_of_an_overdue_answer_and_a_withdrawn_award_stays_withdrawn(world, travel, opened):
    opened.award((0, world.b, "10"))
    for wait in (DAY, SECOND, DAY):
        assert ("中标超时未答复" in heard(world.buyer)) == (from_now(-DAY - SECOND) > opened.deadline)
        travel(from_now(wait))
        run_worker()
    assert heard(world.buyer).count("中标超时未答复") == 1
    world.buyer.post("determineSupplier/withdraw", projectId=opened.id, supplierId=world.b.supplier_id)
    try_accept(world.b, opened).refusal(409)


def test_an_answer_is_not_called_overdue_until_it_can_be_withdrawn(world, travel, opened):
    opened.award((0, world.b, "10"), (1, world.a, "4"))
    opened.reject(world.b)
    travel(from_now(DAY / 2))
    opened.award((0, world.a, "10"))
    for wait, notices in ((DAY / 2 + SECOND, 0), (DAY, 1)):
        travel(from_now(wait))
        run_worker()
        assert heard(world.buyer).count("中标超时未答复") == notices


def test_a_scope_on_a_projects_parts_neither_silences_notices_nor_fails_what_it_hides(world, opened):
    scopes = [
        {"resource": participations.code, "type": 5, "condition": "quoteTime is null"},
        {"resource": project_lines.code, "type": 5, "condition": "smNum = 4"},
    ]
    assert opened.try_change_price(1, world.a).status == 200
    keys = ("project_view", "final_edit", "underwayP_clarify", "underwayP_quadraticRegression")
    opened.buyer = narrow = holder_of(role(*keys, scopes=scopes))
    narrow.post(
        "projectClarify/submit",
        {"projectId": opened.id, "clarifyName": "图纸", "clarification": "以此为准", "status": 2},
    )
    assert len(narrow.get("determineSupplier/detail", projectId=opened.id)["priceChanges"]) == 1
    assert opened.try_change_price(1, world.a, "45.00").status == 200
    opened.try_change_price(0, world.a).refusal(404)
    assert opened.try_fail_lines(1).status == 200
    assert opened.stage == "opened"
    opened.second_round()
    assert heard(world.b)[-2:] == ["项目澄清", "二次询价"]


def test_a_suppliers_list_asks_nothing_for_each_award_that_it_has_not_rejected(world, travel, opened):
    def queries():
        with counting_queries() as counted:
            world.a.records("project")
        return len(counted)

    opened.award((0, world.b, "10"))
    queries()
    before = queries()
    opened.reject(world.b)
    opened.award((0, world.a, "10"))
    assert queries() == before
