"""List parameters into a filtered, ordered queryset."""

from collections.abc import Iterator, Mapping
from datetime import datetime, time, timedelta
from typing import Any

from django.db.models import F, Q, QuerySet

from core.crud.lens import Lens
from core.kernel import clock
from core.kernel.errors import Invalid, Problems
from core.kernel.text import tr
from core.meta import kinds
from core.meta.attachments import Files
from core.meta.resource import Field

ID = Field("id", kinds.Id("编号"))


def suffixes_of(field: Field) -> tuple[str, ...]:
    """The ways to filter on `field`. The empty suffix is "contains" for text, and "equals" for the rest."""
    kind = field.kind
    if not field.is_stored or isinstance(kind, kinds.Password | Files):
        return ()
    if isinstance(kind, kinds.DateTime):
        return ("", "_equal", "_ge", "_le", "_datege", "_datele")
    if isinstance(kind, kinds.Text) or (isinstance(kind, kinds.Number) and not isinstance(kind, kinds.Id)):
        return ("", "_equal", "_ge", "_le")
    return ("", "_equal")


def select(lens: Lens[Any], parameters: Mapping[str, Any]) -> QuerySet[Any]:
    """Parameters that name no field are ignored; one that names a hidden field is refused."""
    rows, problems = lens.rows(), Problems()
    for name, raw in parameters.items():
        try:
            if str(raw).strip():
                rows = rows.filter(_condition(lens, name, str(raw).strip()))
        except Invalid as refusal:
            problems.add(name, refusal.message)
    problems.refuse()
    order = list(_ordering(lens, parameters))
    return rows.order_by(*order, "-pk") if order else rows


def _condition(lens: Lens[Any], name: str, raw: str) -> Q:
    if special := lens.resource.filters.get(name):
        if special.reveals and special.reveals not in lens.names:
            raise _unusable(name)
        return special.apply(special.kind.clean(raw))
    wire, underscore, suffix = name.partition("_")
    suffix = underscore + suffix
    if wire != ID.wire and lens.resource.find(wire) is None:
        return Q()
    field = _visible(lens, wire)
    if wire == field.label_wire and type(field.kind) is kinds.Ref and suffix in ("", "_equal"):
        field = Field(f"{field.name}__{field.kind.shows}", kinds.Text(field.kind.label))
    if suffix not in suffixes_of(field):
        raise _unusable(name)
    return _compare(lens, field, suffix, raw)


def _compare(lens: Lens[Any], field: Field, suffix: str, raw: str) -> Q:
    kind, column = field.kind, field.name
    if suffix in ("_datege", "_datele") and type(kind) is kinds.DateTime:
        instant = kind.parse(raw)
        if suffix == "_datele" and instant.time() == time() and ":" not in raw:
            # A bare date means the whole of that day.
            return Q(**{f"{column}__lt": datetime.combine(instant + timedelta(days=1), time(), clock.ZONE)})
    value = kind.for_search().parse(raw)
    if isinstance(kind, kinds.Refs):
        return Q(pk__in=lens.resource.model._base_manager.filter(**{column: value}).values("pk"))
    if isinstance(kind, kinds.Dictionary):
        return kind.holding(column, value)
    if suffix.endswith("ge"):
        return Q(**{f"{column}__gte": value})
    if type(kind) is kinds.DateTime:
        # Times are stored finer than the second that they are shown to.
        before_next_second = Q(**{f"{column}__lt": value + timedelta(seconds=1)})
        return before_next_second if suffix.endswith("le") else before_next_second & Q(**{f"{column}__gte": value})
    if suffix.endswith("le"):
        return Q(**{f"{column}__lte": value})
    return Q(**{f"{column}__icontains" if isinstance(kind, kinds.Text) and not suffix else column: value})


def _ordering(lens: Lens[Any], parameters: Mapping[str, Any]) -> Iterator[Any]:
    for parameter in ("ascs", "descs"):
        for wire in filter(None, map(str.strip, str(parameters.get(parameter) or "").split(","))):
            field = _visible(lens, wire, parameter)
            if not is_sortable(field):
                raise _unusable(wire, parameter)
            is_by_label = wire == field.label_wire and isinstance(field.kind, kinds.Ref)
            column = F(f"{field.name}__{field.kind.shows}" if is_by_label else field.name)  # type: ignore[attr-defined]
            # The two databases disagree on where nulls go.
            yield column.asc(nulls_last=True) if parameter == "ascs" else column.desc(nulls_last=True)


def is_sortable(field: Field) -> bool:
    return bool(suffixes_of(field)) and not isinstance(field.kind, kinds.Ids)


def _visible(lens: Lens[Any], wire: str, parameter: str | None = None) -> Field:
    if wire == ID.wire:
        return ID
    field = lens.resource.find(wire)
    if field is None or field.name not in lens.fields:
        raise _unusable(wire, parameter)
    return lens.fields[field.name]


def _unusable(name: str, parameter: str | None = None) -> Invalid:
    return Invalid(tr("不能按 {name} 查询或排序", name=name), field=parameter)
