from typing import Any

from django.db.models import Q

from core.crud.history import FieldChange
from core.files import services as files
from core.meta import kinds
from core.meta.resource import Action, Field, Filter, Resource, derived, whether
from modules.changes import differences, publishing, terms
from modules.changes.models import OPEN, ChangeStatus, ProjectChange
from modules.projects import papers
from modules.projects.resources import projects

STATUS = kinds.Choice("状态", choices=ChangeStatus)

changes = Resource(
    ProjectChange,
    title="项目变更",
    path="projectChange",
    keys=publishing.KEY,
    has_one_key=True,
    also_viewed_with=papers.READERS,
    replaces=["submit"],
    columns=["title", "project", "status", "create_user", "create_time", "publish_time"],
    form=["project", "title", "content"],
    supplier_sees=["project", "title", "content", "differences", "publish_time"],
    copies={"attachments": (projects, "attachments")},
    computed=[
        derived("status", STATUS, lambda row: row.standing),
        Field("differences", kinds.Shaped("变更内容", shape=list[FieldChange]), differences.as_texts),
        derived("proposal", kinds.Shaped("变更后", shape=dict[str, Any]), differences.as_values, detail_only=True),
    ],
    filters={
        "status": Filter(STATUS, lambda status: Q(standing=status)),
        "isOpen": whether("未发布", lambda: Q(standing__in=OPEN), reveals="status"),
    },
    actions=[publishing.PUBLISH],
    editable=lambda row: publishing.unless_a_draft(row, "修改") or terms.unless_calling(row.project),
    removable=lambda row: publishing.unless_a_draft(row, "删除"),
    preload=papers.preload,
    after_save=[lambda saved: files.attach([saved.row], "attachments")],
)

projects.extend(
    actions=[
        Action("change", "变更", keys=[publishing.KEY], guard=terms.unless_calling),
        Action(
            "moveDeadline",
            "延长报价截止时间",
            keys=[publishing.KEY],
            guard=terms.unless_calling,
            bar=terms.unless_senior,
        ),
    ]
)
