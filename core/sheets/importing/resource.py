"""The django-import-export resource that takes each row through matching, cleaning, skipping and checking.

Its instances are Entries. It writes nothing: `saving` writes what it accepts, in one short transaction afterwards.
"""

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

import tablib
from django.core.exceptions import ValidationError
from import_export import instance_loaders, resources

from core.crud import cleaning
from core.kernel import actor
from core.kernel.errors import Problems
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import Files
from core.sheets.batches import batches
from core.sheets.faults import Faults
from core.sheets.importing.entries import Entry
from core.sheets.importing.fields import SheetField
from core.sheets.layout import Part

ENTRY = "#entry"


class MatchedLoader(instance_loaders.BaseInstanceLoader):
    """The matching itself is done for the whole sheet beforehand, since a row may name a later one."""

    def get_instance(self, row: Mapping[str, Any]) -> Entry | None:
        return None if row[ENTRY].is_new else row[ENTRY]


class SheetResource(resources.Resource):
    class Meta:
        instance_loader_class = MatchedLoader
        import_id_fields = ()
        skip_diff = True
        report_skipped = False
        use_transactions = False

    def __init__(self, part: Part, columns: Sequence[SheetField], faults: Faults) -> None:
        super().__init__()
        self.part, self.columns, self.faults = part, list(columns), faults
        self.fields.update({field.attribute: field for field in columns})
        self.accepted: list[Entry] = []

    def check(self, entries: Sequence[Entry], report: Callable[[int], None]) -> None:
        headers = [*(field.column_name for field in self.columns), ENTRY]
        for batch in batches(entries):
            rows = ([*(field.cell_of(entry) for field in self.columns), entry] for entry in batch)
            result = self.import_data(tablib.Dataset(*rows, headers=headers))
            for crash in (*result.base_errors, *(error for row in result.error_rows for error in row.errors)):
                raise crash.error
            for invalid in result.invalid_rows:
                entry = batch[invalid.number - 1]
                entry.is_faulty = True
                for name, messages in invalid.error_dict.items():
                    self.faults.add(entry.number, self.part.columns.get(name), messages[0])
            report(len(batch))

    @cached_property
    def unsaid(self) -> tuple[dict[str, Any], Problems]:
        """What the form makes of a new row's fields that the sheet does not have."""
        lens, problems = self.part.lens, Problems()
        values = cleaning.clean(lens, {}, lens.resource.model(), problems)
        for field in lens.form:
            if field.wire in problems and isinstance(field.kind, Files | kinds.Password):
                message = "{label}是必填项，但附件和密码不能通过表格导入。请在页面上新增，再用表格修改"
                problems[field.wire] = tr(message, label=field.kind.title)
        said = {field.field.wire for field in self.columns}
        return values, Problems({wire: message for wire, message in problems.items() if wire not in said})

    @classmethod
    def get_db_connection_name(cls) -> str:
        return "default"

    def get_import_fields(self) -> list[SheetField]:
        return self.columns

    def init_instance(self, row: Mapping[str, Any]) -> Entry:
        lens, entry = self.part.lens, row[ENTRY]
        entry.instance = lens.resource.model(**lens.resource.usual)
        entry.instance.stamp()
        for name, value in self.unsaid[0].items():
            lens.assign(entry.instance, lens.fields[name], value)
        return entry

    def skip_row(self, instance: Entry, original: None, row: Any, import_validation_errors: Any = None) -> bool:
        return not (import_validation_errors or instance.is_written)

    def validate_instance(self, instance: Entry, import_validation_errors: Any = None, **options: Any) -> None:
        errors = dict(import_validation_errors or {})
        if not instance.is_faulty and (reason := self._why_not(instance)):
            errors[ENTRY] = [reason]
        if errors:
            raise ValidationError(errors)

    def _why_not(self, entry: Entry) -> str | None:
        resource = self.part.lens.resource
        # Lines are written under their master's keys and guard.
        if self.part.lines is None:
            if entry.is_new and not actor.current().holds(resource.key("add")):
                return tr("你没有新增{title}的权限", title=tr(resource.title))
            if not entry.is_new and not actor.current().holds(resource.key("edit")):
                return tr("该{title}已存在，你没有修改它的权限", title=tr(resource.title))
            if not entry.is_new and resource.editable:
                return resource.editable(entry.stored)
        return next(iter(self.unsaid[1].values()), None) if entry.is_new else None

    def do_instance_save(self, instance: Entry, is_create: bool) -> None:
        if not is_create:
            # Where only its lines change, it still gets a new version.
            instance.instance = instance.instance or copy.copy(instance.stored)
            instance.instance.version += 1
            instance.instance.stamp()
        self.accepted.append(instance)

    def save_m2m(self, instance: Entry, row: Any, **options: Any) -> None:
        """Links are among an entry's values."""
