"""Inserts and updates whose parameters are worked out before the transaction opens.

`bulk_create` and `bulk_update` spend most of their time building SQL, and on SQLite would do so holding the only lock.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.db import connection, connections

from core.kernel import actor, clock
from core.sheets.batches import BATCH, batches
from core.sheets.importing.entries import Entry

MOST_PARAMETERS = 30_000
MOST_REMEMBERED = 1000


def quoted(name: str) -> str:
    """Doubles %, which the driver would take for a placeholder."""
    return connection.ops.quote_name(name).replace("%", "%%")


class Statements:
    """For one model."""

    def __init__(self, model: Any, entries: Iterable[Entry], links: Callable[[Entry], dict[str, Entry]]) -> None:
        """`links` gives an entry's references to rows that have no id yet, by field name."""
        self.model, self.links = model, links
        self.table = quoted(model._meta.db_table)
        self.columns = [c for c in model._meta.concrete_fields if not c.primary_key and not c.generated]
        self._connection = connections["default"]
        self._remembered: dict[str, dict[Any, Any]] = defaultdict(dict)
        self._prepared = {entry: self._prepare(entry) for entry in entries}

    def _prepare(self, entry: Entry) -> tuple[Sequence[Any], list[Any]]:
        row, links = entry.instance, self.links(entry)
        columns = self.columns
        if not entry.is_new:
            # Only what changes, so that a column which some service keeps is never put back.
            columns = [
                each
                for each in columns
                if each.name in links or each.pre_save(row, False) != getattr(entry.stored, each.attname)
            ]
        return columns, [links.get(each.name) or self._stored_form(each, row, entry.is_new) for each in columns]

    def _stored_form(self, column: Any, row: Any, is_new: bool) -> Any:
        value = column.pre_save(row, is_new)
        # Most columns hold the same few values throughout: the tenant, the time, an empty `extra`.
        key = (type(value), repr(value) if isinstance(value, dict | list) else value)
        known = self._remembered[column.name]
        if key in known:
            return known[key]
        stored = column.get_db_prep_save(value, self._connection)
        if len(known) < MOST_REMEMBERED:
            known[key] = stored
        return stored

    def _parameters(self, entry: Entry) -> list[Any]:
        values = self._prepared[entry][1]
        return [v.instance.pk if isinstance(v, Entry) else v for v in values] if self.links(entry) else values

    def insert(self, entries: Sequence[Entry], advance: Callable[[int], None]) -> None:
        names = ", ".join(quoted(each.column) for each in self.columns)
        row = f"({', '.join(['%s'] * len(self.columns))})"
        with connection.cursor() as cursor:
            for batch in batches(entries, min(BATCH, MOST_PARAMETERS // len(self.columns))):
                cursor.execute(
                    f"INSERT INTO {self.table} ({names}) VALUES {', '.join([row] * len(batch))} RETURNING {self._id}",
                    [value for entry in batch for value in self._parameters(entry)],
                )
                # Ids are handed out in the order of the rows, whatever order they come back in.
                for entry, (pk,) in zip(batch, sorted(cursor.fetchall()), strict=True):
                    entry.instance.pk = pk
                advance(len(batch))

    def update(self, entries: Sequence[Entry], advance: Callable[[int], None]) -> None:
        alike = defaultdict(list)
        for entry in entries:
            alike[tuple(each.column for each in self._prepared[entry][0])].append(entry)
        with connection.cursor() as cursor:
            for columns, theirs in alike.items():
                settings = ", ".join(f"{quoted(name)} = %s" for name in columns)
                for batch in batches(theirs):
                    cursor.executemany(
                        f"UPDATE {self.table} SET {settings} WHERE {self._id} = %s",
                        [[*self._parameters(entry), entry.stored.pk] for entry in batch],
                    )
                    advance(len(batch))

    def delete(self, ids: Sequence[int]) -> None:
        with connection.cursor() as cursor:
            for batch in batches(ids):
                cursor.execute(
                    f"DELETE FROM {self.table} WHERE {self._id} IN ({', '.join(['%s'] * len(batch))})", batch
                )

    def record(self, sign: str, rows: Sequence[tuple[int, dict[str, list[int]]]]) -> None:
        """Copies the rows with these ids, as they now are, into their history, each with its many-to-many values."""
        history = self.model.history.model
        names = ", ".join(quoted(each.column) for each in history.tracked_fields)
        own = [history._meta.get_field(f"history_{name}") for name in ("date", "type", "user_id", "links")]
        values: list[Any] = [clock.now(), sign, actor.current().user_id, {}]
        *stamps, no_links = (
            column.get_db_prep_save(value, self._connection) for column, value in zip(own, values, strict=True)
        )
        copy = (
            f"INSERT INTO {quoted(history._meta.db_table)} ({names}, {', '.join(quoted(each.column) for each in own)})"
            f" SELECT {names}, %s, %s, %s, %s FROM {self.table} WHERE {self._id}"
        )
        with connection.cursor() as cursor:
            for batch in batches(rows):
                if any(links for _, links in batch):
                    each = [[*stamps, own[-1].get_db_prep_save(links, self._connection), pk] for pk, links in batch]
                    cursor.executemany(f"{copy} = %s", each)
                else:
                    ids = [pk for pk, _ in batch]
                    cursor.execute(f"{copy} IN ({', '.join(['%s'] * len(ids))})", [*stamps, no_links, *ids])

    @property
    def _id(self) -> str:
        return quoted(self.model._meta.pk.column)
