import io
import json

import pytest

from modules.quoting.models import QuoteRevision
from tests.support.calendar import MINUTE, SECOND, START, wire
from tests.support.caller import Answer
from tests.support.database import nothing_written
from tests.support.inquiry import Inquiry

SUBMIT, WITHDRAW = "productSupplierQuoted/submit", "productSupplierQuoted/withdraw"
LINES = "productSupplierQuotedList"


@pytest.fixture
def inquiry(world, travel):
    return Inquiry(world, travel, ["10", "2.5"])


def test_a_later_quote_keeps_the_lines_that_it_does_not_name(world, travel, inquiry):
    inquiry.quote(world.a, "1", "2")
    travel(START + MINUTE)
    assert inquiry.quote(world.a, None, "3")["quoteTime"] == wire(START + MINUTE)
    assert inquiry.own_prices(world.a) == ["1.00", "3.00"]
    inquiry.quote(world.a, clearList=inquiry.lines[:1])
    assert inquiry.own_prices(world.a) == ["3.00"]

    assert inquiry.detail()["quotedCount"] == 1
    grid = inquiry.close().comparison()
    assert [[quote["quoted"] for quote in line["quotes"]] for line in grid["quotedList"]] == [[], ["3.00"]]


def test_each_revision_is_kept_as_it_was(world, inquiry):
    inquiry.quote(world.a, "1")
    first = bytes(QuoteRevision._base_manager.get().sealed)
    inquiry.quote(world.a, "2")
    assert [bytes(each.sealed) == first for each in QuoteRevision._base_manager.order_by("number")] == [True, False]


@pytest.mark.parametrize("typed", ["quoted", "invoiceQuoted"])
def test_a_quote_can_be_sent_back_as_it_was_read(world, inquiry, typed):
    read = inquiry.quote(world.a, "100.00", "8.01", typed=typed, files=[world.a.upload()])
    again = inquiry.quote(world.a, **{LINES: read[LINES]})
    assert again == {**read, "revision": 2}


def test_a_stale_grid_overwrites_nothing(world, inquiry):
    inquiry.quote(world.a, "1", revision=0)
    inquiry.try_quote(world.a, "2", revision=0).refusal(409)
    assert inquiry.own_prices(world.a) == ["1.00"]


def test_a_withdrawn_quote_is_not_opened_and_can_be_made_again(world, inquiry):
    for supplier in (world.a, world.b):
        inquiry.quote(supplier, "1", "2")
        assert [supplier.try_post(WITHDRAW, projectId=inquiry.id).status for _ in range(2)] == [200, 409]
    inquiry.quote(world.b, None, "5")
    [bidder] = inquiry.close().comparison()["quotedSupplierList"]
    assert (bidder["supplierId"], bidder["quotedCount"]) == (world.b.supplier_id, 1)


@pytest.mark.parametrize("typed", ["quoted", "invoiceQuoted"])
def test_one_bad_price_leaves_the_live_quote_alone(world, inquiry, typed):
    inquiry.quote(world.a, "1", "2")
    for price in ("0", "-1", "1.001", "abc", "1000000000", True, []):
        assert "第 2 行：产品报价" in inquiry.try_quote(world.a, "9", price, typed=typed).errors[f"{LINES}.1.{typed}"]
    assert inquiry.own_prices(world.a) == ["1.00", "2.00"]


def test_lines_are_this_projects_and_named_once(world, travel, inquiry):
    [foreign], own = Inquiry(world, travel).lines, inquiry.lines[0]
    with nothing_written():
        for second in (foreign, own):
            rows = [{"productId": line, "quoted": "1"} for line in (own, second)]
            assert list(inquiry.try_quote(world.a, **{LINES: rows}).errors) == [f"{LINES}.1.productId"]
        assert list(inquiry.try_quote(world.a, "1", clearList=[foreign]).errors) == ["clearList.0"]
        inquiry.try_quote(world.a, "1", quotedType=2).refusal(409)


def test_a_first_quote_with_no_price_in_it_is_not_taken_for_one(world, inquiry):
    with nothing_written():
        assert list(inquiry.try_quote(world.a).errors) == [LINES]
        assert list(inquiry.try_quote(world.a, "1", typed="misspelt").errors) == [LINES]


@pytest.mark.parametrize(
    ("head", "sent", "rate"),
    [
        ({}, None, "0.13"),
        ({}, "0", "0"),
        ({}, "0.05", "0.05"),
        ({"invoiceType": 1}, "0.13", "0"),
        ({"projectInvoiceRateList": [{"invoiceRate": "0.03"}]}, None, "0.03"),
    ],
)
def test_the_rate_that_applies(world, travel, head, sent, rate):
    assert Inquiry(world, travel, **head).quote(world.a, "1", rate=sent)[LINES][0]["invoiceRate"] == rate


@pytest.mark.parametrize("rate", ["0.13", "3", "-0.03"])
def test_a_rate_that_the_project_does_not_take_is_refused(world, travel, rate):
    inquiry = Inquiry(world, travel, projectInvoiceRateList=[{"invoiceRate": "0.03"}, {"invoiceRate": "0.06"}])
    assert list(inquiry.try_quote(world.a, "1", rate=rate).errors) == [f"{LINES}.0.invoiceRate"]


@pytest.mark.parametrize("lateness", [0 * SECOND, SECOND], ids=["on the stroke", "a second late"])
def test_the_deadline_holds_with_the_worker_stopped(world, travel, inquiry, lateness):
    travel(inquiry.deadline - SECOND / 1000)
    inquiry.quote(world.a, "1")
    travel(inquiry.deadline + lateness)
    with nothing_written():
        assert "截止" in inquiry.try_quote(world.b, "1").refusal(409)
        inquiry.try_quote(world.a, "2").refusal(409)
        world.a.try_post(WITHDRAW, projectId=inquiry.id).refusal(409)
    assert inquiry.comparison()["quotedList"][0]["minQuoted"] == "1.00"


@pytest.mark.parametrize("claimed", ["application/json", "multipart/form-data; boundary=x"])
def test_a_quote_arrives_with_its_last_byte(world, inquiry, claimed):
    class SlowBody(io.BytesIO):
        def read(self, *size):
            inquiry.close()
            return super().read(*size)

    body = json.dumps(inquiry.quotation("1")).encode()
    slowly = {"wsgi.input": SlowBody(body), "headers": world.a.headers}
    assert "截止" in Answer(world.a.client.generic("POST", f"/api/{SUBMIT}", body, claimed, **slowly)).refusal(409)


def test_a_price_below_the_last_one_paid_is_kept(world, travel):
    Inquiry(world, travel).won_by(world.a, "50").order()
    [order] = Inquiry(world, travel).won_by(world.a, "45").order()
    assert order["total"] == "450.00"
