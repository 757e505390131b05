"""The project's lifecycle."""

from core.kernel import clock
from core.kernel.text import tr
from core.lifecycle.machine import Machine, Step
from modules.projects.models import Project, Stage

BUYER_VIEWS = ("project_view", "underwayP_view", "endP_view", "final_view")
PUBLISHERS = ("project_publish", "project_submit")
DECIDERS = ("final_add", "final_edit")
DRAFTING = (Stage.DRAFT, Stage.PUBLISH_REJECTED)
DECIDING = (Stage.OPENED, Stage.RESELECTING, Stage.AWARD_REJECTED)


def _is_due(project: Project) -> str | None:
    return tr("尚未到报价截止时间") if clock.now() < project.deadline else None


def _has_no_winner(project: Project) -> str | None:
    return tr("已有供应商中标，不能流标") if project.tally.pending or project.tally.accepted else None


def _all_have_answered(project: Project) -> str | None:
    return tr("还有中标供应商未答复") if project.tally.pending else None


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
        Step(DECIDING, "determine", Stage.AWARD_REVIEW, "提交定标", who=DECIDERS),
        Step(DECIDING, "fail", Stage.FAILED, "流标", who=DECIDERS, guard=_has_no_winner),
        Step([Stage.AWARD_REVIEW], "announce", Stage.AWAITING_ACCEPTANCE, "通知中标供应商"),
        Step([Stage.AWARD_REVIEW], "veto_awards", Stage.AWARD_REJECTED, "驳回定标"),
        Step([Stage.AWARD_REVIEW], "recall_awards", Stage.OPENED, "退回定标"),
        Step([Stage.AWARD_REVIEW], "recall_reselection", Stage.RESELECTING, "退回定标"),
        Step([Stage.AWAITING_ACCEPTANCE], "reselect", Stage.RESELECTING, "重选供应商"),
        Step([Stage.AWAITING_ACCEPTANCE], "finish", Stage.ENDED, "结束项目", guard=_all_have_answered),
    ],
)
