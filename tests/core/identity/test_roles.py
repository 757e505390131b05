"""What a role gives, and who may give it."""

import pytest

from core.identity.models import ApiScope, Role, User
from core.kernel.actor import as_system
from tests.support.database import nothing_written
from tests.support.world import HOME, built_in_role, holder_of, role

USER_KEYS = ("user_view", "user_add", "user_edit", "user_delete")
OWN = {"resource": "product", "type": 2}


def try_give(giver, taker, *roles, **more):
    return giver.try_post("blade-user/submit", {"id": taker.user.pk, "roleId": [each.pk for each in roles], **more})


def permissions(caller):
    return caller.get("blade-user/info")["permissions"]


def close_path(path, *open_to):
    with as_system(HOME):
        ApiScope.objects.create(name="接口", code="api", path=path).roles.set(open_to)


def test_a_role_renamed_administrator_gains_nothing(world):
    before = permissions(world.buyer)
    Role._base_manager.filter(alias="administrator").update(alias="former")
    Role._base_manager.filter(alias="purchaserUser").update(name="administrator", alias="administrator")
    assert permissions(world.buyer) == before
    world.buyer.try_get("blade-user/page").refusal(403)


def test_a_grant_cannot_cross_between_staff_suppliers_and_platform(world):
    with as_system(HOME):
        world.a.user.roles.add(built_in_role("admin"), role("user_view", "final_view", kind="supplier"))
    assert {"user_view", "final_view"} & set(permissions(world.a)) == set()
    assert permissions(holder_of(role("dict_edit", "underWayS_quotedPrice"), "supplier")) == []
    assert list(try_give(world.root, world.b, built_in_role("admin")).errors) == ["roleId"]
    assert list(try_give(world.root, world.buyer, built_in_role("supplier")).errors) == ["roleId"]


def test_a_change_of_role_applies_to_the_next_request(world):
    assert try_give(world.admin, world.buyer, built_in_role("purchaser")).status == 200
    world.buyer.try_get("productLibrary/page").refusal(403)


def test_a_tenants_admin_cannot_make_or_touch_an_administrator(world):
    with nothing_written():
        try_give(world.admin, world.admin, built_in_role("administrator")).refusal(403)
        world.admin.try_post("blade-user/submit", {"id": world.root.user.pk, "password": "a" * 32}).refusal(403)
        world.admin.try_post("blade-user/remove", ids=world.root.user.pk).refusal(403)


def test_nobody_grants_keys_that_they_do_not_hold(world):
    clerk, taker = holder_of(role(*USER_KEYS, "home")), holder_of(dept=world.team)
    for greater in (built_in_role("admin"), role("home", "final_view")):
        try_give(clerk, taker, greater).refusal(403)
    clerk.try_post("blade-user/submit", {"id": world.manager.user.pk, "password": "a" * 32}).refusal(403)
    assert try_give(clerk, taker, role("home")).status == 200


@pytest.mark.parametrize(
    ("held", "wider"),
    [(OWN, []), (OWN, [{**OWN, "type": 1}]), ({**OWN, "visible_fields": "name"}, [OWN])],
    ids=["no rule", "more rows", "more columns"],
)
def test_nobody_grants_a_wider_data_scope_than_they_hold(world, held, wider):
    clerk = holder_of(role(*USER_KEYS, "productLibrary_view", scopes=[held]), dept=world.team)
    try_give(clerk, clerk, role("productLibrary_view", scopes=wider)).refusal(403)
    assert try_give(clerk, holder_of(dept=world.team), role("productLibrary_view", scopes=[held])).status == 200


def test_nobody_grants_an_api_scope_that_they_do_not_hold(world):
    clerk, exporter = holder_of(role(*USER_KEYS), dept=world.team), role("user_view")
    close_path("/blade-user/export", exporter)
    try_give(clerk, clerk, exporter).refusal(403)


def test_the_last_admin_stays(world):
    world.root.try_post("blade-user/remove", ids=world.root.user.pk).refusal(409)
    assert "最后一位" in try_give(world.root, world.root, built_in_role("admin")).refusal(409)
    assert User._base_manager.filter(roles__kind="administrator").count() == 1


@pytest.mark.parametrize("pattern", ["/supplier/list", "/api/supplier/page", "supplier/*", "/api/supplier/**"])
def test_an_api_scope_closes_a_path_to_all_but_its_roles_and_admins(world, pattern):
    close_path(pattern, built_in_role("purchaserAdmin"))
    for path in ("supplier/list", "supplier/page"):
        callers = (world.buyer, world.manager, world.admin, world.foreign_admin)
        assert [caller.try_get(path).status for caller in callers] == [403, 200, 200, 200]
    assert world.buyer.try_get("project/page").status == 200


def test_a_wide_api_scope_does_not_open_what_a_narrower_one_closes(world):
    close_path("/supplier/*", built_in_role("purchaserAdmin"), built_in_role("purchaser"))
    close_path("/supplier/export", built_in_role("purchaserAdmin"))
    assert [world.reviewer.try_get(f"supplier/{verb}").status for verb in ("page", "export")] == [200, 403]
    assert world.manager.try_get("supplier/export").status == 200


def test_an_api_scope_adds_no_key_and_never_traps_a_user(world):
    close_path("*", built_in_role("purchaser"))
    world.reviewer.try_get("blade-user/page").refusal(403)
    assert world.buyer.try_post("blade-auth/oauth/logout").status == 200


def test_menus_show_only_the_pages_that_are_held(world):
    def codes(nodes):
        return [code for node in nodes for code in (node["code"], *codes(node["children"]))]

    assert codes(holder_of(role("user_view", "final_add")).get("blade-system/menu/routes")) == ["system", "user_view"]
    assert "system" not in codes(world.a.get("blade-system/menu/routes"))
