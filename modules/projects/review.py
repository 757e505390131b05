"""The review before publication."""

from core.kernel import clock
from core.kernel.text import tr
from core.meta import kinds
from modules.projects import events
from modules.projects.models import ENOUGH_BIDDERS, HEAD, UNPUBLISHED, Procurement, Project
from modules.projects.states import BUYER_VIEWS, lifecycle
from modules.workflow.reviews import Category, Fact, Review

DEADLINE_PASSED = "当前项目报价截止时间小于当前时间，请修改后再发布！"
REVIEWED = (*HEAD, "number", "rates", "lines", "stage", "status", "create_user", "publish_time")

PROJECT_FACTS: list[Fact[Project]] = [
    Fact("projectType", kinds.Dictionary("项目类别", code="project_type"), lambda row: row.project_type),
    Fact("procurementType", kinds.Dictionary("采购方式", code="procurement_type"), lambda row: row.procurement_type),
    Fact("invoiceType", kinds.Dictionary("发票类型", code="invoice_type"), lambda row: row.invoice_type),
    Fact("isStatutory", kinds.Boolean("依法招标"), lambda row: row.is_statutory),
    Fact("lineCount", kinds.Integer("物料行数"), lambda row: row.lines.count()),
]


def unless_in_time(project: Project) -> str | None:
    return tr(DEADLINE_PASSED) if project.deadline <= clock.now() else None


def unless_all_invitable(project: Project) -> str | None:
    barred = project.participations.filter(supplier__is_blacklisted=True).first()
    return tr("“{name}”已被列入黑名单，不能邀请", name=barred.supplier.name) if barred else None


def unless_enough_invited(project: Project) -> str | None:
    """Such a tender could never be opened."""
    is_closed = project.is_statutory and project.procurement_type == Procurement.INVITED
    return tr("依法招标的项目至少要邀请三家供应商") if is_closed and project.tally.suppliers < ENOUGH_BIDDERS else None


def _publish(project: Project, note: str) -> None:
    lifecycle.transition(project, "publish", note=note, deadline=clock.show(project.deadline))


def _seen_by_reviewers(project: Project) -> tuple[str, ...]:
    """Once it is published, the list of suppliers says who bid and won, which was no part of this review."""
    return (*REVIEWED, "participations") if project.stage in UNPUBLISHED else REVIEWED


publication_review = Review(
    Category.PRE_PUBLICATION,
    _publish,
    model=Project,
    title=lambda project: project.name,
    author=lambda project: project.create_user_id,
    editor=events.EDITED.last_actor_id,
    contributors=events.EDITED.actor_ids,
    on_rejected=lambda project, reason: lifecycle.transition(project, "veto", reason=reason),
    on_cancelled=lambda project, reason: lifecycle.transition(project, "return", reason=reason),
    obstacle=lambda project: unless_in_time(project) or unless_all_invitable(project),
    facts=[*PROJECT_FACTS, Fact("supplierCount", kinds.Integer("邀请供应商数"), lambda row: row.tally.suppliers)],
    viewed_with=BUYER_VIEWS,
    lent_keys=["project_view"],
    lent_names=_seen_by_reviewers,
)
