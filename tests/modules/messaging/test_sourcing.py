"""What suppliers hear as a project goes on."""

import pytest

from core.lifecycle.tasks import huey
from modules.messaging import courier
from tests.support.calendar import DAY, SECOND, from_now
from tests.support.hearing import heard
from tests.support.inquiry import Inquiry, draft
from tests.support.world import person, role

INBOX = "blade-desk/notice"


def opened(world, travel):
    inquiry = Inquiry(world, travel, ["10", "10"], name="紧固件")
    inquiry.quote(world.a, "731.17", "731.17")
    inquiry.quote(world.b, "842.29", "842.29")
    return inquiry.close()


@pytest.fixture
def inquiry(world, travel):
    return opened(world, travel)


def test_the_invited_hear_on_publication_if_they_may_see_the_project(world, travel):
    storeman = person("storeman", role("purchaseorder_view", kind="supplier"), party=world.a.user.party)
    world.buyer.post("project/submit", draft([world.a, world.d]))
    assert heard(world.a) == []
    inquiry = Inquiry(world, travel, name="紧固件")
    [notice] = world.colleague_of_a.records(INBOX)
    assert (notice["title"], notice["link"]) == ("询价邀请：紧固件", f"/project/detail?id={inquiry.id}")
    assert "2030-03-05 09:00:00" in notice["content"]
    assert heard(world.d) == heard(storeman) == heard(world.buyer) == heard(world.foreign_supplier) == []


def test_a_result_and_an_order_are_told_with_no_price_and_no_rival(world, travel, mail_server, sms_provider):
    mail_server.enable(world.admin)
    sms_provider.enable(notice_template_id="1002")
    inquiry = opened(world, travel)
    inquiry.determine((0, world.a, "10"), (1, world.a, "10"))
    assert heard(world.a) == ["询价邀请"]
    inquiry.try_announce(confirmFewBidders="true")
    assert (heard(world.a), heard(world.b)) == (["询价邀请", "中标通知"], ["询价邀请"])
    inquiry.accept(world.a)
    [order] = inquiry.order()
    assert heard(world.a) == ["询价邀请", "中标通知", "新的采购订单"]
    assert (heard(world.b), heard(world.c)) == (["询价邀请", "未中标"], ["询价邀请"])
    assert world.a.records(INBOX)[0]["link"] == f"/purchaseorder/queryOrderDetail?id={order['id']}"

    courier.send_due()
    assert len(mail_server.messages) == len(sms_provider.sent) == 9 + len(heard(world.buyer))
    assert heard(world.buyer) == ["已开标", "已接受中标"]
    to_suppliers = [each for each in mail_server.messages if world.buyer.user.email not in each["To"]]
    mails = [(each["Subject"], each.get_content()) for each in to_suppliers]
    everything = str([mails, sms_provider.sent, *(each.records(INBOX) for each in (world.a, world.b, world.c))])
    assert [secret for secret in ("731.1", "842.2", "7311", "字号") if secret in everything] == []


def test_after_a_rejection_a_winner_hears_again_only_if_it_wins_more(world, travel):
    inquiry = Inquiry(world, travel, ["10", "10", "10"])
    suppliers = (world.a, world.b, world.c)
    for supplier in suppliers:
        inquiry.quote(supplier, "5", "5", "5")
    inquiry.close().award(*((line, supplier, "10") for line, supplier in enumerate(suppliers)))
    inquiry.reject(world.a)
    inquiry.award((0, world.b, "10"))
    inquiry.accept(world.b, world.c)
    assert [heard(each)[1:] for each in suppliers] == [["中标通知"], ["中标通知"] * 2, ["中标通知"]]


def test_a_withdrawn_award_and_a_failed_project_are_told_without_the_buyers_reason(world, travel, inquiry):
    inquiry.award((0, world.a, "10"))
    travel(from_now(DAY + SECOND))
    world.buyer.post("determineSupplier/withdraw", projectId=inquiry.id, supplierId=world.a.supplier_id)
    assert inquiry.try_fail().status == 200
    assert (heard(world.a)[1:], heard(world.b)[1:]) == (["中标通知", "中标已撤回"], ["项目流标"])
    assert "预算取消" not in str(world.b.records(INBOX))


def test_those_who_joined_hear_when_nobody_quoted(world, travel):
    Inquiry(world, travel, joined=[world.a]).close()
    assert (heard(world.a), heard(world.b)) == (["询价邀请", "项目流标"], ["询价邀请"])


def test_the_longest_name_that_a_tenant_can_allow_does_not_stop_a_project(world, travel, sms_provider):
    sms_provider.enable(notice_template_id="1002")
    world.admin.post("field-setting/override", {"resource": "project", "field": "name", "maxLength": 255})
    Inquiry(world, travel, name="长" * 255).won_by(world.a, "5").order()
    assert heard(world.a) == ["询价邀请", "中标通知", "新的采购订单"]
    assert max(len(each["title"]) for each in world.admin.records("blade-resource/delivery")) == 255


def test_a_queue_that_is_down_fails_no_order(
    world, travel, sms_provider, monkeypatch, django_capture_on_commit_callbacks
):
    def refuse(task):
        raise OSError

    sms_provider.enable(notice_template_id="1002")
    inquiry = Inquiry(world, travel).won_by(world.a, "5")
    monkeypatch.setattr(huey, "enqueue", refuse)
    with django_capture_on_commit_callbacks(execute=True) as woken:
        [order] = inquiry.order()
    assert woken
    courier.send_due()
    assert order["spoCode"] in str(sms_provider.sent)
