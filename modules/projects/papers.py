"""What a buyer drafts under a published project and then publishes: changes, clarifications and winner notices."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from django.db.models import Q, prefetch_related_objects

from core.crud import writes
from core.crud.lens import Lens, Record
from core.kernel import actor
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.meta import kinds
from core.meta.base import TenantModel
from core.meta.resource import Action, Change, Guard, Resource
from modules.projects import notices
from modules.projects.models import Project, Response
from modules.projects.states import BUYER_VIEWS

P = TypeVar("P", bound="Paper")

READERS = (*BUYER_VIEWS, *notices.SUPPLIER_VIEWS)
SAVE, PUBLISH = 1, 2


class Paper(TenantModel):
    """Each has a `project` reference of its own."""

    scope_parent = lock_parent = "project"

    class Meta:
        abstract = True


def of_projects_seen_by(party_id: int) -> Q:
    return Q(project__in=Project._base_manager.filter(Project.party_rule(party_id)))


def preload(papers: Sequence[Paper]) -> None:
    prefetch_related_objects(list(papers), "project")


def only_while(refusal: Guard[Project]) -> Callable[[Change[Any]], None]:
    """A `before_save` hook: the project is locked and in a fit state."""

    def check(change: Change[Any]) -> None:
        if reason := refusal(lock_row(change.row.project)):
            raise Conflict(reason)

    return check


def submit(
    resource: Resource[P],
    data: Mapping[str, Any],
    publishing: Action[P],
    *,
    last_mode: int = PUBLISH,
    complete: Callable[[P, Mapping[str, Any], Problems], None] | None = None,
) -> Record:
    """Saves, and publishes too if `status` is above 1. `complete` reads what the body holds besides the form."""
    lens, problems = Lens(resource), Problems()
    mode = problems.clean("status", kinds.Integer("提交方式", minimum=SAVE, maximum=last_mode, required=False), data)
    change = writes.prepare(lens, data, problems)
    if change.before and change.alters("project_id"):
        raise Invalid(tr("不能改到其他项目"), field="projectId")
    if complete and change.row.serializable_value("project"):
        complete(change.row, data, problems)
    problems.refuse()
    paper = writes.commit(lens, change)
    if publishing.run and (mode or SAVE) != SAVE:
        publishing.check(paper)
        publishing.run(paper)
    return lens.detail(paper.pk)


def tell_suppliers(project: Project, event: str, title: str, text: str, **values: str) -> None:
    """All who are invited or have joined, but for those who declined."""
    with actor.tenant_wide("whoever causes a notice need not see who gets it"):
        parts = project.participations.exclude(response=Response.DECLINED)
    notices.tell(project, parts.values_list("supplier", flat=True), event, title, text, **values)
