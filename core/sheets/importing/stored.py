"""Loads, for many stored rows at once, what comparing them with the sheet needs."""

from collections.abc import Sequence
from typing import Any

from core.crud.lens import Lens
from core.sheets.batches import batches
from core.sheets.importing.entries import Entry
from core.sheets.importing.fields import SheetField
from core.sheets.importing.widgets import RefWidget


def expect_stored(lens: Lens[Any], fields: Sequence[SheetField], entries: Sequence[Entry]) -> None:
    entries = [entry for entry in entries if not entry.is_new]
    if lens.resource.model._meta.many_to_many:
        _load_links(lens, entries)
    for field in fields:
        if isinstance(field.widget, RefWidget):
            field.widget.expect_values(map(field.stored_value, entries))
    if lens.resource.preload and lens.resource.editable:
        for batch in batches(entries):
            lens.resource.preload([entry.stored for entry in batch])


def _load_links(lens: Lens[Any], entries: Sequence[Entry]) -> None:
    """Of every such field, since a history row holds them all."""
    resource = lens.resource
    columns = [column for column in resource.model._meta.many_to_many if column.name in resource.fields]
    for batch in batches(entries):
        links: dict[int, dict[str, list[int]]] = {}
        for entry in batch:
            entry.links = links.setdefault(entry.stored.pk, {column.name: [] for column in columns})
        for column in columns:
            source, target = column.m2m_field_name(), column.m2m_reverse_field_name()
            rows = column.remote_field.through.objects.filter(**{f"{source}__in": list(links)}).order_by("pk")
            for pk, linked in rows.values_list(source, target):
                links[pk][column.name].append(linked)
