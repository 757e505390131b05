"""Moving open tasks between people. The instance's chain records each move."""

from collections.abc import Collection, Iterable, Sequence

from core.audit import chain
from core.identity.models import User
from core.kernel import actor
from core.kernel.errors import Conflict, Invalid
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.logs import events
from core.meta.resource import Change
from modules.workflow import deciding, notices, reviewers, running
from modules.workflow.categories import Category
from modules.workflow.models import Assignment, Reviewer, Task, waiting_for

HANDED_OVER = "hand_over"


def hand_over(*, task: Task, to: int, comment: str) -> None:
    """The colleague takes the actor's place. Anyone else who had the task keeps it."""
    lock_row(task.instance)
    deciding.refuse_unless_waiting_for_actor(task)
    own = actor.current().user_id
    if to == own:
        raise Invalid(tr("不能转交给自己"), field="userId")
    _move(task, [each for each in holders_of(task) if each.pk == own], reviewers.require_able([to], "userId"), comment)


def assign(*, task: Task, to: Sequence[int], comment: str) -> None:
    """By an admin: these people take the place of everyone who had it."""
    lock_row(task.instance)
    deciding.refuse_if_closed(task)
    _move(task, holders_of(task), reviewers.require_able(to, "userIds"), comment, field="userIds")


def reassign(*, leaver_id: int, successor_id: int, in_slots_too: bool, comment: str) -> tuple[int, int]:
    """All of someone's open tasks, or none. Returns how many tasks and slots went over."""
    reviewers.lock_slots()
    with actor.tenant_wide("whoever follows reviews need not manage users"):
        leaver = User.objects.filter(pk=leaver_id, party=None).first()
    if leaver is None:
        raise Invalid(tr("所选的人员不存在"), field="fromUserId")
    if leaver_id == successor_id:
        raise Invalid(tr("接手人不能是原办理人"), field="toUserId")
    [successor], moved = reviewers.require_able([successor_id], "toUserId"), 0
    for task in Task.objects.filter(waiting_for(leaver_id)).order_by("instance"):
        lock_row(task.instance)
        if Task.objects.filter(waiting_for(leaver_id), pk=task.pk).exists():
            _move(task, [leaver], [successor], comment, field="toUserId")
            moved += 1
    slots = reviewers.replace_in_slots(leaver, successor) if in_slots_too else 0
    facts = {"leaver": leaver.real_name, "successor": successor.real_name, "tasks": moved, "slots": slots}
    events.record("flow.reassigned", tr("将{leaver}的 {tasks} 项待办和 {slots} 个审核级别转给{successor}", **facts))
    return moved, slots


def rescue_stranded(category: Category) -> None:
    """Gives each task that nobody is able to decide to the people now in its slot."""
    waiting = list(Task.objects.filter(category=category, end_time=None).order_by("instance"))
    for task in stranded_among(waiting):
        instance = lock_row(task.instance)
        is_still_so = instance.tasks.filter(pk=task.pk, end_time=None).exists() and stranded_among([task])
        if is_still_so and (people := running.people_for(instance, task.slot)):
            _move(task, holders_of(task), people, "")


def holders_of(task: Task) -> list[User]:
    return holders_by_task([task])[task.pk]


def holders_by_task(tasks: Collection[Task]) -> dict[int, list[User]]:
    holders: dict[int, list[User]] = {task.pk: [] for task in tasks}
    for each in Assignment.objects.filter(task__in=list(holders), is_current=True).select_related("user"):
        holders[each.task_id].append(each.user)
    return holders


def stranded_among(tasks: Collection[Task]) -> list[Task]:
    holders = holders_by_task(tasks)
    ready = reviewers.able_among(user for users in holders.values() for user in users)
    return [task for task in tasks if ready.isdisjoint(user.pk for user in holders[task.pk])]


def report_what_is_stranded(change: Change[User]) -> None:
    if change.before:
        for task in stranded_among(list(Task.objects.filter(waiting_for(change.row.pk)))):
            notices.tell_of_stranding(task)


def refuse_removing_a_reviewer(user: User) -> None:
    if Task.objects.filter(decider=user).exists():
        raise Conflict(tr("“{name}”有审批记录，不能删除，可以停用其账号", name=user.real_name))
    if Reviewer.objects.filter(user=user).exists() or Task.objects.filter(waiting_for(user.pk)).exists():
        raise Conflict(tr("“{name}”仍是审核人或还有待办，请先在流程跟踪中交接", name=user.real_name))


def _move(task: Task, givers: Iterable[User], takers: Sequence[User], comment: str, field: str = "userId") -> None:
    for taker in takers:
        if task.instance.is_own_work_of(taker.pk):
            message = tr("“{title}”由{name}编制或发起，不能审批自己的申请", name=taker.real_name, title=task.title)
            raise Invalid(message, field=field)
    leaving = [giver for giver in givers if giver not in takers]
    holders = holders_of(task)
    arriving = [taker for taker in takers if taker not in holders]
    task.assignments.filter(user__in=leaving).update(is_current=False)
    notices.call_off(task, [each.pk for each in leaving])
    for taker in arriving:
        Assignment.objects.update_or_create(task=task, user=taker, defaults={"is_current": True})
    names = {"givers": [each.real_name for each in leaving], "takers": [each.real_name for each in takers]}
    event = chain.record(task.instance, HANDED_OVER, task=task.pk, comment=comment, **names)
    notices.tell_of_task(task, arriving, occasion=f".{event.position}")
