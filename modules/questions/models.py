from django.db import models
from django.db.models import Q

from core.kernel import actor, clock
from core.meta import fields as f
from core.meta.base import TenantModel
from modules.projects.models import Project
from modules.suppliers.models import Supplier

LONGEST_TEXT = 2000


class Topic(models.IntegerChoices):
    """The keys of the `question_type` dictionary that the code branches on."""

    PROJECT = 1
    AWARD = 2
    WINNER_NOTICE = 3


class Reading(models.IntegerChoices):
    UNREAD = 1, "未读"
    READ = 2, "已读"


class Direction(models.IntegerChoices):
    """As the actor's side sees it: one side's question is the other's to answer."""

    ASKED = 1, "我方提出"
    RECEIVED = 2, "对方提出"


class QuestionStanding(models.TextChoices):
    AWAITED = "awaited", "待答疑"
    ANSWERED = "answered", "已答疑"
    EXPIRED = "expired", "已超时失效"


class Question(TenantModel):
    """Between the buyer and one supplier, whichever of them asks."""

    topic = f.Dictionary("质疑类型", "question_type", wire="questionType")
    title = f.Text("质疑标题", max_length=50, wire="questionTitle")
    project = f.Ref("质疑项目", Project, wire="businessId", shown_as="businessName")
    supplier = f.Ref("供应商", Supplier, shown_as="questionName")
    is_from_supplier = models.BooleanField(default=False)
    valid_until = f.DateTime("有效时间", wire="validityTime", help="对方须在此之前答疑")
    content = f.LongText("质疑内容", max_length=LONGEST_TEXT, wire="questionContent")
    status = f.Choice("质疑查阅", Reading, default=Reading.UNREAD)

    answer = f.LongText("答疑内容", max_length=LONGEST_TEXT, required=False, wire="answerContent")
    answer_time = f.DateTime("答疑时间", required=False)
    answer_user = f.Ref("答疑人", "identity.User", required=False, shows="real_name")
    answer_status = f.Choice("答疑查阅", Reading, required=False)
    # Taken off the answering side's list. Nobody can erase what was put to them.
    is_cleared = models.BooleanField(default=False)

    scope_parent = "project"

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(supplier=party_id)

    @classmethod
    def staff_rule(cls, who: actor.Actor) -> Q:
        """Each direction has a key of its own, on both sides."""
        rows = Q() if who.holds("question_view") else Q(is_from_supplier=not who.is_outside)
        return rows if who.holds("answer_view") else rows & Q(is_from_supplier=who.is_outside)

    @property
    def direction(self) -> Direction:
        return Direction.ASKED if self.is_from_supplier == actor.current().is_outside else Direction.RECEIVED

    @property
    def standing(self) -> QuestionStanding:
        if self.answer_time:
            return QuestionStanding.ANSWERED
        return QuestionStanding.AWAITED if clock.now() < self.valid_until else QuestionStanding.EXPIRED
