"""The buyer's side: drafting the awards, and submitting them."""

from collections.abc import Sequence

from core.files import services as files
from core.kernel import money
from core.kernel.errors import Conflict, Invalid, Problems
from core.kernel.text import listed, tr
from core.meta.resource import Action
from modules.awards import answering, integrity, review, selectors
from modules.awards.collusion import signals
from modules.awards.models import STANDING, Award, AwardStatus, Determination
from modules.awards.optimising import scenarios
from modules.awards.schemas import DETERMINATION_FILES, Choice, DeterminationDraft, DeterminationHead
from modules.projects.events import EventType
from modules.projects.models import Project, ProjectLine
from modules.projects.states import DECIDERS, DECIDING, lifecycle
from modules.quoting.offers import Offers
from modules.requisitions import ledger

CHOICES = "determineSupplierList"
OVERRIDDEN = EventType("override_signals", "在有围标串标信号时定标")

DETERMINE: Action[Project] = Action(
    "determine", "确定供应商", keys=DECIDERS, guard=lambda row: lifecycle.unless_in(row, DECIDING, "确定供应商")
)


def save_draft(*, project: Project, draft: DeterminationDraft) -> None:
    """`project` is locked. Replaces the awards that have not been submitted; those that stand are untouched."""
    DETERMINE.check(project)
    determination = _save_reasons(project, draft.project)
    contest = selectors.Contest(project)
    awards = _to_awards(project, draft.determine_supplier_list, contest.all_offers)
    _check(project, awards, contest, with_tax=determination.with_tax)
    _discard_drafts(project)
    Award.objects.bulk_create(awards, batch_size=500)
    ledger.hold(ProjectLine, [ledger.Holding(award.line_id, award, award.quantity) for award in awards])
    review.SAVED.record(project, awards=len(awards))


def submit(*, project: Project, confirms_few_bidders: bool, version: int | None) -> None:
    """After a rejection, submitting with nothing new gives up the reopened quantities."""
    DETERMINE.check(project)
    determination = selectors.determination_of(project)
    _refuse_stale(determination, version)
    drafts = list(Award.objects.filter(project=project, status=AwardStatus.DRAFT).order_by("pk"))
    if not drafts and not Award.objects.filter(project=project, status__in=STANDING).exists():
        raise Invalid(tr("请先选择中标供应商"), field=CHOICES)
    integrity.require_intact(project)
    _check(project, drafts, selectors.Contest(project), with_tax=determination.with_tax)
    has_few_bidders = bool(drafts) and project.tally.has_few_bidders
    if has_few_bidders and not confirms_few_bidders:
        raise Conflict(tr("报价企业不足3家，是否要继续比价？"), data={"confirm": "confirmFewBidders"})
    if drafts:
        _answer_for_signals(project, determination)
    scenarios.note_submission(project)
    lifecycle.transition(project, "determine", note="报价企业不足3家，已确认继续" if has_few_bidders else "")
    review.submit(project)


def _answer_for_signals(project: Project, determination: Determination) -> None:
    """Whoever wins: a ring among the losers thins the competition too."""
    if not (kinds := signals.strong_kinds(project)):
        return
    if not determination.remark:
        titles = listed(tr(signals.TITLES[kind]) for kind in kinds)
        message = tr("存在围标串标信号（{signals}），请在定标说明中写明核实情况", signals=titles)
        raise Invalid(message, field="project.determineRemark")
    OVERRIDDEN.record(project, signals=[kind.value for kind in kinds], reason=determination.remark)


def _refuse_stale(determination: Determination, version: int | None) -> None:
    if version not in (None, determination.version):
        raise Conflict(tr("定标已有变化，请核对后重试"))


def _save_reasons(project: Project, head: DeterminationHead) -> Determination:
    determination = selectors.determination_of(project)
    _refuse_stale(determination, head.version)
    if "determine_remark" in head.model_fields_set:
        determination.remark = head.determine_remark
    if "scenario_id" in head.model_fields_set:
        determination.scenario = scenarios.find(project, head.scenario_id) if head.scenario_id else None
    if head.is_rate is not None:
        determination.with_tax = head.is_rate
    if "determine_enclosure" in head.model_fields_set:
        sent = head.determine_enclosure or []
        determination.attachments = files.resolve(DETERMINATION_FILES, sent, field="project.determineEnclosure")
    determination.version += 1
    determination.save()
    files.attach([determination], "attachments")
    return determination


def _to_awards(project: Project, choices: Sequence[Choice], offers: Offers) -> list[Award]:
    problems = Problems()
    awards: dict[tuple[int, int], Award] = {}
    for index, choice in enumerate(choices):
        line, supplier = choice.product_id, choice.supplier_id
        if supplier not in offers.get(line, {}):
            problems.add_in_row(CHOICES, index, "supplierId", tr("该供应商没有对此物料报价"))
        elif (line, supplier) in awards:
            problems.add_in_row(CHOICES, index, "supplierId", tr("同一物料重复选择了该供应商"))
        else:
            awards[line, supplier] = Award(
                project=project,
                line_id=line,
                supplier_id=supplier,
                quantity=choice.determine_amount,
                note=choice.note,
                **Award.columns_of(offers[line][supplier].price),
            )
    problems.refuse()
    return list(awards.values())


def _check(project: Project, awards: Sequence[Award], contest: selectors.Contest, *, with_tax: bool) -> None:
    """Run again on submitting, since a supplier may have been blacklisted meanwhile."""
    problems = Problems()
    names, left = dict(project.lines.values_list("pk", "name")), selectors.open_quantities(project)
    failed = set(project.lines.filter(is_failed=True).values_list("pk", flat=True))
    for index, award in enumerate(awards):
        if award.line_id in failed:
            problems.add_in_row(CHOICES, index, "productId", tr("“{name}”已流标", name=names[award.line_id]))
        elif award.quantity > left[award.line_id]:
            facts = {"name": names[award.line_id], "left": money.plain(left[award.line_id])}
            problems.add_in_row(
                CHOICES,
                index,
                "determineAmount",
                tr("“{name}”的中标数量合计超过可分配的数量，此项最多 {left}", **facts),
            )
        else:
            left[award.line_id] -= award.quantity
        if award.supplier_id in contest.blacklisted:
            message = tr("“{name}”已被列入黑名单，不能中标", name=award.supplier.name)
            problems.add_in_row(CHOICES, index, "supplierId", message)
        elif not award.note and contest.is_above_lowest(award, with_tax=with_tax):
            message = tr("“{name}”未选择最低价，请填写备注", name=names[award.line_id])
            problems.add_in_row(CHOICES, index, "note", message)
    problems.refuse()


def _discard_drafts(project: Project) -> None:
    answering.discard(Award.objects.filter(project=project, status=AwardStatus.DRAFT))


def _drop_the_draft(project: Project) -> None:
    _discard_drafts(project)
    selectors.outdate_drafts(project)


# First, since what goes back to the pool is what no award holds.
for _action in ("fail", "conclude", "requote"):
    lifecycle.on(_action, _drop_the_draft, is_first=True)
