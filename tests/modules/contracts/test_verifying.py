import pytest

from tests.support.contracting import Deal, verify
from tests.support.signatures import annotate, plain_pdf, rewrite_page, updated


@pytest.fixture(scope="module")
def archived(signed):
    return signed.submitted().countersigned().archived()


def told(found):
    return found["verdict"], [
        (each["isIntact"], each["hasAdditions"], each["isSignature"]) for each in found["signatures"]
    ]


def test_a_party_learns_that_it_is_the_archived_contract_and_who_signed_when(world, archived):
    found = verify(world.a, archived.pdf()).data
    assert told(found) == ("archived", [(True, False, 1), (True, False, 2)])
    assert [(each["subject"], each["signerName"], each["recordedTime"]) for each in found["signatures"]] == [
        ("总公司", world.buyer.user.real_name, "2030-03-04 09:00:00"),
        ("甲字号五金", world.a.user.real_name, "2030-03-04 09:00:00"),
    ]
    assert (found["contractId"], found["digest"]) == (archived.id, archived.detail()["copies"][-1]["digest"])
    halfway = archived.pdf(copyId=archived.detail()["copies"][1]["id"])
    assert told(verify(world.a, halfway).data) == ("unfinished", [(True, False, 1)])


def test_a_changed_byte_is_caught(world, archived):
    pdf = bytearray(archived.pdf())
    pdf[pdf.index(b"FontFile")] ^= 1
    found = verify(world.a, bytes(pdf)).data
    assert (found["verdict"], found["contractId"]) == ("altered", archived.id)
    assert [(each["isIntact"], each["signerName"]) for each in found["signatures"]] == [(False, None)] * 2


@pytest.mark.parametrize("change", [None, rewrite_page, annotate])
def test_appended_content_is_caught(world, archived, change):
    pdf = updated(archived.pdf(), change) if change else archived.pdf() + b"\n% more"
    assert told(verify(world.a, pdf).data) == ("altered", [(True, True, 1), (True, True, 2)])


def test_a_swapped_file_is_caught(world, won, archived):
    other = Deal(won, world.b).signed()
    pdf = other.pdf()
    found = verify(world.buyer, pdf, id=archived.id).data
    assert (found["verdict"], found["contractId"]) == ("another", other.id)
    assert told(verify(world.a, plain_pdf(), id=archived.id).data) == ("altered", [])
    junk = verify(world.a, b"not a document").data
    assert (junk["verdict"], junk["problem"]) == ("unknown", "这不是 PDF 文件")
    assert other.try_edit().status == 200
    assert verify(world.buyer, pdf).data["verdict"] == "voided"
