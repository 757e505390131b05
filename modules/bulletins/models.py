from django.db import models
from django.db.models import Q

from core.kernel import clock
from core.meta import fields as f
from modules.projects.models import Procurement, Project
from modules.projects.papers import Paper, of_projects_seen_by


class Clarification(Paper):
    project = f.Ref("项目", Project)
    title = f.Text("澄清标题", max_length=255, wire="clarifyName", missing="请输入澄清标题")
    content = f.RichText("澄清内容", wire="clarification", missing="请输入澄清内容")
    attachments = f.Files("附件", wire="enclosure")
    publish_time = f.DateTime("发布时间", required=False)

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(publish_time__isnull=False) & of_projects_seen_by(party_id)


class WinnerNotice(Paper):
    project = f.Ref("项目", Project, shown_as="name", taken="该项目已有中标公告")
    title = f.Text("公告名称", max_length=50, missing="公告名称必须填写")
    publish_time = f.DateTime("发布时间", missing="发布时间必须填写")
    content = f.RichText("发布内容", missing="发布内容必须填写")
    # Suppliers see it once this is set and `publish_time` has come.
    is_published = models.BooleanField(default=False)
    is_told = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project"], name="one_winner_notice_a_project")]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        """The result of an open call is for all who could have answered it."""
        was_open = Q(project__procurement_type__in=(Procurement.OPEN, Procurement.OPEN_AND_INVITED))
        return cls.being_out() & (was_open | of_projects_seen_by(party_id))

    @staticmethod
    def being_out() -> Q:
        return Q(is_published=True, publish_time__lte=clock.now())

    @property
    def is_out(self) -> bool:
        return self.is_published and (self.is_told or self.publish_time <= clock.now())
