import pytest

from tests.support.inquiry import Inquiry
from tests.support.reviews import (
    AWARD,
    BY_AMOUNT,
    agree,
    deploy,
    only_task,
    progress,
    reject,
    staff,
    submissions,
    tasks_of,
    try_agree,
    try_cancel,
)
from tests.support.world import blacklist

pytestmark = pytest.mark.usefixtures("award_flow")


def open_quantities(inquiry):
    return [
        line["openNum"] for line in inquiry.buyer.get("determineSupplier/detail", projectId=inquiry.id)["openLines"]
    ]


def won_by(supplier, inquiry):
    lines = supplier.get("determineSupplier/result", projectId=inquiry.id)["determineSupplierList"]
    return [(line["determineAmount"], line["status"]) for line in lines]


@pytest.mark.parametrize(("price", "count"), [("49999.99", 1), ("50000.00", 3)])
def test_the_amount_with_tax_decides_how_many_levels(world, panel, awarded, price, count):
    inquiry = awarded(price)
    for reviewer in (panel.first, panel.second, panel.third)[:count]:
        assert (inquiry.detail()["projectUnderWayStatus"], won_by(world.a, inquiry)) == (3, [])
        assert [len(tasks_of(each)) for each in (panel.first, panel.second, panel.third)].count(1) == 1
        agree(reviewer)
    assert (inquiry.stage, won_by(world.a, inquiry)) == ("awaiting_acceptance", [("1", "pending")])


def test_the_diagram_marks_the_way_so_far(world, panel, awarded):
    awarded()
    task = only_task(panel.first)

    def marks():
        view = world.buyer.get("blade-flow/process/diagram-view", processInstanceId=task["processInstanceId"])
        assert all(f'id="{element}"' in view["xml"] for element in view["passed"])
        return view["passed"], view["current"], view["stopped"]

    at_first, first_step, _ = marks()
    agree(panel.first)
    at_second, second_step, _ = marks()
    assert at_second[: len(at_first) + 1] == [*at_first, first_step]
    assert second_step not in (None, *at_second)
    reject(panel.second)
    assert marks() == (at_second, None, second_step)


def test_a_supplier_cannot_tell_a_review_or_its_rejection_from_comparing(world, panel, travel):
    inquiry = Inquiry(world, travel, invited=[world.a])
    inquiry.quote(world.a, "1")
    comparing = inquiry.close().detail(world.a)
    inquiry.award((0, world.a, "10"))
    task = only_task(panel.first)
    assert inquiry.detail(world.a) == comparing
    reject(panel.first)
    assert inquiry.detail(world.a) == comparing
    world.a.try_get("blade-flow/process/detail", processInstanceId=task["processInstanceId"]).refusal(404)
    world.a.try_get("blade-flow/process/business-detail", category=AWARD, businessId=inquiry.id).refusal(404)


def test_a_rejected_award_keeps_its_draft_and_starts_again_from_the_first_level(world, panel, awarded):
    inquiry = awarded()
    agree(panel.first)
    reject(panel.second)
    assert (inquiry.detail()["projectUnderWayStatus"], open_quantities(inquiry)) == (5, ["1"])
    assert inquiry.try_announce(confirmFewBidders="true").status == 200
    assert tasks_of(panel.second) == []
    agree(panel.first, panel.second, panel.third)
    assert won_by(world.a, inquiry) == [("1", "pending")]


def test_a_winner_blacklisted_under_review_does_not_win(world, panel, awarded):
    inquiry, task = awarded("1"), only_task(panel.first)
    blacklist(world.a)
    agree(panel.first)
    assert (inquiry.stage, won_by(world.a, inquiry)) == ("opened", [])
    assert progress(world.buyer, task)["history"][-1]["opinion"] == "“甲字号五金”已被列入黑名单，不能中标"


def test_only_the_slots_on_its_way_must_hold_someone_else(world, panel, awarded):
    staff(world.admin, AWARD, [panel.first], [panel.second], [world.manager])
    assert awarded("1", buyer=world.manager).stage == "award_review"
    with pytest.raises(AssertionError):
        awarded("60000", buyer=world.manager)
    [large] = world.manager.ids("project", stage="opened")
    refused = world.manager.try_post("determineSupplier/submit", projectId=large, confirmFewBidders="true")
    assert f"第 3 级审核人（三级审批）只有{world.manager.user.real_name}" in refused.refusal(409)


