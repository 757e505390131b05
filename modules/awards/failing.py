"""Giving up some of a project's materials. They go back to the pool, and that cannot be undone."""

from collections.abc import Sequence

from core.kernel import actor
from core.kernel.errors import Conflict, Invalid
from core.kernel.text import listed, tr
from core.meta.resource import Action
from modules.awards import answering, selectors
from modules.awards.models import STANDING, Award, AwardStatus
from modules.projects import events, pool, refusals, services
from modules.projects.models import Project, ProjectLine
from modules.projects.states import DECIDERS, DECIDING

FAILED_LINES = events.EventType("fail_lines", "物料流标")
NAMED_IN_EVENT = 5

FAIL_LINES: Action[Project] = Action(
    "failLines", "物料流标", keys=DECIDERS, guard=lambda row: refusals.unless_in(row, DECIDING, "流标")
)


def fail_lines(*, project: Project, line_ids: Sequence[int], reason: str) -> None:
    """`project` is locked. With nothing left to award and no winner, the project fails too."""
    FAIL_LINES.check(project)
    lines = _failable(project, set(line_ids))
    awards = Award.objects.filter(line__in=lines)
    answering.discard(awards.filter(status=AwardStatus.DRAFT))
    awards.update(is_reopened=False)
    project.lines.filter(pk__in=line_ids).update(is_failed=True, fail_reason=reason)
    pool.give_back_lines(lines)
    selectors.outdate_drafts(project)
    names = listed(line.name for line in lines[:NAMED_IN_EVENT]) + "…" * (len(lines) > NAMED_IN_EVENT)
    FAILED_LINES.record(project, lines=len(lines), reason=f"{names}: {reason}")
    with actor.tenant_wide("a line that the buyer's scope hides is still to be awarded"):
        if any(selectors.open_quantities(project).values()):
            return
    if Award.objects.filter(project=project, status__in=STANDING).exists():
        answering.settle(project)
    else:
        services.fail(project=project, reason=reason)


def _failable(project: Project, ids: set[int]) -> list[ProjectLine]:
    if not ids:
        raise Invalid(tr("请选择需要流标的项目！"), field="productIds")
    lines = list(project.lines.filter(pk__in=ids))
    if len(lines) < len(ids):
        raise Invalid(tr("该物料不属于本项目"), field="productIds")
    if failed := next((line for line in lines if line.is_failed), None):
        raise Conflict(tr("“{name}”已流标", name=failed.name))
    if won := Award.objects.filter(line__in=lines, status__in=STANDING).first():
        raise Conflict(tr("“{name}”已有供应商中标，不能流标", name=won.line.name))
    return lines
