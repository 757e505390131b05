from ninja import Query

from core.http import envelope
from core.http.access import any_of
from core.http.routes import Routes
from modules.projects.models import Project
from modules.projects.schemas import ByProject
from modules.projects.services import get_project, lock_project
from modules.projects.states import DECIDERS
from modules.quoting import calculator, receipt_api, schemas, selectors, services, sheet_api
from modules.quoting.resources import COMPARERS, QUOTE_READERS

routes = Routes("productSupplierQuoted")
routes.declared += sheet_api.routes.declared + receipt_api.routes.declared


@routes.post("submit", any_of(*services.QUOTERS), punctual=True)
def submit(body: schemas.QuoteSubmission) -> schemas.OwnQuote:
    """Keeps whatever it leaves unsaid. A line in `clearList`, or sent with a blank price, is blanked."""
    project = lock_project(body.project_supplier.project_id)
    services.submit_quote(project=project, submission=body)
    return selectors.own_quote(project)


@routes.post("withdraw", any_of(*services.WITHDRAW.keys), punctual=True)
def withdraw(query: Query[ByProject]) -> schemas.OwnQuote:
    project = lock_project(query.project_id)
    services.withdraw_quote(project=project)
    return selectors.own_quote(project)


@routes.get("detail", any_of(*QUOTE_READERS))
def detail(query: Query[schemas.RoundQuery]) -> schemas.OwnQuote:
    """The caller's own quote."""
    return selectors.own_quote(get_project(query.project_id), query.quoted_type)


@routes.get("comparison", any_of(*COMPARERS).or_lent(Project, "projectId"))
def comparison(query: Query[schemas.ComparisonQuery]) -> schemas.Comparison:
    """403 while sealed. Without `isRate`, ranks before tax for a deductible invoice and with tax otherwise."""
    project = get_project(query.project_id)
    return selectors.comparison(project, with_tax=query.is_rate, round_=query.quoted_type, keep=envelope.encoded)


@routes.post("calculate", any_of(*services.QUOTERS, *DECIDERS, "inquiry_view"), atomic=False)
def calculate(body: calculator.TypedPrices) -> calculator.Calculation:
    """Line and document totals for the prices given. It reads and stores nothing."""
    return calculator.calculate(body)
