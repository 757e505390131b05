"""Telling those who have yet to quote that a round is about to close."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from core.kernel import clock
from core.kernel.locks import lock_row
from core.lifecycle.tasks import run_timers_at
from core.lifecycle.timers import worker_timer
from modules.projects import notices
from modules.projects.models import Participation, Project, Response

NOTICE = timedelta(hours=24)


def plan(project: Project, start: datetime) -> None:
    """A day before the round's deadline, or halfway through a round of less than two days."""
    end = project.round_deadline
    project.remind_time = max(end - NOTICE, start + (end - start) / 2)
    project.save(update_fields=["remind_time"])
    run_timers_at(end)


@worker_timer
def remind_of_deadlines() -> None:
    for project in Project.objects.filter(remind_time__lte=clock.now()):
        with transaction.atomic():
            _remind(lock_row(project))


def _remind(project: Project) -> None:
    if project.remind_time is None or clock.now() < project.remind_time:
        return
    Project.objects.filter(pk=project.pk).update(remind_time=None)
    if project.is_taking_quotes:  # After an outage, the round may have closed.
        end = project.round_deadline
        notices.tell(
            project,
            [part.supplier_id for part in _yet_to_quote(project) if not part.has_timed_out],
            f"closing.{project.round}.{end.timestamp():.0f}",
            "即将截止：{name}",
            "“{name}”将于 {deadline} 截止报价，贵司本轮还没有报价。",
            deadline=clock.show(end),
        )


def _yet_to_quote(project: Project) -> QuerySet[Participation]:
    parts = project.participations.filter(supplier__is_blacklisted=False)
    if project.round == 1:
        return parts.filter(quote_time=None).exclude(response=Response.DECLINED)
    return parts.filter(quote_time__isnull=False, second_quote_time=None)
