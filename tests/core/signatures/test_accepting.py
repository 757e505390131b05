"""What a signer with the right key could send back in place of a plain signature."""

import io

import pytest
from pyhanko.pdf_utils import generic
from pyhanko.pdf_utils.generic import pdf_name
from pyhanko.sign import fields

from core.signatures import accepting, signing
from core.signatures.facts import Fault
from core.signatures.updating import Update
from tests.core.signatures.parties import SELLER, prepare, sign
from tests.support.signatures import annotate, plain_pdf, rewrite_page, updated


def accept(parties, signed):
    return accepting.the_signature(parties.handed, signed, "Seller", parties.seller.certificate, None)


def test_the_plain_signature_is_accepted(parties):
    assert accept(parties, parties.twice).subject == SELLER


def with_other_reason(pdf):
    head, _, tail = pdf.rpartition(b"/Reason (")
    return head + b"/Reason (" + tail.replace(b"376", b"375", 1)


SWAPS = {
    "another PDF": (lambda p: sign(prepare(plain_pdf(), "Seller"), "Seller", p.seller), "不是平台交付"),
    "a changed byte": (lambda p: p.twice.replace(b"price 100", b"price 900"), "不是平台交付"),
    "a changed byte of the signature's own": (lambda p: with_other_reason(p.twice), "签名无效"),
    "unsigned": (lambda p: p.handed, "还没有签名"),
    "only annotated": (lambda p: updated(p.handed, annotate), "还没有签名"),
    "the other party's key": (lambda p: sign(p.handed, "Seller", p.buyer), "不是本方登记的证书"),
    "two signatures": (lambda p: sign(prepare(p.twice, "More"), "More", p.seller), "多了 2 个签名"),
    "another field": (lambda p: sign(prepare(p.handed, "More"), "More", p.seller), "不在指定的签章位置"),
    "bytes after": (lambda p: p.twice + b"price 900", "追加了内容"),
    "a page after": (lambda p: updated(p.twice, rewrite_page), "追加了内容"),
    "an annotation after": (lambda p: updated(p.twice, annotate), "追加了内容"),
    "a page before": (lambda p: sign(updated(p.handed, rewrite_page), "Seller", p.seller), "其他改动"),
    "cut short": (lambda p: p.twice[:-40], "还没有签名"),
    "junk": (lambda p: p.handed + b"startxref\n7\n%%EOF\n", "已损坏"),
    "too much": (lambda p: p.twice + bytes(300_000), "其他改动"),
}


@pytest.mark.parametrize("swap", SWAPS)
def test_anything_else_is_refused_with_its_cause(parties, swap):
    make, cause = SWAPS[swap]

    with pytest.raises(Fault, match=cause):
        accept(parties, make(parties))


def widget(update):
    return next(fields.enumerate_sig_fields(update, with_name="Seller"))[2].get_object()


def move(update):
    widget(update)["/Rect"] = generic.ArrayObject(map(generic.NumberObject, (0, 0, 595, 842)))


def redraw(update):
    appearance = widget(update)["/AP"].raw_get("/N")
    update.objects[0, appearance.idnum] = generic.StreamObject(stream_data=b"1 g 0 0 100 100 re f")


def hide_an_object(update):
    update.input_stream = io.BytesIO(update.input_stream.getvalue() + b"3 0 obj\n<< >>\nendobj\n")


def retitle(update):
    update.set_info(generic.DictionaryObject({pdf_name("/Title"): generic.pdf_string("Gift")}))


def leave_a_stray(update):
    update.add_object(generic.pdf_string("stray"))


@pytest.mark.parametrize("change", [rewrite_page, annotate, move, redraw, hide_an_object, retitle, leave_a_stray])
def test_a_change_inside_the_signed_revision_is_refused(parties, change, monkeypatch):
    class Changing(Update):
        def __init__(self, stream):
            super().__init__(stream)
            change(self)

    monkeypatch.setattr("core.signatures.updating.Update", Changing)
    signed = sign(parties.handed, "Seller", parties.seller)

    with pytest.raises(Fault, match="其他改动"):
        accept(parties, signed)


def test_a_weak_digest_is_refused(parties, monkeypatch):
    monkeypatch.setattr(signing, "DIGEST", "sha1")

    with pytest.raises(Fault, match="不安全的算法"):
        accept(parties, sign(parties.handed, "Seller", parties.seller))
