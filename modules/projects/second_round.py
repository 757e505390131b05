"""The second round: calling it, moving it and calling it off."""

from datetime import datetime

from core.kernel import actor, clock
from core.kernel.errors import Problems
from core.kernel.text import tr
from core.meta.resource import Action
from modules.projects import events, notices, refusals, reminders
from modules.projects.models import Project, Stage
from modules.projects.states import REQUOTERS, has_second_round_begun, lifecycle

START, END = "secondStartTime", "secondEndTime"


def _can_schedule(project: Project) -> str | None:
    if project.stage != Stage.REQUOTING:
        return lifecycle.refusal(project, "requote")
    return None if clock.now() < project.round_deadline else refusals.wrong_state(project, "修改二次询价时间")


SCHEDULE = Action("secondInquiry", "二次询价", keys=REQUOTERS, guard=_can_schedule)
CANCEL: Action[Project] = Action(
    "cancelSecondInquiry", "取消二次询价", keys=REQUOTERS, guard=lambda row: lifecycle.refusal(row, "cancel_requote")
)


def schedule(*, project: Project, start: datetime, end: datetime) -> None:
    """`project` is locked. Once the round has begun, it can only be made longer."""
    SCHEDULE.check(project)
    if (start, end) == (project.second_start, project.second_end):
        return
    _check_times(project, start, end)
    period = f"{clock.show(start)} ~ {clock.show(end)}"
    is_new = project.stage != Stage.REQUOTING
    if is_new:
        lifecycle.transition(project, "requote", reason=period)
    else:
        events.RESCHEDULED.record(project, reason=period)
    project.round, project.second_start, project.second_end = 2, start, end
    project.save(update_fields=["round", "second_start", "second_end"])
    reminders.plan(project, max(start, clock.now()))
    _tell_bidders(
        project,
        "二次询价：{name}" if is_new else "二次询价时间调整：{name}",
        "“{name}”的二次报价时间为 {start} 至 {end}。未重新报价的物料沿用首次报价。",
        start=clock.show(start),
        end=clock.show(end),
    )


def cancel(*, project: Project) -> None:
    lifecycle.transition(project, "cancel_requote")
    project.round, project.second_start, project.second_end, project.remind_time = 1, None, None, None
    project.save(update_fields=["round", "second_start", "second_end", "remind_time"])
    _tell_bidders(project, "二次询价已取消：{name}", "“{name}”的二次询价已取消，首次报价继续有效。")


def _check_times(project: Project, start: datetime, end: datetime) -> None:
    problems, now = Problems(), clock.now()
    if has_second_round_begun(project):
        if start != project.second_start:
            problems.add(START, tr("二次询价已经开始，不能修改开始时间"))
        if end < project.round_deadline:
            problems.add(END, tr("二次询价已经开始，结束时间只能延后"))
    elif start <= now:
        problems.add(START, tr("询价开始时间必须大于当前时间"))
    if end <= now:
        problems.add(END, tr("询价结束时间必须大于当前时间"))
    elif end <= start:
        problems.add(END, tr("询价结束时间必须大于询价开始时间"))
    elif end >= project.delivery_time:
        problems.add(END, tr("询价结束时间必须小于送货时间 {time}", time=clock.show(project.delivery_time)))
    problems.refuse()


def _tell_bidders(project: Project, title: str, text: str, **values: str) -> None:
    with actor.tenant_wide("whoever causes a notice need not see who gets it"):
        bidders = project.participations.filter(quote_time__isnull=False, supplier__is_blacklisted=False)
    event = f"second.{events.position(project)}"
    notices.tell(project, bidders.values_list("supplier", flat=True), event, title, text, **values)
