"""An empty sheet to fill in: the headings, a hint on each, and the values to choose from."""

from typing import Any

from xlsxwriter.utility import quote_sheetname, xl_range_abs

from core.crud.lens import Lens
from core.kernel.text import tr
from core.meta import kinds
from core.meta.labels import as_label
from core.meta.resource import Field
from core.sheets import limits
from core.sheets.layout import DOCUMENT, Layout, Part
from core.sheets.writing import writing

MOST_CHOICES = 500


def template(lens: Lens[Any]) -> bytes:
    layout = Layout(lens)
    fields = [(part, field) for part in layout.parts for field in part.imported]
    headings = [(part.columns[f.name].title + ("*" if f.kind.required else ""), f.kind) for part, f in fields]
    with writing(tr(lens.resource.title)) as writer:
        writer.head([*headings, *([(DOCUMENT.title, DOCUMENT.kind)] if layout.has_documents else [])])
        if layout.has_documents:
            writer.sheet.write_comment(0, len(fields), tr("同一张单据的各行填相同的序号"))
        lists = writer.book.add_worksheet("choices" if writer.sheet.name.lower() != "choices" else "lists")
        lists.hide()
        listed = 0
        for place, (part, field) in enumerate(fields):
            if hint := _hint(layout, part, field):
                writer.sheet.write_comment(0, place, hint, {"x_scale": 2, "y_scale": 1.5})
            if choices := _choices(part.lens, field):
                for index, choice in enumerate(choices):
                    lists.write_string(listed + index, 0, choice)
                source = f"={quote_sheetname(lists.name)}!{xl_range_abs(listed, 0, listed + len(choices) - 1, 0)}"
                # Only an aid: a key, or a row that is added later, is as good.
                rule = {"validate": "list", "source": source, "show_error": False}
                writer.sheet.data_validation(1, place, limits.MOST_ROWS, place, rule)
                listed += len(choices)
    return writer.content()


def _hint(layout: Layout, part: Part, field: Field) -> str:
    kind = field.kind
    hints = [tr(kind.help) if kind.help else "", _how_to_write(kind)]
    if part.lines:
        hints.append(tr("每行填一条{title}", title=tr(part.lines.resource.title)))
    elif field.name in layout.matched_by:
        hints.append(tr("用于识别已有数据：相同则修改，否则新增"))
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
        rows = lens.column(field).related_model.objects.order_by("pk").values_list(kind.shows, flat=True)
        labels = [label for shown in rows[: MOST_CHOICES + 1] if (label := as_label(shown))]
        return labels if len(labels) <= MOST_CHOICES else []
    return []
