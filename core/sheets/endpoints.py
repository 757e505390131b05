"""A resource's export, import and template operations."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from ninja import File, Query, UploadedFile
from typing_extensions import TypedDict

from core.crud import export, filters
from core.crud.lens import Lens
from core.crud.schemas import query_schema
from core.http import envelope
from core.http.access import any_of
from core.http.gateway import require_open
from core.http.payload import Payload
from core.http.routes import Routes
from core.jobs import selectors as job_selectors
from core.jobs import services as jobs
from core.kernel import actor
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.meta.importing import Import
from core.meta.resource import Resource
from core.sheets import limits, tasks, writing
from core.sheets.importing.services import Intake
from core.sheets.importing.summary import ImportSummary
from core.sheets.reading.table import Longer
from core.sheets.template import template


class ImportQuery(Payload):
    preview: Annotated[bool | None, kinds.Boolean("仅预览")] = None
    marked: Annotated[bool | None, kinds.Boolean("标注错误")] = None
    digest: Annotated[str, kinds.Text("预览编号", required=False)] = ""
    is_covered: Annotated[bool | None, kinds.Boolean("覆盖已有数据")] = None


class JobStarted(TypedDict):
    job: job_selectors.JobStatus


def add_export(routes: Routes, resource: Resource[Any]) -> None:
    keys, list_query = resource.exports.keys_for(resource), query_schema(resource)

    def export_list(request: HttpRequest, query: Query[list_query]) -> HttpResponse:  # type: ignore[valid-type]
        """Every row that the filters match, as Excel. With `Prefer: respond-async`, a large one answers with a job."""
        # An api scope that closes one of its names closes the other.
        for call in resource.exports.calls:
            require_open(actor.current(), keys, f"/api/{resource.path}/{call}")
        return answer_export(resource, request)

    for call in resource.exports.calls:
        routes.get(call, any_of(*keys), download=True)(export_list)


def answer_export(resource: Resource[Any], request: HttpRequest) -> HttpResponse:
    lens = Lens(resource)
    rows = filters.select(lens, request.GET)
    # RFC 7240. Whoever does not ask gets the file, however long it takes.
    if "respond-async" in request.headers.get("Prefer", "") and export.size_of(lens, rows) > limits.MOST_ROWS_AT_ONCE:
        asked = {name: value for name, value in request.GET.items() if name != "token"}
        if any(kinds.UNSTORABLE.search(f"{name}{value}") for name, value in asked.items()):
            raise Invalid(tr("请求格式不正确"))
        job = jobs.start(
            tasks.export_list,
            request,
            title=tr("导出{title}", title=tr(resource.title)),
            keys=resource.exports.keys_for(resource),
            arguments={"resource": resource.code, "filters": asked},
        )
        return envelope.success({"job": job_selectors.status(job)})
    return envelope.download(export.to_workbook(lens, rows), export.file_name(lens), writing.XLSX)


def _if_short(lens: Lens[Any], content: bytes, *, overwrites: bool) -> Intake | None:
    """A long sheet is read only by its job, so that the server never holds it."""
    try:
        intake = Intake(lens, content, overwrites=overwrites, stop_beyond=limits.MOST_ROWS_AT_ONCE)
    except Longer:
        return None
    return intake if len(intake.table.rows) <= limits.MOST_ROWS_AT_ONCE else None


def add_import(routes: Routes, resource: Resource[Any], imports: Import) -> None:
    keys = imports.keys_for(resource)

    @routes.post(imports.call, any_of(*keys), atomic=False, largest_body=limits.MOST_BYTES)
    def import_sheet(
        request: HttpRequest, file: File[UploadedFile], query: Query[ImportQuery]
    ) -> ImportSummary | JobStarted:
        """Imports all rows or none. Over 5,000 rows it answers with a job to follow.

        `preview` writes nothing. `marked` is a preview that answers any faults with the sheet itself, marked.
        `isCovered` says whether a row that is already stored is changed, or is a fault.
        """
        content, is_preview = file.read(), bool(query.preview or query.marked)
        overwrites = imports.overwrites if query.is_covered is None else query.is_covered
        if (intake := _if_short(Lens(resource), content, overwrites=overwrites)) is None:
            job = jobs.start(
                tasks.import_sheet,
                request,
                title=tr("预览导入{title}" if is_preview else "导入{title}", title=tr(resource.title)),
                keys=keys,
                arguments={
                    "resource": resource.code,
                    "preview": is_preview,
                    "digest": query.digest,
                    "overwrites": overwrites,
                },
                content=content,
            )
            return {"job": job_selectors.status(job)}
        try:
            return intake.preview() if is_preview else intake.commit(query.digest)
        except Invalid:
            if not (query.marked and intake.table.faults):
                raise
        name, marked = intake.marked()
        return envelope.download(marked, name, writing.XLSX)  # type: ignore[return-value]

    @routes.get("export-template", any_of(*keys), download=True)
    def export_template() -> HttpResponse:
        """An empty sheet with the columns that the import takes."""
        name = writing.file_name(tr(resource.title), tr("导入模板"))
        return envelope.download(template(Lens(resource)), name, writing.XLSX)
