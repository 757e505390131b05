"""A reviewer's own tasks."""

from django.db.models import Q
from ninja import Query

from core.crud.endpoints import MOST_OPTIONS, add_list
from core.http.access import any_of
from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.workflow import deciding, handing, overview, reviewers, schemas
from modules.workflow.api.base import routes
from modules.workflow.models import Verdict
from modules.workflow.resources import ASSIGN, CHANGE_STATE, done_tasks, todo_tasks

handlers = any_of(reviewers.HANDLE)

add_list(routes, todo_tasks, "work/todo-list")
add_list(routes, done_tasks, "work/done-list")


@routes.post("work/complete-task", handlers)
def complete_task(body: schemas.Decision) -> None:
    """409 if the task has been decided, cancelled or handed on."""
    verdict = Verdict.AGREED if body.flag == "ok" else Verdict.REJECTED
    if verdict is Verdict.REJECTED and not body.comment:
        raise Invalid(tr("请先填写批复意见"), field="comment")
    task = deciding.own_task(body.task_id)
    said = (body.process_instance_id, body.business_id, body.category)
    for given, actual in zip(said, (task.instance_id, task.subject_id, task.category), strict=True):
        if given not in (None, actual):
            raise Invalid(tr("任务与所指的审批不符，请从待办列表重新打开"), field="taskId")
    deciding.decide(task=task, verdict=verdict, comment=body.comment)


@routes.post("work/transfer-task", handlers)
def transfer_task(body: schemas.Handover) -> None:
    handing.hand_over(task=deciding.own_task(body.task_id), to=body.user_id, comment=body.comment)


@routes.get("work/colleagues", any_of(*handlers.keys, *CHANGE_STATE.keys, *ASSIGN.keys))
def colleagues(query: Query[schemas.PersonSearch]) -> list[schemas.FlowPerson]:
    """The first hundred who are able to review."""
    matching = Q(real_name__icontains=query.keyword) | Q(account__icontains=query.keyword)
    users = list(reviewers.able().filter(matching)[:MOST_OPTIONS])
    return overview.listed(users, {user.pk for user in users})
