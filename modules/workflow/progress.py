"""Where an instance stands, for everyone who has a part in it or can see its subject."""

from collections.abc import Iterator
from datetime import datetime

from core.audit import chain
from core.audit.models import Event
from core.kernel import actor
from core.kernel.errors import NotFound
from core.kernel.text import listed, tr
from modules.workflow import handing, reviewers, running, schemas
from modules.workflow.categories import Category
from modules.workflow.models import ApprovalInstance, Assignment, Standing, Task, Verdict, waiting_for
from modules.workflow.reviews import owners, reviewed_by_actor

FOLLOW = "flow_follow_view"
MOST_SUBMISSIONS = 50


def visible_instance(pk: int) -> ApprovalInstance:
    with actor.tenant_wide("who may see it is checked next"):
        instance = ApprovalInstance.objects.filter(pk=pk).select_related("definition", "requester").first()
    if instance is None or not _is_visible(instance):
        raise NotFound(tr("审批不存在或无权查看"))
    return instance


def submissions_of(category: Category, subject_id: int) -> list[schemas.ReviewProgress]:
    """Newest first."""
    with actor.tenant_wide("who may see each is checked next"):
        every = ApprovalInstance.objects.filter(category=category, subject_id=subject_id)
        newest = list(every.select_related("definition", "requester").order_by("-pk")[:MOST_SUBMISSIONS])
    visible = [describe(instance) for instance in newest if _is_visible(instance)]
    if not visible and not _has_in_scope(category, subject_id):
        raise NotFound(tr("审批不存在或无权查看"))
    return visible


def describe(instance: ApprovalInstance) -> schemas.ReviewProgress:
    who, category, definition = actor.current(), Category(instance.category), instance.definition
    is_lent = _is_lent(instance)
    with actor.tenant_wide("the instance was checked"):
        exists = owners[category].model.objects.filter(pk=instance.subject_id).exists()
        own = instance.tasks.filter(waiting_for(who.user_id)).first()
        tasks = list(instance.tasks.order_by("position"))
    return {
        "processInstanceId": instance.pk,
        "businessId": instance.subject_id,
        "category": instance.category,
        "categoryName": category.shown,
        "verifyName": instance.title,
        "verifyStatus": instance.standing,
        "verifyStatusName": tr(instance.standing.label),
        "processDefinitionName": definition.name if definition else None,
        "processDefinitionVersion": definition.number if definition else None,
        "startUserId": instance.requester_id,
        "startUser": instance.requester.real_name if instance.requester else None,
        "startTime": instance.start_time,
        "endTime": instance.end_time,
        "stepNames": [step["name"] for step in instance.steps],
        "stepsAgreed": sum(task.verdict == Verdict.AGREED for task in tasks),
        "history": history(instance),
        "ownTaskId": own.pk if own and who.holds(reviewers.HANDLE) else None,
        "canWithdraw": instance.standing is Standing.REVIEWING and instance.requester_id == who.user_id,
        "isSubjectGone": not exists,
        "isSubjectLent": exists and is_lent,
        "isSubjectInScope": _has_in_scope(category, instance.subject_id),
    }


def diagram(instance: ApprovalInstance) -> schemas.InstanceDiagram:
    with actor.tenant_wide("the instance was checked"):
        last = instance.tasks.order_by("position").last()
    node = instance.steps[last.position]["id"] if last and last.verdict != Verdict.AGREED else None
    is_running = instance.standing is Standing.REVIEWING
    return {
        "xml": instance.definition.xml if instance.definition else None,
        "passed": instance.trail[: instance.trail.index(node)] if node else instance.trail,
        "current": node if is_running else None,
        "stopped": None if is_running else node,
    }


def history(instance: ApprovalInstance) -> list[schemas.HistoryItem]:
    """Oldest first. The last is the open task, if there is one."""
    with actor.tenant_wide("the instance was checked"):
        items = list(_items(instance))
    return [{**item, "id": number} for number, item in enumerate(items, 1)]


