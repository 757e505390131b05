"""Publishing a project, moving its deadline and ending it."""

from datetime import datetime

from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.locks import lock_row
from core.meta import registry
from core.meta.resource import Action
from modules.projects import events, invitations, pool, refusals, reminders, review
from modules.projects.models import Project, Stage
from modules.projects.states import DECIDERS, lifecycle

# Programs written against earlier releases find these here.
JOIN, DECLINE, respond = invitations.JOIN, invitations.DECLINE, invitations.respond
unless_taking_quotes = refusals.unless_taking_quotes

FAIL: Action[Project] = Action("fail", "流标", keys=DECIDERS, guard=lambda row: lifecycle.refusal(row, "fail"))


def get_project(pk: int) -> Project:
    """In the actor's scope, or 404."""
    return registry.of(Project).get(pk)


def lock_project(pk: int) -> Project:
    """Every write to a project's quotes, awards, orders or events starts here."""
    return lock_row(get_project(pk))


def publish(project: Project) -> None:
    lifecycle.transition(project, "submit")
    if reason := review.unless_in_time(project):
        raise Invalid(reason, field="expirationTime")
    if reason := review.unless_all_invitable(project) or review.unless_enough_invited(project):
        raise Invalid(reason, field="projectSupplierList")
    review.publication_review.start(project)


def fail(*, project: Project, reason: str) -> None:
    lifecycle.transition(project, "fail", reason=reason)
    project.end_reason = reason
    project.save(update_fields=["end_reason"])


def discard(project: Project) -> None:
    pool.give_back_all(project)
    events.DELETED.record(project, name=project.name)
    lifecycle.forget(project)


def move_deadline(project: Project, deadline: datetime) -> None:
    """`project` is locked and still calling. The opening, the reminder and the response limits move with it."""
    project.deadline = deadline
    project.save(update_fields=["deadline"])
    invitations.follow_deadline(project)
    reminders.plan(project, clock.now())


def _start_quoting(project: Project) -> None:
    project.publish_time = clock.now()
    project.save(update_fields=["publish_time"])
    reminders.plan(project, clock.now())


def _close(project: Project) -> None:
    project.end_time = clock.now()
    project.save(update_fields=["end_time"])
    (pool.give_back_unawarded if project.stage == Stage.ENDED else pool.give_back_all)(project)


lifecycle.on("publish", _start_quoting)
for _action in ("finish", "conclude", "fail", "lapse"):
    lifecycle.on(_action, _close)
