import textwrap

import pytest

from fixtures.demo.erp.books import Fault
from modules.erp.adapters import ncc_crypto
from tests.support.database import dump
from tests.support.erp import CONNECTION, SECRET, both_protocols, counts, form

ncc = pytest.mark.parametrize("protocol", ["ncc"])


def trial(admin, pk):
    return [(step["isPassed"], step["message"]) for step in admin.post(f"{CONNECTION}/test", id=pk)]


def test_signatures_and_ciphers_agree_with_javas():
    """The right values are OpenJDK 17's: SHA1PRNG, AES/CTR/NoPadding and AES."""
    signature = "d5a539647cd9d9bbcb456821ae06908a6355f0e75c4398c295bc40d00c26312a"
    assert ncc_crypto.sign("app采购", "KEY", is_salted=True) == signature
    key, body = "MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=", '{"vmemo":"采购订单"}'
    for is_old, sealed in (
        (False, "hsQW5dqI5HJaT2yuE2UXaQQNaVaShV0h"),
        (True, "d+P+Jkr8EYNtJoGWroZ9XiaBHsfcDn8MbIz3Z9k727Q="),
    ):
        assert ncc_crypto.wrap(body, "L1", key, is_old=is_old) == sealed
        assert ncc_crypto.unwrap(sealed, "L1", key, is_old=is_old) == body


@ncc
def test_each_way_of_signing_and_each_security_level(world, erp):
    erp.put("Q1")
    erp.map({"paths.categories": "", "paths.people": ""})
    side = erp.server.ncc
    for signing, side.is_old, side.salts_calls in (("salted", 0, 1), ("saltedToken", 0, 0), ("plain", 1, 0)):
        for side.level in ("L0", "L1", "L2", "L3", "L4"):
            erp.change(signing=signing, security=side.level)
            assert trial(world.admin, erp.id) == [(True, "读到 1 条")], (signing, side.level)
    erp.change(security="L0")
    assert trial(world.admin, erp.id) == [(False, "ERP 拒绝了请求：请求体无法解析")]


@ncc
def test_a_token_is_kept_until_it_is_refused(erp, monkeypatch):
    erp.put("Q1")
    erp.sync()
    tokens, page = erp.server.ncc.tokens, erp.books.page
    assert len(tokens) == 1
    monkeypatch.setattr(erp.books, "page", lambda *asked: tokens.clear() or page(*asked))
    assert counts(erp.sync()) == {"unchanged": 1}


@both_protocols
def test_a_wrong_secret_is_named_as_the_cause_and_never_repeated(world, erp):
    erp.change(secret="wrong-heron-77")
    [(is_passed, message)] = trial(world.admin, erp.id)
    assert not is_passed
    assert message.endswith(("凭据无效：Bearer ***", "应用密文不正确：***"))
    assert erp.sync()["state"] == "failed"
    assert [table for table, rows in dump().items() if "wrong-heron-77" in str(rows) or SECRET in str(rows)] == []


def test_a_trial_says_what_is_wrong(world, erp):
    erp.put("Q1")
    for settings, words in (
        ({"paths.requisitions": "/bills"}, "没有这个接口（HTTP 404）"),
        ({"answer.records": "rows"}, "没有列表“rows”"),
        ({"requisition.number": "no", "line.unit": "uom"}, "记录里没有这些字段，请检查接口映射：no、uom"),
    ):
        erp.map(settings)
        [(is_passed, message)] = trial(world.admin, erp.id)
        assert (is_passed, words in message) == (False, True), message
    erp.map({})
    erp.books.plan("categories", Fault.BUSY)
    assert [is_passed for is_passed, _ in trial(world.admin, erp.id)] == [True, False, True]
    assert world.manager.records("requisitionPurchase") == []


def test_only_the_operators_tenant_reaches_a_private_address_unasked(world, stand_in, settings):
    pk = world.foreign_admin.post(f"{CONNECTION}/submit", form(stand_in))["id"]
    assert trial(world.foreign_admin, pk)[0][0]
    settings.OUTBOUND_HOSTS = []
    stand_in.books.plan("requisitions", Fault.BUSY)
    [(_, message)] = trial(world.foreign_admin, pk)
    assert "XUNBI_OUTBOUND_HOSTS" in message
    assert stand_in.books.next_fault("requisitions") == Fault.BUSY, "it was called"
    world.admin.try_post(f"{CONNECTION}/test", id=pk).refusal(404)


def test_the_form_names_what_is_wrong(world, stand_in):
    for protocol, change in (
        ("json", {"address": "erp.example.com"}),
        ("json", {"address": "https://me:word@erp.example.com"}),
        ("json", {"address": "https://erp.example.com:70000"}),
        ("json", {"secret": "密 钥"}),
        ("ncc", {"publicKey": "AAAA"}),
        ("ncc", {"publicKey": "公钥"}),
        ("ncc", {"clientId": ""}),
    ):
        assert set(world.admin.try_post(f"{CONNECTION}/submit", form(stand_in, protocol, **change)).errors) == {*change}


def test_a_key_pasted_as_pem_works_and_a_new_address_needs_the_secret_again(world, stand_in):
    lines = ["-----BEGIN PUBLIC KEY-----", *textwrap.wrap(stand_in.ncc.public_key, 64), "-----END PUBLIC KEY-----"]
    saved = world.admin.post(f"{CONNECTION}/submit", form(stand_in, "ncc", publicKey="\r\n".join(lines)))
    assert trial(world.admin, saved["id"])[0][0]
    world.admin.post(f"{CONNECTION}/submit", {"id": saved["id"], "publicKey": saved["publicKey"], "remark": "改"})
    moved = {"id": saved["id"], "address": f"{stand_in.address}/other"}
    assert set(world.admin.try_post(f"{CONNECTION}/submit", moved).errors) == {"secret"}


def test_a_mapping_is_checked_and_a_stale_one_refused(world, erp):
    def save(settings, **more):
        return world.admin.try_post(f"{CONNECTION}/saveMapping", {"id": erp.id, "settings": settings, **more})

    for key, value in (
        ("paths.order", "//erp.example.com/orders"),
        ("paths.order", "/a/../b"),
        ("line.quantity", ""),
        ("line.name", ["a"]),
        ("answer.pageSize", "0"),
        ("order.fixed", '{"rate": 1.5}'),
        ("order.fixed", '{"number": "1"}'),
        ("order.note", "lines.note"),
        ("values.draft", "approved"),
    ):
        assert key in save({key: value}).errors
    assert "settings" in save({"no.such": "x"}).errors
    version = save({"line.name": "title"}).data["version"]
    save({}, version=version - 1).refusal(409)
    items = [item for group in world.admin.get(f"{CONNECTION}/mapping", id=erp.id)["groups"] for item in group["items"]]
    assert [(item["key"], item["value"]) for item in items if item["value"] != item["default"]] == [
        ("line.name", "title")
    ]


def test_another_installations_names_are_configuration(erp):
    erp.put("Q1", {"item": {"title": "垫圈"}}, state="Y", kind="ZC")
    erp.map(
        {
            "line.name": "item.title",
            "requisition.type": "kind",
            "values.approved": "Y，OK",
            "values.asset": "ZC",
            "order.note": "",
            "order.date": "head.day",
            "order.fixed": '{"head": {"source": "xunbi"}}',
        }
    )
    erp.sync()
    erp.pushed(erp.order_lines(*erp.negotiable("Q1")))
    [order] = erp.books.orders
    assert (order["head"], order["purchaseType"]) == ({"source": "xunbi", "day": "2030-03-04"}, 2)
    assert order["lines"][0]["name"] == "垫圈"
