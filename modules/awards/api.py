from ninja import Query

from core.http.access import any_of
from core.http.routes import Routes
from modules.awards import answering, determining, schemas, selectors
from modules.awards.resources import VIEWERS
from modules.projects.models import Project
from modules.projects.schemas import ByProject
from modules.projects.services import get_project, lock_project
from modules.projects.states import DECIDERS

routes = Routes("determineSupplier")
deciders, winners = any_of(*DECIDERS), any_of(*answering.ANSWER.keys)


@routes.get("detail", any_of(*VIEWERS).or_lent(Project, "projectId"))
def detail(query: Query[ByProject]) -> schemas.DeterminationDetail:
    """403 while sealed."""
    return selectors.detail(get_project(query.project_id))


@routes.post("save", deciders)
def save(body: schemas.DeterminationDraft) -> schemas.DeterminationDetail:
    """Replaces the awards not yet submitted. One above the lowest price needs a note."""
    project = lock_project(body.project.id)
    determining.save_draft(project=project, draft=body)
    return selectors.detail(project)


@routes.post("submit", deciders)
def submit(query: Query[schemas.SubmitQuery]) -> None:
    determining.submit(
        project=lock_project(query.project_id),
        confirms_few_bidders=bool(query.confirm_few_bidders),
        version=query.version,
    )


@routes.post("withdraw", deciders)
def withdraw(query: Query[schemas.WithdrawalQuery]) -> None:
    """Takes back an award left unanswered past the response limit."""
    answering.withdraw(project=lock_project(query.project_id), supplier_id=query.supplier_id)


@routes.get("result", winners)
def result(query: Query[ByProject]) -> schemas.BidResult:
    """What the caller's own company was awarded."""
    return selectors.own_result(get_project(query.project_id))


@routes.post("accept", winners)
def accept(query: Query[schemas.AnswerQuery]) -> None:
    answering.answer(project=lock_project(query.project_id), accepts=True, last_award_id=query.last_award_id)


@routes.post("reject", winners)
def reject(query: Query[schemas.AnswerQuery]) -> None:
    answering.answer(project=lock_project(query.project_id), accepts=False, last_award_id=query.last_award_id)
