"""What the current tenant has made of a resource's fields."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from django.db import models

from core.kernel import actor
from core.kernel.prepared import prepared
from core.kernel.slots import Slot
from core.meta import kinds
from core.meta.added import Added, field_of
from core.meta.fields import LONG_TEXT_COLUMN
from core.meta.models import FieldOverride
from core.meta.resource import Field, Resource
from core.meta.wording import relabelled


@dataclass
class Tailoring:
    resource: Resource[Any]
    overrides: dict[str, FieldOverride] = field(default_factory=dict)
    # In the admin's order, with the retired ones.
    ever_added: list[Added] = field(default_factory=list)

    @property
    def added(self) -> list[Added]:
        return [each for each in self.ever_added if not each.definition.is_retired]

    @property
    def built_in(self) -> list[Field]:
        return [self._overridden(each) for each in self.resource.fields.values()]

    def _overridden(self, declared: Field) -> Field:
        if (override := self.overrides.get(declared.name)) is None:
            return declared
        kind = relabelled(declared.kind, override.label) if override.label else declared.kind
        if override.max_length and declared.is_stored and isinstance(kind, kinds.Text):
            kind = replace(kind, max_length=min(override.max_length, column_width(self.resource, declared)))
        return replace(declared, kind=kind)


def column_width(resource: Resource[Any], text: Field) -> int:
    return resource.model._meta.get_field(text.name).max_length or LONG_TEXT_COLUMN


def of(resource: Resource[Any]) -> Tailoring:
    return of_each([resource])[resource.code]


def of_each(resources: Iterable[Resource[Any]]) -> dict[str, Tailoring]:
    """By resource code, in one query."""
    found = {resource.code: Tailoring(resource) for resource in resources}
    if not found:
        return found
    # A tenant's fields are the same for everyone in it, so no scope applies.
    rows = _overrides_of(len(found))(tenant=actor.current().tenant_id, **{f"code{n}": c for n, c in enumerate(found)})
    for row in rows:
        tailoring = found[row.resource]
        if not hasattr(row, "added"):
            tailoring.overrides[row.field] = row
        elif tailoring.resource.is_extensible:
            tailoring.ever_added.append(field_of(row.added))
    return found


@cache
def _overrides_of(count: int) -> Callable[..., list[FieldOverride]]:
    """For `count` resources of one tenant."""
    codes = [Slot(f"code{n}", models.CharField) for n in range(count)]
    own = FieldOverride._base_manager.filter(tenant=Slot("tenant", models.CharField), resource__in=codes)
    return prepared(lambda: own.select_related("added").order_by("added__sort", "pk"))
