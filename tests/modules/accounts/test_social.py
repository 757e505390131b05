import logging
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest
from django.db.models import F

from core.identity.models import Tenant, User
from core.kernel import outbound
from modules.accounts.models import SocialLink, SocialProvider, Source
from tests.modules.accounts.browser import Browser
from tests.support.calendar import START
from tests.support.caller import Caller, md5
from tests.support.signing_in import try_change_password
from tests.support.social_providers import CLIENT_ID, CLIENT_SECRET
from tests.support.world import ABROAD, HOME, PASSWORD

PATH = "blade-system/social-provider"
SPENT = "本次授权已失效，或不是在这个浏览器中发起的，请重试"
pytestmark = pytest.mark.usefixtures("providers")


def try_configure(world, source="github", **changes):
    body = {"name": "示例应用", "source": source, "clientId": CLIENT_ID, "clientSecret": CLIENT_SECRET, "enabled": True}
    return world.root.try_post(f"{PATH}/submit", {**body, **changes})


def configure(world, source="github", **changes):
    return try_configure(world, source, **changes).data


def try_edit(world, provider, **changes):
    stored = world.root.get(f"{PATH}/detail", id=provider["id"])
    return world.root.try_post(f"{PATH}/submit", {"id": stored["id"], "version": stored["version"], **changes})


def consent(source, page):
    """What the provider sends the browser back with."""
    assert page["url"].startswith("http://127.0.0.1:")
    back = urlsplit(httpx.get(page["url"], verify=outbound.certificates()).headers["Location"])
    assert back.path == f"/oauth/redirect/{source}"
    return {"source": source, **dict(parse_qsl(back.query))}


def consent_to_link(caller, source="github"):
    return consent(source, caller.post("blade-user/social/authorize", {"source": source, "password": md5(PASSWORD)}))


def try_link(caller, source="github"):
    return caller.try_post("blade-user/social/link", consent_to_link(caller, source))


def consent_to_sign_in(browser, source="github", tenant=HOME):
    return consent(source, browser.post("blade-auth/social/authorize", {"source": source, "tenantId": tenant}))


def try_sign_in(browser, source="github", tenant=HOME):
    return browser.try_grant("social", "", **consent_to_sign_in(browser, source, tenant))


def links_of(caller):
    return caller.get("blade-user/social/list")["links"]


@pytest.fixture
def linked(world):
    """GitHub is configured, and the stand-in's person is linked to `buyer`."""
    provider = configure(world)
    assert try_link(world.buyer).status == 200
    return provider


@pytest.mark.parametrize("source", Source.values)
def test_each_provider_links_and_signs_in_its_own_person_alone(world, providers, source):
    configure(world, source)
    assert try_link(world.a, source).status == 200
    assert [(each["source"], each["nickname"], each["isLive"]) for each in links_of(world.a)] == [
        (source, "示例网友", True)
    ]

    browser, stranger = Browser(), Browser()
    providers.person = (1001, "改了名字")
    assert try_sign_in(browser, source).status == 200
    providers.person = (1002, "示例网友")
    assert "尚未绑定" in try_sign_in(stranger, source).refusal(401)
    assert (browser.who, stranger.who) == (world.a.user.pk, None)


@pytest.mark.parametrize("source", Source.values)
def test_each_providers_refusals_are_explained_without_the_secret(world, source, caplog):
    caplog.set_level(logging.DEBUG)
    provider, browser = configure(world, source), Browser()
    back = consent_to_sign_in(browser, source)
    assert "授权已过期或已使用" in browser.try_grant("social", **{**back, "code": "stale"}).refusal(400)

    assert try_edit(world, provider, clientSecret="mistyped-secret").status == 200
    assert "应用ID、密钥或回调地址不正确" in try_sign_in(browser, source).refusal(400)
    assert CLIENT_SECRET not in caplog.text
    assert "mistyped-secret" not in caplog.text


