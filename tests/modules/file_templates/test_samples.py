"""Every tenant starts with the three samples, and they stay as its admins leave them."""

from fixtures.install import install
from modules.file_templates.facts import SAMPLE_CODES
from tests.support.world import holder_of, role

PATH = "system/filetpl"


def choices(caller):
    return {each["fileTplCode"]: each for each in caller.get(f"{PATH}/tplList")}


def test_whoever_drafts_contracts_can_choose_among_their_tenants_samples(world):
    drafter = holder_of(role("contractAdd"))
    ours, theirs = choices(drafter), choices(world.foreign_admin)
    assert [(each["fileTplType"], code, each["isSample"]) for code, each in ours.items()] == [
        (kind, code, True) for kind, code in SAMPLE_CODES.items()
    ]
    assert list(theirs) == list(ours)
    assert not {each["id"] for each in ours.values()} & {each["id"] for each in theirs.values()}
    drafter.try_get(f"{PATH}/list").refusal(403)


def test_a_restart_undoes_neither_an_edit_nor_a_deletion(world):
    services, goods, _ = choices(world.root).values()
    world.root.post(f"{PATH}/submit", {"id": services["id"], "fileTplName": "改过的", "fileTplCode": "ours"})
    world.root.post(f"{PATH}/remove", ids=goods["id"])
    left = choices(world.root)
    install()
    assert choices(world.root) == left
    assert list(left) == ["ours", "goods_materials_prepay"]
