"""The sets of projects that the home page counts. The project list takes the same `queue`, so the two agree."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.db import models
from django.db.models import Q

from core.kernel import actor, clock
from core.kernel.errors import Invalid
from core.kernel.selection import ids_of
from core.kernel.text import tr
from core.meta import registry, scoping
from modules.awards.answering import ANSWER
from modules.awards.models import Award, AwardStatus
from modules.orders.selectors import has_unordered
from modules.projects.invitations import JOIN
from modules.projects.models import FINISHED, SEALED, Outcome, Participation, Procurement, Project, Response, Stage
from modules.projects.states import DECIDERS, DECIDING, PUBLISHERS
from modules.suppliers.models import Supplier


class ProjectQueue(models.TextChoices):
    OVERDUE = "overdue"
    RESELECT = "reselect"
    REVISE = "revise"
    DETERMINE = "determine"
    REDRAFT = "redraft"
    ORDER = "order"
    PUBLISH = "publish"
    WAITING = "waiting"
    QUOTING = "quoting"
    QUOTED = "quoted"
    FINISHED = "finished"

    ANSWER = "answer"
    REQUOTE = "requote"
    QUOTE = "quote"
    INVITED = "invited"
    JOINABLE = "joinable"
    UNDER_WAY = "underWay"
    BIDDING = "bidding"
    ENDED = "ended"
    WON = "won"


@dataclass(frozen=True)
class Queue:
    condition: Callable[[], Q]
    # Whoever holds one of these is needed on its projects. None: it is only counted.
    done_with: Sequence[str] = ()
    # The project's field that it gives away.
    reveals: str = "stage"


def _at(*stages: Stage) -> Callable[[], Q]:
    return lambda: Q(state__in=stages)


def _overdue() -> Q:
    """A winner has until the last of its awards is due."""
    pending = Award.objects.filter(status=AwardStatus.PENDING).values("project", "supplier")
    late = pending.annotate(due=models.Max("answer_due")).filter(due__lt=clock.now())
    return Q(pk__in=late.order_by().values("project"))


def projects() -> models.QuerySet[Project]:
    """What the conditions apply to. A supplier's part is joined once, as `own`: subqueries would each read them all."""
    who = actor.current()
    own = Q(participations__supplier=who.party_id)
    if who.is_outside and scoping.rules_on(registry.of(Participation), who):
        own &= Q(participations__id__in=ids_of(Participation, scoping.visible(Participation)))
    return Project.objects.alias(own=models.FilteredRelation("participations", condition=own))


def _own(**values: object) -> Q:
    return Q(**{f"own__{name}": value for name, value in values.items()})


def _may_bid() -> Q:
    return Q(models.Exists(Supplier._base_manager.filter(pk=actor.current().party_id or 0, is_blacklisted=False)))


def _calling() -> Q:
    return Q(state=Stage.QUOTING, deadline__gt=clock.now()) & _may_bid()


def _invited() -> Q:
    return _own(response=Response.AWAITED) & (_own(respond_due=None) | _own(respond_due__gt=clock.now()))


def _joinable() -> Q:
    """A supplier that let its invitation lapse can still answer an open call."""
    is_open = ~Q(procurement_type=Procurement.INVITED)
    return _calling() & is_open & (_own(id=None) | _own(response=Response.AWAITED, respond_due__lte=clock.now()))


def _joined(**values: object) -> Q:
    return _own(response=Response.ACCEPTED, **values)


def _to_requote() -> Q:
    is_running = Q(state=Stage.REQUOTING, second_start__lte=clock.now(), second_end__gt=clock.now())
    return is_running & _may_bid() & _own(quote_time__isnull=False, second_quote_time=None)


def _bidding() -> Q:
    """Only those who quoted in the first round know of a second."""
    return (Q(state=Stage.QUOTING) & _joined()) | (Q(state=Stage.REQUOTING) & _joined(quote_time__isnull=False))


# The most pressing come first.
OF_STAFF = {
    ProjectQueue.OVERDUE: Queue(_overdue, DECIDERS),
    ProjectQueue.RESELECT: Queue(_at(Stage.RESELECTING), DECIDERS),
    ProjectQueue.REVISE: Queue(_at(Stage.AWARD_REJECTED), DECIDERS),
    ProjectQueue.DETERMINE: Queue(_at(Stage.OPENED), DECIDERS),
    ProjectQueue.REDRAFT: Queue(_at(Stage.PUBLISH_REJECTED), ["project_edit"]),
    ProjectQueue.ORDER: Queue(lambda: has_unordered(True), ["purchaseorder_add"], "unordered_count"),
    ProjectQueue.PUBLISH: Queue(_at(Stage.DRAFT), PUBLISHERS),
    ProjectQueue.WAITING: Queue(_at(Stage.PUBLISH_REVIEW, *SEALED, Stage.AWARD_REVIEW, Stage.AWAITING_ACCEPTANCE)),
    ProjectQueue.QUOTING: Queue(_at(*SEALED)),
    ProjectQueue.QUOTED: Queue(_at(*DECIDING)),
    ProjectQueue.FINISHED: Queue(_at(Stage.ENDED)),
}
# Each is decided by the supplier's own part, and by what any supplier is told of the project.
OF_SUPPLIERS = {
    ProjectQueue.ANSWER: Queue(lambda: _own(outcome=Outcome.PENDING), ANSWER.keys, "outcome"),
    ProjectQueue.REQUOTE: Queue(_to_requote, ["underWayS_secondQuotation"], "response_status"),
    ProjectQueue.QUOTE: Queue(
        lambda: _calling() & _joined(quote_time=None), ["underWayS_quotedPrice"], "response_status"
    ),
    ProjectQueue.INVITED: Queue(lambda: _calling() & _invited(), JOIN.keys, "response_status"),
    ProjectQueue.JOINABLE: Queue(_joinable, reveals="response_status"),
    ProjectQueue.UNDER_WAY: Queue(lambda: ~Q(state__in=FINISHED) & _joined(), reveals="response_status"),
    ProjectQueue.BIDDING: Queue(_bidding, reveals="response_status"),
    ProjectQueue.ENDED: Queue(lambda: Q(state__in=FINISHED) & _joined(), reveals="response_status"),
    ProjectQueue.WON: Queue(lambda: _own(outcome=Outcome.ACCEPTED), reveals="outcome"),
}


def visible() -> dict[ProjectQueue, Queue]:
    who, resource = actor.current(), registry.of(Project)
    names = scoping.visible_names(resource) if who.holds(*resource.view_keys) else set()
    offered = OF_SUPPLIERS if who.is_outside else OF_STAFF
    return {name: queue for name, queue in offered.items() if queue.reveals in names}


def condition_of(name: str) -> Q:
    if (queue := visible().get(ProjectQueue(name))) is None:
        raise Invalid(tr("不能按 {name} 查询或排序", name=name))
    condition = queue.condition()
    return Q(pk__in=projects().filter(condition).values("pk")) if actor.current().is_outside else condition


def is_mine() -> Q:
    """A supplier's projects are all its own."""
    who = actor.current()
    return Q(pk__isnull=False) if who.is_outside else Q(create_user=who.user_id)
