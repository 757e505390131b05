from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Count, Q

from core.identity.models import Organisation
from core.kernel import actor, clock
from core.kernel.selection import ids_of
from core.lifecycle.fields import StateField
from core.meta import fields as f
from core.meta.attachments import PHOTO
from core.meta.base import TenantModel, TenantRow
from core.meta.fragments import FragmentIndex
from modules.requisitions.models import Material, RequisitionLine
from modules.suppliers.models import Supplier

MOST_LINES = 5000
MOST_SUPPLIERS = 200
ENOUGH_BIDDERS = 3
# What its author says of a project, besides its lines and invitations.
HEAD = [
    "name",
    "project_type",
    "procurement_type",
    "invoice_type",
    "deadline",
    "delivery_time",
    "response_hours",
    "is_statutory",
    "address",
    "certification",
    "content",
    "attachments",
]


class Stage(models.TextChoices):
    DRAFT = "draft", "已保存"
    PUBLISH_REVIEW = "publish_review", "发布审核中"
    PUBLISH_REJECTED = "publish_rejected", "发布审核未通过"
    QUOTING = "quoting", "报价中"
    OPENED = "opened", "报价结束"
    REQUOTING = "requoting", "二次报价中"
    AWARD_REVIEW = "award_review", "定标审核中"
    AWARD_REJECTED = "award_rejected", "定标审核未通过"
    AWAITING_ACCEPTANCE = "awaiting_acceptance", "待供应商接受"
    RESELECTING = "reselecting", "重选供应商"
    ENDED = "ended", "已结束"
    FAILED = "failed", "已流标"


UNPUBLISHED = (Stage.DRAFT, Stage.PUBLISH_REVIEW, Stage.PUBLISH_REJECTED)
SEALED = (Stage.QUOTING, Stage.REQUOTING)
FINISHED = (Stage.ENDED, Stage.FAILED)


class Procurement(models.IntegerChoices):
    OPEN = 1
    INVITED = 2
    OPEN_AND_INVITED = 3


class Invoice(models.IntegerChoices):
    NONE = 1
    ORDINARY = 2
    DEDUCTIBLE = 3


class Response(models.TextChoices):
    AWAITED = "awaited"
    ACCEPTED = "accepted"
    DECLINED = "declined"


class Outcome(models.TextChoices):
    """Where a supplier stands with what it was awarded."""

    PENDING = "pending", "待接受"
    ACCEPTED = "accepted", "已接受"
    REJECTED = "rejected", "已拒绝"
    WITHDRAWN = "withdrawn", "超时已撤回"


# Of a participation: a bidder that has neither backed out nor been blacklisted.
CONTENDING = Q(quote_time__isnull=False, supplier__is_blacklisted=False) & ~Q(
    outcome__in=(Outcome.REJECTED, Outcome.WITHDRAWN)
)


@dataclass(frozen=True)
class Tally:
    """How many suppliers have got how far."""

    suppliers: int = 0
    bidders: int = 0
    pending: int = 0
    accepted: int = 0
    awarded: int = 0
    requoters: int = 0
    contenders: int = 0

    @property
    def has_few_bidders(self) -> bool:
        """The blacklisted do not count. Nor does backing out of an award make a call less contested than it was."""
        return (self.bidders if self.awarded else self.contenders) < ENOUGH_BIDDERS


