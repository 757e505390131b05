"""Who takes part in a published project, and what the lists say of it."""

import pytest

from tests.support.inquiry import Inquiry
from tests.support.world import blacklist


def try_respond(supplier, inquiry, verb):
    return supplier.try_post(f"projectSupplier/{verb}", projectId=inquiry.id)


def test_an_invitation_is_answered_once_and_before_quoting(world, travel):
    inquiry = Inquiry(world, travel, joined=[])
    assert "先接受" in inquiry.try_quote(world.a, "1").refusal(409)
    assert [try_respond(world.a, inquiry, verb).status for verb in ("accept", "accept", "reject")] == [200, 409, 409]
    assert [try_respond(world.b, inquiry, verb).status for verb in ("reject", "accept")] == [200, 409]
    inquiry.try_quote(world.b, "1").refusal(409)
    inquiry.quote(world.colleague_of_a, "1")
    assert [each["responseStatus"] for each in inquiry.detail()["projectSupplierList"]] == ["ACCEPT", "REJECT", "NOT"]
    try_respond(world.c, inquiry.close(), "accept").refusal(409)


@pytest.mark.parametrize("procurement", [1, 3])
def test_an_open_call_is_for_any_supplier_of_the_tenant_until_it_closes(world, travel, procurement):
    inquiry = Inquiry(world, travel, invited=[world.a], procurementType=procurement)
    try_respond(world.foreign_supplier, inquiry, "accept").refusal(404)
    try_respond(world.d, inquiry, "reject").refusal(409)
    assert try_respond(world.d, inquiry, "accept").status == 200
    inquiry.quote(world.d, "1")
    assert world.b.ids("project") == [inquiry.id]
    inquiry.close()
    assert (world.b.ids("project"), world.d.ids("project")) == ([], [inquiry.id])


def test_a_blacklisted_supplier_can_back_out_but_not_go_on(world, travel):
    inquiry = Inquiry(world, travel, joined=[world.a])
    inquiry.quote(world.a, "1")
    blacklist(world.a)
    blacklist(world.b)
    assert "黑名单" in inquiry.try_quote(world.a, "2").refusal(403)
    assert [try_respond(world.b, inquiry, verb).status for verb in ("accept", "reject")] == [403, 200]
    assert world.a.try_post("productSupplierQuoted/withdraw", projectId=inquiry.id).status == 200


def test_the_lists_follow_the_stage(world, travel):
    def tabs():
        queries = {
            "unpublished": {"publishStatus": "false"},
            "ongoing": {"publishStatus": "true", "endStatus": "false"},
            "ended": {"endStatus": 1},
            "failed": {"endStatus": 2},
            "finished": {"endStatus": 3},
            "to order": {"hasUnordered": "true"},
        }
        return {tab: ids for tab, query in queries.items() if (ids := world.buyer.ids("project", **query))}

    saved = Inquiry(world, travel, joined=[], status=1).id
    won, deserted = Inquiry(world, travel), Inquiry(world, travel)
    assert tabs() == {"unpublished": [saved], "ongoing": [deserted.id, won.id]}
    won.won_by(world.a, "1")
    finished = {"unpublished": [saved], "ended": [won.id], "failed": [deserted.id], "finished": [deserted.id, won.id]}
    assert tabs() == {**finished, "to order": [won.id]}
    won.order()
    assert tabs() == finished
    assert [won.detail(each)["supplierEndStatus"] for each in (world.a, world.b)] == [1, 3]
