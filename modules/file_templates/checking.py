"""Tries a template with the example contract, and says what is wrong with it or missing from it."""

from collections.abc import Iterator
from functools import lru_cache

from typing_extensions import TypedDict

from core.documents import producing
from core.documents.orders import Limits, Outcome
from core.kernel.text import listed, tr
from modules.file_templates import samples, vocabulary
from modules.file_templates.facts import SEAL_LABELS, TERMS, ContractKind

# The example has three lines. A template that needs more than this for them could never do a real contract.
TRIAL = Limits(cpu_seconds=20, seconds=60)
MOST_UNKNOWN = 30
EXPECTED = {
    "taxTotal": "模版中没有合同总价（taxTotal）",
    vocabulary.LINES: "模版中没有明细（lines），合同将不列出成交的物料和单价",
    "purchaser.name": "模版中没有甲方名称（purchaser.name）",
    "supplier.name": "模版中没有乙方名称（supplier.name）",
}


class TemplateFinding(TypedDict):
    message: str
    # The template's own text at that place, or "".
    near: str


class TemplateReport(TypedDict):
    # Any one of these keeps it from being saved.
    errors: list[TemplateFinding]
    warnings: list[TemplateFinding]
    # As they are typed.
    used: list[str]
    pages: int


@lru_cache(maxsize=4)
def trial(docx: bytes, kind: ContractKind) -> Outcome:
    """Kept, since an admin checks, previews and saves the same file in a row."""
    return producing.produce(docx, vocabulary.values_of(samples.example(kind)), vocabulary.names(kind), TRIAL)


def report(docx: bytes, kind: ContractKind) -> TemplateReport:
    outcome = trial(docx, kind)
    used = {use.name for use in outcome.uses}
    warnings = [_finding(producing.worded(note), note.near) for note in outcome.warnings]
    return {
        "errors": errors_of(outcome, kind),
        # A template that could not be read seems to lack everything.
        "warnings": warnings + ([] if outcome.faults else [*map(_finding, _omissions(outcome, used, kind))]),
        "used": [each.typed for each in vocabulary.placeholders(kind) if each.name in used],
        "pages": outcome.pages,
    }


def errors_of(outcome: Outcome, kind: ContractKind) -> list[TemplateFinding]:
    known = vocabulary.names(kind)
    unknown = list({use.name: use for use in outcome.uses if use.name not in known}.values())
    return [
        *(_finding(producing.worded(note), note.near) for note in outcome.faults),
        *(_finding(vocabulary.why_unknown(use, kind), use.near) for use in unknown[:MOST_UNKNOWN]),
    ]


def in_a_sentence(errors: list[TemplateFinding]) -> str:
    first = errors[0]
    told = tr("{message}（位于“{near}”）", **first) if first["near"] else first["message"]
    return tr("{summary}（共 {count} 处错误）", summary=told, count=len(errors)) if errors[1:] else told


def _omissions(outcome: Outcome, used: set[str], kind: ContractKind) -> Iterator[str]:
    yield from (tr(message) for name, message in EXPECTED.items() if name not in used)
    # An amount in capitals says nothing that its figure does not.
    if unused := [name for name in TERMS[kind] if name not in used and not name.endswith("Capitalized")]:
        yield tr(
            "起草时填写的这些条款不会出现在合同中：{names}",
            names=listed(tr(vocabulary.OF_TERMS[name]) for name in unused),
        )
    for label in SEAL_LABELS:
        if label not in outcome.wording:
            yield tr("模版中没有“{label}”字样，签章时需要手动选择盖章位置", label=label)


def _finding(message: str, near: str = "") -> TemplateFinding:
    return {"message": message, "near": near}
