from typing import Any, ClassVar, NoReturn

from django.db import models

from core.meta.base import ScopedManager, TenantRow


class AppendOnlyQuerySet(models.QuerySet[Any]):
    def update(self, **values: Any) -> NoReturn:
        raise TypeError(f"{self.model.__name__} is append-only")

    def delete(self) -> NoReturn:
        raise TypeError(f"{self.model.__name__} is append-only")


class AppendOnlyManager(ScopedManager[Any]):
    _queryset_class = AppendOnlyQuerySet


class AppendOnly(TenantRow):
    """Written once, then neither changed nor removed."""

    objects: ClassVar[AppendOnlyManager] = AppendOnlyManager()

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"{type(self).__name__} is append-only")
        super().save(**options)

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        raise TypeError(f"{type(self).__name__} is append-only")


class Event(AppendOnly):
    """One link of a subject's hash chain. No foreign keys: it outlives its subject and its actor."""

    subject_type = models.CharField(max_length=100)
    subject_id = models.BigIntegerField()
    position = models.PositiveIntegerField()
    action = models.CharField(max_length=50)
    actor_id = models.BigIntegerField(null=True)
    actor_name = models.CharField(max_length=255, blank=True)
    time = models.DateTimeField()
    data = models.JSONField(default=dict)
    previous_hash = models.CharField(max_length=64, blank=True)
    hash = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subject_type", "subject_id", "position"], name="one_event_a_position")
        ]
