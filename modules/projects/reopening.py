"""Calling again for what a project could not buy. That is a new project, so no opened price is mixed with new ones."""

from core.kernel.text import in_chinese, tr
from core.meta.resource import Action
from modules.projects import events, refusals, services
from modules.projects.models import Project, Stage
from modules.projects.states import DECIDERS, DECIDING, lifecycle

REOPENED = events.EventType("reopen", "重开比价")
LONGEST_NAME = 100


def _can_reopen(project: Project) -> str | None:
    if project.stage == Stage.FAILED:
        return refusals.in_state(project, tr("该项目已经重开过比价")) if project.successor_id else None
    if refusal := refusals.unless_in(project, DECIDING, "重开比价"):
        return refusal
    return refusals.in_state(project, tr("还有中标供应商未答复")) if project.tally.pending else None


REOPEN = Action("reopen", "重开比价", keys=DECIDERS, guard=_can_reopen)


def close_for_reopening(pk: int) -> Project:
    """What it has not bought goes back to the pool, for the new project to take. Accepted awards stand."""
    project = services.lock_project(pk)
    REOPEN.check(project)
    if project.tally.accepted:
        lifecycle.transition(project, "conclude", note=REOPENED.label)
    elif project.stage != Stage.FAILED:
        with in_chinese():
            services.fail(project=project, reason=tr(REOPENED.label))
    return project


def next_name(project: Project) -> str:
    """Names are unique, so the new project's says which call it is."""
    origin, calls = project, 2
    while origin.reopened_from:
        origin, calls = origin.reopened_from, calls + 1
    with in_chinese():
        ending = tr("（第 {count} 次）", count=calls)
        stem = project.name.removesuffix(tr("（第 {count} 次）", count=calls - 1))
    return stem[: LONGEST_NAME - len(ending)] + ending
