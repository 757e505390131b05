from core.files.models import StoredFile
from core.identity.models import Organisation
from core.kernel.actor import as_system
from tests.support.caller import md5
from tests.support.signatures import pdfsig
from tests.support.world import BANK, CONTACT, HOME, holder_of


def test_poppler_confirms_both_signatures(world, deal, tmp_path):
    once = deal.signed().pdf()
    twice = deal.submitted().countersigned().archived().pdf(world.a)
    assert twice.startswith(once)
    assert pdfsig(twice, tmp_path) == [("总公司", True, False), ("甲字号五金", True, True)]
    signatures = [(each["makerName"], each["certificateSubject"]) for each in deal.detail()["copies"][1:]]
    assert signatures == [(world.buyer.user.real_name, "总公司"), (world.a.user.real_name, "甲字号五金")]


def test_a_refused_signature_leaves_it_as_it_was(world, deal):
    before = deal.detail()
    assert deal.try_sign(password=md5("a guess")).errors == {"password": "密码不正确"}
    assert deal.try_sign(page=None).errors == {"page": "请先在合同上放置印章"}
    assert "页" in deal.try_sign(page=99).refusal(400)
    assert "页" in deal.try_sign(x="1").refusal(400)
    assert deal.detail() == before and StoredFile._base_manager.count() == 1


def test_guessing_the_password_is_throttled(world, deal):
    assert {deal.try_sign(password=md5(f"guess {n}")).status for n in range(10)} == {400}
    deal.try_sign().refusal(429)


def test_a_seal_is_for_its_own_companys_people(world, deal):
    with as_system(HOME):
        branch = Organisation.objects.create(name="分公司", parent_id=world.company.pk, category=1, **CONTACT, **BANK)
    assert "不能使用它的印章" in deal.try_sign(holder_of("purchaserAdmin", dept=branch)).refusal(403)
    deal.signed().submitted()
    deal.try_sign(world.colleague_of_a).refusal(403)
    deal.try_sign(world.b).refusal(404)
    assert "待供应商签章" in deal.try_sign(world.root).refusal(409)


def test_an_edit_begun_before_the_signature_does_not_void_it(world, deal):
    version = deal.detail()["version"]
    assert "已被他人修改" in deal.signed().try_edit(version=version).refusal(409)
