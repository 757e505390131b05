"""A list as an Excel file: django-import-export lays out the rows, and openpyxl streams them."""

import io
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from itertools import islice
from typing import Any

from django.db.models import QuerySet
from import_export import fields, resources
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from core.crud.lens import Lens, Record
from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import Files
from core.meta.resource import Field

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MOST_ROWS = 100_000
CHUNK = 2000
FORMATS = {"money": "#,##0.00", "rate": "0.##%", "datetime": "yyyy-mm-dd hh:mm:ss", "date": "yyyy-mm-dd"}


class SheetColumn(fields.Field):
    def __init__(self, field: Field) -> None:
        super().__init__(attribute=field.label_wire or field.wire, column_name=field.kind.title)
        self.kind = field.kind

    def export(self, instance: Record, **options: Any) -> Any:
        value = instance[self.attribute]
        if isinstance(self.kind, Files):
            return ",".join(item["originalName"] for item in value) or None
        if isinstance(value, bool):
            return tr("是") if value else tr("否")
        return clock.local(value) if isinstance(value, datetime) else value


def sheet_resource(lens: Lens[Any]) -> resources.Resource:
    """The list's columns, then the form's other fields."""
    sheet = resources.Resource()
    for field in lens.pick(list(dict.fromkeys([*lens.resource.columns, *lens.resource.form]))):
        if not isinstance(field.kind, kinds.Password | kinds.Shaped):
            sheet.fields[field.name] = SheetColumn(field)
    return sheet


def to_workbook(lens: Lens[Any], rows: QuerySet[Any]) -> bytes:
    if rows.count() > MOST_ROWS:
        raise Invalid(tr("一次最多导出 {most} 行，请缩小查询范围", most=MOST_ROWS))
    layout = sheet_resource(lens)
    columns = layout.get_export_fields()
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(tr(lens.resource.title))
    sheet.freeze_panes = "A2"
    for index, column in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(index)].width = 26 if isinstance(column.kind, kinds.Text) else 20
    headers = [_cell(sheet, header) for header in layout.get_export_headers()]
    for header in headers:
        header.font = Font(bold=True)
    sheet.append(headers)
    formats = [FORMATS.get(column.kind.widget) for column in columns]
    for record in _records(lens, rows):
        sheet.append([_cell(sheet, *cell) for cell in zip(layout.export_resource(record), formats, strict=True)])
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def _records(lens: Lens[Any], rows: QuerySet[Any]) -> Iterator[Record]:
    remaining = rows.iterator(CHUNK)
    while chunk := list(islice(remaining, CHUNK)):
        yield from lens.dump(chunk)


def _cell(sheet: Any, value: Any, number_format: str | None = None) -> Any:
    if isinstance(value, str):
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type = "s"  # even if it starts with "="
        cell.number_format = "@"
        return cell
    cell = WriteOnlyCell(sheet, value)
    if number_format and isinstance(value, Decimal | date):
        cell.number_format = number_format
    return cell
