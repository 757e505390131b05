"""The quote sheet out and back in, and the buyer's exports."""

from typing import Annotated

from django.db import transaction
from django.http import HttpResponse
from ninja import File, Form, Query, UploadedFile
from typing_extensions import TypedDict

from core.http import envelope
from core.http.access import any_of
from core.http.routes import Routes
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import MEGABYTE
from core.sheets import marking, writing
from modules.projects.models import Project
from modules.projects.schemas import ByProject, SheetQuery
from modules.projects.services import get_project, lock_project
from modules.quoting import exporting, schemas, selectors, services, sheet_reading, sheet_writing
from modules.quoting.resources import COMPARERS
from modules.quoting.sheet_form import SheetForm
from modules.quoting.sheet_parts import round_name
from modules.suppliers.services import acting_supplier

# Within the size that is received whole before a request is stamped.
LARGEST_SHEET = 10 * MEGABYTE

routes = Routes("productSupplierQuoted")
quoters = any_of(*services.QUOTERS)
comparers = any_of(*COMPARERS).or_lent(Project, "projectId")


class QuoteSheetQuery(ByProject, SheetQuery):
    pass


class ExportQuery(ByProject):
    is_rate: schemas.WithTax = None
    # 2 for the second round. Otherwise the first.
    is_second: Annotated[int | None, kinds.Integer("报价轮次", maximum=2, required=False)] = None

    @property
    def round(self) -> int:
        return self.is_second or 1


class UploadedQuote(TypedDict):
    quote: schemas.OwnQuote
    notes: list[str]


def _open_to_quotes(pk: int) -> Project:
    project = get_project(pk)
    services.quoting_action(project).check(project)
    return project


@routes.get("exportQuotePrice", quoters, download=True)
def export_quote_sheet(query: Query[ByProject]) -> HttpResponse:
    """The sheet to quote in, with the caller's own prices of this round. 409 unless the caller may quote."""
    project = _open_to_quotes(query.project_id)
    name = writing.file_name(project.number, round_name(project.round), tr("报价单"))
    return envelope.download(sheet_writing.quote_sheet(SheetForm(project), acting_supplier()), name, writing.XLSX)


@routes.post("readQuotePrice", quoters, atomic=False, largest_body=LARGEST_SHEET)
def read_quote_sheet(file: File[UploadedFile], query: Query[QuoteSheetQuery]) -> sheet_reading.SheetPrices:
    """A filled sheet's prices, for the quote page. It stores nothing. `marked` answers faults with the sheet."""
    project = _open_to_quotes(query.project_id)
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
    project = _open_to_quotes(form.project_id)
    # Before the lock, for which other suppliers' quotes would wait.
    table = sheet_reading.read(file.read(), project)
    with transaction.atomic():
        project = lock_project(project.pk)
        prices = sheet_reading.prices_in(table, SheetForm(project))
        services.submit_quote(project=project, submission=sheet_reading.as_submission(prices, project))
        return {"quote": selectors.own_quote(project), "notes": prices["notes"]}


@routes.get("exportQuotedPriceComparison", comparers, download=True)
def export_comparison(query: Query[ExportQuery]) -> HttpResponse:
    """The comparison of the first round, or with `isSecond=2` of the second. 403 while that round is sealed."""
    project = get_project(query.project_id)
    content = exporting.comparison_sheet(project, with_tax=query.is_rate, round_=query.round)
    name = writing.file_name(project.number, round_name(query.round), tr("比价表"))
    return envelope.download(content, name, writing.XLSX)


@routes.get("exportQuotedPriceDetail", comparers, download=True)
def export_quotes(query: Query[ExportQuery]) -> HttpResponse:
    """Every supplier's quote, line by line. The round is chosen and sealed as for the comparison."""
    project = get_project(query.project_id)
    content = exporting.quotes_sheet(project, with_tax=query.is_rate, round_=query.round)
    name = writing.file_name(project.number, round_name(query.round), tr("报价明细"))
    return envelope.download(content, name, writing.XLSX)
