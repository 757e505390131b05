"""What an import will do to one row."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from core.sheets.layout import Part
from core.sheets.reading.rows import Row


# django-import-export takes each one's repr, and a dataclass's own would spell out all of its master's lines.
@dataclass(eq=False, slots=True, repr=False)
class Entry:
    # Where it starts in the sheet. A master with lines has more rows after it.
    row: Row
    further_rows: Sequence[Row] = ()
    # The stored row that it is, untouched. None: it is new.
    stored: Any = None
    # The row as it will be. It is made when the first value is put on it.
    instance: Any = None
    # What the sheet changes, by field name. A reference to a row that is itself new is that row's Entry.
    values: dict[str, Any] = field(default_factory=dict)
    # The stored ids of its many-to-many fields.
    links: dict[str, list[int]] | None = None
    details: Sequence[Detail] = ()
    master: Entry | None = None
    is_faulty: bool = False
    # It gives up a unique value that another row of the sheet takes.
    goes_first: bool = False

    @property
    def number(self) -> int:
        return self.row.number

    @property
    def is_new(self) -> bool:
        return self.stored is None

    @property
    def is_written(self) -> bool:
        return self.is_new or bool(self.values) or any(detail.is_written for detail in self.details)

    @property
    def identity(self) -> int | Entry:
        """How a reference names it."""
        return self if self.stored is None else self.stored.pk

    @property
    def final(self) -> Any:
        return self.stored if self.instance is None else self.instance


@dataclass(eq=False, slots=True)
class Detail:
    """One master's lines of one set."""

    part: Part
    entries: list[Entry]
    # The stored lines that the sheet no longer has.
    dropped: list[Any] = field(default_factory=list)

    @property
    def is_written(self) -> bool:
        return bool(self.dropped) or any(entry.is_written for entry in self.entries)
