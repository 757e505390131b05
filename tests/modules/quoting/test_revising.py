"""A later submission changes what it says and nothing else, in the order of arrival."""

import pytest

from core.http.gateway import ARRIVAL
from tests.support.calendar import MINUTE, SECOND, START, wire
from tests.support.inquiry import Inquiry

LINES = "productSupplierQuotedList"


@pytest.fixture
def inquiry(world, travel):
    return Inquiry(world, travel, ["1", "1", "1"])


def first_line(quote):
    line = quote[LINES][0]
    return line["quoted"], line["invoiceQuoted"], line["includesTax"], line["invoiceRate"], line["note"]


@pytest.mark.parametrize(
    ("sent", "line"),
    [
        ({"quoted": "90"}, ("90.00", "92.70", False, "0.03", "现货")),
        ({"invoiceRate": "0.13"}, ("100.00", "113.00", False, "0.13", "现货")),
        ({"note": ""}, ("100.00", "103.00", False, "0.03", None)),
        ({}, ("100.00", "103.00", False, "0.03", "现货")),
    ],
)
def test_what_a_line_leaves_unsaid_is_kept(world, inquiry, sent, line):
    named = {"productId": inquiry.lines[0]}
    inquiry.quote(world.a, **{LINES: [{**named, "quoted": "100", "invoiceRate": "0.03", "note": "现货"}]})
    assert first_line(inquiry.quote(world.a, **{LINES: [{**named, **sent}]})) == line


def test_a_price_sent_blank_is_blanked(world, inquiry):
    inquiry.quote(world.a, "1", "2")
    inquiry.quote(world.a, "")
    assert inquiry.own_prices(world.a) == ["2.00"]


@pytest.mark.parametrize("typed", ["quoted", "invoiceQuoted"])
@pytest.mark.parametrize(
    ("edited", "line"), [("quoted", ("80.00", "90.40", False)), ("invoiceQuoted", ("70.80", "80.00", True))]
)
def test_in_a_quote_read_back_the_edited_price_counts(world, inquiry, typed, edited, line):
    [read] = inquiry.quote(world.a, "100.00", typed=typed)[LINES]
    assert first_line(inquiry.quote(world.a, **{LINES: [{**read, edited: "80.00"}]}))[:3] == line


def test_two_prices_must_agree(world, inquiry):
    def both(net, gross):
        return {LINES: [{"productId": inquiry.lines[0], "quoted": net, "invoiceQuoted": gross}]}

    assert list(inquiry.try_quote(world.a, **both("80", "100")).errors) == [f"{LINES}.0.invoiceQuoted"]
    # 88.50 before tax would be 100.01 with it, so it is the 100.00 that was typed.
    assert first_line(inquiry.quote(world.a, **both("88.50", "100.00")))[:3] == ("88.50", "100.00", True)


def test_a_submission_that_was_overtaken_in_the_queue_does_not_undo_the_later_one(world, travel, inquiry):
    travel(START + MINUTE)
    inquiry.quote(world.a, "80", None, "3", files=[world.a.upload("新.pdf")])
    earlier = inquiry.quotation("100", "2", files=[world.a.upload("旧.pdf")], clearList=inquiry.lines[2:])
    world.a.client.defaults[ARRIVAL] = START + SECOND
    try:
        quote = world.a.post("productSupplierQuoted/submit", earlier)
        assert [line["quoted"] for line in quote[LINES]] == ["80.00", "2.00", "3.00"]
        assert [file["originalName"] for file in quote["enclosure"]] == ["新.pdf"]
        assert quote["quoteTime"] == wire(START + MINUTE)
        world.a.client.defaults[ARRIVAL] = START + 2 * MINUTE - SECOND
        world.a.post("productSupplierQuoted/withdraw", projectId=inquiry.id)
        travel(START + 2 * MINUTE)
        world.a.client.defaults[ARRIVAL] = START + MINUTE + SECOND
        world.a.post("productSupplierQuoted/submit", inquiry.quotation("5"))
    finally:
        del world.a.client.defaults[ARRIVAL]
    assert inquiry.own_prices(world.a) == []


def test_a_clock_that_was_set_back_does_not_block_a_revision(world, travel, inquiry):
    travel(START + MINUTE)
    inquiry.quote(world.a, "100")
    travel(START)
    inquiry.quote(world.a, "80")
    assert inquiry.own_prices(world.a) == ["80.00"]