class Project(TenantModel):
    number = f.Text("项目编号", required=False, wire="projectCode")
    name = f.Text("项目名称", max_length=100, taken="项目名称已存在，请重新输入")
    project_type = f.Dictionary("项目类别", "project_type")
    procurement_type = f.Dictionary("采购方式", "procurement_type")
    invoice_type = f.Dictionary("发票类型", "invoice_type")
    # Decimal strings. Empty: any rate.
    invoice_rates = models.JSONField(default=list, blank=True)
    deadline = f.DateTime("报价截止时间", wire="expirationTime")
    delivery_time = f.DateTime("送货时间")
    address = f.Text("收货地址", max_length=100)
    response_hours = f.Dictionary(
        "供应商响应时限", "supplier_response_time", required=False, wire="supplierResponseTime"
    )
    is_statutory = f.Boolean("依法招标", help="不足三家投标不开标，没有二次报价，也不能改价")
    certification = f.Text("资质要求", max_length=255, required=False)
    content = f.LongText("发布内容", max_length=5000, required=False)
    attachments = f.Files("附件", wire="enclosure")

    state = StateField(Stage.DRAFT)
    round = models.PositiveSmallIntegerField(default=1)
    publish_time = f.DateTime("发布时间", required=False)
    open_time = f.DateTime("开标时间", required=False)
    second_start = f.DateTime("二次报价开始时间", required=False, wire="secondStartTime")
    second_end = f.DateTime("二次报价截止时间", required=False, wire="secondEndTime")
    second_open_time = f.DateTime("二次开标时间", required=False)
    # When suppliers are next told that a round is about to close.
    remind_time = models.DateTimeField(null=True, blank=True)
    reopened_from = models.OneToOneField("self", models.PROTECT, null=True, blank=True, related_name="reopened_as")
    end_time = f.DateTime("结束时间", required=False)
    end_reason = f.Text("流标原因", max_length=300, required=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tenant", "name"], name="one_project_a_name")]
        indexes = [
            models.Index(fields=["tenant", "state", "deadline"]),
            models.Index(fields=["tenant", "remind_time"], name="projects_to_remind_of"),
        ]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        taking_part = Q(pk__in=ids_of(Participation, Q(supplier=party_id), "project"))
        open_to_all = Q(state=Stage.QUOTING) & Q(procurement_type__in=(Procurement.OPEN, Procurement.OPEN_AND_INVITED))
        return Q(publish_time__isnull=False) & (taking_part | open_to_all)

    @property
    def stage(self) -> Stage:
        return Stage(self.serializable_value("state"))

    @property
    def round_deadline(self) -> datetime:
        return self.second_end or self.deadline

    @property
    def is_calling(self) -> bool:
        """By the request's clock, so it holds whether or not the project has been opened yet."""
        return self.stage == Stage.QUOTING and clock.now() < self.deadline

    @property
    def is_taking_quotes(self) -> bool:
        """In either round."""
        if self.stage == Stage.REQUOTING and self.second_start:
            return self.second_start <= clock.now() < self.round_deadline
        return self.is_calling

    def is_round_open(self, round_: int) -> bool:
        return (self.open_time if round_ == 1 else self.second_open_time) is not None

    @property
    def ranks_with_tax(self) -> bool:
        return self.invoice_type != Invoice.DEDUCTIBLE

    @cached_property
    def tally(self) -> Tally:
        return _tallies([self]).get(self.pk, Tally())

    @cached_property
    def own_part(self) -> "Participation | None":
        """The acting supplier's participation."""
        return _own_parts([self]).get(self.pk)

    @cached_property
    def successor_id(self) -> int | None:
        """The project that it was reopened as."""
        return _successors([self]).get(self.pk)

    @classmethod
    def preload(cls, projects: Sequence["Project"]) -> None:
        tallies, parts, successors = _tallies(projects), _own_parts(projects), _successors(projects)
        for project in projects:
            project.__dict__.update(
                tally=tallies.get(project.pk, Tally()),
                own_part=parts.get(project.pk),
                successor_id=successors.get(project.pk),
            )

    def refresh_from_db(self, *args: Any, **options: Any) -> None:
        super().refresh_from_db(*args, **options)
        for cached in ("tally", "own_part", "successor_id"):
            self.__dict__.pop(cached, None)


class ProjectLine(Material, TenantRow):
    project = models.ForeignKey(Project, models.CASCADE, related_name="lines")
    quantity = f.Quantity("数量", wire="smNum")
    remark = f.Text("备注", max_length=300, required=False)
    buyer_note = f.Text("采购员备注", max_length=300, required=False, help="供应商看不到")
    sample_photo = f.Files("样品照片", policy=PHOTO, most=5)
    extra = models.JSONField(default=dict, blank=True)
    is_failed = f.Boolean("已流标")
    fail_reason = f.Text("流标原因", max_length=300, required=False)

    # From the requisition, for a line that has one.
    source = f.Ref("请购物料", RequisitionLine, required=False, wire="smId", shown_as="sourceName")
    requisition_number = f.Text("请购单号", required=False, wire="srpCode")
    requisition_note = f.Text("请购备注", max_length=300, required=False, wire="reqNote")
    department = f.Text("需求部门", required=False, wire="demandDepartment")
    inventory_org = f.Text("库存组织", required=False)
    purchasing_org = models.ForeignKey(Organisation, models.PROTECT, null=True, blank=True, related_name="+")
    purchase_type = models.IntegerField(default=1)
    management_mode = f.Text("物料管理模式", required=False, wire="materialManagementModel")

    scope_parent = "project"

    class Meta:
        ordering = ["id"]
        indexes = [
            FragmentIndex(fields=["name", "code", "requisition_number"], name="project_lines_by_fragment"),
            models.Index(fields=["source"], condition=Q(is_failed=True), name="project_lines_failed"),
        ]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(project__in=ids_of(Project, Project.party_rule(party_id)))


class Participation(TenantRow):
    project = models.ForeignKey(Project, models.CASCADE, related_name="participations")
    supplier = f.Ref("供应商", Supplier)
    is_invited = f.Boolean("受邀")
    invite_time = f.DateTime("邀请时间", required=False)
    # The end of the response limit, or the deadline if that comes first.
    respond_due = f.DateTime("响应期限", required=False, wire="responseDue")
    # It let an invitation lapse, and was then invited again or joined the open call.
    was_late = f.Boolean("曾超时响应")
    response = models.CharField(max_length=16, default=Response.AWAITED.value)
    response_time = f.DateTime("响应时间", required=False, wire="respondTime")
    # When its live quote arrived: all that the buyer knows of it under seal.
    quote_time = f.DateTime("报价时间", required=False)
    second_quote_time = f.DateTime("二次报价时间", required=False)
    outcome = f.Choice("中标确认", Outcome, required=False)
    has_changed_mind = f.Boolean("拒绝后又接受")

    scope_parent = "project"

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["project", "supplier"], name="one_participation_a_supplier")]

    @classmethod
    def party_rule(cls, party_id: int) -> Q:
        return Q(supplier=party_id)

    @property
    def has_timed_out(self) -> bool:
        return self.response == Response.AWAITED and self.respond_due is not None and self.respond_due <= clock.now()

    def quote_time_in(self, round_: int) -> datetime | None:
        return self.quote_time if round_ == 1 else self.second_quote_time


def _tallies(projects: Sequence[Project]) -> dict[int, Tally]:
    with actor.tenant_wide("guards count every supplier"):
        counts = Participation.objects.filter(project__in=projects).order_by().values_list("project")
    counts = counts.annotate(
        suppliers=Count("pk"),
        bidders=Count("quote_time"),
        pending=Count("pk", filter=Q(outcome=Outcome.PENDING)),
        accepted=Count("pk", filter=Q(outcome=Outcome.ACCEPTED)),
        awarded=Count("outcome"),
        requoters=Count("second_quote_time"),
        contenders=Count("pk", filter=CONTENDING),
    )
    return {row[0]: Tally(*row[1:]) for row in counts}


def _own_parts(projects: Sequence[Project]) -> dict[int, Participation]:
    party_id = actor.current().party_id
    parts = Participation.objects.filter(project__in=projects, supplier=party_id) if party_id else ()
    return {part.project_id: part for part in parts}


def _successors(projects: Sequence[Project]) -> dict[int | None, int]:
    finished = [] if actor.current().is_outside else [project for project in projects if project.stage in FINISHED]
    return dict(Project._base_manager.filter(reopened_from__in=finished).values_list("reopened_from", "pk"))
