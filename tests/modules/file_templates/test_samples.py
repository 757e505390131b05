"""Every tenant starts with the three samples, and they stay as its admins leave them."""

import re

import pytest

from fixtures.install import install
from modules.file_templates import rendering, samples, vocabulary
from modules.file_templates.facts import (
    SAMPLE_CODES,
    SEAL_LABELS,
    TERMS,
    ContractFacts,
    ContractKind,
    LineFacts,
    PartyFacts,
)
from modules.file_templates.models import FileTemplate
from tests.core.signatures.parties import Parties, prepare, sign
from tests.support.documents import pages_of, text_of
from tests.support.signatures import pdfsig
from tests.support.world import holder_of, role

PATH = "system/filetpl"


def choices(caller):
    return {each["fileTplCode"]: each for each in caller.get(f"{PATH}/tplList")}


def test_whoever_drafts_contracts_can_choose_among_their_tenants_samples(world):
    drafter = holder_of(role("contractAdd"))
    ours, theirs = choices(drafter), choices(world.foreign_admin)
    assert [(each["fileTplType"], code, each["isSample"]) for code, each in ours.items()] == [
        (kind, code, True) for kind, code in SAMPLE_CODES.items()
    ]
    assert list(theirs) == list(ours)
    assert not {each["id"] for each in ours.values()} & {each["id"] for each in theirs.values()}
    drafter.try_get(f"{PATH}/list").refusal(403)


def test_a_restart_undoes_neither_an_edit_nor_a_deletion(world):
    services, goods, _ = choices(world.root).values()
    world.root.post(f"{PATH}/submit", {"id": services["id"], "fileTplName": "改过的", "fileTplCode": "ours"})
    world.root.post(f"{PATH}/remove", ids=goods["id"])
    left = choices(world.root)
    install()
    assert choices(world.root) == left
    assert list(left) == ["ours", "goods_materials_prepay"]


def test_the_reference_has_every_fact():
    assert {*vocabulary.OF_CONTRACT, *vocabulary.PARTIES, "lines", "terms"} == set(ContractFacts.__annotations__)
    assert set(vocabulary.OF_PARTY) == set(PartyFacts.__annotations__)
    assert set(vocabulary.OF_LINE) == set(LineFacts.__annotations__)
    assert set(vocabulary.OF_TERMS) == {name for names in TERMS.values() for name in names}


@pytest.mark.parametrize("kind", ContractKind)
def test_a_sample_passes_its_check_and_prints_every_term(world, kind):
    report = world.root.get(f"{PATH}/check", fileTplType=kind.value)
    examples = {
        each["name"]: each["example"] for each in world.root.get(f"{PATH}/placeholders", fileTplType=kind.value)
    }
    pdf = world.root.try_get(f"{PATH}/preview", fileTplType=kind.value).response.content
    text = re.sub("第.页共.页|示例模版：正式使用前请交法务人员审核", "", text_of(pdf))

    assert (report["errors"], report["warnings"], report["pages"] in (2, 3)) == ([], [], True)
    assert set(TERMS[kind]) <= set(report["used"])
    assert [name for name in TERMS[kind] if examples[name].replace(" ", "") not in text] == []
    assert [text.count(words) for words in (*SEAL_LABELS, "第一条", "第九条")] == [1, 1, 1, 1]


def test_a_long_contract_keeps_its_rows_whole_and_can_be_signed_twice(tmp_path):
    facts = samples.example(kind := ContractKind.GOODS)
    facts["lines"] = [facts["lines"][0] | {"no": str(no), "code": f"WL{no}#"} for no in range(1, 201)]
    pdf = rendering.to_pdf(FileTemplate(kind=kind, sample=SAMPLE_CODES[kind]), facts)
    pages = ["".join(page).replace(" ", "") for page in pages_of(pdf)]

    assert re.findall(r"WL(\d+)#", "".join(pages)) == [str(no) for no in range(1, 201)]
    for number, page in enumerate(pages, 1):
        assert f"第{number}页共{len(pages)}页" in page.replace("\u3000", "")
        assert page.count("接入交换机") == page.count("#") == page.count("33,900.00")
        assert ("规格型号" in page) == ("#" in page)
    assert all(words in pages[-1] for words in (*SEAL_LABELS, "须经双方书面同意"))
    assert re.search(rb"/FontName /[A-Z]{6}\+NotoSerifSC-Regular", pdf) and len(pdf) < 500_000

    parties = Parties()
    for field, key in (("Buyer", parties.buyer), ("Seller", parties.seller)):
        pdf = sign(prepare(pdf, field, page=len(pages)), field, key)
    assert [is_valid for _, is_valid, _ in pdfsig(pdf, tmp_path)] == [True, True]