@pytest.mark.parametrize("answer", [(503, ""), (200, "<html>"), (200, "{}"), (200, '{"id": null}'), (200, "[1]")])
def test_an_answer_that_names_nobody_links_nobody(world, providers, answer):
    configure(world)
    providers.answers["api.github.com/user"] = answer
    assert try_link(world.buyer).refusal(400) == "暂时无法从GitHub取得账号信息，请稍后重试"
    assert links_of(world.buyer) == []


def test_a_qq_token_of_another_application_is_refused(world, providers):
    configure(world, "qq")
    providers.answers["graph.qq.com/oauth2.0/me"] = (200, 'callback( {"client_id":"9","openid":"AB"} );')
    assert "应用ID" in try_link(world.buyer, "qq").refusal(400)


def test_a_missing_nickname_does_not_stop_a_link(world, providers):
    configure(world, "wechat_open")
    providers.answers["api.weixin.qq.com/sns/userinfo"] = (200, '{"errcode":48001}')
    assert try_link(world.buyer, "wechat_open").status == 200
    assert links_of(world.buyer)[0]["nickname"] is None


def test_a_state_is_good_once(linked):
    browser = Browser()
    page = browser.post("blade-auth/social/authorize", {"source": "github"})
    first, second = consent("github", page), consent("github", page)
    assert browser.try_grant("social", **first).status == 200
    assert browser.try_grant("social", **second).refusal(400) == SPENT


def test_a_state_is_good_only_in_its_browser_for_its_provider_and_for_ten_minutes(world, linked, travel):
    configure(world, "gitee")
    browser, other = Browser(), Browser()
    back = consent_to_sign_in(browser)
    assert other.try_grant("social", **back).refusal(400) == SPENT
    consent_to_sign_in(other)
    assert other.try_grant("social", **back).refusal(400) == SPENT
    assert browser.try_grant("social", **{**back, "state": "0" * 48}).refusal(400) == SPENT
    assert browser.try_grant("social", **{**back, "source": "gitee"}).refusal(400) == SPENT
    assert browser.try_grant("social", source="github", code=back["code"]).status == 400
    travel(START + timedelta(minutes=10))
    assert browser.try_grant("social", **back).refusal(400) == SPENT
    travel(START + timedelta(minutes=9))
    assert browser.try_grant("social", **back).status == 200


def test_a_link_needs_the_password_and_a_trip_begun_with_it_by_that_user(world):
    configure(world)
    body = {"source": "github", "password": md5("a guess")}
    assert world.buyer.try_post("blade-user/social/authorize", body).errors == {"password": "密码不正确"}
    assert world.buyer.try_post("blade-user/social/link", consent_to_sign_in(world.buyer)).refusal(400) == SPENT

    back, next_at_the_browser = consent_to_link(world.buyer), Caller(world.buyer2.user)
    next_at_the_browser.client = world.buyer.client
    assert next_at_the_browser.try_post("blade-user/social/link", back).refusal(400) == SPENT
    assert not SocialLink.objects.exists()


def test_an_identity_opens_one_account_in_each_tenant(world, linked):
    assert "已绑定其他账号" in try_link(world.buyer2).refusal(409)
    assert "尚未绑定租户 100001" in try_sign_in(Browser(), tenant=ABROAD).refusal(401)

    assert try_link(world.foreign_admin).status == 200
    home, abroad = Browser(), Browser()
    try_sign_in(home), try_sign_in(abroad, tenant=ABROAD)
    assert (home.who, abroad.who) == (world.buyer.user.pk, world.foreign_admin.user.pk)


def hand_over(caller):
    User._base_manager.filter(pk=caller.user.pk).update(handovers=F("handovers") + 1)


def test_a_link_ends_with_a_handover_and_can_be_made_again(world, linked):
    hand_over(world.buyer)
    assert "绑定随之失效" in try_sign_in(Browser()).refusal(401)
    assert [each["isLive"] for each in links_of(world.buyer)] == [False]

    assert try_link(world.buyer).status == 200
    assert [each["isLive"] for each in links_of(world.buyer)] == [True]
    assert try_sign_in(Browser()).status == 200


