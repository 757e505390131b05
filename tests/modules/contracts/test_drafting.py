import json
from decimal import Decimal

import pytest

from core.files.models import StoredFile
from core.kernel.errors import Conflict
from modules.contracts.models import Contract
from modules.file_templates import rendering
from modules.suppliers.models import Supplier
from tests.support.contracting import GOODS, PREPAID, SERVICES, Deal, contractors, form, text_of
from tests.support.inquiry import Inquiry
from tests.support.world import blacklist


def test_it_holds_the_award_to_the_fen_and_its_pdf_says_the_same(world, won, deal, tmp_path):
    contract = deal.detail()
    assert [
        (line["num"], line["taxUnitPrice"], line["total"], line["taxTotalPrice"]) for line in contract["lineList"]
    ] == [
        ("2.5", "4.58", "10.13", "11.45"),
        ("3", "8.01", "21.27", "24.03"),
    ]
    totals = ("total", "taxAmount", "taxTotalPrice")
    [order] = [each for each in won.order() if each["supplierId"] == world.a.supplier_id]
    assert [contract[name] for name in totals] == [order[name] for name in totals] == ["31.40", "4.08", "35.48"]
    assert contract["contractContent"]["paymentGoodsCapitalized"] == "叁拾伍元肆角捌分"
    assert (contract["status"], contract["isSignature"], contract["isArchive"]) == (1, 0, 0)
    assert (contract["contractCode"], contract["deptName"]) == ("HT2030030001", "总公司")

    text = text_of(deal.pdf(), tmp_path)
    for words in ("HT2030030001", "总公司", "甲字号五金", "螺栓1", "35.48", "叁拾伍元肆角捌分", "收货人甲"):
        assert words in text
    # Not 4.58, which is rounded and would not multiply to the amount.
    assert "2.54.05不含税13%11.45" in text and "38.01含税13%24.03" in text
    assert "乙字号" not in text and "4,321.87" not in text


def test_each_winner_has_one_contract(world, won, deal):
    assert contractors(won) == [world.b.supplier_id]
    assert contractors(won, contractId=deal.id) == [world.a.supplier_id]
    assert world.buyer.ids("project", needsContract=True) == [won.id]
    assert "已有合同" in world.buyer.try_post("contract/submit", form(won, world.a)).refusal(409)
    assert "没有已接受的中标" in world.buyer.try_post("contract/submit", form(won, world.c)).refusal(409)
    assert "不能修改" in deal.try_edit(supplierId=world.b.supplier_id).errors["supplierId"]
    assert "projectId" in world.buyer2.try_post("contract/submit", form(won, world.b)).errors

    blacklist(world.b)
    assert contractors(won) == world.buyer.ids("project", needsContract=True) == []
    assert "黑名单" in world.buyer.try_post("contract/submit", form(won, world.b)).refusal(409)


def test_deleting_frees_the_award_and_the_file(world, won, deal):
    assert deal.try_remove().status == 200
    assert contractors(won) == [world.a.supplier_id, world.b.supplier_id]
    assert not StoredFile._base_manager.exists()


def test_what_a_supplier_wins_later_joins_its_draft_or_else_gets_a_contract_of_its_own(world, travel):
    inquiry = Inquiry(world, travel, ["1", "1", "1"])
    for supplier in (world.a, world.b, world.c):
        inquiry.quote(supplier, "100.00", "100.00", "100.00")
    inquiry.close().award((0, world.a, "1"), (1, world.b, "1"), (2, world.c, "1"))
    assert contractors(inquiry) == []
    inquiry.accept(world.a)
    first = Deal(inquiry, world.a, earnestMoney="13.00")

    def passes_to_a(line, backing_out):
        inquiry.reject(backing_out)
        inquiry.award((line, world.a, "1"))
        inquiry.accept(world.a)

    passes_to_a(1, world.b)
    assert "请重新保存合同" in world.buyer.try_post("contract/submit", form(inquiry, world.a)).refusal(409)
    saved = first.try_edit().data
    assert [saved[name] for name in ("taxTotalPrice", "paymentGoods", "earnestMoney")] == ["226.00", "213.00", "13.00"]
    first.signed().submitted()
    passes_to_a(2, world.c)
    assert [line["smName"] for line in Deal(inquiry, world.a).detail()["lineList"]] == ["螺栓2"]