def _items(instance: ApprovalInstance) -> Iterator[schemas.HistoryItem]:
    started = instance.start_time
    yield _item("submitted", tr("提交申请"), instance.requester.real_name if instance.requester else None, started)
    if not instance.steps:
        yield _item("skipped", tr(running.NO_STEPS if instance.definition_id else running.NO_FLOW), None, started)
        return
    events = list(chain.events_of(instance))
    for task in instance.tasks.select_related("decider").order_by("position"):
        moves = (each for each in events if each.action == handing.HANDED_OVER and each.data["task"] == task.pk)
        yield from map(_handing_item, moves)
        if task.verdict or not task.end_time:
            yield _task_item(task)
    if instance.standing is Standing.CANCELLED:
        yield _item("cancelled", tr("撤销审批"), events[-1].actor_name, events[-1].time, events[-1].data["reason"])
    elif instance.standing is Standing.RETURNED:
        yield _item("returned", tr("退回修改"), None, events[-1].time, tr(events[-1].data["reason"]))


def _task_item(task: Task) -> schemas.HistoryItem:
    if not (task.verdict and task.decider and task.end_time):
        holders = handing.holders_of(task)
        ready = reviewers.able_among(holders)
        names = reviewers.names_of(user for user in holders if user.pk in ready)
        return {**_item("waiting", task.name, names or None, task.create_time), "endTime": None}
    return {
        **_item(task.verdict, task.name, task.decider.real_name, task.create_time, task.comment),
        "comment": tr("{verdict}：{opinion}", verdict=tr(Verdict(task.verdict).label), opinion=task.comment),
        "historyActivityDurationTime": _duration(task.create_time, task.end_time),
        "endTime": task.end_time,
    }


def _handing_item(event: Event) -> schemas.HistoryItem:
    names = {side: listed(event.data[side]) for side in ("givers", "takers")}
    activity = tr("{givers}的任务转交给{takers}" if names["givers"] else "指派给{takers}", **names)
    return _item("handed", activity, event.actor_name, event.time, event.data["comment"])


def _item(kind: str, activity: str, name: str | None, time: datetime, opinion: str = "") -> schemas.HistoryItem:
    return {
        "id": 0,
        "kind": schemas.HistoryKind(kind),
        "historyActivityName": activity,
        "assigneeName": name,
        "createTime": time,
        "endTime": time,
        "historyActivityDurationTime": None,
        "comment": None,
        "opinion": opinion or None,
    }


def _duration(start: datetime, end: datetime) -> str:
    minutes = max(0, int((end - start).total_seconds()) // 60)
    days, hours, minutes = minutes // (24 * 60), minutes // 60 % 24, minutes % 60
    if days:
        return tr("{days}天{hours}小时", days=days, hours=hours)
    if hours:
        return tr("{hours}小时{minutes}分钟", hours=hours, minutes=minutes)
    return tr("{minutes}分钟", minutes=minutes) if minutes else tr("不到1分钟")


def _is_visible(instance: ApprovalInstance) -> bool:
    who = actor.current()
    if who.is_outside:
        return False
    return (
        instance.requester_id == who.user_id
        or Assignment.objects.filter(task__instance=instance, user=who.user_id).exists()
        or _is_lent(instance)
        or _has_in_scope(Category(instance.category), instance.subject_id)
        or (who.holds(FOLLOW) and ApprovalInstance.objects.filter(pk=instance.pk).exists())
    )


def _is_lent(instance: ApprovalInstance) -> bool:
    review = owners[Category(instance.category)]
    return review in reviewed_by_actor(review.model, instance.subject_id)


def _has_in_scope(category: Category, subject_id: int) -> bool:
    who, review = actor.current(), owners.get(category)
    may_look = review and not who.is_outside and who.holds(*review.viewed_with)
    return bool(review and may_look and review.model.objects.filter(pk=subject_id).exists())
