"""A supplier learns nothing of a rival, and an outsider nothing of the project."""

import pytest

from tests.support.caller import PDF
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry, typed_line
from tests.support.sweep import places, sweep

OF_B = ("乙字号", "supplier_b", "7654.32", "8649.38", "rival-file", "rival-content")
OF_THE_BUYER = ("private-note", "private-remark", "private-minutes")
OF_THE_PROJECT = ("private-project", "private-drawing", "螺栓0")


@pytest.fixture
def inquiry(world, travel):
    line = {**typed_line("10"), "buyerNote": "private-note"}
    drawing = world.buyer.upload("private-drawing.pdf")
    inquiry = Inquiry(world, travel, [line], invited=[world.a, world.b], name="private-project", enclosure=[drawing])
    inquiry.quote(world.a, "8000")
    inquiry.quote(world.b, "7654.32", files=[world.b.upload("rival-file.pdf", PDF + b"rival-content")])
    return inquiry


def split_award(world, inquiry):
    reasons = {"determineRemark": "private-remark", "determineEnclosure": [world.buyer.upload("private-minutes.pdf")]}
    inquiry.close().award((0, world.a, "4"), (0, world.b, "6"), note="乙字号更便宜", **reasons)


def test_no_answer_to_a_names_b_at_any_stage(world, inquiry):
    def leaks():
        return places(sweep(world.a), *OF_B, *OF_THE_BUYER, world.b.user.real_name + '"')

    assert leaks() == []
    split_award(world, inquiry)
    assert leaks() == []
    inquiry.accept(world.a, world.b)
    inquiry.order()
    assert leaks() == []
    of_admin = sweep(world.admin, but_for="blade-log/")
    assert [secret for secret in (*OF_B, *OF_THE_BUYER, *OF_THE_PROJECT) if not places(of_admin, secret)] == []


@pytest.mark.parametrize("answer", ["accept", "reject"])
def test_bs_answer_changes_nothing_that_a_can_see(world, inquiry, answer):
    split_award(world, inquiry)
    before = sweep(world.a)
    world.b.post(f"determineSupplier/{answer}", projectId=inquiry.id)
    after = sweep(world.a)
    assert [call for call in before if before[call] != after[call] and "export" not in call] == []


def test_a_supplier_cannot_probe_by_filter_or_sort(world, inquiry):
    for probe in ({"stage": "quoting"}, {"hasUnordered": 1}, {"createUser": 1}, {"openTime_ge": "2030-01-01"}):
        world.a.try_get("project/page", **probe).refusal(400)
    world.a.try_get("project/page", ascs="updateTime").refusal(400)
    assert not {
        "quotedCount",
        "contenderCount",
        "hasFewBidders",
        "supplierCount",
        "projectSupplierList",
        "version",
    } & set(inquiry.detail(world.a))


@pytest.mark.parametrize("who", ["c", "foreign_supplier", "foreign_admin", "buyer2"])
def test_an_outsider_gets_nothing_by_list_id_file_or_export(world, inquiry, who):
    split_award(world, inquiry)
    inquiry.accept(world.a, world.b)
    inquiry.order()
    assert places(sweep(getattr(world, who)), *OF_THE_PROJECT, *OF_THE_BUYER, "7654.32", "rival-file") == []


def test_an_outsider_can_do_nothing_to_it(world, inquiry):
    with nothing_written():
        inquiry.try_quote(world.c, "1").refusal(404)
        for path in ("projectSupplier/accept", "productSupplierQuoted/withdraw", "determineSupplier/accept"):
            world.c.try_post(path, projectId=inquiry.id).refusal(404)
    inquiry.close().determine((0, world.b, "1"))
    for inquiry.buyer in (world.buyer2, world.foreign_admin):
        with nothing_written():
            answers = [inquiry.try_determine(), inquiry.try_announce(), inquiry.try_fail(), inquiry.try_order()]
        assert {answer.status for answer in answers} == {404}
