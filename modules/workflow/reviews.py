"""Reviews, as their owners see them: say what the subject is, start one, and hear how it ended."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from django.db.models import Exists, OuterRef, Q

from core.kernel import actor
from core.kernel.actor import Loan
from core.meta import kinds, loans
from core.meta.base import Row
from modules.workflow import bpmn, running
from modules.workflow.categories import Category as Category
from modules.workflow.models import ApprovalInstance, Standing, Task, waiting_for
from modules.workflow.reviewers import HANDLE, LOOK_BACK

M = TypeVar("M", bound=Row)

owners: dict[Category, "Review[Any]"] = {}


@dataclass(frozen=True)
class Fact(Generic[M]):
    """Something about the subject that a gateway can test. Deployed diagrams know it by `name`, so never rename one."""

    name: str
    kind: kinds.Kind
    of: Callable[[M], bpmn.Value]

    @property
    def field(self) -> bpmn.Field:
        types = {kinds.Boolean: bpmn.FieldType.BOOLEAN, kinds.Number: bpmn.FieldType.NUMBER}
        fitting = (each for kind, each in types.items() if isinstance(self.kind, kind))
        return bpmn.Field(self.name, self.kind.title, next(fitting, bpmn.FieldType.TEXT))


@dataclass(frozen=True)
class Review(Generic[M]):
    """Every callback runs tenant-wide, under the subject's lock, in the transaction of the act that causes it."""

    category: Category
    # Called with the subject, and what its history should say of the review.
    on_passed: Callable[[M, str], None]
    _: KW_ONLY
    model: type[M]
    title: Callable[[M], str]
    # The ids of the user who drew it up, and of the one who saved it last.
    author: Callable[[M], int | None]
    editor: Callable[[M], int | None]
    # Those of any others whose own work is part of what is reviewed.
    contributors: Callable[[M], Collection[int]] = lambda subject: ()
    # Both make the subject editable again, and get the reason as it was typed.
    on_rejected: Callable[[M, str], None]
    on_cancelled: Callable[[M, str], None]
    # Why a subject that everyone agreed to can no longer go ahead. It then goes back as if cancelled.
    obstacle: Callable[[M], str | None] = lambda subject: None
    facts: Sequence[Fact[M]] = ()
    # Whoever has one of these keys and the subject in their scope can follow its reviews.
    viewed_with: Sequence[str]
    # The keys that its reviewers borrow to read the subject, and the fields that they see of it (None: all).
    lent_keys: Sequence[str]
    lent_names: Callable[[M], Collection[str] | None] = lambda subject: None
    # Whether it is being worked on again, after it passed. Its old reviewers then no longer see it.
    is_reopened: Callable[[M], bool] = lambda subject: False

    def __post_init__(self) -> None:
        owners[self.category] = self
        loans.lenders[self.model] = partial(loan_of, self.model)

    def start(self, subject: M) -> None:
        """`subject` is locked, and already in a state in which it cannot be edited. Refuses if a slot is empty."""
        with actor.tenant_wide("a review is routed on all of its subject"):
            running.start(self, subject)


def fields_of(category: Category) -> list[bpmn.Field]:
    return [fact.field for fact in owners[category].facts] if category in owners else []


def reviewed_by_actor(model: type[Row], pk: int | None) -> list[Review[Any]]:
    """The reviews for which the actor may read that row, or with None some row.

    That is while a task waits for them, and once they have decided it, for as long as the row is what they reviewed:
    until it comes back to its requester or is submitted anew.
    """
    who = actor.current()
    if not who.holds(HANDLE, LOOK_BACK):
        return []
    categories = [category for category, review in owners.items() if review.model is model]
    tasks = Task.objects.filter(category__in=categories, **({} if pk is None else {"subject_id": pk}))
    later = ApprovalInstance._base_manager.filter(
        category=OuterRef("category"), subject_id=OuterRef("subject_id"), pk__gt=OuterRef("instance")
    )
    decided = Q(~Exists(later), decider=who.user_id, instance__state__in=[Standing.REVIEWING, Standing.PASSED])
    own = tasks.filter(waiting_for(who.user_id) | decided).values_list("category", flat=True).distinct()
    reviews = [owners[Category(category)] for category in own]
    subject = model._base_manager.filter(pk=pk).first() if reviews and pk else None
    return [review for review in reviews if not (subject and review.is_reopened(subject))]


def loan_of(model: type[Row], pk: int | None) -> Loan | None:
    if not (reviews := reviewed_by_actor(model, pk)):
        return None
    keys = frozenset(key for review in reviews for key in review.lent_keys)
    subject = model._base_manager.filter(pk=pk).first() if pk else None
    limits = [review.lent_names(subject) if subject else None for review in reviews]
    names = None if None in limits else frozenset(name for limit in limits for name in limit or ())
    return Loan(model, pk, keys, names)
