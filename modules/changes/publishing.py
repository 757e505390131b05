"""A change's way through its review and onto the project."""

from core.files import services as files
from core.kernel import actor, clock
from core.kernel.errors import Invalid
from core.kernel.text import in_chinese, tr
from core.meta import kinds
from core.meta.resource import Action
from modules.changes import terms
from modules.changes.models import DRAFTS, ChangeStatus, ProjectChange
from modules.messaging.notices import News, notify
from modules.projects import papers, refusals, services
from modules.projects.events import EventType
from modules.projects.models import Project
from modules.projects.review import PROJECT_FACTS
from modules.projects.states import BUYER_VIEWS, lifecycle
from modules.workflow import deciding
from modules.workflow.models import ApprovalInstance, Standing
from modules.workflow.reviews import Category, Fact, Review

KEY = "underwayP_change"
TOO_LATE = "报价已截止，变更未生效"

SUBMITTED = EventType("submit_change", "提交变更")
RETURNED = EventType("return_change", "退回变更")
CANCELLED = EventType("cancel_change", "取消变更")
PUBLISHED = EventType("publish_change", "发布变更")


def unless_a_draft(change: ProjectChange, doing: str) -> str | None:
    if change.standing in DRAFTS:
        return None
    state = tr(ChangeStatus(change.standing).label)
    reason = tr("{noun}当前状态为“{state}”，不能{doing}", noun=tr("项目变更"), state=state, doing=tr(doing))
    return refusals.in_state(change.project, reason)


def submit(change: ProjectChange) -> None:
    """The project and the change are locked."""
    if not change.alterations and not change.content:
        raise Invalid(tr("没有修改任何项目信息，也没有填写变更说明"), field="changeContent")
    terms.faults(change.project, terms.proposed(change)).refuse()
    _move(change, ChangeStatus.SUBMITTED, SUBMITTED)
    change_review.start(change)


def _move(change: ProjectChange, status: ChangeStatus, event: EventType) -> None:
    change.standing = status.value
    change.save(update_fields=["standing", "publish_time"])
    event.record(change.project, change=change.pk, reason=change.title, altered=sorted(change.alterations))


def _obstacle(change: ProjectChange) -> str | None:
    if not change.project.is_calling:
        return tr(TOO_LATE)
    return next(iter(terms.faults(change.project, terms.proposed(change)).values()), None)


def _apply(change: ProjectChange, note: str) -> None:
    project, values = change.project, {name: after for name, (_, after) in terms.altered(change).items()}
    for name, value in values.items():
        setattr(project, name, value)
    project.version += 1
    project.save()
    if "attachments" in values:
        files.attach([project], "attachments")
    if "deadline" in values:
        services.move_deadline(project, values["deadline"])
    change.publish_time = clock.now()
    _move(change, ChangeStatus.PUBLISHED, PUBLISHED)
    papers.tell_suppliers(
        project,
        f"change.{change.pk}",
        "项目变更：{name}",
        "“{name}”发布了变更“{subject}”，报价截止时间为 {deadline}。已提交的报价仍然有效，可在截止前修改。",
        subject=change.title,
        deadline=clock.show(project.deadline),
    )


def _give_back(change: ProjectChange, reason: str) -> None:
    if change.project.is_calling:
        _move(change, ChangeStatus.SAVED, RETURNED)
    else:
        _move(change, ChangeStatus.CANCELLED, CANCELLED)


def _cancel_if_under_review(project: Project) -> None:
    waiting = ProjectChange.objects.filter(project=project, standing=ChangeStatus.SUBMITTED).first()
    if waiting is None:
        return
    with actor.as_system(project.tenant_id), in_chinese():
        instance = ApprovalInstance.objects.get(
            category=Category.PROJECT_CHANGE, subject_id=waiting.pk, state=Standing.REVIEWING
        )
        deciding.cancel(instance=instance, reason=tr(TOO_LATE))
        # The review tells whoever submitted it.
        if waiting.create_user and waiting.create_user_id != instance.requester_id:
            news = News(
                key=f"change.{waiting.pk}.cancelled",
                title="变更已取消：{name}",
                text="“{name}”已截止报价，审批中的变更“{subject}”未生效。",
                values={"name": project.name, "subject": waiting.title},
                link=f"/project/change?id={project.pk}",
            )
            notify([waiting.create_user], news)


def _of_project(fact: Fact[Project]) -> Fact[ProjectChange]:
    return Fact(fact.name, fact.kind, lambda change: fact.of(terms.proposed(change)))


change_review = Review(
    Category.PROJECT_CHANGE,
    _apply,
    model=ProjectChange,
    title=lambda change: f"{change.project.name} · {change.title}",
    author=lambda change: change.create_user_id,
    editor=lambda change: change.editor_id,
    contributors=lambda change: set(change.history.exclude(editor=None).values_list("editor", flat=True)),
    on_rejected=lambda change, reason: _move(change, ChangeStatus.REJECTED, RETURNED),
    on_cancelled=_give_back,
    obstacle=_obstacle,
    facts=[
        *map(_of_project, PROJECT_FACTS),
        Fact("bidderCount", kinds.Integer("报价供应商数"), lambda change: change.project.tally.bidders),
        Fact("movesDeadline", kinds.Boolean("延长报价截止时间"), lambda change: "deadline" in change.alterations),
    ],
    viewed_with=(KEY, *BUYER_VIEWS),
    lent_keys=["underwayP_view"],
)

PUBLISH = Action(
    "publish",
    "发布",
    keys=[KEY],
    guard=lambda change: unless_a_draft(change, "发布") or terms.unless_calling(change.project),
    run=submit,
    confirm="确定提交并发布吗?",
)

for _action in ("open", "lapse"):
    lifecycle.on(_action, _cancel_if_under_review)
