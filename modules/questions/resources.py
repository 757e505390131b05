from collections.abc import Sequence

from django.db.models import Q, prefetch_related_objects

from core.meta import kinds
from core.meta.resource import Filter, Resource, Verb, derived
from modules.projects.resources import projects
from modules.questions import guards, selectors
from modules.questions.models import Direction, Question, QuestionStanding

DIRECTION = kinds.Choice("提出方", choices=Direction, wire="type")
STANDING = kinds.Choice("状态", choices=QuestionStanding)


def _on_list(direction: int) -> Q:
    return selectors.going(direction) & (Q(is_cleared=False) if direction == Direction.RECEIVED else Q())


def _preload(rows: Sequence[Question]) -> None:
    prefetch_related_objects(rows, "supplier", "tenant")


questions = Resource(
    Question,
    title="质疑",
    path="questionAndAnswer",
    keys="question",
    also_viewed_with=["answer_view"],
    verbs=[Verb.READ, Verb.REMOVE],
    replaces=["remove"],
    columns=["title", "topic", "project", "supplier", "standing", "status", "valid_until", "create_time"],
    search=["title", "topic", "project", "supplier"],
    exported=[
        *("title", "topic", "project", "supplier", "standing", "status", "valid_until", "create_time"),
        *("direction", "content", "answer", "answer_time"),
    ],
    supplier_sees=[
        *("topic", "title", "project", "valid_until", "content", "status", "create_time"),
        *("answer", "answer_time", "answer_status", "direction", "standing", "revision"),
    ],
    computed=[
        derived("direction", DIRECTION, lambda row: row.direction),
        derived("standing", STANDING, lambda row: row.standing),
        derived(
            "answer_id",
            kinds.Integer("答疑供应商", required=False),
            lambda row: None if row.is_from_supplier else row.supplier_id,
        ),
        derived(
            "answer_name", kinds.Text("答疑方"), lambda row: (row.tenant if row.is_from_supplier else row.supplier).name
        ),
        # Suppliers are not given `version`, and they too edit and answer.
        derived("revision", kinds.Integer("版本"), lambda row: row.version),
    ],
    filters={
        "type": Filter(DIRECTION, _on_list),
        "standing": Filter(STANDING, selectors.standing_at, reveals="standing"),
    },
    actions=[guards.EDIT, guards.ANSWER, guards.CLEAR],
    removable=guards.can_withdraw,
    preload=_preload,
)

projects.extend(filters={"questionType": Filter(kinds.Id("质疑类型"), selectors.open_to)})
