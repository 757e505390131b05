"""A reviewer's verdict, and cancelling. Each is one transaction with its effect on the subject."""

from typing import Any

from core.kernel import actor, clock
from core.kernel.errors import Conflict, Forbidden, NotFound
from core.kernel.locks import lock_row
from core.kernel.text import tr
from modules.workflow import running
from modules.workflow.categories import Category
from modules.workflow.models import ApprovalInstance, Task, Verdict
from modules.workflow.reviews import Review, owners
from modules.workflow.states import lifecycle


def own_task(pk: int) -> Task:
    """One that is the actor's, or once was."""
    who = actor.current()
    task = Task.objects.filter(pk=pk).select_related("instance").first()
    if task and task.instance.is_own_work_of(who.user_id):
        raise Forbidden(tr("不能审批自己编制或发起的申请"))
    if task is None or not task.assignments.filter(user=who.user_id).exists():
        raise NotFound(tr("任务不存在，或不由你办理"))
    return task


def refuse_if_closed(task: Task) -> None:
    """Under the instance's lock, so that of two reviewers the second is told of the first."""
    task.refresh_from_db()
    if task.decider and task.verdict and task.end_time:
        facts = {"name": task.decider.real_name, "time": clock.show(task.end_time)}
        raise Conflict(
            tr("该任务已由{name}于 {time} 处理：{verdict}", verdict=tr(Verdict(task.verdict).label), **facts)
        )
    if task.end_time:
        raise Conflict(tr("该审批已被撤销"))


def refuse_unless_waiting_for_actor(task: Task) -> None:
    refuse_if_closed(task)
    if not task.assignments.filter(user=actor.current().user_id, is_current=True).exists():
        raise Conflict(tr("该任务已转交他人办理"))


def decide(*, task: Task, verdict: Verdict, comment: str) -> None:
    with actor.tenant_wide("a verdict takes effect whatever the reviewer's own scope"):
        refuse_if_closed(task)  # Its subject may be gone.
        instance = task.instance
        review, subject = _lock(instance)
        refuse_unless_waiting_for_actor(task)
        task.verdict, task.comment, task.decider_id = verdict.value, comment, actor.current().user_id
        running.close(task)
        if verdict is Verdict.AGREED:
            running.advance(review, subject, instance, task)
        else:
            running.end(instance, "reject", comment, task=task.pk)
            review.on_rejected(subject, comment)


def cancel(*, instance: ApprovalInstance, reason: str) -> None:
    with actor.tenant_wide("cancelling takes effect whatever the actor's own scope"):
        if refusal := lifecycle.refusal(instance, "cancel"):
            raise Conflict(refusal)
        review, subject = _lock(instance)
        running.end(instance, "cancel", reason)
        review.on_cancelled(subject, reason)


def withdraw(*, instance: ApprovalInstance, reason: str) -> None:
    if instance.requester_id != actor.current().user_id:
        raise Forbidden(tr("只有发起人可以撤回"))
    cancel(instance=instance, reason=reason)


def _lock(instance: ApprovalInstance) -> tuple[Review[Any], Any]:
    """The subject first, as its owner does when it starts a review."""
    review = owners[Category(instance.category)]
    subject = lock_row(review.model(pk=instance.subject_id))
    lock_row(instance)
    return review, subject
