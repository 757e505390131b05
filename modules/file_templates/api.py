from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from ninja import File, Query, UploadedFile
from typing_extensions import TypedDict

from core.crud.lens import Lens, Record
from core.crud.schemas import form_schema, record_schema
from core.files import selectors as stored
from core.files import services as files
from core.files.schemas import Upload
from core.http import envelope
from core.http.access import any_of
from core.http.payload import Payload
from core.http.routes import Routes
from core.kernel import actor
from core.kernel.errors import Forbidden, Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import ANY_FILE, DOCX, LINK, PDF, WORD
from modules.file_templates import checking, rendering, samples, services, vocabulary
from modules.file_templates.facts import SAMPLE_CODES, ContractKind
from modules.file_templates.models import FileTemplate
from modules.file_templates.resources import PATH, file_templates

routes = Routes(PATH)
VIEWERS = any_of(*file_templates.view_keys)
EDITORS = any_of(file_templates.key("add"), file_templates.key("edit"))
form: Any = form_schema(file_templates)


class TemplateSource(Payload):
    """An upload, or else a saved template, or else the sample as it was shipped. A saved one knows its own type."""

    file_id: Annotated[int | None, kinds.Id("模版文件", required=False)] = None
    id: Annotated[int | None, kinds.Id("合同模版", required=False)] = None
    file_tpl_type: Annotated[int | None, kinds.Id("模版类型", required=False)] = None

    def read(self) -> tuple[str, bytes, ContractKind]:
        lens = Lens(file_templates)
        saved = None if self.id is None else lens.get(self.id)
        if (key := self.file_tpl_type or (saved.kind if saved else None)) is None:
            raise Invalid(tr("请输入模版类型"), field="fileTplType")
        kind = rendering.kind_of(key)
        if self.file_id is not None:
            actor.current().require(*EDITORS.keys)
            file = stored.readable_file(self.file_id)
            WORD.check(size=file.size, content_type=file.content_type)
            return file.name, files.read(file), kind
        if saved and "file" not in lens.fields:
            raise Forbidden(tr("抱歉，你无权执行此操作"))
        template = saved or FileTemplate(sample=SAMPLE_CODES[kind])
        return template.file_name, rendering.docx_of(template), kind


class OfTemplateType(Payload):
    file_tpl_type: Annotated[int, kinds.Id("模版类型")]


class TemplatePlaceholder(TypedDict):
    name: str
    group: str
    label: str
    example: str


class TemplateChoice(TypedDict):
    id: int
    fileTplName: str
    fileTplCode: str
    fileTplType: int
    isSample: bool


@routes.get("tplList", any_of(*file_templates.view_keys, "contractAdd", "contractUpdate"))
def choices() -> list[TemplateChoice]:
    """What a contract can be drafted from, by kind, with a tenant's own before the samples."""
    rows = sorted(FileTemplate.objects.all(), key=lambda row: (row.kind, row.is_sample, row.pk))
    return [
        {
            "id": row.pk,
            "fileTplName": row.name,
            "fileTplCode": row.code,
            "fileTplType": row.kind,
            "isSample": row.is_sample,
        }
        for row in rows
    ]


@routes.post("upload", EDITORS, atomic=False, largest_body=ANY_FILE.max_bytes)
def upload(request: HttpRequest, file: File[UploadedFile]) -> Upload:
    """As `put-file`, but it says why a file is not a usable .docx."""
    if len(request.FILES.getlist("file")) > 1:
        raise Invalid(tr("只能上传一个附件"), field="file")
    kept = services.store(file.name or "", file.read())
    return {"id": kept.pk, "link": LINK.format(id=kept.pk), "originalName": kept.name}


@routes.post("submit", EDITORS, atomic=False, gives=record_schema(file_templates))
def submit(body: form) -> Record:
    """The file is `file`, or the link in `fileUrl`. One that `check` finds errors in is refused."""
    lens = Lens(file_templates)
    return lens.detail(services.save(lens, body.sent()).pk)


@routes.get("check", VIEWERS)
def check(query: Query[TemplateSource]) -> checking.TemplateReport:
    _, docx, kind = query.read()
    return checking.report(docx, kind)


@routes.get("preview", VIEWERS, download=True)
def preview(query: Query[TemplateSource]) -> HttpResponse:
    """The PDF of a fictional contract."""
    name, docx, kind = query.read()
    outcome = checking.trial(docx, kind)
    if errors := checking.errors_of(outcome, kind):
        raise Invalid(checking.in_a_sentence(errors))
    return envelope.download(outcome.pdf, f"{name.rpartition('.')[0] or name}.pdf", PDF, inline=True)


@routes.get("download", VIEWERS, download=True)
def download(query: Query[TemplateSource]) -> HttpResponse:
    name, docx, _ = query.read()
    return envelope.download(docx, name, DOCX)


@routes.get("placeholders", VIEWERS)
def placeholders(query: Query[OfTemplateType]) -> list[TemplatePlaceholder]:
    kind = rendering.kind_of(query.file_tpl_type)
    example = samples.example(kind)
    return [
        {"name": each.typed, "group": tr(each.group), "label": tr(each.label), "example": each.value_in(example)}
        for each in vocabulary.placeholders(kind)
    ]
