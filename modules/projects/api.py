from typing import Any

from django.http import HttpResponse
from ninja import File, Query, UploadedFile
from pydantic import create_model

from core.crud.lens import Lens, Record
from core.crud.schemas import documented_as, form_schema, record_schema
from core.http import envelope
from core.http.access import any_of
from core.http.payload import ById
from core.http.routes import Routes
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.sheets import limits, marking, writing
from core.sheets.template import template
from modules.projects import drafting, events, invitations, line_sheets, schemas, second_round, services
from modules.projects.resources import project_lines, projects
from modules.projects.states import BUYER_VIEWS

routes = Routes("", tag="project")


def _list_of(**properties: Any) -> tuple[Any, Any]:
    return documented_as({"type": "array", "items": {"type": "object", "properties": properties}})


_line_fields = form_schema(project_lines).model_json_schema()["properties"]
_beside_the_head: dict[str, Any] = {
    "status": documented_as({"enum": [drafting.SAVE, drafting.PUBLISH]}),
    "isReopen": documented_as({"type": "boolean"}),
    drafting.LINES: _list_of(smId={"type": "integer"}, **_line_fields),
    drafting.INVITED: _list_of(supplierId={"type": "integer"}),
    drafting.RATES: _list_of(invoiceRate={"type": "string", "format": "decimal"}),
}
ProjectDraft: Any = create_model("ProjectDraft", __base__=form_schema(projects), **_beside_the_head)
drafters = any_of(projects.key("add"), projects.key("edit"))


@routes.post("project/submit", drafters, gives=record_schema(projects))
def submit(body: ProjectDraft) -> Record:
    """`status` 1 saves a draft, and 2 publishes it. A line is typed in, or names a requisition line by `smId`.

    With `isReopen`, the project `id` is closed, and the rest of the body makes a new one in its place.
    """
    return Lens(projects).detail(drafting.save_project(body.sent()).pk)


@routes.post("project/productList/read", drafters, atomic=False, largest_body=limits.MOST_BYTES)
def read_lines(file: File[UploadedFile], query: Query[schemas.SheetQuery]) -> line_sheets.SheetLines:
    """A sheet's rows, as `project/submit` takes them. It stores nothing. `marked` answers faults with the sheet."""
    table = line_sheets.read(file.read())
    try:
        return line_sheets.lines_of(table)
    except Invalid:
        if not query.marked:
            raise
    name = writing.file_name(tr(project_lines.title), tr("错误标注"))
    return envelope.download(marking.marked(table), name, writing.XLSX)  # type: ignore[return-value]


@routes.get("project/productList/export-template", drafters, download=True)
def lines_template() -> HttpResponse:
    name = writing.file_name(tr(project_lines.title), tr("导入模板"))
    return envelope.download(template(Lens(project_lines)), name, writing.XLSX)


@routes.post("project/fail", any_of(*services.FAIL.keys))
def fail(body: schemas.Failure) -> None:
    services.fail(project=services.lock_project(body.id), reason=body.end_reason)


@routes.post("project/secondInquiry", any_of(*second_round.SCHEDULE.keys))
def schedule_second_round(body: schemas.SecondRound) -> None:
    """Calls the second round, or moves it. Once it has begun, it can only be made longer."""
    project = services.lock_project(body.id)
    second_round.schedule(project=project, start=body.second_start_time, end=body.second_end_time)


@routes.post("project/cancelSecondInquiry", any_of(*second_round.CANCEL.keys))
def cancel_second_round(query: Query[ById]) -> None:
    """Only before it begins."""
    second_round.cancel(project=services.lock_project(query.id))


@routes.get("project/events", any_of(*BUYER_VIEWS))
def timeline(query: Query[ById]) -> schemas.ProjectEvents:
    return events.timeline(services.get_project(query.id))


@routes.post("projectSupplier/accept", any_of(*invitations.JOIN.keys))
def accept(query: Query[schemas.ByProject]) -> None:
    """Accepts an invitation, or joins an open call."""
    invitations.respond(project=services.lock_project(query.project_id), accepts=True)


@routes.post("projectSupplier/reject", any_of(*invitations.DECLINE.keys))
def reject(query: Query[schemas.ByProject]) -> None:
    invitations.respond(project=services.lock_project(query.project_id), accepts=False)


@routes.post("projectSupplier/invite", any_of(*invitations.INVITE_AGAIN.keys))
def invite_again(query: Query[schemas.BySupplier]) -> None:
    """Renews an invitation that was declined or timed out."""
    invitations.invite_again(project=services.lock_project(query.project_id), supplier_id=query.supplier_id)
