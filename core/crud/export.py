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
from core.sheets import limits, writing
from core.sheets.batches import BATCH, batches
from core.sheets.layout import DOCUMENT, Layout, Part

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
    heights: dict[int, int] = {}
    for lines in (each for each in lens.lines if each.is_edited and size <= MOST_ROWS):
        theirs = lines.resource.model.objects.filter(**{f"{lines.link}__in": rows.order_by().values("pk")})
        for master, count in theirs.order_by().values_list(lines.link).annotate(Count("pk")):
            heights[master] = max(count, heights.get(master, 1))
    size += sum(heights.values()) - len(heights)
    if size > MOST_ROWS:
        raise Invalid(tr("一次最多导出 {most} 行，请缩小查询范围", most=MOST_ROWS))
    return size


def to_workbook(
    lens: Lens[Any], rows: QuerySet[Any], report: Callable[[int, int], None] = lambda done, total: None
) -> bytes:
    total, layout = size_of(lens, rows), Layout(lens)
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
    number = 0
    for chunk in batches(rows.iterator(CHUNK), CHUNK):
        records = _dump(layout.master, chunk)
        _tell_keys_apart(layout, records)
        lines = [_lines_of(part, chunk) for part in layout.details]
        for record in records:
            number += 1
            record[DOCUMENT.key] = number
            theirs = [each[record["id"]] or [{}] for each in lines]
            yield from [(record, *beside) for beside in zip_longest(*theirs, fillvalue={})] or [(record,)]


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
