"""Invitations and their response limit, and a supplier's answer to a call."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from core.kernel import clock
from core.kernel.errors import Conflict, NotFound
from core.kernel.text import tr
from core.meta.resource import Action
from modules.projects import events, notices, refusals
from modules.projects.models import MOST_SUPPLIERS, Participation, Procurement, Project, Response
from modules.projects.states import PUBLISHERS, lifecycle
from modules.suppliers.services import acting_supplier

# The limit is a dictionary key, which an admin can make larger than any date.
MOST_RESPONSE_HOURS = 365 * 24


def _can_join(project: Project) -> str | None:
    part = project.own_part
    if part and part.response != Response.AWAITED:
        has_joined = part.response == Response.ACCEPTED
        return tr("已报名，请前往【我参与的】进行报价" if has_joined else "已拒绝邀请，不能再报名")
    is_by_invitation = project.procurement_type == Procurement.INVITED
    return refusals.unless_calling(project, "报名") or (_unless_in_time(project) if is_by_invitation else None)


def _can_decline(project: Project) -> str | None:
    if project.own_part is None:
        return tr("未被邀请，无需拒绝")
    if project.own_part.response != Response.AWAITED:
        return tr("已答复过邀请，不能拒绝")
    return refusals.unless_calling(project, "拒绝邀请") or _unless_in_time(project)


def _unless_in_time(project: Project) -> str | None:
    part = project.own_part
    if part and part.has_timed_out and part.respond_due:
        return tr("邀请已于 {due} 超过响应时限，如需参与请联系采购方重新邀请", due=clock.show(part.respond_due))
    return None


JOIN = Action("join", "报名", keys=["participatory_accept", "participatory_enter"], guard=_can_join)
DECLINE = Action("decline", "拒绝邀请", keys=["participatory_reject"], guard=_can_decline)
INVITE_AGAIN: Action[Project] = Action(
    "inviteAgain", "重新邀请", keys=PUBLISHERS, guard=lambda row: refusals.unless_calling(row, "重新邀请")
)


def respond(*, project: Project, accepts: bool) -> None:
    """`project` is locked."""
    (JOIN if accepts else DECLINE).check(project)
    supplier = acting_supplier(may_be_blacklisted=not accepts)
    if project.own_part is None and project.tally.suppliers >= MOST_SUPPLIERS:
        raise Conflict(tr("该项目的供应商已达 {most} 家上限", most=MOST_SUPPLIERS))
    part = project.own_part or Participation(project=project, supplier=supplier)
    part.was_late |= part.has_timed_out
    part.response = Response.ACCEPTED if accepts else Response.DECLINED
    part.response_time = clock.now()
    part.save()
    (events.JOINED if accepts else events.DECLINED).record(project, supplier=supplier.name, supplier_id=supplier.pk)


def invite_again(*, project: Project, supplier_id: int) -> None:
    """`project` is locked. For a supplier that declined or let the limit pass: nobody new comes in unreviewed."""
    INVITE_AGAIN.check(project)
    part = project.participations.filter(supplier=supplier_id, is_invited=True).first()
    if part is None:
        raise NotFound(tr("该供应商不在本项目的邀请名单中"))
    if not part.has_timed_out and part.response != Response.DECLINED:
        raise Conflict(tr("只有超时未响应或已拒绝的供应商才能重新邀请"))
    if part.supplier.is_blacklisted:
        raise Conflict(tr("“{name}”已被列入黑名单，不能邀请", name=part.supplier.name))
    part.was_late |= part.has_timed_out
    part.response, part.response_time = Response.AWAITED, None
    part.save()
    events.INVITED_AGAIN.record(project, supplier=part.supplier.name, supplier_id=supplier_id)
    _send(project, [supplier_id], f"invited.{events.position(project)}")


def follow_deadline(project: Project) -> None:
    """A limit that the old deadline cut short now runs its course."""
    for part in project.participations.filter(response=Response.AWAITED):
        if part.invite_time and part.respond_due:
            part.respond_due = min(project.deadline, max(part.respond_due, _due(project, part.invite_time)))
            part.save(update_fields=["respond_due"])


def _due(project: Project, invited: datetime) -> datetime:
    hours = min(project.response_hours or MOST_RESPONSE_HOURS, MOST_RESPONSE_HOURS)
    return min(invited + timedelta(hours=hours), project.deadline)


def _send(project: Project, suppliers: Iterable[int], event: str) -> None:
    now = clock.now()
    due = _due(project, now)
    project.participations.filter(supplier__in=suppliers).update(invite_time=now, respond_due=due)
    notices.tell_invited(project, suppliers, event, due)


def _invite_all(project: Project) -> None:
    _send(project, list(project.participations.filter(is_invited=True).values_list("supplier", flat=True)), "invited")


lifecycle.on("publish", _invite_all)
