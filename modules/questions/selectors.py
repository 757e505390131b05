from django.db.models import Q, QuerySet

from core.kernel import actor, clock
from modules.projects.models import Participation, Project, Response
from modules.questions.models import Direction, Question, QuestionStanding, Topic

# An invitation that has not been answered counts: a supplier may want to ask before it accepts.
TAKING_PART = Q(project__publish_time__isnull=False) & ~Q(response=Response.DECLINED)
# Opening is the bar for both. A later one would tell a bidder that a rival has been chosen.
AFTER_OPENING = (Topic.AWARD, Topic.WINNER_NOTICE)


def going(direction: int) -> Q:
    return Q(is_from_supplier=actor.current().is_outside == (direction == Direction.ASKED))


def standing_at(standing: str) -> Q:
    if standing == QuestionStanding.ANSWERED:
        return Q(answer_time__isnull=False)
    return Q(answer_time=None) & Q(valid_until__gt=clock.now(), _negated=standing == QuestionStanding.EXPIRED)


def awaiting_answer() -> QuerySet[Question]:
    """What the actor must answer, soonest due first. Nothing for someone who may not answer."""
    waiting = Question.objects.filter(going(Direction.RECEIVED), standing_at(QuestionStanding.AWAITED))
    return waiting.order_by("valid_until", "pk") if actor.current().holds("answer_edit") else waiting.none()


def open_to(topic: int) -> Q:
    """The projects that the actor can ask about under this topic."""
    projects = Q(pk__in=Participation.objects.filter(TAKING_PART).values("project"))
    return projects & Q(open_time__isnull=False) if topic in AFTER_OPENING else projects


def participants(project: Project) -> QuerySet[Participation]:
    return Participation.objects.filter(TAKING_PART, project=project).select_related("supplier")
