"""History rows as the text that a person reads, for the fields that the actor can see."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from core.crud.lens import Lens
from core.kernel import clock
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import Files
from core.meta.history import keeps_history
from core.meta.labels import as_label
from core.meta.resource import Field
from core.meta.rich_text import RichText, plain_text

# By field name.
Shown = dict[str, str | None]


def shown(lens: Lens[Any], records: Sequence[Any]) -> list[Shown]:
    found: list[Shown] = [{} for _ in records]
    for field in lens.readable:
        if field.is_stored and not lens.is_stamp(field) and keeps_history(lens.column(field)):
            values = [_value(lens, field, record) for record in records]
            for texts, text in zip(found, map(_shower(lens, field, values), values), strict=True):
                texts[field.name] = text
    return found


def _value(lens: Lens[Any], field: Field, record: Any) -> Any:
    if isinstance(field.kind, kinds.Refs):
        return record.history_links.get(field.name, [])
    value = lens.stored(record, field)
    return [value] if isinstance(field.kind, kinds.Ref) and value is not None else value


def _shower(lens: Lens[Any], field: Field, values: Sequence[Any]) -> Callable[[Any], str | None]:
    kind = field.kind
    labeller = lens.labeller(kind)
    if isinstance(kind, kinds.Ref):
        targets = lens.column(field).related_model._base_manager.filter(pk__in={pk for v in values for pk in v or ()})
        labels = {pk: as_label(shown) or tr("（未命名）") for pk, shown in targets.values_list("pk", kind.shows)}

        def labeller(ids: Any) -> str:
            return ",".join(labels.get(pk) or tr("（已删除）") for pk in ids)

    return lambda value: None if value is None else (labeller(value) if labeller else as_text(kind, value)) or None


def as_text(kind: kinds.Kind, value: Any) -> str:
    if isinstance(kind, Files):
        return ",".join(item["name"] for item in value)
    if isinstance(kind, RichText):
        return plain_text(value)
    if isinstance(value, bool):
        return tr("是") if value else tr("否")
    return clock.show(value) if isinstance(value, datetime) else str(kind.dump(value) if value != "" else "")
