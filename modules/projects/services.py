"""Publishing and ending a project, and a supplier's answer to its call."""

from core.kernel import clock
from core.kernel.errors import Conflict, Invalid
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.lifecycle.tasks import run_timers_at
from core.meta import registry
from core.meta.resource import Action
from modules.projects import events, pool, review
from modules.projects.models import MOST_SUPPLIERS, Participation, Project, Response, Stage
from modules.projects.states import DECIDERS, lifecycle
from modules.suppliers.services import acting_supplier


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
    if reason := review.unless_all_invitable(project):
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


def unless_taking_quotes(project: Project, doing: str) -> str | None:
    if project.is_taking_quotes:
        return None
    # Not the stage by name: a supplier could tell from that how its rivals have answered.
    return tr("报价已于 {deadline} 截止，不能{doing}", deadline=clock.show(project.deadline), doing=tr(doing))


def _can_join(project: Project) -> str | None:
    response = project.own_part.response if project.own_part else Response.AWAITED
    if response == Response.AWAITED:
        return unless_taking_quotes(project, "报名")
    return tr("已报名，请前往【我参与的】进行报价" if response == Response.ACCEPTED else "已拒绝邀请，不能再报名")


def _can_decline(project: Project) -> str | None:
    if project.own_part is None:
        return tr("未被邀请，无需拒绝")
    if project.own_part.response != Response.AWAITED:
        return tr("已答复过邀请，不能拒绝")
    return unless_taking_quotes(project, "拒绝邀请")


JOIN = Action("join", "报名", keys=["participatory_accept", "participatory_enter"], guard=_can_join)
DECLINE = Action("decline", "拒绝邀请", keys=["participatory_reject"], guard=_can_decline)
FAIL: Action[Project] = Action("fail", "流标", keys=DECIDERS, guard=lambda row: lifecycle.refusal(row, "fail"))


def respond(*, project: Project, accepts: bool) -> None:
    """`project` is locked."""
    (JOIN if accepts else DECLINE).check(project)
    supplier = acting_supplier(may_be_blacklisted=not accepts)
    if project.own_part is None and project.tally.suppliers >= MOST_SUPPLIERS:
        raise Conflict(tr("该项目的供应商已达 {most} 家上限", most=MOST_SUPPLIERS))
    part = project.own_part or Participation(project=project, supplier=supplier)
    part.response = Response.ACCEPTED if accepts else Response.DECLINED
    part.response_time = clock.now()
    part.save()
    (events.JOINED if accepts else events.DECLINED).record(project, supplier=supplier.name, supplier_id=supplier.pk)


def _start_quoting(project: Project) -> None:
    project.publish_time = clock.now()
    project.save(update_fields=["publish_time"])
    run_timers_at(project.deadline)


def _close(project: Project) -> None:
    project.end_time = clock.now()
    project.save(update_fields=["end_time"])
    (pool.give_back_unawarded if project.stage == Stage.ENDED else pool.give_back_all)(project)


lifecycle.on("publish", _start_quoting)
for _action in ("finish", "fail", "lapse"):
    lifecycle.on(_action, _close)
