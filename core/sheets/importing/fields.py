"""django-import-export's field for one column of the sheet."""

import copy
from collections.abc import Mapping
from typing import Any

from import_export import fields

from core.crud import cleaning
from core.kernel.errors import Invalid, Problems
from core.meta import kinds
from core.meta.resource import Field
from core.sheets import tidy
from core.sheets.cells import Cell
from core.sheets.importing.entries import Entry
from core.sheets.importing.widgets import KindWidget, text_or_none, widget_for
from core.sheets.layout import Part


class SheetField(fields.Field):
    widget: KindWidget

    def __init__(self, part: Part, field: Field, place: int) -> None:
        self.lens, self.field, self.place = part.lens, field, place
        self.column = part.columns[field.name]
        self.is_links = isinstance(field.kind, kinds.Refs)
        super().__init__(attribute=field.name, column_name=self.column.key, widget=widget_for(part.lens, field))
        # A blank cell is what a blank entry in the form is.
        refused = Problems()
        blanks = cleaning.clean(self.lens, {field.wire: None}, self.lens.resource.model(), refused, only=[field.name])
        self._blank, self._blank_refusal = blanks.get(field.name), refused.get(field.wire)

    def cell_of(self, entry: Entry) -> Cell | None:
        return entry.row.cells.get(self.place)

    def stored_value(self, entry: Entry) -> Any:
        if self.is_links:
            return (entry.links or {}).get(self.attribute, [])
        return self.lens.stored(entry.stored, self.field)

    def read(self, cell: Cell | None, entry: Entry, stored: Any = None) -> Any:
        if not tidy.is_blank(cell):
            return self.widget.clean(cell, entry=entry, stored=stored)  # type: ignore[arg-type]
        if self._blank_refusal:
            raise Invalid(self._blank_refusal)
        return copy.copy(self._blank)

    def save(self, instance: Entry, row: Mapping[str, Any], is_m2m: bool = False, **options: Any) -> None:
        cell, stored = row[self.column_name], None
        if not instance.is_new:
            stored = self.stored_value(instance)
            # A cell that was left as exported changes nothing, even if its value would no longer be accepted.
            words = tidy.plain(cell or "") if isinstance(cell, str | None) else None
            if words == tidy.plain(self.widget.render(stored)) and words not in self.widget.reassigned:
                return
        try:
            value = self.read(cell, instance, stored)
        except Invalid as refusal:
            raise ValueError(refusal.message) from None
        if instance.is_new or not self.widget.is_same(value, stored):
            instance.values[self.attribute] = value
            if instance.instance is None:
                instance.instance = copy.copy(instance.stored)
            if not self.is_links:
                self.lens.assign(instance.instance, self.field, None if isinstance(value, Entry) else value)

    def wording(self, cell: Cell | None) -> object:
        """Equal for two cells that say the same thing, and to `stored_wording` for one that changes nothing."""
        if tidy.is_blank(cell):
            return ""
        if isinstance(self.field.kind, kinds.Text | kinds.Id | kinds.Choice):
            return text_or_none(self.field.kind, cell) or cell
        try:
            return self.widget.render(tidy.value(self.field.kind, cell))
        except Invalid:
            return cell

    def stored_wording(self, entry: Entry) -> str:
        return tidy.plain(self.widget.render(self.stored_value(entry)))
