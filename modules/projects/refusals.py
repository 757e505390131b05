"""Refusals that name the project's state, as far as the actor may know it.

A supplier is told the state of its own part. The project's would tell it how its rivals have answered.
"""

from collections.abc import Sequence

from core.kernel import actor, clock
from core.kernel.text import tr
from modules.projects import statuses
from modules.projects.models import SEALED, Project, Stage
from modules.projects.states import lifecycle


def state_name(project: Project) -> str:
    if project.stage in SEALED and project.round_deadline <= clock.now():
        return tr(Stage.OPENED.label)  # It is about to be opened.
    own = statuses.supplier_under_way_status(project) if actor.current().is_outside else None
    return tr(str((own or project.stage).label))


def in_state(project: Project, reason: str) -> str:
    """`reason` is translated already."""
    return lifecycle.in_state(reason, state_name(project))


def wrong_state(project: Project, doing: str) -> str:
    return tr("{noun}当前状态为“{state}”，不能{doing}", noun=tr("项目"), state=state_name(project), doing=tr(doing))


def unless_in(project: Project, stages: Sequence[Stage], doing: str) -> str | None:
    return None if project.stage in stages else wrong_state(project, doing)


def unless_calling(project: Project, doing: str) -> str | None:
    """For what can be done only before the first deadline."""
    return None if project.is_calling else _closed(project, doing, round_=1)


def unless_taking_quotes(project: Project, doing: str) -> str | None:
    if statuses.is_in_second_round(project):
        if project.is_taking_quotes:
            return None
        if project.second_start and clock.now() < project.second_start:
            return in_state(project, tr("二次报价将于 {start} 开始", start=clock.show(project.second_start)))
        return _closed(project, doing, round_=2)
    return unless_calling(project, doing)


def _closed(project: Project, doing: str, *, round_: int) -> str:
    if project.publish_time is None:
        return wrong_state(project, doing)
    deadline = clock.show(project.deadline if round_ == 1 else project.round_deadline)
    return in_state(project, tr("报价已于 {deadline} 截止，不能{doing}", deadline=deadline, doing=tr(doing)))
