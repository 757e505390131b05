import pytest

from tests.support import reviews
from tests.support.calendar import DAY, HOUR, MINUTE, SECOND, from_now, wire
from tests.support.caller import PDF, PNG
from tests.support.hearing import heard
from tests.support.inquiry import Inquiry
from tests.support.sweep import places, sweep
from tests.support.world import blacklist


@pytest.fixture
def opened(world, travel):
    """C accepted the invitation, and did not quote."""
    inquiry = Inquiry(world, travel, ["10", "2"])
    inquiry.quote(world.a, "100.00", "50.00", rate="0.09")
    inquiry.quote(world.b, "110.00")
    return inquiry.close()


def withdraw(supplier, inquiry):
    return supplier.try_post("productSupplierQuoted/withdraw", projectId=inquiry.id)


def test_a_line_not_requoted_keeps_its_first_price_and_the_award_takes_the_second(world, opened):
    opened.second_round()
    own = opened.quote(world.a, "95.00", rate=None)
    shown = [
        (x["quoted"], x["invoiceRate"], x["isRequoted"], x["firstQuoted"]) for x in own["productSupplierQuotedList"]
    ]
    assert shown == [("95.00", "0.09", True, "100.00"), ("50.00", "0.09", False, "50.00")]
    assert own["totalQuoted"] == "1050.00"
    opened.quote(world.b, "1.00", "49.00")
    assert withdraw(world.b, opened).status == 200
    assert opened.own_prices(world.b) == ["110.00"]
    assert (opened.detail()["quotedCount"], opened.detail()["secondQuotedCount"]) == (2, 1)

    opened.close()
    assert (opened.stage, opened.detail()["secondQuotedStatus"]) == ("opened", 1)
    assert opened.prices() == [["95.00", "110.00"], ["50.00"]]
    assert opened.prices(quotedType=1) == [["100.00", "110.00"], ["50.00"]]
    assert opened.own_quote(world.a, quotedType=1)["totalQuoted"] == "1100.00"
    assert [bool(each["secondQuoteTime"]) for each in opened.comparison()["quotedSupplierList"]] == [True, False]
    opened.award((0, world.a, "10"), (1, world.a, "2"))
    opened.accept(world.a)
    assert [order["total"] for order in opened.order()] == ["1050.00"]
    assert heard(world.buyer)[:2] == ["已开标", "二次报价已开标"]


def test_only_first_round_bidders_quote_and_only_within_the_period(world, travel, opened):
    start, opened.round = from_now(HOUR), 2
    assert opened.try_second_round(start, start + HOUR).status == 200
    travel(start - SECOND)
    assert "开始" in opened.try_quote(world.a, "95.00").refusal(409)
    travel(start)
    assert "报价结束" in opened.try_quote(world.c, "95.00").refusal(409)
    assert [opened.detail(each)["secondQuotedStatus"] for each in (world.a, world.c)] == [1, 0]
    times = [(seen["secondStartTime"], seen["secondEndTime"]) for seen in map(opened.detail, (world.a, world.c))]
    assert times == [(wire(start), wire(start + HOUR)), (None, None)]
    world.c.try_get("project/page", secondEndTime_ge=wire(start)).refusal(400)
    assert world.buyer.ids("project", secondEndTime_ge=wire(start)) == [opened.id]
    assert [heard(each)[-1] for each in (world.a, world.c)] == ["二次询价", "询价邀请"]
    assert "第 2 轮" in opened.try_quote(world.a, "95.00", quotedType=1).refusal(409)
    assert "二次报价中" in opened.try_determine((0, world.a, "1")).refusal(409)
    blacklist(world.b)
    opened.try_quote(world.b, "95.00").refusal(403)
    travel(start + HOUR)
    assert "报价结束" in opened.try_quote(world.a, "95.00").refusal(409)
    assert opened.prices() == [["100.00", "110.00"], ["50.00"]]
    assert "只能进行一次" in opened.try_second_round(from_now(HOUR), from_now(DAY)).refusal(409)


@pytest.mark.parametrize(
    ("start", "end", "message"),
    [
        (None, HOUR, "请选择询价开始时间"),
        (HOUR, None, "请选择询价结束时间"),
        (-SECOND, HOUR, "询价开始时间必须大于当前时间"),
        (HOUR, -SECOND, "询价结束时间必须大于当前时间"),
        (HOUR, HOUR, "询价结束时间必须大于询价开始时间"),
        (HOUR, 30 * DAY, "询价结束时间必须小于送货时间"),
    ],
)
def test_bad_times(opened, start, end, message):
    assert message in opened.try_second_round(start and from_now(start), end and from_now(end)).refusal(400)
    assert opened.stage == "opened"


