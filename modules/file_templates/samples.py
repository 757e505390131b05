"""The shipped templates, built from their outlines, and the fictional contract that any template is tried with."""

import re
import tomllib
from functools import cache
from typing import cast

from core.documents import outline
from core.site.environment import ROOT
from modules.file_templates.facts import TERMS, ContractFacts, ContractKind

FOLDER = ROOT / "fixtures" / "templates"
NAMES = {
    ContractKind.SERVICES: "技术服务合同（示例）",
    ContractKind.GOODS: "货物采购合同（无预付款，示例）",
    ContractKind.PREPAID_GOODS: "货物采购合同（有预付款，示例）",
}


@cache
def docx(code: str) -> bytes:
    return outline.to_docx(_text(code))


def example(kind: ContractKind) -> ContractFacts:
    facts = tomllib.loads((FOLDER / "example.toml").read_text("utf-8"))
    prepaid = facts.pop("prepaidTerms")
    terms = facts["terms"] | (prepaid if kind == ContractKind.PREPAID_GOODS else {})
    return cast(ContractFacts, facts | {"terms": {name: terms[name] for name in TERMS[kind]}})


def _text(name: str) -> str:
    source = (FOLDER / f"{name}.txt").read_text("utf-8").strip()
    return re.sub(r"(?m)^@include (\w+)$", lambda found: _text(f"parts/{found[1]}"), source)
