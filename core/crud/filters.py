"""List parameters into a filtered, ordered queryset."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

from django.db.models import F, Q, QuerySet

from core.crud.lens import Lens
from core.kernel import clock
from core.kernel.errors import Invalid, Problems
from core.kernel.selection import Selection
from core.kernel.text import tr
from core.meta import added, fragments, kinds
from core.meta.attachments import Files
from core.meta.fields import columns_along, kind_of
from core.meta.resource import Field

ID = Field("id", kinds.Id("编号"))
# They shape a list, but for the download ticket. A field that travels under one of them is filtered with a suffix.
RESERVED = ("current", "size", "countLimit", "ascs", "descs", "fields", "token")


def suffixes_of(field: Field) -> tuple[str, ...]:
    """The ways to filter on `field`. The empty suffix is "contains" for text, and "equals" for the rest."""
    if not field.is_stored or isinstance(field.kind, kinds.Password | Files):
        return ()
    return tuple(suffix for suffix in _suffixes_for(field.kind) if field.wire + suffix not in RESERVED)


def _suffixes_for(kind: kinds.Kind) -> tuple[str, ...]:
    if isinstance(kind, kinds.DateTime):
        return ("", "_equal", "_ge", "_le", "_datege", "_datele")
    if isinstance(kind, kinds.Text) or (isinstance(kind, kinds.Number) and not isinstance(kind, kinds.Id)):
        return ("", "_equal", "_ge", "_le")
    return ("", "_equal")


def select(lens: Lens[Any], parameters: Mapping[str, Any]) -> QuerySet[Any]:
    """With labels, ready to dump."""
    return lens.labelled(selection(lens, parameters).rows())


def selection(lens: Lens[Any], parameters: Mapping[str, Any], *only: Q) -> Selection:
    """Of the rows in scope. Parameters that name no field are ignored; one that names a hidden field is refused."""
    conditions, problems = [], Problems()
    for name, raw in parameters.items():
        try:
            if name not in RESERVED and str(raw).strip():
                conditions.append(_condition(lens, name, str(raw).strip()))
        except Invalid as refusal:
            problems.add(name, refusal.message)
    problems.refuse()
    order = tuple(_ordering(lens, parameters))
    return lens.selection(*conditions, *only, ordering=order)


def _condition(lens: Lens[Any], name: str, raw: str) -> Q:
    if special := lens.resource.filters.get(name):
        if special.reveals and special.reveals not in lens.names:
            raise _unusable(name)
        return special.apply(special.kind.clean(raw))
    if (parts := _split(lens, name)) is None:
        return Q()
    wire, suffix = parts
    field = _visible(lens, wire)
    if _is_label(field, wire) and suffix in ("", "_equal"):
        field = _label_of(lens, field)
    if suffix not in suffixes_of(field):
        raise _unusable(name)
    return _compare(lens, field, suffix, raw)


def _split(lens: Lens[Any], name: str) -> tuple[str, str] | None:
    """Into a wire and a suffix. The longest wire wins, since a wire may itself hold an underscore."""
    for wire in (name, name.rpartition("_")[0], name.partition("_")[0]):
        # A retired or hidden added field is refused just as one that never was.
        if wire == ID.wire or _find(lens, wire) or added.NAME.fullmatch(wire.removesuffix("Name")):
            return wire, name.removeprefix(wire)
    return None


def _find(lens: Lens[Any], wire: str) -> Field | None:
    """Hidden or not. A name on the wire comes before a name in code."""
    fields = (*lens.resource.fields.values(), *lens.added)
    return next((each for each in fields if wire in (each.wire, each.label_wire)), lens.resource.fields.get(wire))


def _is_label(field: Field, wire: str) -> bool:
    is_reference = isinstance(field.kind, kinds.Ref) and not isinstance(field.kind, kinds.Refs)
    return is_reference and field.is_stored and wire == field.label_wire


def _label_of(lens: Lens[Any], field: Field) -> Field:
    """The column that a reference shows, compared as what it is."""
    reference: Any = field.kind
    *_, shown = columns_along(lens.column(field).related_model, reference.shows)
    kind = kind_of(shown) or (ID.kind if shown.primary_key else kinds.Text(reference.label))
    return Field(f"{field.name}__{reference.shows}", replace(kind, label=reference.label, wire=field.label_wire))


def _compare(lens: Lens[Any], field: Field, suffix: str, raw: str) -> Q:
    kind, column = field.kind, field.name
    has_time = isinstance(kind, kinds.DateTime) and not isinstance(kind, kinds.Date)
    if suffix in ("_datege", "_datele") and has_time:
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
    if has_time:
        # Times are stored finer than the second that they are shown to.
        before_next_second = Q(**{f"{column}__lt": value + timedelta(seconds=1)})
        return before_next_second if suffix.endswith("le") else before_next_second & Q(**{f"{column}__gte": value})
    if suffix.endswith("le"):
        return Q(**{f"{column}__lte": value})
    if isinstance(kind, kinds.Text) and not suffix:
        return fragments.containing(lens.resource.model, column, value)
    return Q(**{column: value})


def _ordering(lens: Lens[Any], parameters: Mapping[str, Any]) -> Iterator[Any]:
    """Ties go by id in the last column's direction, so that one index of a column and the id serves both."""
    tie = None
    for parameter, direction, by_id in (("ascs", F.asc, "pk"), ("descs", F.desc, "-pk")):
        for wire in filter(None, map(str.strip, str(parameters.get(parameter) or "").split(","))):
            field = _visible(lens, wire, parameter)
            if not is_sortable(field):
                raise _unusable(wire, parameter)
            name = (_label_of(lens, field) if _is_label(field, wire) else field).name
            may_be_null = isinstance(field, added.Added) or any(
                each.null for each in columns_along(lens.resource.model, name)
            )
            # The two databases disagree on where nulls go. Saying so needlessly would rule the index out.
            yield direction(F(name), nulls_last=may_be_null or None)
            tie = by_id
    if tie:
        yield tie


def is_sortable(field: Field) -> bool:
    return bool(suffixes_of(field)) and not isinstance(field.kind, kinds.Ids)


def _visible(lens: Lens[Any], wire: str, parameter: str | None = None) -> Field:
    if wire == ID.wire:
        return ID
    field = _find(lens, wire)
    if field is None or field.name not in lens.fields:
        raise _unusable(wire, parameter)
    return lens.fields[field.name]


def _unusable(name: str, parameter: str | None = None) -> Invalid:
    return Invalid(tr("不能按 {name} 查询或排序", name=name), field=parameter)
