"""A lifecycle as a table of steps, run on django-river."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.contrib.contenttypes.models import ContentType
from django.db import models, transaction
from river.models import State, Transition, TransitionApproval, TransitionApprovalMeta, TransitionMeta, Workflow

from core.audit import chain
from core.kernel import actor
from core.kernel.errors import Conflict
from core.kernel.locks import lock_row
from core.kernel.text import tr
from core.meta.base import Row
from core.meta.resource import Guard

R = TypeVar("R", bound=Row)

# For steps that follow from a timer or from another step, and that no route offers directly.
SYSTEM: Sequence[str] = ()

machines: list["Machine[Any]"] = []


@dataclass(frozen=True)
class Step(Generic[R]):
    sources: Sequence[models.TextChoices]
    action: str
    target: models.TextChoices
    label: str
    who: Sequence[str] = SYSTEM
    guard: Guard[R] | None = None


class Machine(Generic[R]):
    """The model has a `StateField` named `state`."""

    def __init__(self, model: type[R], states: type[models.TextChoices], noun: str, steps: Sequence[Step[R]]) -> None:
        self.model = model
        self.states = states
        self.noun = noun
        self.steps = {step.action: step for step in steps}
        self._effects: dict[str, list[Callable[[R], object]]] = defaultdict(list)
        machines.append(self)

    def on(self, action: str, effect: Callable[[R], object], *, is_first: bool = False) -> None:
        """Runs `effect` inside the transaction of every `action`. This is how higher modules take part."""
        effects = self._effects[self.steps[action].action]
        effects.insert(0 if is_first else len(effects), effect)

    def state_of(self, row: R) -> models.TextChoices:
        return self.states(row.serializable_value("state"))

    def unless_in(self, row: R, states: Sequence[models.TextChoices], doing: str) -> str | None:
        """The refusal for being in any other state."""
        state = self.state_of(row)
        if state in states:
            return None
        return tr(
            "{noun}当前状态为“{state}”，不能{doing}", noun=tr(self.noun), state=tr(str(state.label)), doing=tr(doing)
        )

    def refusal(self, row: R, action: str) -> str | None:
        step = self.steps[action]
        if wrong_state := self.unless_in(row, step.sources, step.label):
            return wrong_state
        reason = step.guard(row) if step.guard else None
        return self.in_state(reason, tr(str(self.state_of(row).label))) if reason else None

    def in_state(self, reason: str, state: str) -> str:
        return tr("{reason}（{noun}当前状态为“{state}”）", reason=reason, noun=tr(self.noun), state=state)

    @transaction.atomic
    def transition(self, row: R, action: str, **facts: chain.Fact) -> None:
        """Reloads `row` under its lock, so save any changes to it first."""
        step = self.steps[action]
        if step.who:
            actor.current().require(*step.who)
        lock_row(row)
        if reason := self.refusal(row, action):
            raise Conflict(reason)
        source = self.state_of(row)
        self._move(row, step.target)
        chain.record(row, action, source=source.value, target=step.target.value, **facts)
        with actor.tenant_wide("a step's effects hold for every party, whoever took it"):
            for effect in self._effects[action]:
                effect(row)

    def _move(self, row: Any, target: models.TextChoices) -> None:
        flow, state = row.river.state, State.objects.get(slug=target.value)
        if not flow.get_available_approvals(destination_state=state).exists():
            # The row reached its state before a release added this edge.
            flow.initialize_approvals()
        row.skip_history_when_saving = True
        try:
            flow.approve(as_user=None, next_state=state)
        finally:
            del row.skip_history_when_saving

    def forget(self, row: R) -> None:
        """River's rows protect their subject from deletion; this clears them. Its events stay."""
        own = {"content_type": ContentType.objects.get_for_model(self.model), "object_id": str(row.pk)}
        TransitionApproval.objects.filter(**own).delete()
        Transition.objects.filter(**own).delete()

    def install(self) -> None:
        """Writes the graph into river's tables. Safe to run again."""
        states = {
            slug: State.objects.get_or_create(slug=slug, defaults={"label": slug})[0] for slug in self.states.values
        }
        column: Any = self.model._meta.get_field("state")
        workflow, _ = Workflow.objects.get_or_create(
            content_type=ContentType.objects.get_for_model(self.model),
            field_name="state",
            defaults={"initial_state": states[column.default]},
        )
        for step in self.steps.values():
            for source in step.sources:
                edge, _ = TransitionMeta.objects.get_or_create(
                    workflow=workflow, source_state=states[source.value], destination_state=states[step.target.value]
                )
                TransitionApprovalMeta.objects.get_or_create(workflow=workflow, transition_meta=edge, priority=0)
