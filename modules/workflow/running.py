"""Starting an instance, and taking it from step to step. The caller holds the subject's lock."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from core.audit import chain
from core.identity.models import User
from core.kernel import actor, clock
from core.kernel.errors import Conflict
from core.kernel.text import in_chinese, tr
from modules.workflow import bpmn, notices, reviewers
from modules.workflow.categories import Category, slot_name
from modules.workflow.definitions import in_force
from modules.workflow.models import ApprovalInstance, Assignment, Standing, Task
from modules.workflow.states import lifecycle

if TYPE_CHECKING:
    from modules.workflow.reviews import Review

# What the subject's history says of how it passed.
NO_FLOW = "未启用审批流程，自动通过"
NO_STEPS = "按流程条件无需审批，自动通过"
APPROVED = "审批通过"


def start(review: Review[Any], subject: Any) -> None:
    definition, route = in_force(review.category), bpmn.Route(steps=[], trail=[])
    if definition:
        route = bpmn.read(definition.xml).route({fact.name: fact.of(subject) for fact in review.facts})
    instance = ApprovalInstance(
        title=review.title(subject),
        category=review.category.value,
        subject_id=subject.pk,
        definition=definition,
        requester_id=actor.current().user_id,
        author_id=review.author(subject),
        editor_id=review.editor(subject),
        contributor_ids=sorted(review.contributors(subject)),
        steps=[asdict(step) for step in route.steps],
        trail=route.trail,
        **({} if route.steps else {"state_id": Standing.PASSED.value, "end_time": clock.now()}),
    )
    _require_reviewers(instance, route)
    instance.save()
    if route.steps:
        chain.record(instance, "start")
        _open_task(instance, 0)
    else:
        review.on_passed(subject, NO_STEPS if definition else NO_FLOW)


def advance(review: Review[Any], subject: Any, instance: ApprovalInstance, agreed: Task) -> None:
    facts: dict[str, chain.Fact] = {"task": agreed.pk, "comment": agreed.comment}
    if agreed.position + 1 < len(instance.steps):
        lifecycle.transition(instance, "advance", **facts)
        _open_task(instance, agreed.position + 1)
        return
    with in_chinese():
        obstacle = review.obstacle(subject)
    if obstacle:
        end(instance, "return", obstacle, **facts)
        review.on_cancelled(subject, obstacle)
    else:
        end(instance, "pass", "", **facts)
        review.on_passed(subject, APPROVED)


def end(instance: ApprovalInstance, action: str, reason: str, **facts: chain.Fact) -> None:
    lifecycle.transition(instance, action, reason=reason, **facts)
    instance.end_time = clock.now()
    instance.save(update_fields=["end_time"])
    if unfinished := instance.tasks.filter(end_time=None).first():
        close(unfinished)
    notices.tell_of_ending(instance, reason)


def close(task: Task) -> None:
    task.end_time = clock.now()
    task.save()
    notices.call_off(task)


def people_for(instance: ApprovalInstance, slot: int) -> list[User]:
    people = reviewers.able_of_slots(Category(instance.category))[slot]
    return [user for user in people if not instance.is_own_work_of(user.pk)]


def _open_task(instance: ApprovalInstance, position: int) -> None:
    """A slot that has emptied since the start must not undo the verdict before it, so its task waits for an admin."""
    step = instance.steps[position]
    task = Task.objects.create(
        instance=instance,
        title=instance.title,
        category=instance.category,
        subject_id=instance.subject_id,
        position=position,
        slot=step["slot"],
        name=step["name"],
    )
    if people := people_for(instance, task.slot):
        Assignment.objects.bulk_create(Assignment(task=task, user=user) for user in people)
        notices.tell_of_task(task, people)
    else:
        notices.tell_of_stranding(task)


def _require_reviewers(instance: ApprovalInstance, route: bpmn.Route) -> None:
    category = Category(instance.category)
    slots = reviewers.able_of_slots(category) if route.steps else {}
    for step in route.steps:
        people = slots[step.slot]
        if not people:
            message = "“{category}”的{slot}（{step}）未设置或已不可用，请联系管理员设置审核人"
        elif all(instance.is_own_work_of(user.pk) for user in people):
            message = "“{category}”的{slot}（{step}）只有{names}，不能审批自己编制或发起的申请，请联系管理员设置审核人"
        else:
            continue
        place = {"category": category.shown, "slot": slot_name(step.slot), "step": step.name}
        raise Conflict(tr(message, names=reviewers.names_of(people), **place))
