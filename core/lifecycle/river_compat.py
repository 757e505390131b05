"""Lets unmodified django-river 3.3.0 run on Django 5.2. RiverConfig takes the place of river's own."""

from contextlib import nullcontext
from typing import Any, NoReturn
from unittest import mock

from django.apps import AppConfig
from django.dispatch import Signal
from django.utils import translation


def available_approvals(flow: Any, as_user: Any = None, destination_state: Any = None) -> Any:
    """Replaces river's CTE query, which is broken on 5.2. Who may move is decided in `Machine.transition`."""
    from river.models import PENDING, TransitionApproval

    pending = TransitionApproval.objects.filter(
        workflow=flow.workflow,
        object_id=str(flow.workflow_object.pk),
        status=PENDING,
        transition__source_state=flow.get_state(),
    ).select_related("transition__destination_state")
    return pending.filter(transition__destination_state=destination_state) if destination_state else pending


def seed_next_hop(flow: Any, done: Any = None) -> None:
    """Replaces river's copy of the whole future graph, which loses edges in cycles, by the next hop alone."""
    from river.models import CANCELLED, PENDING, Transition, TransitionApproval, TransitionApprovalMeta

    own = {"workflow": flow.workflow, "content_type": flow.content_type, "object_id": str(flow.workflow_object.pk)}
    for model in (TransitionApproval, Transition):
        model.objects.filter(status=PENDING, **own).update(status=CANCELLED)
    steps = TransitionApprovalMeta.objects.filter(
        workflow=flow.workflow, transition_meta__source_state=flow.get_state()
    ).select_related("transition_meta")
    transitions = {
        meta: Transition.objects.create(
            meta=meta,
            source_state_id=meta.source_state_id,
            destination_state_id=meta.destination_state_id,
            iteration=done.iteration + 1 if done else 0,
            **own,
        )
        for meta in dict.fromkeys(step.transition_meta for step in steps)
    }
    TransitionApproval.objects.bulk_create(
        TransitionApproval(transition=transitions[step.transition_meta], meta=step, priority=step.priority, **own)
        for step in steps
    )


def last_approval(flow: Any) -> Any:
    """River takes the latest by the wall clock, so a clock that was once set back would jam the row for good."""
    from river.models import APPROVED, TransitionApproval

    own = TransitionApproval.objects.filter(workflow=flow.workflow, object_id=str(flow.workflow_object.pk))
    return own.filter(status=APPROVED).order_by("pk").last()


def refuse_stored_code(function: Any) -> NoReturn:
    raise RuntimeError("Python stored in the database is never run")


class RiverConfig(AppConfig):
    """River's own `ready()` queries the database."""

    name = "river"
    default_auto_field = "django.db.models.AutoField"

    def import_models(self) -> None:
        with (
            mock.patch.object(translation, "ugettext_lazy", translation.gettext_lazy, create=True),
            mock.patch("django.dispatch.Signal", lambda providing_args: Signal()),
        ):
            super().import_models()
            import river.signals  # noqa: F401
        from river.core.instanceworkflowobject import InstanceWorkflowObject as Flow
        from river.models import Function
        from river.models.fields import state

        # River would look up the workflow at every save of a row, and then act only on a new one.
        on_saved = state._on_workflow_object_saved
        state._on_workflow_object_saved = lambda created, **signal: created and on_saved(created=created, **signal)
        Flow.get_available_approvals = available_approvals
        Flow.recent_approval = property(last_approval)
        Flow.initialize_approvals = Flow._re_create_cycled_path = seed_next_hop
        Flow._check_if_it_cycled = lambda flow, transition: True
        # Seeding the next hop already cancels every step that was not taken.
        Flow.cancel_impossible_future = lambda flow, approval: None
        # Its hooks are stored code, and looking for them took half of a move's queries.
        Flow._approve_signal = Flow._transition_signal = Flow._on_complete_signal = lambda *_: nullcontext()
        Function.get = Function._load = refuse_stored_code