def test_it_can_be_moved_or_called_off_until_it_begins_and_then_only_extended(world, travel, opened):
    opened.determine((0, world.a, "10"))
    start = from_now(HOUR)
    assert opened.try_second_round(from_now(DAY), from_now(2 * DAY)).status == 200
    world.buyer.post("project/cancelSecondInquiry", id=opened.id)
    assert (opened.stage, opened.detail()["secondStartTime"]) == ("opened", None)
    assert world.buyer.get("determineSupplier/detail", projectId=opened.id)["determineSupplierList"] == []
    for end in (start + 2 * HOUR, start + HOUR, start + HOUR):
        assert opened.try_second_round(start, end).status == 200
    travel(start)
    assert "二次报价中" in world.buyer.try_post("project/cancelSecondInquiry", id=opened.id).refusal(409)
    assert "只能延后" in opened.try_second_round(start, start + MINUTE).refusal(400)
    assert "不能修改开始时间" in opened.try_second_round(start + MINUTE, start + DAY).refusal(400)
    assert opened.try_second_round(start, start + DAY).status == 200
    assert heard(world.a)[1:] == ["二次询价", "二次询价已取消", "二次询价", "二次询价时间调整", "二次询价时间调整"]


def test_there_is_none_once_a_winner_has_been_told(world, opened):
    opened.award((0, world.a, "10"))
    opened.reject(world.a)
    reviews.review_by(world, world.reviewer, reviews.AWARD)
    opened.award((0, world.b, "10"))
    reviews.reject(world.reviewer)
    assert "已经通知过中标结果" in opened.try_second_round(from_now(HOUR), from_now(DAY)).refusal(409)


def test_a_failed_line_takes_no_second_quote(world, opened):
    assert opened.try_fail_lines(1).status == 200
    opened.second_round()
    assert opened.own_prices(world.a) == ["100.00"]
    assert "已流标" in opened.try_quote(world.a, "95.00", "45.00").refusal(400)


def test_the_second_round_is_sealed_like_the_first(world, travel, opened):
    secrets = ("4321.87", "4,321.87", "4883.71", "43218.70", "sealed-note", "sealed-file", "sealed-photo")
    body = opened.second_round().quotation("4321.87", files=[world.a.upload("bid.pdf", PDF + b"sealed-file")])
    photo = world.a.upload("sample.png", PNG + b"sealed-photo")
    body["productSupplierQuotedList"][0] |= {"note": "sealed-note", "supplierSamplePhoto": [photo]}
    world.a.post("productSupplierQuoted/submit", body)
    travel(opened.deadline - SECOND)
    for who in (world.admin, world.b, world.colleague_of_a):
        assert places(sweep(who), *secrets) == []
    assert "密封" in world.buyer.try_get("productSupplierQuoted/comparison", projectId=opened.id).refusal(403)
    assert opened.prices(quotedType=1) == [["100.00", "110.00"], ["50.00"]]
    opened.try_change_price(0, world.a, "4321.87").refusal(409)

    [quote, _] = opened.close().comparison()["quotedList"][0]["quotes"]
    assert (quote["quoted"], quote["note"], quote["supplierSamplePhoto"][0]["id"]) == (
        "4321.87",
        "sealed-note",
        photo["id"],
    )
    viewers = (world.buyer, world.reviewer, world.colleague_of_a, world.b, world.buyer2)
    assert [who.download(photo).status for who in viewers] == [200, 200, 200, 404, 404]


def test_a_sample_photo_stays_until_it_is_replaced_and_must_be_the_suppliers_own(world, travel):
    inquiry, photo = Inquiry(world, travel), world.a.upload("sample.png", PNG)

    def send(supplier, photos):
        body = inquiry.quotation("10.00")
        body["productSupplierQuotedList"][0]["supplierSamplePhoto"] = photos
        return supplier.try_post("productSupplierQuoted/submit", body)

    def photos(quote):
        return [each["id"] for each in quote["productSupplierQuotedList"][0]["supplierSamplePhoto"]]

    assert "productSupplierQuotedList.0.supplierSamplePhoto" in send(world.b, [photo]).errors
    assert "jpg或者png" in send(world.a, [world.a.upload()]).refusal(400)
    assert photos(send(world.a, [photo]).data) == photos(inquiry.quote(world.a, "9.00")) == [photo["id"]]
    assert photos(send(world.a, []).data) == []
