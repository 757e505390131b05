from django.http import HttpRequest, HttpResponse
from ninja import Query

from core.http import envelope
from core.http.access import SIGNED_IN, any_of
from core.http.paging import Page
from core.http.routes import Routes
from core.jobs import selectors as job_selectors
from core.jobs import services as jobs
from core.kernel.text import tr
from core.sheets import limits, writing
from modules.projects.states import BUYER_VIEWS
from modules.reports import dealings, home, listing, project_api, schemas, spending, tasks
from modules.reports.exporting import Export

LISTS = ("dataReport_view", "monthReport_view")
SPEND = "spendReport_view"

routes = Routes("", tag="reports")
routes.declared += project_api.routes.declared


@routes.get("dashboard/home", SIGNED_IN)
def dashboard() -> home.Home:
    """The caller's counters, and what waits for them. Whatever they could not open is left out."""
    return home.home()


@routes.get("dataReport/getDataReportList", any_of(*LISTS))
def report_page(query: Query[schemas.ReportQuery]) -> schemas.ReportPage:
    """A date may be a bare month. `smClassId` 0 is "no category", and `smType` also takes `route`'s 3 and 4."""
    return listing.page(query)


@routes.get("dataReport/total", any_of(*LISTS))
def report_total(query: Query[schemas.ReportFilters]) -> schemas.Spent | None:
    """The list's `spent` alone. It adds up every matching row, so it can take longer than a page."""
    return listing.Report(query).spent()


@routes.get("dataReport/exportDataReport", any_of(*LISTS), download=True)
def export_report(request: HttpRequest, query: Query[schemas.ReportExport]) -> HttpResponse:
    """Every matching row, as Excel. With `Prefer: respond-async`, a large one answers with a job."""
    export = Export(query)
    if "respond-async" in request.headers.get("Prefer", "") and len(export.keys) > limits.MOST_ROWS_AT_ONCE:
        asked = {name: str(value) for name, value in query.model_dump(by_alias=True, exclude_none=True).items()}
        title = tr("导出{title}", title=export.title)
        job = jobs.start(tasks.export_report, request, title=title, keys=LISTS, arguments=asked)
        return envelope.success({"job": job_selectors.status(job)})
    return envelope.download(export.workbook(), export.name, writing.XLSX)


@routes.get("dataReport/choices", any_of(*LISTS, SPEND))
def choices() -> schemas.ReportChoices:
    return listing.choices()


@routes.get("dataReport/spend", any_of(SPEND))
def spend(query: Query[schemas.SpendQuery]) -> schemas.SpendReport:
    """By default, of this month and the eleven before."""
    return spending.report(query)


@routes.get("supplier/projects", any_of(*BUYER_VIEWS))
def supplier_projects(query: Query[dealings.DealingsQuery]) -> Page[dealings.Dealing]:
    """The published projects that a supplier was invited to or joined, newest first."""
    return dealings.page(query)
