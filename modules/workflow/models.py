from typing import Any

from django.db import models
from django.db.models import Exists, OuterRef, Q

from core.identity.models import Tenant, User
from core.kernel import clock
from core.kernel.actor import Actor, RoleKind
from core.lifecycle.fields import StateField
from core.meta import fields as f
from core.meta.base import Row, TenantModel, TenantRow
from modules.workflow.categories import CATEGORY

LONGEST_COMMENT = 500


def _category() -> "models.CharField[Any, str]":
    return f.described(models.CharField(max_length=32), CATEGORY)


class FlowModel(TenantModel):
    """A diagram that is being worked on. Nothing runs until it is deployed."""

    key = f.Text(
        "模型标识",
        wire="modelKey",
        max_length=50,
        pattern=r"[A-Za-z][\w-]*",
        invalid="模型标识须以字母开头，只能包含字母、数字和 _ -",
    )
    name = f.Text("模型名称", max_length=50)
    category = _category()
    description = f.Text("说明", required=False)
    # Blank until it is first saved from the designer.
    xml = models.TextField(blank=True, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "key"], name="one_flow_model_a_key")]


class Suspension(models.IntegerChoices):
    ACTIVE = 1, "激活"
    SUSPENDED = 2, "挂起"


class FlowDefinition(Row):
    """One deployed version of a category's diagram. The diagram never changes."""

    # None: for every tenant that has no active one of its own.
    tenant = models.ForeignKey(Tenant, models.PROTECT, to_field="code", null=True, blank=True, related_name="+")
    name = f.Text("流程名称")
    key = f.Text("流程标识")
    category = _category()
    number = f.Integer("版本", wire="version")
    suspension = f.Choice("状态", Suspension, default=Suspension.ACTIVE, wire="suspensionState")
    deployment_time = f.DateTime("部署时间", default=clock.now)
    xml = models.TextField()
    slots = models.JSONField(default=list)
    # Deleted, but kept for the history of the instances that ran on it.
    is_removed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tenant", "category"], condition=Q(suspension=Suspension.ACTIVE.value), name="one_active_flow"
            ),
            models.UniqueConstraint(
                fields=["category"],
                condition=Q(suspension=Suspension.ACTIVE.value, tenant=None),
                name="one_active_general_flow",
            ),
        ]

    @classmethod
    def outer_rule(cls, who: Actor) -> Q:
        whose = Q() if RoleKind.ADMINISTRATOR in who.kinds else Q(tenant=who.tenant_id) | Q(tenant=None)
        return whose & Q(is_removed=False)


class Reviewer(TenantRow):
    """One person in one slot of a category."""

    category = _category()
    slot = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["category", "slot", "user"], name="once_in_a_slot")]


class Standing(models.TextChoices):
    REVIEWING = "reviewing", "审批中"
    PASSED = "passed", "已通过"
    REJECTED = "rejected", "已驳回"
    CANCELLED = "cancelled", "已撤销"
    RETURNED = "returned", "通过后退回"


class AboutSubject(TenantRow):
    title = f.Text("审批事项", wire="verifyName")
    category = _category()
    subject_id = f.BigInteger("业务编号", wire="businessId")

    class Meta:
        abstract = True


class ApprovalInstance(AboutSubject):
    """One submission's way through its review."""

    # None: the category had no active one, so it passed straight through.
    definition = models.ForeignKey(FlowDefinition, models.PROTECT, null=True, blank=True, related_name="+")
    requester = f.Ref("发起人", User, required=False, wire="startUserId", shows="real_name", shown_as="startUser")
    # Who drew the subject up and who saved it last, which need not be who submitted it. None of them may review it.
    # Not foreign keys, since either may have been deleted before it was submitted.
    author_id = models.BigIntegerField(null=True, blank=True)
    editor_id = models.BigIntegerField(null=True, blank=True)
    contributor_ids = models.JSONField(default=list, blank=True)
    start_time = f.DateTime("发起时间", default=clock.now)
    end_time = f.DateTime("结束时间", required=False)
    state = StateField(Standing.REVIEWING)
    # The subject cannot change under review, so its way is known from the start: the user tasks as {id, name, slot},
    # and the id of every element of the diagram that it passes.
    steps = models.JSONField(default=list)
    trail = models.JSONField(default=list)

    class Meta:
        indexes = [models.Index(fields=["category", "subject_id"]), models.Index(fields=["tenant", "state"])]
        constraints = [
            models.UniqueConstraint(
                fields=["category", "subject_id"], condition=Q(end_time=None), name="one_review_at_a_time"
            )
        ]

    @property
    def standing(self) -> Standing:
        return Standing(self.serializable_value("state"))

    def is_own_work_of(self, user_id: int | None) -> bool:
        return user_id in (self.requester_id, self.author_id, self.editor_id, *self.contributor_ids)


class Verdict(models.TextChoices):
    AGREED = "agreed", "同意"
    REJECTED = "rejected", "驳回"


class Task(AboutSubject):
    """One step of an instance. Closed with no verdict, it was cancelled."""

    instance = models.ForeignKey(ApprovalInstance, models.PROTECT, related_name="tasks")
    # Its index in the instance's steps.
    position = models.PositiveSmallIntegerField()
    slot = models.PositiveSmallIntegerField()
    name = f.Text("审批环节", wire="taskName")
    create_time = f.DateTime("到达时间", default=clock.now)
    end_time = f.DateTime("处理时间", required=False)
    decider = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    verdict = f.Choice("审批结果", Verdict, required=False)
    comment = f.LongText("批复意见", max_length=LONGEST_COMMENT, required=False)

    class Meta:
        indexes = [
            models.Index(fields=["subject_id", "category"]),
            models.Index(fields=["tenant"], condition=Q(end_time=None), name="open_tasks"),
        ]
        constraints = [models.UniqueConstraint(fields=["instance", "position"], name="one_task_a_step")]


class Assignment(TenantRow):
    """Someone who may decide a task, or who could until it was handed on."""

    task = models.ForeignKey(Task, models.CASCADE, related_name="assignments")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    is_current = models.BooleanField(default=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["task", "user"], name="one_assignment_a_person")]


def waiting_for(user_id: int | None) -> Q:
    """Starts from the open tasks, which stay few while a reviewer's assignments only grow."""
    return Q(Exists(Assignment._base_manager.filter(task=OuterRef("pk"), user=user_id, is_current=True)), end_time=None)


class TodoTask(Task):
    class Meta:
        proxy = True

    @classmethod
    def outer_rule(cls, who: Actor) -> Q:
        return super().outer_rule(who) & waiting_for(who.user_id)


class DoneTask(Task):
    class Meta:
        proxy = True

    @classmethod
    def outer_rule(cls, who: Actor) -> Q:
        return super().outer_rule(who) & Q(decider__in=[who.user_id])
