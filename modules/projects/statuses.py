"""The spec's overlapping status fields, all derived from the one stored state.

A supplier's are derived from its own part alone, so that they tell it nothing of a rival's answer.
"""

from django.db import models

from core.kernel import actor
from modules.projects.models import FINISHED, Outcome, Participation, Project, Response, Stage


class PublishStatus(models.IntegerChoices):
    SAVED = 1, "已保存"
    UNDER_REVIEW = 2, "审核中"
    PUBLISHED = 3, "已发布"
    REJECTED = 4, "审核未通过"


class UnderWayStatus(models.IntegerChoices):
    QUOTING = 1, "报价中"
    QUOTE_ENDED = 2, "报价结束"
    UNDER_REVIEW = 3, "审核中"
    AWAITING_ACCEPTANCE = 4, "中标待接受"
    REJECTED = 5, "审核未通过"
    RESELECTING = 6, "重选供应商"


class EndStatus(models.IntegerChoices):
    ENDED = 1, "已结束"
    FAILED = 2, "已流标"


class ResponseStatus(models.TextChoices):
    NOT = "NOT", "待响应"
    NOTENTER = "NOTENTER", "已报名，未报价"
    ACCEPT = "ACCEPT", "已报价"
    REJECT = "REJECT", "已拒绝"


class SupplierUnderWayStatus(models.IntegerChoices):
    QUOTING = 1, "报价中"
    QUOTE_ENDED = 2, "报价结束"
    TO_ACCEPT = 3, "中标待接受"


class SupplierEndStatus(models.IntegerChoices):
    WON = 1, "已中标"
    LOST = 2, "未中标"
    NO_QUOTE = 3, "未报价"


class Acceptance(models.IntegerChoices):
    LOST = 0, "未中标"
    ACCEPTED = 1, "已接受"
    REJECTED = 2, "已拒绝"


PUBLISH = {
    **dict.fromkeys(Stage, PublishStatus.PUBLISHED),
    Stage.DRAFT: PublishStatus.SAVED,
    Stage.PUBLISH_REVIEW: PublishStatus.UNDER_REVIEW,
    Stage.PUBLISH_REJECTED: PublishStatus.REJECTED,
}
UNDER_WAY = {
    Stage.QUOTING: UnderWayStatus.QUOTING,
    Stage.OPENED: UnderWayStatus.QUOTE_ENDED,
    Stage.AWARD_REVIEW: UnderWayStatus.UNDER_REVIEW,
    Stage.AWARD_REJECTED: UnderWayStatus.REJECTED,
    Stage.AWAITING_ACCEPTANCE: UnderWayStatus.AWAITING_ACCEPTANCE,
    Stage.RESELECTING: UnderWayStatus.RESELECTING,
}
ENDS = {Stage.ENDED: EndStatus.ENDED, Stage.FAILED: EndStatus.FAILED}


def publish_status(project: Project) -> PublishStatus:
    return PUBLISH[project.stage]


def under_way_status(project: Project) -> UnderWayStatus | None:
    if actor.current().is_outside and project.stage in UNDER_WAY and project.stage != Stage.QUOTING:
        is_pending = own_outcome(project) == Outcome.PENDING
        return UnderWayStatus.AWAITING_ACCEPTANCE if is_pending else UnderWayStatus.QUOTE_ENDED
    return UNDER_WAY.get(project.stage)


def end_status(project: Project) -> EndStatus | None:
    return ENDS.get(project.stage)


def response_status(part: Participation | None) -> ResponseStatus:
    if part is None or part.response == Response.AWAITED:
        return ResponseStatus.NOT
    if part.response == Response.DECLINED:
        return ResponseStatus.REJECT
    return ResponseStatus.ACCEPT if part.quote_time else ResponseStatus.NOTENTER


def own_outcome(project: Project) -> str | None:
    return project.own_part.outcome if project.own_part else None


def supplier_under_way_status(project: Project) -> SupplierUnderWayStatus | None:
    if project.stage in FINISHED:
        return None
    if project.stage == Stage.QUOTING:
        return SupplierUnderWayStatus.QUOTING
    is_pending = own_outcome(project) == Outcome.PENDING
    return SupplierUnderWayStatus.TO_ACCEPT if is_pending else SupplierUnderWayStatus.QUOTE_ENDED


def supplier_end_status(project: Project) -> SupplierEndStatus | None:
    if project.stage not in FINISHED:
        return None
    if own_outcome(project) == Outcome.ACCEPTED:
        return SupplierEndStatus.WON
    return SupplierEndStatus.LOST if project.own_part and project.own_part.quote_time else SupplierEndStatus.NO_QUOTE


def acceptance(project: Project) -> Acceptance | None:
    match own_outcome(project):
        case Outcome.ACCEPTED:
            return Acceptance.ACCEPTED
        case Outcome.REJECTED | Outcome.WITHDRAWN:
            return Acceptance.REJECTED
    return Acceptance.LOST if project.stage in FINISHED else None
