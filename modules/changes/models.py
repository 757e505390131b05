from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models import Q

from core.meta import fields as f
from modules.projects.models import Project
from modules.projects.papers import Paper, of_projects_seen_by


class ChangeStatus(models.IntegerChoices):
    """There is no 3, "passed": a change that passes is published at once."""

    SAVED = 1, "已保存"
    SUBMITTED = 2, "审核中"
    REJECTED = 4, "审核未通过"
    PUBLISHED = 5, "已发布"
    CANCELLED = 6, "已取消"


DRAFTS = (ChangeStatus.SAVED, ChangeStatus.REJECTED)
OPEN = (*DRAFTS, ChangeStatus.SUBMITTED)


class ProjectChange(Paper):
    project = f.Ref("项目", Project, taken="该项目已有未发布的变更，请先发布或删除它")
    title = f.Text("变更标题", max_length=100, wire="changeTitle")
    content = f.RichText("变更说明", required=False, wire="changeContent")
    # {a column of the project: [before, after]}, for those that it alters.
    alterations = models.JSONField(default=dict, blank=True, encoder=DjangoJSONEncoder)
    # The project's attachments as it would leave them, if it alters those. Its reviewers open them from here.
    attachments = f.Files("变更后的附件", wire="changedEnclosure")
    standing = models.SmallIntegerField(default=ChangeStatus.SAVED.value)
    editor = models.ForeignKey("identity.User", models.PROTECT, null=True, blank=True, related_name="+")
    publish_time = f.DateTime("发布时间", required=False)

    class Meta:
        constraints = [
            # A second one would be drawn up against terms that the first is about to alter.
            models.UniqueConstraint(
                fields=["project"],
                condition=Q(standing__in=[each.value for each in OPEN]),
                name="one_open_change_a_project",
            )
        ]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(standing=ChangeStatus.PUBLISHED) & of_projects_seen_by(party_id)
