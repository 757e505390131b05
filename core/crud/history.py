"""A row's history as field-by-field changes, of the fields that the actor can see."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from typing_extensions import TypedDict

from core.crud.lens import Lens
from core.http.envelope import Time
from core.identity.models import User
from core.kernel import clock
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import Files
from core.meta.history import keeps_history
from core.meta.labels import as_label
from core.meta.resource import Field

LONGEST = 200


class FieldChange(TypedDict):
    field: str
    label: str
    before: str | None
    after: str | None


class Revision(TypedDict):
    time: Time
    userName: str | None
    isCreation: bool
    changes: list[FieldChange]


def revisions(lens: Lens[Any], pk: int) -> list[Revision]:
    """Newest first. History tables are not scoped, so they are reached from the scoped row."""
    records = list(lens.get(pk).history.order_by("-history_id")[: LONGEST + 1])
    fields = [f for f in lens.readable if f.is_stored and not lens.is_stamp(f) and keeps_history(lens.column(f))]
    values = {field.name: [_value(lens, field, record) for record in records] + [None] for field in fields}
    shows = {field.name: _shower(lens, field, values[field.name]) for field in fields}
    users = User._base_manager.filter(pk__in={record.history_user_id for record in records} - {None})
    names = dict(users.values_list("pk", "real_name"))
    found: list[Revision] = []
    for index, record in enumerate(records[:LONGEST]):
        changes: list[FieldChange] = []
        for field in fields:
            after, before = map(shows[field.name], values[field.name][index : index + 2])
            if before != after:
                changes.append({"field": field.wire, "label": field.kind.title, "before": before, "after": after})
        if changes:
            found.append(
                {
                    "time": record.history_date,
                    "userName": names.get(record.history_user_id),
                    "isCreation": record.history_type == "+",
                    "changes": changes,
                }
            )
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
    if isinstance(value, bool):
        return tr("是") if value else tr("否")
    return clock.show(value) if isinstance(value, datetime) else str(kind.dump(value) if value != "" else "")
