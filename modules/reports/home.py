"""The home page: what waits for the caller, and their counters. Its queries do not grow with what there is to show."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from typing import TYPE_CHECKING, Any

from django.db.models import BooleanField, Case, Count, ExpressionWrapper, Max, Q, QuerySet, When
from django.db.models.functions import Coalesce
from typing_extensions import TypedDict

from core.crud.lens import Lens, Record
from core.crud.schemas import record_schema
from core.http.envelope import Time
from core.kernel import actor, clock, money
from core.meta import scoping
from modules.awards.models import Award, AwardStatus
from modules.projects.models import Project, Response
from modules.projects.resources import projects
from modules.projects.statuses import UnderWayStatus
from modules.questions.resources import questions
from modules.questions.selectors import awaiting_answer
from modules.reports import amounts, chores, queues, spending
from modules.reports.queues import ProjectQueue
from modules.reports.sight import Sight
from modules.workflow.resources import todo_tasks

MOST_SHOWN = 8
TEN_THOUSAND = 10_000
# Listed after what needs the caller, and without those projects.
BESIDES = (ProjectQueue.JOINABLE, ProjectQueue.WAITING, ProjectQueue.UNDER_WAY)
COUNTERS = {
    ProjectQueue.FINISHED: "projectCount",
    ProjectQueue.QUOTING: "quotingCount",
    ProjectQueue.QUOTED: "quotedCount",
    ProjectQueue.INVITED: "inviteCount",
    ProjectQueue.JOINABLE: "enterCount",
    ProjectQueue.BIDDING: "quotingCount",
    ProjectQueue.ENDED: "endCount",
    ProjectQueue.WON: "bidCount",
}

if TYPE_CHECKING:
    ProjectRecord = Record
    QuestionRecord = Record
else:
    ProjectRecord, QuestionRecord = record_schema(projects), record_schema(questions)


class HomeStatistics(TypedDict, total=False):
    projectCount: int
    projectPrice: Decimal
    projectPriceWan: Decimal
    quotingCount: int
    quotedCount: int
    questionCount: int
    todoCount: int
    inviteCount: int
    enterCount: int
    endCount: int
    bidCount: int


class HomeProject(TypedDict):
    project: ProjectRecord
    # When the time to answer or to quote runs out.
    due: Time | None


class HomeQueue(TypedDict):
    queue: str
    isNeeded: bool
    # Of the caller's own projects, whose first few are `items`, and of their colleagues'.
    count: int
    othersCount: int
    items: list[HomeProject]


class Home(TypedDict):
    statistics: HomeStatistics
    queues: list[HomeQueue]
    # The first few of `questionCount`.
    questions: list[QuestionRecord]
    chores: list[chores.Chore]


@dataclass(frozen=True)
class Tally:
    own: int
    total: int


def home() -> Home:
    visible, who = queues.visible(), actor.current()
    conditions = {name: queue.condition() for name, queue in visible.items()}
    needed = [name for name, queue in visible.items() if queue.done_with and who.holds(*queue.done_with)]
    listed = [*needed, *(name for name in BESIDES if name in visible)]
    tallies = _tallies(conditions)
    items = _items({name: conditions[name] for name in listed if tallies[name].own})
    statistics: Any = {wire: tallies[name].total for name, wire in COUNTERS.items() if name in visible}
    return {
        "statistics": statistics | dict(_other_counters()),
        "queues": [
            {
                "queue": name,
                "isNeeded": name in needed,
                "count": tallies[name].own,
                "othersCount": tallies[name].total - tallies[name].own,
                "items": items.get(name, []),
            }
            for name in listed
        ],
        "questions": _questions(),
        "chores": chores.waiting(),
    }


def _tallies(conditions: dict[ProjectQueue, Q]) -> dict[ProjectQueue, Tally]:
    counts = {f"in_{name}": Count("pk", filter=condition) for name, condition in conditions.items()}
    by_owner = queues.projects().order_by().values(is_own=Case(When(queues.is_mine(), then=1), default=0))
    groups = list(by_owner.annotate(**counts)) if counts else []
    return {
        name: Tally(sum(each[count] for each in groups if each["is_own"]), sum(each[count] for each in groups))
        for name, count in zip(conditions, counts, strict=True)
    }


def _items(conditions: dict[ProjectQueue, Q]) -> dict[ProjectQueue, list[HomeProject]]:
    """The first few of each queue. One query sorts all the unfinished work, which is little, and one loads those."""
    if not conditions:
        return {}
    flags = [ExpressionWrapper(condition, BooleanField()) for condition in conditions.values()]
    rows = queues.projects().filter(queues.is_mine(), reduce(operator.or_, conditions.values()))
    chosen: dict[ProjectQueue, list[int]] = {name: [] for name in conditions}
    for pk, *is_in in _most_pressing_first(rows).values_list("pk", *flags):
        among = [name for name, is_so in zip(conditions, is_in, strict=True) if is_so]
        for name in [name for name in among if name not in BESIDES] or among:
            if len(chosen[name]) < MOST_SHOWN:
                chosen[name].append(pk)
    lens = Lens(projects)
    shown = list(lens.rows().filter(pk__in={pk for ids in chosen.values() for pk in ids}))
    records = {record["id"]: record for record in lens.dump(shown)}
    pending = Award.objects.filter(project__in=shown, status=AwardStatus.PENDING).order_by()
    answers_due = dict(pending.values_list("project").annotate(Max("answer_due")))
    return {
        name: [{"project": records[pk], "due": _due(name, records[pk], answers_due)} for pk in ids if pk in records]
        for name, ids in chosen.items()
    }


def _most_pressing_first(rows: QuerySet[Project]) -> QuerySet[Project]:
    """A supplier's by when its time runs out. A buyer's latest work is what they come back to."""
    if not actor.current().is_outside:
        return rows.order_by("-pk")
    own_due = Case(
        When(own__response=Response.AWAITED, own__respond_due__gt=clock.now(), then="own__respond_due"),
        When(own__quote_time__isnull=False, then="second_end"),
    )
    timed = rows.alias(ends=Coalesce(own_due, "deadline"))
    return timed.order_by(Case(When(ends__gt=clock.now(), then=0), default=1), "ends", "pk")


def _due(queue: ProjectQueue, project: Record, answers_due: dict[int, Any]) -> Any:
    if queue == ProjectQueue.ANSWER:
        return answers_due.get(project["id"])
    if queue == ProjectQueue.INVITED:
        return project.get("responseDue") or project.get("expirationTime")
    if project.get("projectUnderWayStatus") != UnderWayStatus.QUOTING:
        return None
    return project.get("secondEndTime") or project.get("expirationTime")


def _questions() -> list[Record]:
    if not _answers_questions():
        return []
    lens, awaited = Lens(questions), awaiting_answer()
    return lens.dump(list((lens.rows() & awaited).order_by(*awaited.query.order_by)[:MOST_SHOWN]))


def _answers_questions() -> bool:
    who = actor.current()
    return who.holds("answer_view") and who.holds("answer_edit") and "standing" in scoping.visible_names(questions)


def _other_counters() -> Iterator[tuple[str, int | Decimal]]:
    who = actor.current()
    if who.holds(*todo_tasks.view_keys):
        yield "todoCount", todo_tasks.model.objects.count()
    if _answers_questions():
        yield "questionCount", awaiting_answer().count()
    if not who.is_outside and spending.sees_amounts(Sight()):
        spent = amounts.spent_in_all()["taxTotalPrice"]
        yield "projectPrice", spent
        yield "projectPriceWan", money.round2(spent / TEN_THOUSAND)
