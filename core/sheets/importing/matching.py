"""django-import-export's instance loader: which stored row, if any, each entry is."""

import operator
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, reduce
from typing import Any

from django.db.models import Q

from core.crud.lens import Lens
from core.kernel import actor
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.sheets import tidy
from core.sheets.batches import batches
from core.sheets.faults import Faults
from core.sheets.importing.entries import Entry
from core.sheets.importing.fields import SheetField

# A key that includes the parent is worked out from the parent's own.
DEEPEST = 100
# Stored text that no cell reads as, since cells are tidied.
UNTIDY = f"^[{tidy.EDGES}]|[{tidy.EDGES}]$|[\r\xa0]"

Key = tuple[Any, ...]


class Matcher:
    def __init__(self, lens: Lens[Any], keys: Sequence[SheetField], faults: Faults, *, overwrites: bool = True) -> None:
        self.lens, self.keys, self.faults, self.overwrites = lens, keys, faults, overwrites
        self._stored: dict[Key, list[Any]] = defaultdict(list)
        self._in_scope: set[int] = set()
        self._settled: dict[Entry, Key | None] = {}
        self._settling: list[Entry] = []

    def match(self, entries: Sequence[Entry]) -> None:
        if not self.keys:
            return
        self._load(entries)
        first: dict[Key, Entry] = {}
        for entry in entries:
            self.settle(entry)
            if (key := self._settled[entry]) and first.setdefault(key, entry) is not entry:
                self._refuse(entry, tr("{label}与第 {row} 行重复", label=self._title, row=first[key].number))
            if not (self.overwrites or entry.is_new):
                self._refuse(entry, tr("该{label}已存在。要修改已有数据，请打开“覆盖已有数据”", label=self._title))

    def settle(self, entry: Entry) -> None:
        """Finds its stored row, if that has not been done."""
        if entry in self._settled or not self.keys:
            return
        if entry in self._settling or len(self._settling) > DEEPEST:
            raise Invalid(tr("上级关系形成了循环，或层级过深"))
        self._settling.append(entry)
        key = self._key_of(entry)
        self._settling.pop()
        self._settled[entry] = key
        found = self._stored.get(key, []) if key else []
        own = [row for row in found if row.pk in self._in_scope]
        if len(own) == 1:
            entry.stored = own[0]
        elif found:
            message = (
                "已有多条{label}相同的{title}，无法确定修改哪一条" if own else "该{label}已被你无权查看的{title}使用"
            )
            self._refuse(entry, tr(message, label=self._title, title=tr(self.lens.resource.title)))

    def newcomers(self, entries: Sequence[Entry]) -> list[Entry]:
        """Those that were new when they were matched, and are stored by now."""
        new = {key: entry for entry in entries if entry.is_new and (key := self._settled.get(entry))}
        columns = [self.lens.column(field.field).attname for field in self.keys]
        with actor.tenant_wide("a key is taken even by a row that the actor cannot see"):
            rows = self.lens.resource.model.objects.order_by().values_list(*columns)
            found = (key for batch in batches(new) for key in rows.filter(self._like(batch)))
            return [new[key] for key in map(_key, found) if key in new]

    def _key_of(self, entry: Entry) -> Key | None:
        values = []
        for field in self.keys:
            try:
                values.append(field.read(field.cell_of(entry), entry))
            except Invalid as refusal:
                self.faults.add(entry.number, field.column, refusal.message)
                entry.is_faulty = True
        key = _key(values)
        return key if len(key) == len(self.keys) and any(value is not None for value in key) else None

    def _load(self, entries: Sequence[Entry]) -> None:
        model, parent, seen = self.lens.resource.model, self.lens.resource.parent, set()
        for batch in batches(entries):
            keys = []
            for entry in batch:
                with suppress(Invalid):
                    keys.append([None if f.attribute == parent else f.read(f.cell_of(entry), entry) for f in self.keys])
            like = self._like(list(map(_key, keys)))
            with actor.tenant_wide("a row outside the scope must be refused, and not added again"):
                rows = [row for row in model.objects.filter(like).order_by() if row.pk not in seen]
            self._in_scope.update(model.objects.filter(like).order_by().values_list("pk", flat=True))
            for row in rows:
                seen.add(row.pk)
                self._stored[_key([self.lens.stored(row, field.field) for field in self.keys])].append(row)

    def _like(self, keys: Sequence[Key]) -> Q:
        """These keys' rows and a few more: each column is matched on its own, and a parent not at all."""
        conditions = [Q()]
        for index, field in enumerate(self.keys):
            if field.attribute != self.lens.resource.parent:
                values = {key[index] for key in keys}
                values |= {stored for value in values for stored in self._untidy.get((index, value), ())}
                conditions.append(among(self.lens.column(field.field), values))
        return reduce(operator.and_, conditions)

    @cached_property
    def _untidy(self) -> dict[Key, list[str]]:
        """Stored values with an invisible edge, by their place in the key and what a cell makes of them."""
        found = defaultdict(list)
        with actor.tenant_wide("a key is taken even by a row that the actor cannot see"):
            rows = self.lens.resource.model.objects.order_by()
        for index, field in enumerate(self.keys):
            if isinstance(field.field.kind, kinds.Text):
                for stored in rows.filter(**{f"{field.attribute}__regex": UNTIDY}).values_list(field.attribute):
                    found[index, *_key(stored)].append(stored[0])
        return found

    @property
    def _title(self) -> str:
        return tr("、").join(field.field.kind.title for field in self.keys)

    def _refuse(self, entry: Entry, message: str) -> None:
        entry.is_faulty = True
        self.faults.add(entry.number, self.keys[-1].column, message)


def among(column: Any, values: set[Any]) -> Q:
    """With None standing for a blank of either sort."""
    if None not in values:
        return Q(**{f"{column.attname}__in": values})
    blanks = [""] if column.empty_strings_allowed else []
    return Q(**{f"{column.attname}__in": [*values - {None}, *blanks]}) | Q(**{f"{column.attname}__isnull": True})


def _key(values: Sequence[Any]) -> Key:
    return tuple((tidy.plain(value) or None) if isinstance(value, str) else value for value in values)
