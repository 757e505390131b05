import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher

from core.identity.models import Captcha, User
from core.parameters.models import Parameter
from core.site import settings as product_settings
from tests.support.calendar import DAY, HOUR, MINUTE, START
from tests.support.caller import Caller, md5
from tests.support.database import dump
from tests.support.signing_in import bearer_of, sign_in, try_change_password, try_grant, try_refresh, try_sign_in
from tests.support.world import ABROAD, PASSWORD

INFO = "blade-user/info"


def solved_captcha(world):
    image = world.anonymous.get("blade-auth/oauth/captcha")
    assert image["image"].startswith("data:image/png;base64,")
    return {"Captcha-Key": image["key"], "Captcha-Code": Captcha.objects.get(key=image["key"]).answer.lower()}


def fail(times, account="buyer", **options):
    return [try_sign_in(account, "wrong", **options) for _ in range(times)]


def test_a_token_works_under_either_header_and_only_its_hash_is_kept(world):
    tokens = try_sign_in("supplier_a")
    assert {"access_token", "refresh_token", "expires_in"} <= set(tokens.body)
    caller = bearer_of(tokens)
    info = caller.get(INFO)
    assert (info["supplierId"], info["supplierName"]) == (world.a.supplier_id, "甲字号五金")
    caller.headers = {"Authorization": f"Bearer {tokens.body['access_token']}"}
    assert caller.get(INFO) == info
    stored = str(dump())
    assert [each for each in (tokens.body["access_token"], tokens.body["refresh_token"]) if each in stored] == []


def test_an_account_belongs_to_its_tenant(world):
    assert sign_in("admin", tenant=ABROAD).get(INFO)["id"] == world.foreign_admin.user.pk
    try_sign_in("buyer", tenant=ABROAD).refusal(401)


def test_a_refusal_does_not_say_which_part_was_wrong(world):
    answers = [try_sign_in("buyer", "wrong"), try_sign_in("nobody"), try_sign_in("buyer", tenant="999999")]
    assert {answer.refusal(401) for answer in answers} == {"用户名或密码不正确"}


def test_the_digest_is_stored_under_argon2(world, settings):
    caller = sign_in("buyer")
    settings.PASSWORD_HASHERS = [*product_settings.PASSWORD_HASHERS, *settings.PASSWORD_HASHERS]
    assert try_change_password(caller, PASSWORD, "nine loud valves").status == 200
    assert User._base_manager.get(account="buyer").password.startswith("argon2$argon2id$")
    assert md5("nine loud valves") not in str(dump())
    assert try_sign_in("buyer", "nine loud valves").status == 200


def test_successes_are_never_throttled(world):
    assert {try_sign_in("buyer").status for _ in range(30)} == {200}


def test_three_failures_bring_a_captcha_that_is_good_once(world):
    assert [answer.body["data"]["captchaRequired"] for answer in fail(3)] == [False, False, True]
    assert "验证码" in try_sign_in("buyer").refusal(401)
    captcha = solved_captcha(world)
    assert "密码" in try_sign_in("buyer", "wrong", headers=captcha).refusal(401)
    assert "验证码" in try_sign_in("buyer", headers=captcha).refusal(401)
    assert try_sign_in("buyer", headers=solved_captcha(world)).status == 200
    assert try_sign_in("buyer").status == 200


def test_a_captcha_can_be_asked_for_always_and_goes_stale(world, travel, settings):
    settings.ALWAYS_CAPTCHA = True
    assert world.anonymous.get("blade-auth/options")["captchaRequired"]
    assert "验证码" in try_sign_in("buyer").refusal(401)
    stale = solved_captcha(world)
    travel(START + 5 * MINUTE)
    assert "验证码" in try_sign_in("buyer", headers=stale).refusal(401)
    assert try_sign_in("buyer", headers=solved_captcha(world)).status == 200


def test_a_parameter_asks_for_the_captcha_always(world):
    Parameter._base_manager.update_or_create(key="signin.alwaysCaptcha", defaults={"value": "true"})
    assert world.anonymous.get("blade-auth/options")["captchaRequired"]
    assert try_sign_in("buyer").body["data"] == {"captchaRequired": True}
    assert try_sign_in("buyer", headers=solved_captcha(world)).status == 200


