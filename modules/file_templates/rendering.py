"""A template and a contract's facts into a PDF."""

import io

from core.documents import fonts
from core.files import services as files
from core.files.models import StoredFile
from core.kernel import actor
from core.kernel.errors import Conflict
from core.kernel.text import tr
from modules.file_templates import samples
from modules.file_templates.facts import ContractFacts
from modules.file_templates.models import FileTemplate


def docx_of(template: FileTemplate) -> bytes:
    if template.is_sample:
        return samples.docx(template.sample)
    with actor.tenant_wide("whoever may use a template may have its file read for them"):
        return files.read(StoredFile.objects.get(pk=template.file[0]["id"]))


def to_pdf(template: FileTemplate, facts: ContractFacts) -> bytes:
    """Call it outside any transaction: it takes from one second to a minute."""
    import office2pdf
    from docxtpl import DocxTemplate
    from jinja2.sandbox import SandboxedEnvironment

    document, filled = DocxTemplate(io.BytesIO(docx_of(template))), io.BytesIO()
    paths = [fonts.path(weight).parent for weight in (fonts.REGULAR, fonts.BOLD)]
    options = office2pdf.ConvertOptions(font_paths=paths, last_resort_font_family=fonts.FAMILY)
    try:
        document.render({**facts, **facts["terms"]}, SandboxedEnvironment(), autoescape=True)
        document.save(filled)
        return office2pdf.convert_bytes(filled.getvalue(), "docx", options).pdf
    except Exception as fault:
        raise Conflict(tr("未能生成 PDF：{cause}", cause=fault)) from fault
