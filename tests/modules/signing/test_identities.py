import pytest

from core.kernel.actor import as_system
from core.kernel.errors import Invalid
from modules.signing import checking, identities, stamping
from tests.support.calendar import DAY, HOUR, START
from tests.support.signatures import plain_pdf
from tests.support.world import HOME


@pytest.fixture(autouse=True)
def system(world):
    with as_system(HOME):
        yield


def signed_by(holder, pdf, field):
    identity = identities.of(holder)
    prepared = stamping.prepare(pdf, field=field, placement=stamping.Placement(1, 0.5, 0.5), identity=identity)
    return prepared, stamping.sign(prepared, field=field, identity=identity, reason="签署", signer="张三")


def test_a_first_signature_needs_no_set_up_and_outlives_its_certificate(world, travel):
    party = world.a.user.party
    _, once = signed_by(world.company, plain_pdf(), "Buyer")
    prepared, twice = signed_by(party, once, "Seller")
    accepted = checking.accept(prepared, twice, field="Seller", identity=identities.of(party))
    travel(START + 6 * 365 * DAY)
    renewed = identities.describe(identities.of(party))

    first, second = checking.read(twice).signatures

    assert (first.subject, first.time, first.is_sound, first.is_from_platform) == ("总公司", START, True, True)
    assert (second, second.subject, second.is_sound) == (accepted, "甲字号五金", True)
    assert not renewed["isExpired"]
    assert renewed["fingerprint"] != second.fingerprint


def test_a_new_name_gets_a_new_certificate_and_seal(world):
    company = type(world.company).objects.get(pk=world.company.pk)
    before = identities.of(company)
    assert identities.of(company).certificate == before.certificate

    company.name = "改名后的公司"
    after = identities.of(company)

    assert identities.describe(after)["subject"] == "改名后的公司"
    assert identities.seal_png(after) != identities.seal_png(before)


def test_a_signature_that_claims_another_time_is_refused(world, travel):
    prepared, signed = signed_by(world.company, plain_pdf(), "Buyer")
    travel(START + HOUR)

    with pytest.raises(Invalid, match="校准电脑的时钟"):
        checking.accept(prepared, signed, field="Buyer", identity=identities.of(world.company))


def test_junk_is_read_as_a_problem():
    assert checking.read(b"\0junk") == checking.Reading(problem="这不是 PDF 文件")
