"""The quote sheet out and back in, and the buyer's exports."""

from django.db import transaction
from django.http import HttpResponse
from ninja import File, Form, Query, UploadedFile
from typing_extensions import TypedDict

from core.http import envelope
from core.http.access import any_of
from core.http.routes import Routes
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta.attachments import MEGABYTE
from core.sheets import marking, writing
from modules.projects.schemas import ByProject, SheetQuery
from modules.projects.services import get_project, lock_project
from modules.quoting import schemas, selectors, services, sheet_reading, sheet_writing
from modules.quoting.sheet_form import SheetForm
from modules.quoting.sheet_titles import round_name
from modules.suppliers.services import acting_supplier

# Within the size that is received whole before a request is stamped.
LARGEST_SHEET = 10 * MEGABYTE

routes = Routes("productSupplierQuoted")
quoters = any_of(*services.QUOTE.keys)


class QuoteSheetQuery(ByProject, SheetQuery):
    pass


class UploadedQuote(TypedDict):
    quote: schemas.OwnQuote
    notes: list[str]


@routes.get("exportQuotePrice", quoters, download=True)
def export_quote_sheet(query: Query[ByProject]) -> HttpResponse:
    """The sheet to quote in, with the caller's own prices of this round. 409 unless the caller may quote."""
    project = get_project(query.project_id)
    services.QUOTE.check(project)
    name = writing.file_name(project.number, round_name(project.round), tr("报价单"))
    return envelope.download(sheet_writing.quote_sheet(SheetForm(project), acting_supplier()), name, writing.XLSX)


@routes.post("readQuotePrice", quoters, atomic=False, largest_body=LARGEST_SHEET)
def read_quote_sheet(file: File[UploadedFile], query: Query[QuoteSheetQuery]) -> sheet_reading.SheetPrices:
    """A filled sheet's prices, for the quote page. It stores nothing. `marked` answers faults with the sheet."""
    project = get_project(query.project_id)
    services.QUOTE.check(project)
    table = sheet_reading.read(file.read(), project)
    try:
        return sheet_reading.prices_in(table, SheetForm(project))
    except Invalid:
        if not (query.marked and table.faults):
            raise
    name = writing.file_name(project.number, tr("报价单"), tr("错误标注"))
    return envelope.download(marking.marked(table, is_secret=True), name, writing.XLSX)  # type: ignore[return-value]


@routes.post("uploadQuotePrice", quoters, punctual=True, atomic=False, reads_query=True, largest_body=LARGEST_SHEET)
def upload_quote_sheet(file: File[UploadedFile], form: Form[ByProject]) -> UploadedQuote:
    """Submits a filled sheet at once, all rows or none. A blank price clears its line, and a missing row keeps it."""
    project = get_project(form.project_id)
    services.QUOTE.check(project)
    # Before the lock, for which other suppliers' quotes would wait.
    table = sheet_reading.read(file.read(), project)
    with transaction.atomic():
        project = lock_project(project.pk)
        prices = sheet_reading.prices_in(table, SheetForm(project))
        services.submit_quote(project=project, submission=sheet_reading.as_submission(prices, project))
        return {"quote": selectors.own_quote(project), "notes": prices["notes"]}
