"""Instances: seeing where they stand, and stepping in."""

from django.db.models import Q
from ninja import Query

from core.crud.endpoints import add_list
from core.http.access import SIGNED_IN, any_of
from core.kernel.errors import NotFound
from core.kernel.text import tr
from modules.workflow import deciding, handing, overview, progress, schemas
from modules.workflow.api.base import routes
from modules.workflow.models import ApprovalInstance, Task
from modules.workflow.resources import ASSIGN, CANCEL, instances

assigners = any_of(*ASSIGN.keys)

# `follow/page` has the finished ones too.
add_list(routes, instances, "follow/list", only=Q(end_time=None))


@routes.post("follow/delete-process-instance", any_of(*CANCEL.keys), reads_query=True)
def cancel(body: schemas.Cancellation) -> None:
    """The subject can be edited again, and the instance stays in the history."""
    deciding.cancel(instance=instances.get(body.process_instance_id), reason=body.delete_reason)


@routes.post("follow/assign", assigners)
def assign(body: schemas.TaskAssignment) -> None:
    """Gives one open task to these people instead."""
    task = Task.objects.filter(pk=body.task_id, instance__in=ApprovalInstance.objects.all()).first()
    if task is None:
        raise NotFound(tr("审批不存在或无权查看"))
    handing.assign(task=task, to=body.user_ids, comment=body.comment)


@routes.get("follow/holders", assigners)
def holders() -> list[schemas.TaskHolder]:
    return overview.holders()


@routes.post("follow/reassign", assigners)
def reassign(body: schemas.Reassignment) -> schemas.Reassigned:
    """Gives all of one person's open tasks to another."""
    tasks, slots = handing.reassign(
        leaver_id=body.from_user_id,
        successor_id=body.to_user_id,
        in_slots_too=bool(body.with_slots),
        comment=body.comment,
    )
    return {"taskCount": tasks, "slotCount": slots}


@routes.get("process/detail", SIGNED_IN)
def detail(query: Query[schemas.ByInstance]) -> schemas.ReviewProgress:
    """For its requester, its reviewers, those who follow reviews, and staff who can see its subject."""
    return progress.describe(progress.visible_instance(query.process_instance_id))


@routes.get("process/business-detail", SIGNED_IN)
def business_detail(query: Query[schemas.BySubject]) -> list[schemas.ReviewProgress]:
    """Every time that the subject was submitted, newest first."""
    return progress.submissions_of(query.category, query.business_id)


@routes.get("process/history-flow-list", SIGNED_IN)
def history(query: Query[schemas.ByInstance]) -> list[schemas.HistoryItem]:
    return progress.history(progress.visible_instance(query.process_instance_id))


@routes.get("process/diagram-view", SIGNED_IN)
def diagram_view(query: Query[schemas.ByInstance]) -> schemas.InstanceDiagram:
    return progress.diagram(progress.visible_instance(query.process_instance_id))


@routes.post("process/withdraw", SIGNED_IN)
def withdraw(body: schemas.Cancellation) -> None:
    """The requester's own way to cancel."""
    deciding.withdraw(instance=progress.visible_instance(body.process_instance_id), reason=body.delete_reason)