def test_whoever_rewrote_a_colleagues_draft_does_not_review_it(world, panel, travel):
    staff(world.admin, AWARD, [world.manager, panel.first], [panel.second], [panel.third])
    inquiry = Inquiry(world, travel)
    inquiry.quote(world.a, "1")
    inquiry.quote(world.b, "2")
    inquiry.close().determine((0, world.a, "10"))
    world.manager.post("determineSupplier/save", inquiry.determination((0, world.b, "10")))
    # The page saves again as it submits.
    inquiry.award((0, world.b, "10"))
    assert tasks_of(world.manager) == []
    try_agree(world.manager, only_task(panel.first)).refusal(403)


@pytest.mark.parametrize(
    ("condition", "is_met"),
    [
        ("amount == 1017 and amountBeforeTax == 900", True),
        ("bidderCount == 2 and winnerCount == 1 and lineCount == 1", True),
        ("projectType == 1 and procurementType == 2 and invoiceType == 3", True),
        ("isAboveLowest", True),
        ("isReselection", False),
    ],
)
def test_a_gateway_reads_each_fact(world, travel, condition, is_met):
    xml = BY_AMOUNT.replace("amount &gt;= 50000", condition).replace("amount >= 50000", condition)
    assert xml != BY_AMOUNT
    deploy(world.admin, AWARD, xml)
    inquiry = Inquiry(world, travel, invited=[world.a, world.b])
    inquiry.quote(world.a, "100")
    inquiry.quote(world.b, "99")
    inquiry.close().award((0, world.a, "9"))
    assert len(submissions(world.buyer, AWARD, inquiry.id)[0]["stepNames"]) == (3 if is_met else 1)


class TestReselection:
    @pytest.fixture
    def inquiry(self, world, panel, travel):
        """A and B won 6 and 4, A backed out, and the award of those 6 to C is under review."""
        inquiry = Inquiry(world, travel)
        for supplier in (world.a, world.b, world.c):
            inquiry.quote(supplier, "5000")
        inquiry.close().award((0, world.a, "6"), (0, world.b, "4"))
        agree(panel.first, panel.second, panel.third)
        inquiry.reject(world.a)
        inquiry.award((0, world.c, "6"))
        return inquiry

    def test_what_stands_counts_towards_the_amount(self, world, inquiry):
        assert len(submissions(world.buyer, AWARD, inquiry.id)[0]["stepNames"]) == 3

    @pytest.mark.parametrize(("ending", "stage"), [("reject", "award_rejected"), ("cancel", "reselecting")])
    def test_coming_back_reopens_just_what_was_open(self, world, panel, inquiry, ending, stage):
        if ending == "reject":
            reject(panel.first)
        else:
            assert try_cancel(world.admin, only_task(panel.first)).status == 200
        assert (inquiry.stage, open_quantities(inquiry)) == (stage, ["6"])
        inquiry.try_determine((0, world.c, "7")).refusal(400)

    def test_what_is_backed_out_of_under_review_is_still_open_after_it_passes(self, world, panel, inquiry):
        inquiry.reject(world.b)
        assert inquiry.stage == "award_review"
        agree(panel.first, panel.second, panel.third)
        assert (inquiry.stage, open_quantities(inquiry)) == ("reselecting", ["4"])
        assert won_by(world.c, inquiry) == [("6", "pending")]

    def test_and_after_it_is_rejected(self, world, panel, inquiry):
        inquiry.reject(world.b)
        reject(panel.first)
        assert open_quantities(inquiry) == ["10"]

    def test_an_earlier_winner_accepts_and_is_ordered_from_meanwhile(self, world, panel, inquiry):
        inquiry.accept(world.b)
        inquiry.order()
        assert ([order["total"] for order in inquiry.orders()], inquiry.stage) == (["20000.00"], "award_review")
        agree(panel.first, panel.second, panel.third)
        inquiry.accept(world.c)
        assert inquiry.stage == "ended"
