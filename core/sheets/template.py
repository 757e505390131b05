"""An empty sheet to fill in: the headings, a hint on each, and the values to choose from."""

import io
from typing import Any

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from core.crud.lens import Lens
from core.kernel.text import tr
from core.meta import kinds
from core.meta.labels import as_label
from core.meta.resource import Field
from core.sheets import limits
from core.sheets.faults import printable
from core.sheets.layout import DOCUMENT, Layout, Part
from core.sheets.writing import HEADING_COLOUR, number_format_of, sheet_name, width_of

MOST_CHOICES = 500


def template(lens: Lens[Any]) -> bytes:
    layout, book = Layout(lens), Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = sheet_name(tr(lens.resource.title)), "A2"
    lists = book.create_sheet("choices")
    lists.sheet_state = "hidden"
    fields = [(part, field) for part in layout.parts for field in part.imported]
    for number, (part, field) in enumerate(fields, 1):
        heading = part.columns[field.name].title + ("*" if field.kind.required else "")
        _head(sheet, number, heading, field.kind, _hint(layout, part, field))
        if choices := _choices(part.lens, field):
            _offer(sheet, lists, number, choices)
    if layout.has_documents:
        _head(sheet, len(fields) + 1, DOCUMENT.title, DOCUMENT.kind, tr("同一张单据的各行填相同的序号"))
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def _head(sheet: Worksheet, number: int, heading: str, kind: kinds.Kind, hint: str) -> None:
    """Formats the whole column too, so that 004 stays 004 as it is typed."""
    column = sheet.column_dimensions[get_column_letter(number)]
    column.width, column.number_format = width_of(heading, kind), number_format_of(kind)
    cell = _write_text(sheet, 1, number, heading)
    cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor=HEADING_COLOUR)
    if hint:
        cell.comment = Comment(printable(hint), "", height=100, width=260)


def _offer(sheet: Worksheet, lists: Worksheet, number: int, choices: list[str]) -> None:
    letter = get_column_letter(number)
    for row, choice in enumerate(choices, 1):
        _write_text(lists, row, number, choice)
    source = f"{quote_sheetname(lists.title)}!${letter}$1:${letter}${len(choices)}"
    # Only an aid: a key, or a row that is added later, is as good.
    rule = DataValidation(type="list", formula1=source, allow_blank=True, showErrorMessage=False)
    rule.add(f"{letter}2:{letter}{limits.MOST_ROWS + 1}")
    sheet.add_data_validation(rule)


def _write_text(sheet: Worksheet, row: int, column: int, words: str) -> Any:
    cell = sheet.cell(row, column, printable(words))
    cell.data_type = "s"  # even if it starts with "="
    return cell


def _hint(layout: Layout, part: Part, field: Field) -> str:
    kind = field.kind
    hints = [tr(kind.help) if kind.help else "", _how_to_write(kind)]
    if part.lines:
        hints.append(tr("每行填一条{title}", title=tr(part.lines.resource.title)))
    elif field.name in layout.matched_by:
        hints.append(tr("用于识别已有数据：选择覆盖时，相同则修改"))
    return "\n".join(filter(None, hints))


def _how_to_write(kind: kinds.Kind) -> str:
    match kind:
        case kinds.Ids():
            return tr("填写名称，多个用逗号分隔")
        case kinds.Id() | kinds.Choice():
            return tr("填写名称")
        case kinds.Rate():
            return tr("例如 13%")
        case kinds.Number():
            return tr("最多 {n} 位小数", n=kind.places) if kind.places else tr("填写整数")
        case kinds.DateTime():
            return tr("例如 {example}", example="2025-03-09" if isinstance(kind, kinds.Date) else "2025-03-09 14:30")
        case kinds.Text():
            return tr("最多 {most} 个字符", most=kind.max_length)
    return ""


def _choices(lens: Lens[Any], field: Field) -> list[str]:
    kind = field.kind
    if isinstance(kind, kinds.Ids):
        return []
    if isinstance(kind, kinds.Boolean):
        return [tr("是"), tr("否")]
    if isinstance(kind, kinds.Choice):
        return list(kind.labels().values())
    if isinstance(kind, kinds.Dictionary):
        return [value.label for value in lens.dictionary(kind).values() if not value.is_sealed]
    if isinstance(kind, kinds.Ref):
        rows = lens.column(field).related_model.objects.filter(kind.among(), kind.offered()).order_by("pk")
        labels = [
            label for shown in rows.values_list(kind.shows, flat=True)[: MOST_CHOICES + 1] if (label := as_label(shown))
        ]
        return labels if len(labels) <= MOST_CHOICES else []
    return []
