"""A sheet of materials, read into a draft's form. Nothing is stored until that form is saved."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from typing_extensions import TypedDict

from core.crud.lens import Lens
from core.kernel.errors import TooLarge
from core.kernel.text import tr
from core.meta.attachments import Files
from core.sheets.layout import Layout
from core.sheets.reading.rows import Table
from core.sheets.reading.table import read_table
from modules.catalog.headings import HEADINGS
from modules.projects.models import MOST_LINES
from modules.projects.resources import project_lines


class SheetLine(TypedDict, total=False):
    smCode: str | None
    smName: str
    smSpec: str | None
    smModel: str | None
    smUnit: str
    smNum: Decimal
    remark: str | None
    buyerNote: str | None


class SheetLines(TypedDict):
    productList: list[SheetLine]
    # What was left out.
    notes: list[str]


def read(content: bytes) -> Table:
    """请购单号 is not among the columns, so the user is told that it is left out: these lines hold no requisition."""
    columns = [
        replace(column, is_needed=None, is_key=None, synonyms=HEADINGS.get(project_lines.fields[name].kind.label, ()))
        for name, column in Layout(Lens(project_lines)).master.columns.items()
        if not column.is_skipped or isinstance(column.kind, Files)
    ]
    table = read_table(content, columns)
    if len(table.rows) > MOST_LINES:
        raise TooLarge(tr("一个项目的{label}最多 {most} 行", label=tr("物料"), most=MOST_LINES))
    return table


def lines_of(table: Table) -> SheetLines:
    lines: list[Any] = [
        {key: table.columns[key].kind.dump(value) for key, value in values.items()} for _, values in table.values()
    ]
    return {"productList": lines, "notes": table.notes}
