"""Winner notices: the one place where a supplier learns who won."""

from datetime import timedelta

from django.db import transaction

from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.lifecycle.tasks import run_timers_at
from core.lifecycle.timers import worker_timer
from core.meta.resource import Action, Change
from modules.bulletins.models import WinnerNotice
from modules.projects import papers, refusals
from modules.projects.events import EventType
from modules.projects.models import Project, Stage

PUBLISHERS = ("bidNotice_publish", "bidNotice_submit")
# "Now" has passed by the time that the form is sent.
GRACE = timedelta(minutes=10)

ANNOUNCED = EventType("publish_winner_notice", "发布中标公告")
RECALLED = EventType("recall_winner_notice", "撤回中标公告")


def unless_settled(project: Project) -> str | None:
    """Until the end, a winner may back out and another take its place."""
    return refusals.unless_in(project, [Stage.ENDED], "发布中标公告")


def unless_a_draft(notice: WinnerNotice) -> str | None:
    if not notice.is_published:
        return None
    return refusals.in_state(notice.project, tr("中标公告已发布，不能再修改、发布或删除"))


def refuse_past_time(change: Change[WinnerNotice]) -> None:
    if change.alters("publish_time") and change.row.publish_time < clock.now() - GRACE:
        raise Invalid(tr("发布时间不能早于当前时间"), field="publishTime")


def publish(notice: WinnerNotice) -> None:
    """The project and the notice are locked. It is never dated before it could first be read."""
    notice.is_published, notice.publish_time = True, max(notice.publish_time, clock.now().replace(microsecond=0))
    notice.save()
    ANNOUNCED.record(notice.project, notice=notice.pk, reason=notice.title, due=clock.show(notice.publish_time))
    if notice.is_out:
        _tell(notice)
    else:
        run_timers_at(notice.publish_time)


def _unless_waiting(notice: WinnerNotice) -> str | None:
    if notice.is_published and not notice.is_out:
        return None
    return refusals.in_state(notice.project, tr("只有已发布、但未到发布时间的公告才能撤回"))


def _recall(notice: WinnerNotice) -> None:
    notice.is_published = False
    notice.save()
    RECALLED.record(notice.project, notice=notice.pk, reason=notice.title)


@worker_timer
def tell_of_due_notices() -> None:
    for notice in WinnerNotice.objects.filter(WinnerNotice.being_out(), is_told=False):
        with transaction.atomic():
            if lock_row(notice).is_out:
                _tell(notice)


def _tell(notice: WinnerNotice) -> None:
    """Without its text, which may hold prices."""
    WinnerNotice.objects.filter(pk=notice.pk).update(is_told=True)
    text = "“{name}”的中标公告“{subject}”已发布。"
    papers.tell_suppliers(notice.project, "winner_notice", "中标公告：{name}", text, subject=notice.title)


PUBLISH = Action("published", "发布", keys=PUBLISHERS, guard=unless_a_draft, run=publish, confirm="确定提交并发布吗?")
RECALL = Action("recall", "撤回", keys=PUBLISHERS, guard=_unless_waiting, run=_recall, confirm="确定撤回这条公告?")
