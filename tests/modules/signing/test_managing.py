import base64
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from core.identity.models import Organisation
from core.kernel.actor import as_system
from core.kernel.errors import Invalid
from core.logs.models import ApiLog, UsualLog
from core.signatures import certificates
from modules.signing import identities, stamping
from modules.signing.models import Authority, SigningIdentity
from tests.core.signatures.test_scans import page, saved
from tests.support.calendar import DAY, START
from tests.support.caller import Answer, md5
from tests.support.keys import FILE_PASSWORD, Key
from tests.support.world import CONTACT, HOME, PASSWORD, holder_of, organisation

CONFIRMED = {"password": md5(PASSWORD)}


def upload(caller, change, content, **form):
    form = {"file": SimpleUploadedFile("file", content), **CONFIRMED, **form}
    return Answer(caller.client.post(f"/api/signing/{change}", form, headers=caller.headers))


def sign_as(party):
    with as_system(HOME):
        stamping.sign(b"", field="Seal", identity=identities.of(party), reason="", signer="")


def test_looking_makes_nothing_and_issuing_chains_to_the_root(world):
    assert world.a.get("signing/holders") == [{"deptId": None, "name": "甲字号五金"}]
    assert world.a.get("signing/identity")["certificate"] is None
    assert not SigningIdentity._base_manager.exists()

    fingerprints = set()
    for _ in range(2):
        world.a.post("signing/issue", CONFIRMED)
        fingerprints.add(world.a.get("signing/identity")["certificate"]["fingerprint"])

    certificate = bytes(SigningIdentity._base_manager.get().certificate)
    assert len(fingerprints) == UsualLog._base_manager.filter(name="signing.issued").count() == 2
    assert certificates.is_issued_by(certificate, world.reviewer.try_get("signing/authority").content)
    assert world.a.user.party.credit_code in certificates.summary(certificate).names
    assert Authority.objects.count() == 1


def test_each_side_reaches_only_its_own(world):
    with as_system(HOME):
        branch = Organisation.objects.create(name="分公司", parent_id=world.company.pk, category=1, **CONTACT)
    local_manager = holder_of("purchaserAdmin", dept=organisation("分公司采购部", branch))
    head_office = {"deptId": world.company.pk}

    assert [each["name"] for each in world.manager.get("signing/holders")] == ["总公司", "分公司"]
    assert local_manager.get("signing/holders") == [{"deptId": branch.pk, "name": "分公司"}]
    for caller in (local_manager, world.a, world.foreign_admin):
        caller.try_get("signing/identity", **head_office).refusal(404)
        caller.try_post("signing/issue", head_office | CONFIRMED).refusal(404)
    world.admin.try_get("signing/identity", deptId=world.purchasing.pk).refusal(404)
    assert world.root.try_get("signing/identity", supplierId=world.a.supplier_id).errors == {"deptId": "请选择公司"}


@pytest.mark.parametrize("change", ["issue", "draw-seal", "upload-seal", "upload-key", "register"])
def test_a_change_needs_the_password(world, change):
    wrong = {"password": md5("wrong")}
    is_json = change in ("issue", "draw-seal")

    answer = world.a.try_post(f"signing/{change}", wrong) if is_json else upload(world.a, change, b"x", **wrong)

    assert answer.errors == {"password": "密码不正确"}
    assert not SigningIdentity._base_manager.exists()


def test_an_uploaded_seal_stays_until_it_is_given_up(world):
    company = {"deptId": world.company.pk}
    drawn = world.manager.get("signing/identity", **company)

    assert upload(world.manager, "upload-seal", saved(page(ink="blue")), **company).status == 200
    world.manager.post("signing/issue", company | CONFIRMED)
    shown = world.manager.get("signing/identity", **company)
    world.manager.post("signing/draw-seal", company | CONFIRMED)

    picture = Image.open(io.BytesIO(base64.b64decode(shown["seal"].partition(",")[2])))
    assert (shown["isSealDrawn"], picture.getpixel((250, 100))) == (False, (0, 0, 255, 255))
    assert world.manager.get("signing/identity", **company)["seal"] == drawn["seal"]


def test_an_uploaded_key_is_sealed_and_is_not_replaced_when_it_expires(world, travel):
    key = Key("041@甲字号五金@01", years=(2020, 2031))

    assert "密码不正确" in upload(world.a, "upload-key", key.p12(), filePassword="x").errors["file"]
    assert upload(world.a, "upload-key", key.p12(), filePassword=FILE_PASSWORD).status == 200

    identity = SigningIdentity._base_manager.get()
    logged = str([*UsualLog._base_manager.values(), *ApiLog._base_manager.values()])
    assert identities.credentials(identity).key == key.key_der
    assert key.key_der[40:60] not in bytes(identity.sealed_key)
    assert key.fingerprint in logged
    assert FILE_PASSWORD not in logged
    travel(START + 365 * DAY)
    shown = world.a.get("signing/identity")["certificate"]
    assert (shown["source"], shown["fingerprint"], shown["isExpired"]) == ("uploaded", key.fingerprint, True)
    with pytest.raises(Invalid, match="不在有效期内"):
        sign_as(world.a.user.party)


def test_registering_a_certificate_forgets_the_key(world):
    world.a.post("signing/issue", CONFIRMED)

    assert "属于“乙字号机电”" in upload(world.a, "register", Key("乙字号机电").pem).errors["file"]
    assert upload(world.a, "register", Key(world.a.user.party.credit_code).pem).status == 200

    assert world.a.get("signing/identity")["certificate"]["isLocal"]
    assert not SigningIdentity._base_manager.get().sealed_key
    with pytest.raises(Invalid, match="请用签章助手"):
        sign_as(world.a.user.party)
