"""What is written to a project's chain besides its transitions. No event ever holds a price."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import Model

from core.audit import chain
from core.kernel import actor
from core.kernel.text import tr
from modules.projects.models import Project
from modules.projects.schemas import ProjectEvent, ProjectEvents
from modules.projects.states import lifecycle

_labels = {action: step.label for action, step in lifecycle.steps.items()}


@dataclass(frozen=True)
class EventType:
    action: str
    label: str

    def __post_init__(self) -> None:
        _labels[self.action] = self.label

    def record(self, project: Project, **facts: chain.Fact) -> None:
        """The timeline shows three facts: `supplier` (a name), `note` (translated) and `reason` (as it is)."""
        chain.record(project, self.action, **facts)

    def last_actor_id(self, project: Project) -> int | None:
        return chain.events_of(project).filter(action=self.action).values_list("actor_id", flat=True).last()

    def actor_ids(self, project: Project) -> set[int]:
        events = chain.events_of(project).filter(action=self.action)
        return {pk for pk in events.values_list("actor_id", flat=True) if pk}


CREATED = EventType("create", "创建项目")
EDITED = EventType("edit", "修改项目")
DELETED = EventType("delete", "删除项目")
JOINED = EventType("join", "报名参与")
DECLINED = EventType("decline", "拒绝邀请")
INVITED_AGAIN = EventType("invite_again", "重新邀请")
RESCHEDULED = EventType("reschedule", "调整二次询价时间")


def position(project: Project) -> int:
    """That of the latest event. It tells apart the notices of something that can happen twice."""
    with actor.tenant_wide("a supplier causes notices too"):
        return chain.events_of(project).count()


def timeline(project: Model, labels: Mapping[str, str] = _labels) -> ProjectEvents:
    """With `labels` for its actions, also of something else that has a chain."""
    events = list(chain.events_of(project))
    records: list[ProjectEvent] = [
        {
            "position": event.position,
            "action": event.action,
            "label": tr(labels.get(event.action, event.action)),
            "actorName": event.actor_name or None,
            "supplierName": event.data.get("supplier"),
            "note": event.data.get("reason") or tr(event.data.get("note", "")) or None,
            "time": event.time,
            "hash": event.hash,
        }
        for event in events
    ]
    return {"records": records, "isIntact": bool(events) and chain.first_broken(events) is None}