def test_ten_failures_pause_that_address_for_a_while(world, travel):
    assert [answer.status for answer in fail(11)] == [401] * 10 + [429]
    try_sign_in("buyer", headers={**solved_captcha(world), "X-Forwarded-For": "192.0.2.9"}).refusal(429)
    assert try_sign_in("manager").status == 200
    travel(START + 15 * MINUTE)
    assert try_sign_in("buyer").status == 200


def test_a_stranger_cannot_lock_a_bidder_out(world):
    fail(11, "supplier_a", address="192.0.2.1")
    assert try_sign_in("supplier_a", headers=solved_captcha(world)).status == 200


def test_one_address_cannot_try_account_after_account(world):
    assert [try_sign_in(f"guess{n}").status for n in range(101)] == [401] * 100 + [429]


def test_a_refresh_token_is_good_once_and_outlives_its_access_token(world, travel):
    tokens = try_sign_in("buyer")
    Caller(token=tokens.body["refresh_token"]).try_get(INFO).refusal(401)
    try_grant(grant_type="refresh_token", refresh_token=tokens.body["access_token"]).refusal(401)
    travel(START + HOUR)
    bearer_of(tokens).try_get(INFO).refusal(401)
    renewed = try_refresh(tokens)
    assert bearer_of(renewed).get(INFO)["account"] == "buyer"
    try_refresh(tokens).refusal(401)
    travel(START + 8 * DAY)
    try_refresh(renewed).refusal(401)


def test_signing_out_ends_that_sign_in_alone(world):
    tokens, elsewhere = try_sign_in("buyer"), sign_in("buyer")
    bearer_of(tokens).post("blade-auth/oauth/logout")
    assert [bearer_of(tokens).try_get(INFO).status, try_refresh(tokens).status] == [401, 401]
    assert elsewhere.try_get(INFO).status == 200


@pytest.mark.parametrize("form", [{}, {"grant_type": "implicit"}, {"grant_type": "password", "username": "a\x00"}])
def test_a_malformed_grant_is_refused(world, form):
    try_grant(**form).refusal(400)


def test_the_browsers_cookie_is_hidden_from_scripts_and_needs_the_csrf_token(world):
    browser, claim = Caller(), {"username": "admin", "password": md5(PASSWORD)}

    def copy_csrf_cookie():
        browser.headers = {"X-CSRFToken": browser.client.cookies["xunbi_csrf"].value}

    browser.get("blade-auth/options")
    browser.try_post("blade-auth/session", claim).refusal(403)
    copy_csrf_cookie()
    assert browser.post("blade-auth/session", claim) is None
    cookie = browser.client.cookies["xunbi_session"]
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert browser.get(INFO)["account"] == "admin"
    Caller(token=cookie.value).try_get(INFO).refusal(401)

    browser.try_post("productType/submit", {"name": "旧令牌"}).refusal(403)
    copy_csrf_cookie()
    assert browser.try_post("productType/submit", {"name": "本站"}).status == 200
    browser.headers["Origin"] = "https://elsewhere.example"
    browser.try_post("productType/submit", {"name": "他站"}).refusal(403)

    copy_csrf_cookie()
    token = cookie.value
    browser.post("blade-auth/oauth/logout")
    browser.client.cookies["xunbi_session"] = token
    browser.try_get(INFO).refusal(401)


def test_a_hash_of_other_costs_still_signs_in_and_is_left_as_it_is(world, settings):
    settings.PASSWORD_HASHERS = product_settings.PASSWORD_HASHERS
    other = Argon2PasswordHasher()
    other.memory_cost, other.time_cost, other.parallelism = 64, 1, 8
    buyer, stored = User._base_manager.filter(account="buyer"), other.encode(md5(PASSWORD), other.salt())
    buyer.update(password=stored)
    assert (try_sign_in("buyer").status, try_sign_in("buyer", "wrong").status) == (200, 401)
    # As confirming it before signing a contract does.
    assert (buyer.get().check_password(md5(PASSWORD)), buyer.get().password) == (True, stored)
