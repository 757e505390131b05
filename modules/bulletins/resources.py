from collections.abc import Sequence
from typing import Any

from django.db import models
from django.db.models import Q

from core.meta import kinds, scoping
from core.meta.resource import Action, Field, Filter, Resource, derived, whether
from modules.bulletins import announcing, clarifying
from modules.bulletins.models import Clarification, WinnerNotice
from modules.projects import papers
from modules.projects.models import Stage
from modules.projects.resources import projects


class ClarificationStatus(models.IntegerChoices):
    UNPUBLISHED = 1, "未发布"
    PUBLISHED = 2, "已发布"


class WinnerNoticeStatus(models.IntegerChoices):
    SAVED = 1, "已保存"
    PUBLISHED = 2, "已发布"


CLARIFICATION_STATUS = kinds.Choice("状态", choices=ClarificationStatus)
NOTICE_STATUS = kinds.Choice("状态", choices=WinnerNoticeStatus)
OF_PROJECT = ["project_type", "procurement_type", "deadline"]


def _of_project(name: str) -> Field:
    """Blank for whoever cannot see that column of a project."""

    def values(notices: Sequence[WinnerNotice]) -> list[Any]:
        is_seen = name in scoping.visible_names(projects)
        return [getattr(notice.project, name) if is_seen else None for notice in notices]

    return Field(name, projects.fields[name].kind, values)


def _status(is_published: object) -> int:
    return papers.PUBLISH if is_published else papers.SAVE


def awaiting_notice() -> Q:
    return Q(state=Stage.ENDED) & ~Q(pk__in=WinnerNotice._base_manager.values("project"))


clarifications = Resource(
    Clarification,
    title="澄清",
    path="projectClarify",
    keys=clarifying.KEY,
    has_one_key=True,
    also_viewed_with=papers.READERS,
    replaces=["submit"],
    columns=["title", "project", "status", "create_user", "create_time", "publish_time"],
    form=["project", "title", "content", "attachments"],
    supplier_sees=["project", "title", "content", "attachments", "status", "publish_time"],
    computed=[derived("status", CLARIFICATION_STATUS, lambda row: _status(row.publish_time))],
    filters={"status": Filter(CLARIFICATION_STATUS, lambda status: Q(publish_time__isnull=status == papers.SAVE))},
    actions=[clarifying.PUBLISH],
    editable=clarifying.unless_open,
    removable=clarifying.unless_a_draft,
    preload=papers.preload,
    before_save=[papers.only_while(clarifying.unless_under_way)],
)

winner_notices = Resource(
    WinnerNotice,
    title="中标公告",
    path="bidWinnerNotice",
    keys="bidNotice",
    named_keys={"delete": "bidNotice_del"},
    replaces=["submit"],
    columns=["title", "project", *OF_PROJECT, "publish_time", "status"],
    search=["title"],
    form=["project", "title", "publish_time", "content"],
    supplier_sees=["project", *OF_PROJECT, "title", "publish_time", "content"],
    computed=[
        *map(_of_project, OF_PROJECT),
        derived("status", NOTICE_STATUS, lambda row: _status(row.is_published)),
        derived("is_scheduled", kinds.Boolean("定时发布"), lambda row: row.is_published and not row.is_out),
    ],
    filters={"status": Filter(NOTICE_STATUS, lambda status: Q(is_published=status == papers.PUBLISH))},
    actions=[announcing.PUBLISH, announcing.RECALL],
    editable=announcing.unless_a_draft,
    removable=announcing.unless_a_draft,
    preload=papers.preload,
    before_save=[papers.only_while(announcing.unless_settled), announcing.refuse_past_time],
)

projects.extend(
    actions=[Action("clarify", "澄清", keys=[clarifying.KEY], guard=clarifying.unless_under_way)],
    filters={"awaitsWinnerNotice": whether("待发中标公告", awaiting_notice, reveals="stage")},
)
