from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db import models

from core.dictionaries.models import HEADING_KEY, BusinessEntry, SystemEntry
from core.kernel import actor
from core.kernel.prepared import prepared
from core.kernel.slots import Slot
from core.kernel.text import row_name


@dataclass(frozen=True)
class Value:
    key: str
    label: str
    # By itself, or by an entry above it.
    is_sealed: bool
    # What is stored, where `label` may be its translation. Empty for a label that a user typed.
    built_in: str = ""


@cache
def _entries_of(count: int, system: bool) -> Callable[..., list[Any]]:
    """For `count` dictionaries."""
    own = BusinessEntry._base_manager.filter(tenant=Slot("tenant", models.CharField))
    entries: models.QuerySet[Any] = SystemEntry._base_manager.all() if system else own
    entries = entries.filter(code__in=[Slot(f"code{n}", models.CharField) for n in range(count)])
    columns = ("id", "parent", "code", "key", "label", "is_sealed", "is_fixed", "create_user")
    return prepared(lambda: entries.order_by("sort", "pk").values_list(*columns, named=True))


def values_of(codes: set[str], *, system: bool = False) -> dict[str, dict[str, Value]]:
    """{code: {key: value}}, in the dictionaries' own order."""
    found: dict[str, dict[str, Value]] = {code: {} for code in codes}
    # Labels are the same for everyone in a tenant, so no scope applies.
    wanted = {"tenant": actor.current().tenant_id, **{f"code{n}": code for n, code in enumerate(codes)}}
    rows = {row.id: row for row in _entries_of(len(codes), system)(**wanted)} if codes else {}

    def is_sealed(pk: int | None) -> bool:
        while pk in rows:
            row = rows[pk]
            # The product cannot do without a whole built-in dictionary.
            if row.is_sealed and not (row.is_fixed and row.key == HEADING_KEY):
                return True
            pk = row.parent
        return False

    for pk, row in rows.items():
        if row.key != HEADING_KEY:
            built_in = row.label if row.create_user is None else ""
            found[row.code][row.key] = Value(row.key, row_name(row.label, row.create_user), is_sealed(pk), built_in)
    return found


def open_values(code: str, *, system: bool = False) -> list[Value]:
    return [value for value in values_of({code}, system=system)[code].values() if not value.is_sealed]
