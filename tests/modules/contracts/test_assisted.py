"""The platform's side of signing with a local key. The tests play the assistant."""

import json
from importlib import import_module

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from core.identity.models import Credential, User
from core.kernel.actor import as_system
from core.logs.models import ApiLog
from core.signatures import confined, signing
from core.signatures.facts import TASK_HEADER
from modules.signing import managing
from modules.signing.models import Handover
from tests.core.signatures.parties import prepare
from tests.support.calendar import MINUTE, START
from tests.support.caller import Answer, Caller, md5
from tests.support.keys import Key
from tests.support.signatures import annotate, pdfsig, plain_pdf, updated
from tests.support.world import HOME, PASSWORD

BUYERS_KEY, SELLERS_KEY = Key("总公司"), Key("甲字号五金")


def in_this_process(function, *arguments):
    module, _, name = function.partition(".")
    return getattr(import_module(f"core.signatures.{module}"), name)(*arguments)


@pytest.fixture(autouse=True)
def local_keys(world, deal, monkeypatch):
    """A child process takes a second to start, so only the first test has them."""
    monkeypatch.setattr(confined, "call", in_this_process)
    with as_system(HOME):
        managing.register(world.company, BUYERS_KEY.der)
        managing.register(world.a.user.party, SELLERS_KEY.der)


class Assistant:
    """Holds the two URLs, and no sign-in."""

    def __init__(self, deal, signer=None):
        self.urls = (signer or deal.buyer).post("contract/assistant/begin", deal.signature())
        self.client = Caller().client

    def try_download(self):
        return Answer(self.client.get(self.urls["downloadUrl"]))

    def try_upload(self, pdf):
        return Answer(self.client.post(self.urls["uploadUrl"], {"file": SimpleUploadedFile("signed.pdf", pdf)}))

    def download(self):
        answer = self.try_download()
        self.task = json.loads(answer.response[TASK_HEADER])
        return answer.content

    def sign(self, pdf, key=BUYERS_KEY, **changes):
        words = {name: self.task[name] for name in ("field", "reason", "signer")} | changes
        return signing.sign(pdf, credentials=key.credentials, time=timezone.now(), **words)


def test_both_parties_sign_with_keys_of_their_own(world, deal, monkeypatch, tmp_path):
    assert "请用签章助手" in deal.try_sign().refusal(400)
    buyers = Assistant(deal)
    assert buyers.try_upload(buyers.sign(buyers.download())).status == 200
    sellers = Assistant(deal.submitted(), world.a)
    monkeypatch.undo()
    signed = sellers.sign(sellers.download(), SELLERS_KEY)

    assert sellers.try_upload(signed).status == 200

    detail = deal.detail()
    assert (detail["isSignature"], detail["copies"][-1]["makerName"]) == (2, world.a.user.real_name)
    assert deal.pdf() == signed
    assert pdfsig(signed, tmp_path) == [("总公司", True, False), ("甲字号五金", True, True)]
    assert sellers.task["parties"] == ["总公司", "甲字号五金"]
    assert (sellers.task["amount"], sellers.task["fingerprint"]) == (detail["taxTotalPrice"], SELLERS_KEY.fingerprint)
    assert [log.account for log in ApiLog._base_manager.filter(title="签章助手上传合同").order_by("pk")] == [
        "buyer",
        "supplier_a",
    ]


SWAPS = {
    "不是平台交付": lambda a, pdf: a.sign(prepare(plain_pdf(), a.task["field"])),
    "不是本方登记的证书": lambda a, pdf: a.sign(pdf, SELLERS_KEY),
    "多了 2 个签名": lambda a, pdf: a.sign(prepare(a.sign(pdf), "More"), field="More"),
    "追加了内容": lambda a, pdf: a.sign(pdf) + b"more",
    "其他改动": lambda a, pdf: a.sign(updated(pdf, annotate)),
}


@pytest.mark.parametrize("cause", SWAPS)
def test_a_swapped_upload_changes_nothing_and_spends_the_url(deal, cause):
    before, assistant = deal.detail(), Assistant(deal)
    pdf = assistant.download()

    assert cause in assistant.try_upload(SWAPS[cause](assistant, pdf)).refusal(400)

    assert "已用过" in assistant.try_upload(assistant.sign(pdf)).refusal(404)
    assert deal.detail() == before


def test_each_url_works_once_for_its_own_purpose_and_its_own_pdf(deal):
    earlier = Assistant(deal)
    signed_earlier = earlier.sign(earlier.download())
    assistant = Assistant(deal)
    download, upload = (url.partition("=")[2] for url in assistant.urls.values())

    assert not {download, upload} & set(Handover.objects.values_list("download", "upload").get())
    earlier.try_upload(signed_earlier).refusal(404)
    Caller().try_get("contract/assistant/download", token=upload).refusal(404)
    assert assistant.try_download().status == 200
    assistant.try_download().refusal(404)
    assert "不是平台交付" in assistant.try_upload(signed_earlier).refusal(400)


def signed_by_a_colleague(world, deal, travel):
    other = Assistant(deal, world.manager)
    assert other.try_upload(other.sign(other.download())).status == 200


def certificate_replaced(world, deal, travel):
    world.manager.post("signing/issue", {"deptId": world.company.pk, "password": md5(PASSWORD)})


ENDS = {
    "time": (404, lambda world, deal, travel: travel(START + 10 * MINUTE)),
    "signed out": (404, lambda world, deal, travel: Credential.objects.filter(user=world.buyer.user).delete()),
    "disabled": (401, lambda world, deal, travel: User._base_manager.filter(account="buyer").update(is_active=False)),
    "no role": (403, lambda world, deal, travel: User.roles.through.objects.filter(user=world.buyer.user).delete()),
    "deleted": (404, lambda world, deal, travel: deal.try_remove()),
    "edited": (409, lambda world, deal, travel: deal.try_edit(title="改过的合同")),
    "signed": (409, signed_by_a_colleague),
    "certificate": (409, certificate_replaced),
}


@pytest.mark.parametrize("end", ENDS)
def test_the_urls_die_with_what_they_rest_on(world, deal, travel, end):
    status, happen = ENDS[end]
    # Each has a sign-in of its own.
    waiting, ready = Assistant(deal, Caller(world.buyer.user)), Assistant(deal)
    signed = ready.sign(ready.download())

    happen(world, deal, travel)

    waiting.try_download().refusal(status)
    ready.try_upload(signed).refusal(status)


def test_only_a_confirmed_signer_gets_urls(world, deal):
    wrong = deal.signature(password=md5("a guess"))

    assert world.buyer.try_post("contract/assistant/begin", wrong).errors == {"password": "密码不正确"}
    for outsider in (world.a, world.buyer2):
        outsider.try_post("contract/assistant/begin", deal.signature()).refusal(404)
    assert not Handover.objects.exists()
