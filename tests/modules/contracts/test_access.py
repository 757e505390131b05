"""Only the two parties and the reviewers can fetch a contract."""

from core.files.models import StoredFile
from tests.support import reviews
from tests.support.contracting import verify
from tests.support.world import holder_of, role

READS = ("detail", "pdf", "events", "history")


def reach(caller, deal):
    return {name for name in READS if caller.try_get(f"contract/{name}", id=deal.id).status == 200}


def test_it_opens_to_each_in_turn_and_to_nobody_else(world, signed):
    reviews.deploy(world.admin, "flow_6", reviews.levels(1))
    reviews.staff(world.admin, "flow_6", *[[world.reviewer]] * 3)
    assert reach(world.buyer, signed) == reach(world.manager, signed) == set(READS)
    assert reach(world.reviewer, signed) == reach(world.a, signed) == set()

    signed.submitted()
    assert reach(world.reviewer, signed) == {"detail", "pdf", "events"} and reach(world.a, signed) == set()
    assert world.reviewer.get("contract/detail", id=signed.id)["lineList"] == signed.detail()["lineList"]
    world.reviewer.try_get("contract/page").refusal(403)
    assert verify(world.a, signed.pdf()).data["verdict"] == "unknown"

    reviews.agree(world.reviewer)
    assert reach(world.a, signed) == reach(world.colleague_of_a, signed) == {"detail", "pdf"}
    assert not {"returnReason", "createUserName", "fileTplId"} & signed.detail(world.a).keys()
    for stranger in (world.b, world.c, world.buyer2, world.foreign_admin, world.foreign_supplier):
        assert reach(stranger, signed) == set() and stranger.ids("contract") == []
        assert stranger.try_get("contract/export").sheet.max_row == 1
    assert reach(world.anonymous, signed) == set()
    assert verify(world.b, signed.pdf()).data["contractCode"] is None


def test_its_files_are_no_uploads(world, signed):
    for pk in StoredFile._base_manager.values_list("pk", flat=True):
        world.buyer.download({"id": pk}).refusal(404)


def test_a_role_that_is_kept_from_its_prices_is_kept_from_its_pdf(world, signed):
    for hidden in (
        {"resource": "contract", "visible_fields": "title,contentPdfAddress,copies"},
        {"resource": "contractItem", "visible_fields": "smName"},
    ):
        reader = holder_of(role("contractView", scopes=[{"type": 1, **hidden}]))
        assert "无权查看的字段" in reader.try_get("contract/pdf", id=signed.id).refusal(403)
        assert signed.detail(reader)["copies"] == []