def test_a_link_ends_with_the_password_that_made_it(world, linked):
    assert try_change_password(world.buyer, PASSWORD, "eight loud valves").status == 200
    assert "绑定随之失效" in try_sign_in(Browser()).refusal(401)


def test_a_handover_during_the_trip_makes_no_link(world):
    configure(world)
    back = consent_to_link(world.a)
    hand_over(world.a)
    assert "请重新绑定" in world.a.try_post("blade-user/social/link", back).refusal(409)


def test_a_disabled_account_stays_out(world, linked):
    User._base_manager.filter(pk=world.buyer.user.pk).update(is_active=False)
    assert try_sign_in(Browser()).refusal(401) == "账号已停用，请联系管理员"


def test_only_its_owner_unlinks_and_that_ends_the_other_social_sign_ins(world, linked):
    here, elsewhere, pk = Browser(), Browser(), links_of(world.buyer)[0]["id"]
    try_sign_in(here), try_sign_in(elsewhere)
    assert world.root.try_post("blade-user/social/unlink", id=pk).status == 404
    assert elsewhere.who == world.buyer.user.pk

    here.post("blade-user/social/unlink", id=pk)
    assert (here.who, elsewhere.who, links_of(world.buyer)) == (world.buyer.user.pk, None, [])
    assert "尚未绑定" in try_sign_in(Browser()).refusal(401)


def test_a_provider_is_offered_only_while_enabled(world, linked):
    browser = Browser()
    assert browser.get("blade-auth/ways")["social"] == ["github"]
    assert browser.try_post("blade-auth/social/authorize", {"source": "qq"}).refusal(400) == "QQ登录未启用"

    back = consent_to_sign_in(browser)
    assert try_edit(world, linked, enabled=False).status == 200
    assert browser.get("blade-auth/ways")["social"] == []
    assert browser.try_grant("social", **back).refusal(400) == "GitHub登录未启用"
    assert [each["isOffered"] for each in links_of(world.buyer)] == [False]


def test_a_domain_has_its_own_applications_and_its_own_tenant(world, linked):
    Tenant._base_manager.filter(code=ABROAD).update(domain="buy.example.com")
    configure(world, "qq", domain="Buy.Example.com")
    there = Browser("buy.example.com")
    assert Browser().get("blade-auth/ways")["social"] == ["github"]
    assert there.get("blade-auth/ways")["social"] == ["github", "qq"]
    assert "尚未绑定租户 100001" in try_sign_in(there, tenant="").refusal(401)

    configure(world, clientId="own", domain="buy.example.com")
    assert "client_id=own&" in there.post("blade-auth/social/authorize", {"source": "github"})["url"]


def test_one_application_is_enabled_for_a_provider_and_domain(world):
    configure(world)
    assert try_configure(world).errors == {"source": "该登录平台在这个域名下已启用“示例应用”，请先将其停用"}
    assert try_configure(world, enabled=False).status == 200


def test_the_secret_is_sealed_and_never_returned(world):
    provider = configure(world)
    assert CLIENT_SECRET not in SocialProvider._base_manager.get().client_secret
    for call in ("detail", "page", "history"):
        assert CLIENT_SECRET not in str(world.root.get(f"{PATH}/{call}", id=provider["id"]))


def test_a_linked_application_is_neither_deleted_nor_swapped(world, linked):
    assert world.root.get(f"{PATH}/detail", id=linked["id"])["linkCount"] == 1
    assert "已被 1 个账号绑定" in world.root.try_post(f"{PATH}/remove", ids=linked["id"]).refusal(409)
    assert "已有 1 个账号绑定" in try_edit(world, linked, clientId="other", clientSecret="other").errors["clientId"]

    hand_over(world.buyer)
    world.root.post(f"{PATH}/remove", ids=linked["id"])
    assert links_of(world.buyer) == []