@pytest.mark.parametrize(
    ("terms", "changes", "wire", "message"),
    [
        (GOODS, {"title": "长" * 41}, "title", "合同标题不能超过40个字符"),
        (GOODS, {"contractCode": "HT2030030001"}, "contractCode", "合同编号已存在，请重新输入"),
        (GOODS, {"contractCode": "1" * 21}, "contractCode", "合同编号不能超过20个字符"),
        (GOODS, {"signatureResponseTime": 25}, "signatureResponseTime", "签章响应时限不在可选范围内"),
        (GOODS, {"fileTplCode": None}, "fileTplId", "请选择合同模版"),
        (GOODS, {"fileTplCode": "x"}, "fileTplCode", "没有编号为 x 的合同模版，或它不是所选的模版"),
        (GOODS, {"goodsAdress": ""}, "goodsAdress", "请输入交货地点"),
        (GOODS, {"wayInstall": 1}, "installDeadline", "请选择安装完成日期"),
        (GOODS, {"wayInstall": 2, "installDeadline": "2030-03-03"}, "installDeadline", "安装完成日期不能早于今天"),
        (GOODS, {"yfPhone": "12"}, "yfPhone", "请填写正确的联系方式"),
        (GOODS, {"earnestMoney": "1.001"}, "earnestMoney", "应为不小于0的数，最多保留小数点后两位"),
        (GOODS, {"earnestMoney": "4883.72"}, "earnestMoney", "验收款与质保金之和应等于合同金额 4,883.71 元"),
        (
            GOODS,
            {"earnestMoney": "1", "paymentGoods": "4882.70"},
            "paymentGoods",
            "验收款与质保金之和应等于合同金额 4,883.71 元",
        ),
        (GOODS, {"contractContent": "[1"}, "contractContent", "合同内容缺失或格式不正确"),
        (GOODS, {"contractContent": {"jfName": "另一人"}}, "jfName", "甲方收货人传了两个不同的值，请只保留一个"),
        (PREPAID, {"prepayPercent": "100.01"}, "prepayPercent", "不得超过100%，最多保留小数点后两位"),
        (PREPAID, {"prepayPercent": "29.99"}, "paymentGoodsPercent", "三项付款比例之和应为 100%，现为 99.99%"),
        (PREPAID, {"prepay": "1465.12"}, "prepay", "按比例计算应为 1,465.11 元"),
        (PREPAID, {"guaranteePeriod": 0}, "guaranteePeriod", "必须为正整数"),
        (SERVICES, {"serviceDeadline": "1.5"}, "serviceDeadline", "必须为正整数"),
        (SERVICES, {"clearingForm": None}, "clearingForm", "请输入验收款比例（%）"),
        (SERVICES, {"projectAbout": "长" * 301}, "projectAbout", "项目概况不能超过300个字符"),
    ],
)
def test_a_bad_value_is_named_and_nothing_is_written(world, won, deal, terms, changes, wire, message):
    assert world.buyer.try_post("contract/submit", form(won, world.b, terms, **changes)).errors == {wire: message}
    assert world.buyer.ids("contract") == [deal.id]


def test_the_terms_follow_the_template_and_may_come_as_one_text(world, won, deal, tmp_path):
    head = form(won, world.b, {"fileTplCode": PREPAID["fileTplCode"]}, title="A&B <{{ 7*7 }}>")
    saved = world.buyer.post("contract/submit", {**head, "contractContent": json.dumps(PREPAID)})
    shares = [saved[name] for name in ("prepay", "paymentGoods", "earnestMoney")]
    assert shares == ["1465.11", "3174.41", "244.19"] and sum(map(Decimal, shares)) == Decimal(saved["taxTotalPrice"])
    asked = {
        name: saved[name] for name in saved if name.endswith("Percent") or name in ("fileTplType", "taxTotalPrice")
    }
    assert [each["amount"] for each in world.buyer.get("contract/payments", **asked)["payments"]] == shares
    text = text_of(world.buyer.try_get("contract/pdf", id=saved["id"]).content, tmp_path)
    assert "A&B<{{7*7}}>" in text and "壹仟肆佰陆拾伍元壹角壹分" in text

    changed = world.buyer.post("contract/submit", {"id": saved["id"], **SERVICES})
    assert (changed["prepay"], changed["goodsAdress"], changed["contractContent"]["workplace"]) == (
        None,
        None,
        "一号厂区",
    )
    assert [copy["edition"] for copy in changed["copies"]] == [1]
    assert StoredFile._base_manager.count() == 2
    assert "已被他人修改" in world.buyer.try_post("contract/submit", saved).refusal(409)


def test_a_record_can_be_sent_back(world, deal):
    before = deal.detail()
    after = world.buyer.post("contract/submit", before)
    assert {name for name in before if before[name] != after[name]} <= {"version", "copies", "lineList"}


def test_a_failed_conversion_leaves_it_as_it_was(world, won, deal, monkeypatch):
    def fail(template, facts):
        raise Conflict("未能生成 PDF")

    monkeypatch.setattr(rendering, "to_pdf", fail)
    before = deal.signed().detail()
    assert deal.try_edit(title="改过的标题").refusal(409) == "未能生成 PDF"
    assert world.buyer.try_post("contract/submit", form(won, world.b)).refusal(409) == "未能生成 PDF"
    assert deal.detail() == before and deal.events() == ["save", "sign"]
    assert (Contract._base_manager.count(), StoredFile._base_manager.count()) == (1, 2)


def test_a_pdf_that_went_out_of_date_while_it_was_made_is_made_again(world, deal, monkeypatch, tmp_path):
    convert = rendering.to_pdf

    def slowly(template, facts):
        Supplier._base_manager.filter(pk=world.a.supplier_id).update(bank_account="6200000000000009")
        return convert(template, facts)

    monkeypatch.setattr(rendering, "to_pdf", slowly)
    assert deal.try_edit().status == 200
    assert "6200000000000009" in text_of(deal.pdf(), tmp_path)
    assert StoredFile._base_manager.count() == 1
