"""A template and a contract's facts into a PDF."""

from core.documents import producing
from core.documents.orders import Limits
from core.files import services as files
from core.files.models import StoredFile
from core.kernel import actor
from core.kernel.errors import Conflict, Invalid
from core.kernel.text import tr
from modules.file_templates import checking, samples, vocabulary
from modules.file_templates.facts import ContractFacts, ContractKind
from modules.file_templates.models import FileTemplate


def kind_of(key: int) -> ContractKind:
    """An admin can add keys to the dictionary, but those have no terms."""
    if key not in ContractKind.values:
        raise Invalid(tr("模版类型只能是系统内置的三种之一"), field="fileTplType")
    return ContractKind(key)


def docx_of(template: FileTemplate) -> bytes:
    if template.is_sample:
        return samples.docx(template.sample)
    with actor.tenant_wide("whoever may use a template may have its file read for them"):
        return files.read(StoredFile.objects.get(pk=template.file[0]["id"]))


def to_pdf(template: FileTemplate, facts: ContractFacts) -> bytes:
    """Call it outside any transaction: it takes up to some seconds, and may wait for its turn."""
    kind = kind_of(template.kind)
    try:
        outcome = producing.produce(docx_of(template), vocabulary.values_of(facts), vocabulary.names(kind), Limits())
        if errors := checking.errors_of(outcome, kind):
            raise Conflict(checking.in_a_sentence(errors))
    except Conflict as refusal:
        told = tr("未能用模版“{name}”生成 PDF：{cause}", name=template.name, cause=refusal.message)
        raise Conflict(told) from None
    return outcome.pdf
