from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry
from tests.support.world import blacklist

CHOICES = "determineSupplierList"


def test_a_line_can_be_split_but_never_beyond_the_demand(world, inquiry):
    inquiry.determine((0, world.a, "6"), (0, world.b, "4"))
    with nothing_written():
        over = inquiry.try_determine((0, world.a, "6"), (0, world.b, "4.0001"))
        assert "最多 4" in over.errors[f"{CHOICES}.1.determineAmount"]
        for quantity in ("0", "-1", None):
            assert list(inquiry.try_determine((0, world.a, quantity)).errors) == [f"{CHOICES}.0.determineAmount"]


def test_saving_again_replaces_the_draft_which_no_supplier_sees(world, inquiry):
    inquiry.determine((0, world.b, "10"))
    saved = inquiry.determine((0, world.a, "10"), (1, world.a, "2.5"))
    assert [each["supplierId"] for each in saved[CHOICES]] == [world.a.supplier_id] * 2
    assert (saved["totalQuoted"], saved["taxAmount"], saved["invoiceTotalQuoted"]) == ("1010.13", "131.32", "1141.45")
    assert world.a.get("determineSupplier/result", projectId=inquiry.id)[CHOICES] == []
    world.a.try_post("determineSupplier/accept", projectId=inquiry.id).refusal(409)


def test_an_award_needs_that_suppliers_quote_on_that_line(world, inquiry):
    for awards in (
        [(1, world.c, "1")],
        [(0, world.d, "1")],
        [(0, world.foreign_supplier, "1")],
        [(0, world.a, "1")] * 2,
    ):
        assert list(inquiry.try_determine(*awards).errors) == [f"{CHOICES}.{len(awards) - 1}.supplierId"]


def test_the_buyer_cannot_send_a_price_of_its_own(world, inquiry):
    body = inquiry.determination((0, world.a, "1"))
    body[CHOICES][0] |= {"quoted": "1.00", "invoiceQuoted": "1.00", "invoiceRate": "0"}
    assert world.buyer.post("determineSupplier/save", body)["invoiceTotalQuoted"] == "113.00"


def test_above_the_lowest_needs_a_note_on_the_chosen_basis(world, inquiry):
    def status(supplier, note="", **head):
        return inquiry.try_determine((0, supplier, "10"), note=note, **head).status

    assert "备注" in inquiry.try_determine((0, world.b, "10"), note=" ").errors[f"{CHOICES}.0.note"]
    assert [status(world.a), status(world.b, "交期短")] == [200, 200]
    assert [status(world.a, isRate=1), status(world.b, isRate=1)] == [400, 200]


def test_a_blacklisted_bidder_neither_wins_nor_sets_the_lowest(world, inquiry):
    inquiry.determine((0, world.a, "10"))
    blacklist(world.a)
    assert "黑名单" in inquiry.try_announce().refusal(400)
    assert inquiry.try_determine((0, world.b, "10"), note="").status == 200


def test_a_stale_determination_is_neither_saved_nor_submitted(world, inquiry):
    assert inquiry.determine((0, world.a, "10"), version=0)["version"] == 1
    with nothing_written():
        inquiry.try_determine((0, world.b, "10"), version=0).refusal(409)
        inquiry.try_announce(version=0).refusal(409)


def test_submitting_needs_a_winner_and_happens_once(world, inquiry):
    inquiry.try_announce().refusal(400)
    inquiry.determine((0, world.a, "10"))
    assert [inquiry.try_announce().status for _ in range(2)] == [200, 409]
    assert inquiry.detail()["projectUnderWayStatus"] == 4
    inquiry.try_determine((0, world.b, "10")).refusal(409)
    inquiry.try_fail().refusal(409)


def test_a_blacklisted_bidder_does_not_make_up_the_three(world, travel):
    inquiry = Inquiry(world, travel)
    for supplier in (world.a, world.b, world.c):
        inquiry.quote(supplier, "1")
    inquiry.close().determine((0, world.a, "10"))
    assert inquiry.detail()["hasFewBidders"] is False
    blacklist(world.c)
    assert inquiry.detail()["hasFewBidders"] is True
    assert inquiry.try_announce().refusal(409) == "报价企业不足3家，是否要继续比价？"


def test_fewer_than_three_bidders_must_be_confirmed(world, travel):
    inquiry = Inquiry(world, travel)
    for supplier in (world.a, world.a, world.a, world.b):
        inquiry.quote(supplier, "1")
    inquiry.close().determine((0, world.a, "10"))
    with nothing_written():
        assert inquiry.try_announce().refusal(409) == "报价企业不足3家，是否要继续比价？"
        inquiry.try_announce(confirmFewBidders="false").refusal(409)
    assert inquiry.try_announce(confirmFewBidders="true").status == 200


def test_failing_needs_a_reason_and_is_final(world, inquiry):
    inquiry.determine((0, world.a, "10"))
    assert world.buyer.try_post("project/fail", {"id": inquiry.id}).errors == {"endReason": "请填写流标原因"}
    assert inquiry.try_fail().status == 200
    project = inquiry.detail()
    assert (project["endStatus"], project["endReason"], project["projectUnderWayStatus"]) == (2, "预算取消", None)
    assert world.buyer.get("determineSupplier/detail", projectId=inquiry.id)[CHOICES] == []
    assert [inquiry.try_announce().status, inquiry.try_fail().status] == [409, 409]
