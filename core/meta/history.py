"""django-simple-history, told who acts and what must never be copied."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import models
from django.db.models.signals import pre_save
from django.dispatch import receiver
from simple_history.models import HistoricalRecords
from simple_history.signals import pre_create_historical_record

from core.kernel import actor, clock
from core.meta import kinds
from core.meta.fields import F, kind_of

TREE_NUMBERING = ("lft", "rght", "tree_id", "level")
# In `history_links`: the names of the secrets that a save set. No field can have this name.
REPLACED = "__replaced"


class WithLinks(models.Model):
    # Many-to-many values at that moment, as {field: [id, ...]}.
    history_links = models.JSONField(default=dict)

    class Meta:
        abstract = True


class History(HistoricalRecords):
    def __init__(self, **options: Any) -> None:
        super().__init__(bases=[WithLinks], history_user_id_field=models.BigIntegerField(null=True), **options)

    def fields_included(self, model: type[models.Model]) -> list[Any]:
        numbering = TREE_NUMBERING if hasattr(model, "_mptt_meta") else ()
        return [f for f in super().fields_included(model) if keeps_history(f) and f.name not in numbering]


def without_history(column: F) -> F:
    column.__dict__["keeps_history"] = False
    return column


def keeps_history(field: object) -> bool:
    return getattr(field, "keeps_history", True) and not isinstance(kind_of(field), kinds.Password)


def was_replaced(record: Any, name: str) -> bool:
    """Whether the save that made this history row set the password or secret `name`."""
    return name in record.history_links.get(REPLACED, ())


def create_all(rows: Sequence[Any]) -> None:
    """Inserts new rows of one model and their history, in two statements. It does not call their `save`."""
    if not rows:
        return
    model = type(rows[0])
    model.objects.bulk_create(rows)
    past = model.history.model
    records = [
        past(history_type="+", **{each.attname: getattr(row, each.attname) for each in past.tracked_fields})
        for row in rows
    ]
    for row, record in zip(rows, records, strict=True):
        _complete(row, record)
    past.objects.bulk_create(records)


@cache
def _secrets_of(model: type[models.Model]) -> list[str]:
    is_kept = hasattr(model._meta, "simple_history_manager_attribute")
    return [f.name for f in model._meta.fields if is_kept and isinstance(kind_of(f), kinds.Password)]


@receiver(pre_save)
def _note_replaced_secrets(sender: Any, instance: Any, update_fields: Any, **signal: Any) -> None:
    if secrets := _secrets_of(sender):
        saved = [name for name in secrets if update_fields is None or name in update_fields]
        stored = sender._base_manager.filter(pk=instance.pk).values(*saved).first() if saved and instance.pk else None
        instance.__dict__[REPLACED] = [
            name for name in saved if getattr(instance, name) != (stored or {}).get(name, "")
        ]


@receiver(pre_create_historical_record)
def _complete(instance: Any, history_instance: Any, **signal: Any) -> None:
    who = actor.current_or_none()
    history_instance.history_user_id = who.user_id if who else None
    history_instance.history_date = clock.now()
    if replaced := instance.__dict__.pop(REPLACED, None):
        history_instance.history_links[REPLACED] = replaced
    pending = instance.pending_links
    for field in instance._meta.many_to_many:
        if field.name in pending:
            history_instance.history_links[field.name] = sorted(pending[field.name])
        elif kind_of(field):
            history_instance.history_links[field.name] = linked_ids(instance, field)


def linked_ids(row: models.Model, field: Any) -> list[int]:
    links = field.remote_field.through.objects.filter(**{field.m2m_field_name(): row.pk})
    return sorted(links.values_list(field.m2m_reverse_field_name(), flat=True))
