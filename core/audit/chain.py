"""A subject's events, each hashed together with the one before it."""

import hashlib
import json
from collections.abc import Iterable
from datetime import UTC

from django.db import models

from core.audit.models import Event
from core.kernel import actor, clock

# Text and whole numbers only: they hash the same after a trip through either database's JSON type.
Fact = str | int | bool | None | list[int] | list[str]


def record(subject: models.Model, action: str, /, **data: Fact) -> Event:
    """The caller holds the subject's row lock, which is what keeps the chain from forking."""
    who = actor.current()
    with actor.tenant_wide("the chain has one end, whoever extends it"):
        last = events_of(subject).last()
    event = Event(
        tenant_id=who.tenant_id,
        subject_type=subject._meta.label_lower,
        subject_id=subject.pk,
        position=last.position + 1 if last else 1,
        action=action,
        actor_id=who.user_id,
        actor_name=who.name,
        time=clock.now(),
        data=data,
        previous_hash=last.hash if last else "",
    )
    event.hash = digest(event)
    event.save()
    return event


def events_of(subject: models.Model) -> models.QuerySet[Event]:
    return Event.objects.filter(subject_type=subject._meta.label_lower, subject_id=subject.pk).order_by("position")


def digest(event: Event) -> str:
    content = [
        event.previous_hash,
        event.tenant_id,
        event.subject_type,
        event.subject_id,
        event.position,
        event.action,
        event.actor_id,
        event.actor_name,
        event.time.astimezone(UTC).isoformat(timespec="microseconds"),
        event.data,
    ]
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def first_broken(events: Iterable[Event]) -> Event | None:
    """The first event that was altered, or that follows a removed one."""
    previous = ""
    for event in events:
        if event.previous_hash != previous or event.hash != digest(event):
            return event
        previous = event.hash
    return None
