"""A model's unique constraints, checked for a whole sheet: against the stored rows, and among its own."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from django.db.models import Q, UniqueConstraint, Value

from core.kernel import actor
from core.kernel.text import tr
from core.sheets.batches import batches
from core.sheets.faults import Faults
from core.sheets.importing.entries import Entry
from core.sheets.importing.matching import among
from core.sheets.layout import Part

Key = tuple[Any, ...]


def constraints_of(model: Any) -> Iterator[UniqueConstraint]:
    for each in (model, *model._meta.get_parent_list()):
        yield from (c for c in each._meta.constraints if isinstance(c, UniqueConstraint) and c.fields)
        together = [*each._meta.unique_together, *((f.name,) for f in each._meta.local_fields if f.unique)]
        yield from (UniqueConstraint(fields=names, name="-") for names in together if names != (each._meta.pk.name,))


def check(part: Part, entries: Sequence[Entry], dropped: set[int], faults: Faults) -> None:
    """`dropped` are the ids of stored rows that go before any is written."""
    for constraint in constraints_of(part.lens.resource.model):
        _Check(part, constraint, faults).run(entries, dropped)


class _Check:
    def __init__(self, part: Part, constraint: UniqueConstraint, faults: Faults) -> None:
        self.part, self.constraint, self.faults = part, constraint, faults
        self.model = part.lens.resource.model
        self.columns = [self.model._meta.get_field(name) for name in constraint.fields]
        self.condition: Any = constraint.condition or Q()
        self.conditioned = [self.model._meta.get_field(name) for name in sorted(self.condition.referenced_base_fields)]
        # The database decides what a condition means. It is asked only of rows that collide, and once for each case.
        self.holds_for = cache(self._holds_for)

    def run(self, entries: Sequence[Entry], dropped: set[int]) -> None:
        claims = {entry: key for entry in entries if self._is_claim(entry) and (key := self._key(entry))}
        holders = self._holders(list(claims.values()))
        changed = {entry.stored.pk: entry for entry in entries if not entry.is_new}
        first: dict[Key, Entry] = {}
        for entry, key in claims.items():
            earlier, holder = first.setdefault(key, entry), holders.get(key)
            is_held = holder is not None and holder != entry.identity and holder not in dropped
            if (earlier is entry and not is_held) or not self._applies(entry):
                continue
            if earlier is not entry and self._applies(earlier):
                self._refuse(entry, "{label}与第 {row} 行重复", row=earlier.number)
                continue
            first[key] = entry
            if is_held and not self._is_released(key, changed.get(holder), holders):
                self._refuse(entry, None)

    def _is_claim(self, entry: Entry) -> bool:
        """A stored row that keeps these columns as they are can collide with nothing new."""
        return entry.is_new or any(
            self._value(entry, column) != getattr(entry.stored, column.attname)
            for column in (*self.columns, *self.conditioned)
        )

    def _is_released(self, key: Key, holder: Entry | None, holders: dict[Key, int]) -> bool:
        """By a row that is written first. That row cannot itself be waiting for another, as in a swap."""
        if holder is None or self.part.lens.resource.parent:
            return False
        own = self._key(holder)
        holder.goes_first = own is None or not self._applies(holder) or (own != key and own not in holders)
        return holder.goes_first

    def _value(self, entry: Entry, column: Any) -> Any:
        if entry.master and self.part.lines and column.name == self.part.lines.link:
            return entry.master.identity
        named = entry.values.get(column.name)
        return named if isinstance(named, Entry) else getattr(entry.final, column.attname)

    def _key(self, entry: Entry) -> Key | None:
        key = tuple(self._value(entry, column) for column in self.columns)
        return None if None in key and self.constraint.nulls_distinct is not False else key

    def _applies(self, entry: Entry) -> bool:
        values = (self._value(entry, column) for column in self.conditioned)
        # A row that is not stored yet has an id that no condition names.
        return not self.conditioned or self.holds_for(tuple(-1 if isinstance(v, Entry) else v for v in values))

    def _holds_for(self, values: Key) -> bool:
        against = {}
        for column, value in zip(self.conditioned, values, strict=True):
            against[column.name] = against[column.attname] = Value(value, column)
        # `check` takes unknown for true, as a check constraint does. A partial index does not.
        return not (~self.condition).check(against)

    def _holders(self, keys: Sequence[Key]) -> dict[Key, int]:
        storable = [key for key in keys if not any(isinstance(value, Entry) for value in key)]
        holders = {}
        with actor.platform_wide("the constraint holds over every row; the tenant is one of its columns, or is not"):
            for batch in batches(storable):
                like = [among(column, {key[index] for key in batch}) for index, column in enumerate(self.columns)]
                rows = self.model.objects.filter(self.condition, *like).order_by()
                for pk, *key in rows.values_list("pk", *(column.attname for column in self.columns)):
                    holders[tuple(key)] = pk
        return holders

    def _refuse(self, entry: Entry, message: str | None, **values: object) -> None:
        """Names the constraint's last field that the sheet can hold."""
        columns = self.part.columns
        column = next((columns[each.name] for each in reversed(self.columns) if each.name in columns), None)
        label = column.kind.title if column else tr(self.part.lens.resource.title)
        message = message or (column.kind.taken if column else None) or "{label}已存在，请重新输入"
        self.faults.add(entry.number, column, tr(message, label=label, **values))
