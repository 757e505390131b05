import pytest

from fixtures.install import issue_administrator_password
from tests.support.calendar import DAY, MINUTE, START
from tests.support.caller import md5
from tests.support.signing_in import sign_in, try_change_password, try_sign_in
from tests.support.world import PASSWORD

NEW = "nine loud valves"


def test_a_change_ends_the_other_sign_ins(world):
    here, elsewhere = sign_in("buyer"), sign_in("buyer")
    assert try_change_password(here, PASSWORD, NEW).status == 200
    assert [caller.try_get("project/page").status for caller in (here, elsewhere)] == [200, 401]
    assert [try_sign_in("buyer", password).status for password in (PASSWORD, NEW)] == [401, 200]


@pytest.mark.parametrize("common", ["123456", "password", "Password1", "woaini1314", "", "reviewer", PASSWORD])
def test_a_common_or_unchanged_password_is_refused(world, common):
    assert list(try_change_password(world.reviewer, PASSWORD, common).errors) == ["newPassword"]


def test_an_admin_cannot_set_a_common_password_and_setting_one_signs_the_user_out(world):
    def try_set(password):
        return world.admin.try_post("blade-user/submit", {"id": world.buyer.user.pk, "password": password})

    assert list(try_set(md5("123456")).errors) == list(try_set(md5("123456").upper()).errors) == ["password"]
    assert [try_set("").status, world.buyer.try_get("project/page").status] == [200, 200]
    assert [try_set(md5(NEW)).status, world.buyer.try_get("project/page").status] == [200, 401]


def test_a_change_needs_the_old_password_and_guesses_at_it_are_throttled(world):
    assert list(try_change_password(world.buyer, PASSWORD, NEW, "typo").errors) == ["newPassword1"]
    assert [try_change_password(world.buyer, "guess", NEW).status for _ in range(11)] == [400] * 10 + [429]


def test_an_issued_password_must_be_changed_first(world):
    issued = issue_administrator_password(only_if_first=False)
    admin = sign_in("admin", issued)
    assert admin.get("blade-user/info")["mustChangePassword"]
    refused = admin.try_get("blade-user/page")
    assert (refused.status, refused.body["data"]) == (403, {"mustChangePassword": True})
    assert try_change_password(admin, issued, NEW).status == 200
    assert admin.try_get("blade-user/page").status == 200


def test_an_issued_password_expires_with_whatever_it_opened(world, travel):
    issued = issue_administrator_password(only_if_first=False)
    travel(START + 7 * DAY - MINUTE)
    admin = sign_in("admin", issued)
    travel(START + 7 * DAY)
    assert "已过期" in try_sign_in("admin", issued).refusal(401)
    try_change_password(admin, issued, NEW).refusal(401)
