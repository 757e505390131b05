"""Clarifications: they explain a project's terms and alter none, so they need no review."""

from django.utils.text import Truncator

from core.kernel import clock
from core.kernel.text import tr
from core.meta.resource import Action
from core.meta.rich_text import plain_text
from modules.bulletins.models import Clarification
from modules.projects import papers, refusals
from modules.projects.events import EventType
from modules.projects.models import FINISHED, UNPUBLISHED, Project

KEY = "underwayP_clarify"
EXCERPT = 100

CLARIFIED = EventType("clarify", "发布澄清")


def unless_under_way(project: Project) -> str | None:
    return refusals.wrong_state(project, "澄清") if project.stage in (*UNPUBLISHED, *FINISHED) else None


def unless_a_draft(clarification: Clarification) -> str | None:
    if clarification.publish_time is None:
        return None
    return refusals.in_state(clarification.project, tr("澄清已发布，不能再修改、发布或删除"))


def unless_open(clarification: Clarification) -> str | None:
    return unless_a_draft(clarification) or unless_under_way(clarification.project)


def publish(clarification: Clarification) -> None:
    """The project and the clarification are locked."""
    clarification.publish_time = clock.now()
    clarification.save()
    CLARIFIED.record(clarification.project, clarification=clarification.pk, reason=clarification.title)
    papers.tell_suppliers(
        clarification.project,
        f"clarification.{clarification.pk}",
        "项目澄清：{name}",
        "“{name}”发布了澄清“{subject}”：{words}",
        subject=clarification.title,
        words=Truncator(" ".join(plain_text(clarification.content).split())).chars(EXCERPT, truncate="…"),
    )


PUBLISH = Action("publish", "发布", keys=[KEY], guard=unless_open, run=publish, confirm="确定提交并发布吗?")
