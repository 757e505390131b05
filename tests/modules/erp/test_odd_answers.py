"""Lists as ERPs really give them. Nothing may be missed under 同步成功, and what is all there must be read."""

import json

import pytest

from fixtures.demo.erp.books import Fault
from tests.support.erp import counts

EXPIRED = '{"code": 401, "msg": "登录已过期"}'


def answer_with(erp, monkeypatch, answer):
    """`answer` gives the status and body of a page of requisitions, from its number."""
    usual = erp.server.respond

    def respond(request):
        return (*answer(int(request.query["page"])), None) if request.path == "/requisitions" else usual(request)

    monkeypatch.setattr(erp.server, "respond", respond)


def test_a_token_that_expires_after_the_first_page_is_not_taken_for_the_end(erp, monkeypatch):
    first_page = [erp.put("Q1"), erp.put("Q2")]
    for status, total in ((200, None), (401, len(first_page)), (401, 0)):
        answers = iter([(200, json.dumps({"records": first_page, "total": total}))])
        with monkeypatch.context() as patch:
            answer_with(erp, patch, lambda _, rest=answers, then=(status, EXPIRED): next(rest, then))
            report = erp.sync()
        assert (report["state"], "登录已过期" in report["message"]) == ("failed", True), (status, total)


def test_a_page_beyond_the_last_may_be_refused_left_out_or_a_crash(erp, monkeypatch):
    page = json.dumps({"records": [erp.put("Q1")], "total": 1})
    for beyond in ((404, "{}"), (200, "{}"), (500, "<html>IndexOutOfBoundsException</html>")):
        with monkeypatch.context() as patch:
            answer_with(erp, patch, lambda number, beyond=beyond: (200, page) if number == 1 else beyond)
            assert erp.sync()["message"] == "同步成功!", beyond


def test_a_crash_after_a_full_page_is_not_taken_for_the_end(erp, monkeypatch):
    erp.map({"answer.pageSize": "1"})
    page = json.dumps({"records": [erp.put("Q1")], "total": 1})
    answer_with(erp, monkeypatch, lambda number: (200, page) if number == 1 else (500, "{}"))
    assert erp.sync()["state"] == "failed"


@pytest.mark.parametrize("beyond", [None, Fault.REFUSE])
def test_a_record_that_a_join_repeats_counts_as_often_as_in_the_total(erp, beyond):
    erp.books.people += [{"code": "P2", "name": "乙"}] * 2
    erp.books.requisitions = [erp.put("Q1")] * 2
    erp.books.plan("requisitions", None, beyond)
    report = erp.sync()
    assert (report["message"], counts(report), report["people"]) == ("同步成功!", {"added": 1}, 1)


def test_a_bare_line_break_in_a_note_is_read(erp, monkeypatch):
    page = json.dumps({"records": [erp.put("Q1", {"note": "甲\n乙"})]}).replace("\\n", "\n")
    answer_with(erp, monkeypatch, lambda number: (200, page if number == 1 else '{"records": []}'))
    erp.sync()
    assert [line["reqNote"] for line in erp.lines("Q1")] == ["甲\n乙"]
