"""A list as an Excel file: django-import-export lays out the rows, and xlsxwriter streams them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import Any

from django.db.models import Count, QuerySet
from import_export import fields, resources

from core.crud.lens import Lens, Record
from core.kernel import clock
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import Files
from core.meta.labels import as_label
from core.meta.resource import Field
from core.meta.rich_text import RichText, plain_text
from core.sheets import limits, writing
from core.sheets.batches import BATCH, batches
from core.sheets.layout import DOCUMENT, Layout, Part
from core.sheets.reading.headers import Column

XLSX = writing.XLSX
MOST_ROWS = limits.MOST_ROWS
CHUNK = BATCH


class SheetColumn(fields.Field):
    def __init__(
        self, field: Field, heading: str | None = None, labeller: Callable[[Any], str | None] | None = None
    ) -> None:
        attribute = field.wire if labeller else field.label_wire or field.wire
        super().__init__(attribute=attribute, column_name=heading or field.kind.title)
        self.kind, self.labeller = field.kind, labeller
        self.number_format = writing.number_format_of(field.kind)

    def export(self, instance: Record, **options: Any) -> Any:
        value = instance.get(self.attribute)
        if value is None:
            return None
        if self.labeller:
            return self.labeller(value)
        if isinstance(self.kind, Files):
            return ",".join(item["originalName"] for item in value) or None
        if isinstance(self.kind, RichText):
            return plain_text(value)
        return as_label(value) if isinstance(value, bool) else value


def sheet_resource(lens: Lens[Any]) -> resources.Resource:
    """The columns of `lens.exported`."""
    return _resource_of(Layout(lens).master)


def _resource_of(part: Part) -> resources.Resource:
    sheet = resources.Resource()
    for field in part.exported:
        sheet.fields[field.name] = SheetColumn(field, part.columns[field.name].title, part.lens.labeller(field.kind))
    return sheet


def file_name(lens: Lens[Any]) -> str:
    return writing.file_name(tr(lens.resource.title), f"{clock.local(clock.now()):%Y%m%d%H%M%S}")


def size_of(lens: Lens[Any], rows: QuerySet[Any]) -> int:
    """How many rows the sheet will have. Refuses too many."""
    size = rows.count()
    if size <= MOST_ROWS:
        size += sum(height - 1 for height in _heights(lens, rows.order_by().values("pk")).values())
    if size > MOST_ROWS:
        raise Invalid(tr("一次最多导出 {most} 行，请缩小查询范围", most=MOST_ROWS))
    return size


def _heights(lens: Lens[Any], masters: Any) -> dict[int, int]:
    """How many rows each of these takes, if it has lines."""
    heights: dict[int, int] = {}
    for lines in (each for each in lens.lines if each.is_edited or each.name in lens.resource.exports.lines):
        theirs = lines.resource.model.objects.filter(**{f"{lines.link}__in": masters})
        for master, count in theirs.order_by().values_list(lines.link).annotate(Count("pk")):
            heights[master] = max(count, heights.get(master, 1))
    return heights


def to_workbook(
    lens: Lens[Any], rows: QuerySet[Any], report: Callable[[int, int], None] = lambda done, total: None
) -> bytes:
    total, layout = size_of(lens, rows), Layout(lens, lens.resource.exports.lines)
    parts = [_resource_of(part).get_export_fields() for part in layout.parts]
    if layout.has_documents:
        parts[0].append(SheetColumn(Field("document", kinds.Integer(DOCUMENT.kind.label, wire=DOCUMENT.key))))
    placed = [(index, column) for index, columns in enumerate(parts) for column in columns]
    with writing.writing(tr(lens.resource.title)) as writer:
        writer.head([(column.column_name, column.kind) for _, column in placed])
        for row, records in enumerate(_sheet_rows(layout, rows), 1):
            report(row, total)
            for place, (index, column) in enumerate(placed):
                writer.write(row, place, column.export(records[index]), column.number_format)
    return writer.content()


def _sheet_rows(layout: Layout, rows: QuerySet[Any]) -> Iterator[Sequence[Record]]:
    """For each, the master's record and then one of each set of lines, empty where that set has run out."""
    number, master = 0, layout.master
    # A document's own figures are given once, or summing their column would count them for each of its lines.
    once = {field.wire: None for field in master.exported if _is_figure(master.columns[field.name])}
    for chunk in _chunks(master.lens, rows):
        records = _dump(master, chunk)
        _tell_keys_apart(layout, records)
        lines = [_lines_of(part, chunk) for part in layout.details]
        for record in records:
            number += 1
            record[DOCUMENT.key] = number
            first, *rest = list(zip_longest(*(each[record["id"]] or [{}] for each in lines), fillvalue={})) or [()]
            yield (record, *first)
            repeated = record | once if rest else record
            yield from ((repeated, *beside) for beside in rest)


def _is_figure(column: Column) -> bool:
    return column.is_amount and column.is_skipped


def _chunks(lens: Lens[Any], rows: QuerySet[Any]) -> Iterator[list[Any]]:
    """Masters that fill about CHUNK rows of the sheet, however many lines each has."""
    for batch in batches(rows.iterator(CHUNK), CHUNK):
        heights, start, filled = _heights(lens, [row.pk for row in batch]), 0, 0
        for end, row in enumerate(batch, 1):
            filled += heights.get(row.pk, 1)
            if filled >= CHUNK or end == len(batch):
                yield batch[start:end]
                start, filled = end, 0


def _dump(part: Part, rows: Sequence[Any]) -> list[Record]:
    return part.lens.dump(rows, detail=any(field.detail_only for field in part.exported))


def _lines_of(part: Part, masters: Sequence[Any]) -> dict[int, list[Record]]:
    assert part.lines
    rows = list(part.lens.rows().filter(**{f"{part.lines.link}__in": [master.pk for master in masters]}))
    by_master = defaultdict(list)
    for row, record in zip(rows, _dump(part, rows), strict=True):
        by_master[row.serializable_value(part.lines.link)].append(record)
    return by_master


def _tell_keys_apart(layout: Layout, records: list[Record]) -> None:
    """A row that is matched by a reference could not be imported again if two rows had that reference's label."""
    lens = layout.master.lens
    for field in lens.pick(layout.matched_by):
        if isinstance(field.kind, kinds.Ref) and (label := field.label_wire):
            shows, target = field.kind.shows, lens.column(field).related_model
            named = target._base_manager.filter(pk__in={record[field.wire] for record in records}).values(shows)
            alike = target.objects.filter(**{f"{shows}__in": named}).order_by().values_list(shows).annotate(Count("pk"))
            shared = {as_label(shown) for shown, count in alike if count > 1}
            for record in records:
                if record[label] in shared:
                    record[label] = f"{record[label]}#{record[field.wire]}"
