"""The project's lifecycle."""

from core.kernel import clock
from core.kernel.text import tr
from core.lifecycle.machine import Machine, Step
from modules.projects.models import Project, Stage

BUYER_VIEWS = ("project_view", "underwayP_view", "endP_view", "final_view")
PUBLISHERS = ("project_publish", "project_submit")
DECIDERS = ("final_add", "final_edit")
REQUOTERS = ("underwayP_quadraticRegression",)
DRAFTING = (Stage.DRAFT, Stage.PUBLISH_REJECTED)
DECIDING = (Stage.OPENED, Stage.RESELECTING, Stage.AWARD_REJECTED)
# Where a project can be while it has accepted awards, and quantities that were backed out of.
REDECIDING = (Stage.RESELECTING, Stage.AWARD_REJECTED)


def _is_due(project: Project) -> str | None:
    return tr("尚未到报价截止时间") if clock.now() < project.round_deadline else None


def _has_no_winner(project: Project) -> str | None:
    return tr("已有供应商中标，不能流标") if project.tally.pending or project.tally.accepted else None


def _all_have_answered(project: Project) -> str | None:
    return tr("还有中标供应商未答复") if project.tally.pending else None


def _has_a_result(project: Project) -> str | None:
    return _all_have_answered(project) or (None if project.tally.accepted else tr("还没有供应商接受中标"))


def _may_have_a_second_round(project: Project) -> str | None:
    if project.is_statutory:
        return tr("依法招标的项目没有二次询价")
    if project.round > 1:
        return tr("每个项目只能进行一次二次询价")
    if project.tally.awarded:
        return tr("已经通知过中标结果，不能再二次询价")
    return None if project.tally.contenders else tr("报价企业都已被列入黑名单，不能二次询价")


def has_second_round_begun(project: Project) -> bool:
    """A quote may overtake a request that arrived just before the start."""
    return bool(project.tally.requoters or (project.second_start and project.second_start <= clock.now()))


def _has_not_begun(project: Project) -> str | None:
    return tr("二次询价已经开始，不能取消") if has_second_round_begun(project) else None


lifecycle = Machine(
    Project,
    Stage,
    "项目",
    [
        Step(DRAFTING, "submit", Stage.PUBLISH_REVIEW, "提交发布", who=PUBLISHERS),
        Step([Stage.PUBLISH_REVIEW], "publish", Stage.QUOTING, "发布"),
        Step([Stage.PUBLISH_REVIEW], "return", Stage.DRAFT, "退回修改"),
        Step([Stage.PUBLISH_REVIEW], "veto", Stage.PUBLISH_REJECTED, "驳回发布"),
        Step([Stage.PUBLISH_REJECTED], "redraft", Stage.DRAFT, "重新保存"),
        Step([Stage.QUOTING], "open", Stage.OPENED, "开标", guard=_is_due),
        Step([Stage.QUOTING], "lapse", Stage.FAILED, "自动流标", guard=_is_due),
        Step(
            [Stage.OPENED, Stage.AWARD_REJECTED],
            "requote",
            Stage.REQUOTING,
            "发起二次询价",
            who=REQUOTERS,
            guard=_may_have_a_second_round,
        ),
        Step([Stage.REQUOTING], "cancel_requote", Stage.OPENED, "取消二次询价", who=REQUOTERS, guard=_has_not_begun),
        Step([Stage.REQUOTING], "open_second", Stage.OPENED, "二次开标", guard=_is_due),
        Step(DECIDING, "determine", Stage.AWARD_REVIEW, "提交定标", who=DECIDERS),
        Step(DECIDING, "fail", Stage.FAILED, "流标", who=DECIDERS, guard=_has_no_winner),
        Step([Stage.AWARD_REVIEW], "announce", Stage.AWAITING_ACCEPTANCE, "通知中标供应商"),
        Step([Stage.AWARD_REVIEW], "veto_awards", Stage.AWARD_REJECTED, "驳回定标"),
        Step([Stage.AWARD_REVIEW], "recall_awards", Stage.OPENED, "退回定标"),
        Step([Stage.AWARD_REVIEW], "recall_reselection", Stage.RESELECTING, "退回定标"),
        Step([Stage.AWAITING_ACCEPTANCE], "reselect", Stage.RESELECTING, "重选供应商"),
        Step(REDECIDING, "resume", Stage.AWAITING_ACCEPTANCE, "结束重选"),
        Step(REDECIDING, "conclude", Stage.ENDED, "放弃剩余数量并结束", who=DECIDERS, guard=_has_a_result),
        Step([Stage.AWAITING_ACCEPTANCE], "finish", Stage.ENDED, "结束项目", guard=_all_have_answered),
    ],
)
