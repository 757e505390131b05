"""The base models, and the default manager that every query passes through."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Self, TypeVar

from django.db import models
from django.db.models import Q
from django.db.models.base import ModelState
from django.db.models.signals import post_init, pre_init

from core.kernel import actor, clock
from core.kernel.selection import Selection
from core.meta import fields as f
from core.meta import kinds, scoping
from core.meta.history import History

R = TypeVar("R", bound="Row")


class ScopedManager(models.Manager[R]):
    """Raises with no actor. Otherwise: the tenant, and the outside party's rule, and the data scopes.

    A model narrows its rows by its rules, never by a `get_queryset` of its own, which `selection` would not see.
    """

    def get_queryset(self) -> models.QuerySet[R]:
        return super().get_queryset().filter(scoping.visible(self.model))

    def selection(self, *conditions: Q, ordering: tuple[Any, ...] = ()) -> Selection:
        """In the same scope, for a read that is made often."""
        return Selection(self.model, (scoping.visible(self.model), *conditions), ordering=ordering)

    def bulk_create(self, objs: Iterable[R], *args: Any, **kwargs: Any) -> list[R]:
        rows = list(objs)
        for row in rows:
            row.stamp()
        return super().bulk_create(rows, *args, **kwargs)


class Row(models.Model):
    """Anything read through the scoped manager."""

    # The foreign key whose row decides whether staff see this one.
    scope_parent: ClassVar[str | None] = None
    # The foreign key whose row is always locked before this one.
    lock_parent: ClassVar[str | None] = None
    # Columns that SQL keeps up to date. A loaded row's may be stale, so `save` leaves them alone.
    sums: ClassVar[tuple[str, ...]] = ()

    objects: ClassVar[ScopedManager[Self]] = ScopedManager()

    class Meta:
        abstract = True

    @classmethod
    def from_db(cls, db: str | None, field_names: Collection[str], values: Collection[Any]) -> Self:
        """In a third of the time, where nothing hangs on `__init__`."""
        if cls.__init__ is not models.Model.__init__ or pre_init.receivers or post_init.receivers:
            return super().from_db(db, field_names, values)
        row, state = cls.__new__(cls), ModelState()
        state.adding, state.db = False, db
        row._state = state
        vars(row).update(zip(field_names, values, strict=True))
        return row

    def save(self, **options: Any) -> None:
        self.stamp()
        if self.sums and self.pk and not self._state.adding and options.get("update_fields") is None:
            columns = (each.name for each in self._meta.concrete_fields if not each.primary_key)
            options["update_fields"] = [name for name in columns if name not in self.sums]
        super().save(**options)

    def stamp(self) -> None:
        """Fills the columns that come from the actor and the clock, never from a request."""

    @classmethod
    def outer_rule(cls, who: actor.Actor) -> Q:
        """The most that `who` can reach, even inside `tenant_wide`."""
        return Q(tenant_id=who.tenant_id) if hasattr(cls, "tenant") else Q()

    @classmethod
    def staff_rule(cls, who: actor.Actor) -> Q:
        """Narrows what the data scopes give, for rows whose visibility follows from others'."""
        return Q()

    @classmethod
    def party_rule(cls, party_id: int) -> Q | None:
        """The rows that an outside party sees. None: nothing."""
        return None


class TenantRow(Row):
    """A tenant's row without history: lines, ledgers and logs."""

    tenant = models.ForeignKey("identity.Tenant", models.PROTECT, to_field="code", related_name="+")

    class Meta:
        abstract = True

    def stamp(self) -> None:
        super().stamp()
        if not self.tenant_id:
            self.tenant_id = actor.current().tenant_id


class Versioned(Row):
    """A row that people edit: a version against stale saves, the values of added fields, and history."""

    version = models.PositiveIntegerField(default=1)
    extra = models.JSONField(default=dict, blank=True)

    history = History(inherit=True)
    # Many-to-many values that are about to be written, so that this save's history row can hold them.
    pending_links: Mapping[str, list[int]] = MappingProxyType({})

    class Meta:
        abstract = True


class Entity(Versioned):
    """Also says who made it, and when."""

    create_user = f.Ref(
        "创建人", "identity.User", required=False, wire="createUser", shows="real_name", shown_as="createUserName"
    )
    create_dept = f.Ref(
        "创建部门", "identity.Organisation", required=False, wire="createDept", shown_as="createDeptName"
    )
    create_time = f.described(models.DateTimeField(default=clock.now), kinds.DateTime("创建时间"))
    update_time = f.described(models.DateTimeField(default=clock.now), kinds.DateTime("更新时间"))

    class Meta:
        abstract = True

    def stamp(self) -> None:
        super().stamp()
        self.update_time = clock.now()
        who = actor.current_or_none()
        if self._state.adding and who and self.create_user_id is None:
            self.create_user_id = who.user_id
            self.create_dept_id = next(iter(who.dept_ids), None)


class TenantModel(TenantRow, Entity):
    """The base of most entities."""

    class Meta:
        abstract = True
