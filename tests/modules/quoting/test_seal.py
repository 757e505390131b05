"""Until the deadline, what A quoted is nowhere that anyone but A can get."""

import logging

import pytest
from django.conf import settings

from modules.quoting.models import QuoteRevision
from tests.support.calendar import SECOND
from tests.support.caller import PDF, md5
from tests.support.database import dump, nothing_written
from tests.support.inquiry import Inquiry
from tests.support.signing_in import sign_in
from tests.support.sweep import places, sweep
from tests.support.world import built_in_role

# The price, an earlier one, what derives from it for a quantity of 3 at 13%, the note and the bid file.
FIGURES = ("4321.87", "4,321.87", "5432.19", "4883.71", "12965.61", "14651.14", "1685.5293")
SECRETS = (*FIGURES, "sealed-note", "sealed-content")
FILE_NAME = "sealed-name"


@pytest.fixture
def inquiry(world, travel, caplog):
    caplog.set_level(logging.DEBUG)
    inquiry = Inquiry(world, travel, ["3"])
    inquiry.quote(world.a, "5432.19")
    body = inquiry.quotation("4321.87", files=[world.a.upload(f"{FILE_NAME}.pdf", PDF + b"sealed-content")])
    body["productSupplierQuotedList"][0]["note"] = "sealed-note"
    world.a.post("productSupplierQuoted/submit", body)
    travel(inquiry.deadline - SECOND)
    return inquiry


@pytest.mark.parametrize(
    "who", ["root", "admin", "manager", "buyer", "reviewer", "b", "d", "foreign_admin", "anonymous"]
)
def test_no_answer_holds_it(world, inquiry, who):
    assert places(sweep(getattr(world, who)), *SECRETS, FILE_NAME) == []


def test_the_sweep_would_find_it(world, inquiry):
    after_signing_in_again = sweep(sign_in("supplier_a"))
    inquiry.close()
    for answers in (after_signing_in_again, sweep(world.buyer)):
        for secret in ("4321.87", "14651.14", "sealed-note", "sealed-content", FILE_NAME):
            assert places(answers, secret)
        assert places(answers, "5432.19") == []


def test_neither_the_database_nor_the_files_nor_the_log_hold_it(inquiry, caplog):
    stored = {str(path): path.read_bytes().decode("latin-1") for path in (settings.DATA_DIR / "files").rglob("*/*/*")}
    assert stored
    everything = {**{table: str(rows) for table, rows in dump().items()}, **stored}
    everything["log"] = " ".join(
        record.getMessage() for when in ("setup", "call") for record in caplog.get_records(when)
    )
    assert places(everything, *SECRETS) == []
    assert settings.SEAL_KEY not in str(everything)


def test_the_envelopes_length_tells_nothing_of_the_price(world, inquiry):
    inquiry.quote(world.b, "0.01")
    inquiry.quote(world.c, "99999999.99")
    assert len({len(revision.sealed) for revision in QuoteRevision._base_manager.all()}) == 1


def test_the_buyer_sees_who_has_responded_and_no_more(world, inquiry):
    assert [bool(each["quoteTime"]) for each in inquiry.detail()["projectSupplierList"]] == [True, False, False]
    with nothing_written():
        for path in ("productSupplierQuoted/comparison", "determineSupplier/detail"):
            assert "密封" in world.root.try_get(path, projectId=inquiry.id).refusal(403)
        # Trying an award must not tell a quoted line from a blank one, or a low price from a high one.
        assert len({inquiry.try_determine((0, each, "1"), note="").refusal(409) for each in (world.a, world.b)}) == 1


def test_an_admin_gets_no_way_into_a_bidders_account(world, inquiry):
    as_a = {"supplierId": world.a.supplier_id, "roleId": [built_in_role("supplier").pk]}
    newcomer = {"account": "x", "realName": "新人", "phone": "13800000000", "email": "x@example.com", **as_a}
    reset = {"id": world.a.user.pk, "password": md5("known to the admin")}
    with nothing_written():
        for body in (reset, {**newcomer, "password": reset["password"]}, {"id": world.buyer2.user.pk, **as_a}):
            assert "尚未开标" in world.root.try_post("blade-user/submit", body).refusal(409)
    inquiry.close()
    assert world.root.try_post("blade-user/submit", reset).status == 200
