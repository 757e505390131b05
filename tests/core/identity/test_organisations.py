import random

from tests.support.database import nothing_written
from tests.support.inquiry import draft
from tests.support.trees import DEPT, department, misnumbered
from tests.support.world import holder_of


def add(caller, parent_id=None):
    return caller.post(f"{DEPT}/submit", department("新机构", parent_id))["id"]


def try_move(world, pk, parent_id):
    return world.admin.try_post(f"{DEPT}/submit", {"id": pk, "parentId": parent_id})


def test_the_tree_nests_and_follows_a_move(world):
    def names(nodes):
        return {node["deptName"]: names(node["children"] or []) for node in nodes}

    assert try_move(world, world.purchasing.pk, world.quality.pk).status == 200
    assert names(world.admin.get(f"{DEPT}/tree")) == {"总公司": {"质量部": {"采购部": {"采购一组": {}}}}}


def test_a_move_carries_the_department_scope_with_it(world):
    project = world.buyer2.post("project/submit", draft([world.a]))
    inspector = holder_of("purchaser", dept=world.quality)
    assert inspector.ids("project") == []
    assert try_move(world, world.team.pk, world.quality.pk).status == 200
    assert inspector.ids("project") == [project["id"]]
    assert world.admin.ids("blade-user", deptTreeId=world.quality.pk) == [world.buyer2.user.pk, inspector.user.pk]


def test_an_organisation_cannot_go_under_itself(world):
    with nothing_written():
        for parent in (world.purchasing, world.team):
            assert list(try_move(world, world.purchasing.pk, parent.pk).errors) == ["parentId"]


def test_a_company_needs_a_legal_person_and_a_bank(world):
    assert set(try_move(world, world.team.pk, None).errors) == {
        "legalPerson",
        "legalPersonTel",
        "bankAccount",
        "openingBank",
    }


def test_one_with_people_or_children_stays(world):
    parent = add(world.admin)
    add(world.admin, parent)
    with nothing_written():
        assert "下级" in world.admin.try_post(f"{DEPT}/remove", ids=parent).refusal(409)
        assert "用户" in world.admin.try_post(f"{DEPT}/remove", ids=world.team.pk).refusal(409)


def test_a_whole_branch_goes_at_once_whichever_was_made_first(world):
    oldest, middle = add(world.admin, world.quality.pk), add(world.admin, world.quality.pk)
    newest = add(world.admin, oldest)
    assert try_move(world, oldest, middle).status == 200
    world.admin.post(f"{DEPT}/remove", ids=f"{middle},{oldest},{newest}")
    assert misnumbered() == []


def test_random_adds_moves_and_removals_in_two_tenants_keep_the_numbering(world):
    chance, owned = random.Random(7), {world.admin: [], world.foreign_admin: []}
    for _ in range(80):
        admin, ids = chance.choice(list(owned.items()))
        parent, luck = chance.choice([None, *ids]), chance.random()
        if luck < 0.4 or not ids:
            ids.append(add(admin, parent))
        elif luck < 0.85:
            assert admin.try_post(f"{DEPT}/submit", {"id": chance.choice(ids), "parentId": parent}).status in (200, 400)
        elif admin.try_post(f"{DEPT}/remove", ids=(pk := chance.choice(ids))).status == 200:
            ids.remove(pk)
    assert misnumbered() == []
