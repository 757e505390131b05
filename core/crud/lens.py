"""A resource as the current actor and tenant see it."""

from collections import defaultdict
from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from functools import cache, cached_property, partial
from operator import attrgetter
from typing import Any, Generic, TypeVar

from django.db.models import F, Q, QuerySet

from core.dictionaries.selectors import Value, values_of
from core.kernel import actor
from core.kernel.prepared import prepared
from core.kernel.selection import Selection
from core.kernel.slots import ID, IDS
from core.kernel.statements import Read, known
from core.kernel.text import translating_once
from core.meta import kinds, scoping, tailoring
from core.meta.added import Added
from core.meta.attachments import Files
from core.meta.base import Entity, Row
from core.meta.labels import as_label
from core.meta.resource import Field, Lines, Resource, derived
from core.meta.tailoring import Tailoring

R = TypeVar("R", bound=Row)
Record = dict[str, Any]
# For each reference, the attribute that takes its label, and the label's lookup.
Labels = tuple[tuple[str, str], ...]
STAMPS = ("create_user", "create_dept", "create_time", "update_time")


class Lens(Generic[R]):
    """Lives for one request. A field that is not in `fields` cannot be read, written, searched or sorted."""

    def __init__(self, resource: Resource[R], *, link: str | None = None) -> None:
        self.resource = resource
        # For lines that are edited within their master, which fills this field itself.
        self.link = link

    def of_lines(self, lines: Lines) -> "Lens[Any]":
        """The lens of its lines, which costs no further query."""
        lens = Lens(lines.resource, link=lines.link)
        if not lines.resource.lines:
            lens._tailorings = self._tailorings
        return lens

    @cached_property
    def _tailorings(self) -> dict[str, Tailoring]:
        return tailoring.of_each([self.resource, *(lines.resource for lines in self.resource.lines)])

    @property
    def tailoring(self) -> Tailoring:
        """The tenant's fields, whether or not this actor sees them."""
        return self._tailorings[self.resource.code]

    @cached_property
    def names(self) -> set[str]:
        return scoping.visible_names(self.resource, self.tailoring.added)

    @cached_property
    def lines(self) -> list[Lines]:
        return [lines for lines in self.resource.lines if lines.name in self.names]

    @cached_property
    def added(self) -> list[Added]:
        return [field for field in self.tailoring.added if field.name in self.names]

    @cached_property
    def fields(self) -> dict[str, Field]:
        built_in = [self._veiled(field) for field in self.tailoring.built_in if field.name in self.names]
        return {field.name: field for field in self._before_stamps(built_in, self.added)}

    def _veiled(self, field: Field) -> Field:
        is_shown = self.resource.supplier_sees_if.get(field.name)
        if is_shown is None or not actor.current().is_outside:
            return field
        return derived(field.name, field.kind, lambda row: getattr(row, field.name) if is_shown(row) else None)

    def is_stamp(self, field: Field) -> bool:
        """Elsewhere a column of such a name is the entity's own."""
        return field.name in STAMPS and issubclass(self.resource.model, Entity)

    def _before_stamps(self, built_in: Sequence[Field], added: Sequence[Field]) -> list[Field]:
        place = next((index for index, field in enumerate(built_in) if index and self.is_stamp(field)), len(built_in))
        return [*built_in[:place], *added, *built_in[place:]]

    @cached_property
    def readable(self) -> list[Field]:
        return [field for field in self.fields.values() if not isinstance(field.kind, kinds.Password)]

    def pick(self, names: Sequence[str]) -> list[Field]:
        return [self.fields[name] for name in names if name in self.fields]

    @cached_property
    def listed(self) -> list[Field]:
        added = [field for field in self.added if field.definition.is_listed]
        return self._before_stamps(self.pick(self.resource.columns), added)

    @cached_property
    def searched(self) -> list[Field]:
        added = [field for field in self.added if field.definition.is_searched and not isinstance(field.kind, Files)]
        return [*self.pick(self.resource.search), *added]

    @cached_property
    def form(self) -> list[Field]:
        """What can be written."""
        return [*self.pick([name for name in self.resource.form if name != self.link]), *self.added]

    @cached_property
    def exported(self) -> list[Field]:
        resource = self.resource
        usual = list(dict.fromkeys([*resource.columns, *resource.form]))
        chosen = [*self.pick(usual if resource.exported is None else resource.exported), *self.added]
        return [field for field in chosen if not isinstance(field.kind, kinds.Password | kinds.Shaped)]

    def stored(self, row: R, field: Field) -> Any:
        """The value as `cleaning` gives it, for any stored field but a many-to-many."""
        return field.read(row) if isinstance(field, Added) else getattr(row, self.column(field).attname)

    def assign(self, row: R, field: Field, value: Any) -> None:
        if isinstance(field, Added):
            field.write(row, value)
        else:
            setattr(row, self.column(field).attname, value)

    def column(self, field: Field) -> Any:
        return field.column if isinstance(field, Added) else self.resource.model._meta.get_field(field.name)

    def rows(self) -> QuerySet[R]:
        """The rows in scope, with the label of each reference joined on, and each added field aliased."""
        return self.labelled(self.selection().rows())

    def labelled(self, rows: QuerySet[R]) -> QuerySet[R]:
        return _with_labels(rows, self._labels)

    def selection(self, *conditions: Q, ordering: tuple[Any, ...] = ()) -> Selection:
        """The rows in scope that meet `conditions`, with each added field aliased."""
        found = self.resource.model.objects.selection(*conditions, ordering=ordering or (*self.resource.ordering,))
        return replace(found, aliases=tuple((field.name, field.expression) for field in self.added))

    def load(self, ids: Sequence[int]) -> list[R]:
        """In that order, ready to dump. It applies no scope: `ids` must have come from rows in scope."""
        return self.loading(ids).run()

    def loading(self, ids: Sequence[int]) -> Read[list[R]]:
        def in_order(rows: list[R]) -> list[R]:
            found = {row.pk: row for row in rows}
            return [found[pk] for pk in ids if pk in found]

        return _loader(self.resource.model, self._labels).given(ids=ids).then(in_order) if ids else known([])

    @cached_property
    def _labels(self) -> Labels:
        return tuple(
            (_label_attribute(field), f"{field.name}__{field.kind.shows}")
            for field in self.readable
            if field.is_stored and isinstance(field.kind, kinds.Ref) and not isinstance(field.kind, kinds.Refs)
        )

    def get(self, pk: int) -> R:
        """The row with its labels, ready to dump."""
        found = self.load([pk]) if self.resource.model.objects.selection(Q(pk=ID)).values("pk", id=pk) else []
        if not found:
            raise self.resource.missing()
        return found[0]

    def detail(self, pk: int) -> Record:
        row = self.get(pk)
        [record] = self.dump([row], detail=True)
        for lines in self.lines:
            lens = self.of_lines(lines)
            ids = lens.selection(Q(**{lines.link: ID})).values("pk", id=pk)
            record[lines.wire] = lens.dump(lens.load([each for (each,) in ids]))
        return record

    def members(self) -> set[str]:
        """The names in a listed record."""
        fields = (field for field in self.readable if not field.detail_only)
        return {"id", *self._trailers, *(wire for field in fields for wire in (field.wire, field.label_wire) if wire)}

    @cached_property
    def _trailers(self) -> dict[str, Callable[[Sequence[R]], list[Any]]]:
        """The members that are no field's."""
        trailers: dict[str, Callable[[Sequence[R]], list[Any]]] = {}
        if self.resource.has_history and not actor.current().is_outside:
            trailers["version"] = lambda rows: list(map(attrgetter("version"), rows))
        if self.resource.path:
            trailers["actions"] = partial(_open_actions, self.resource)
        return trailers

    def dump(self, rows: Sequence[R], *, detail: bool = False, only: Set[str] | None = None) -> list[Record]:
        """Column by column, so that nothing costs a query for each row. With `only`, the rest is not worked out."""

        def is_wanted(name: str | None) -> bool:
            return only is None or name in only

        offered = (field for field in self.readable if detail or not field.detail_only)
        fields = [field for field in offered if is_wanted(field.wire) or is_wanted(field.label_wire)]
        if self.resource.preload and (is_wanted("actions") or any(field.compute for field in fields)):
            self.resource.preload(rows)
        columns: dict[str, Sequence[Any]] = {"id": [row.pk for row in rows]}
        for field in fields:
            columns |= {name: values for name, values in self._dump_field(field, rows).items() if is_wanted(name)}
        columns |= {name: of_each(rows) for name, of_each in self._trailers.items() if is_wanted(name)}
        return _records(columns)

    def dictionary(self, kind: kinds.Dictionary) -> dict[str, Value]:
        return self._dictionaries[kind.system][kind.code]

    def labeller(self, kind: kinds.Kind) -> Callable[[Any], str | None] | None:
        """Turns a stored key into its label, for the kinds whose labels need no join."""
        if isinstance(kind, kinds.Choice):
            return kind.labels().get
        if not isinstance(kind, kinds.Dictionary):
            return None
        labels = {key: value.label for key, value in self.dictionary(kind).items()}
        if isinstance(kind, kinds.Ids):
            return lambda keys: ",".join(labels.get(str(key), str(key)) for key in keys) or None
        return lambda key: None if key is None else labels.get(str(key), str(key))

    @cached_property
    def _dictionaries(self) -> dict[bool, dict[str, dict[str, Value]]]:
        codes: dict[bool, set[str]] = defaultdict(set)
        for field in self.fields.values():
            if isinstance(field.kind, kinds.Dictionary):
                codes[field.kind.system].add(field.kind.code)
        return {system: values_of(wanted, system=system) for system, wanted in codes.items()}

    def _dump_field(self, field: Field, rows: Sequence[R]) -> dict[str, Sequence[Any]]:
        kind, labels = field.kind, None
        if field.compute:
            values = list(field.compute(rows))
        elif isinstance(field, Added):
            values = list(map(field.read, rows))
        elif isinstance(kind, kinds.Refs):
            links = self._links(field, kind, rows)
            values = [list(links[row.pk]) for row in rows]
            labels = [",".join(links[row.pk].values()) or None for row in rows]
        else:
            attribute = self.column(field).attname
            values = list(map(attrgetter(attribute), rows))
            if isinstance(kind, kinds.Ref):
                labels = list(map(as_label, map(attrgetter(_label_attribute(field)), rows)))
        if labeller := self.labeller(kind):
            labels = list(map(labeller, values))
        columns: dict[str, Sequence[Any]] = {field.wire: kind.dump_each(values)}
        if field.label_wire and labels is not None:
            columns[field.label_wire] = labels
        return columns

    def _links(self, field: Field, kind: kinds.Refs, rows: Sequence[R]) -> dict[int, dict[int, str]]:
        column = self.column(field)
        source, target = column.m2m_field_name(), column.m2m_reverse_field_name()
        through = column.remote_field.through.objects.filter(**{f"{source}__in": [row.pk for row in rows]})
        links: dict[int, dict[int, str]] = defaultdict(dict)
        for row, linked, label in through.order_by("pk").values_list(source, target, f"{target}__{kind.shows}"):
            links[row][linked] = as_label(label) or ""
        return links


def _open_actions(resource: Resource[R], rows: Sequence[R]) -> list[list[str]]:
    allowed = [action for action in resource.row_actions if rows and action.is_allowed]
    with translating_once():
        return [[action.name for action in allowed if action.suits(row)] for row in rows]


def _records(columns: dict[str, Sequence[Any]]) -> list[Record]:
    """A dict that is copied whole never has to grow."""
    blank, names, records = dict.fromkeys(columns), list(columns), []
    for values in zip(*columns.values(), strict=True):
        record = blank.copy()
        record.update(zip(names, values, strict=True))
        records.append(record)
    return records


def _label_attribute(field: Field) -> str:
    return f"label_of_{field.name}"


def _with_labels(rows: QuerySet[R], labels: Labels) -> QuerySet[R]:
    return rows.annotate(**{attribute: F(lookup) for attribute, lookup in labels})


@cache
def _loader(model: type[Row], labels: Labels) -> prepared:
    return prepared(lambda: _with_labels(model._base_manager.filter(IDS.has("pk")).order_by(), labels))
