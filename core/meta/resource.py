"""How an entity is offered. The model says what each field is; this says who sees and does what."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db.models import Q, QuerySet

from core.kernel import actor
from core.kernel.errors import Conflict, Forbidden, NotFound
from core.kernel.slots import ID
from core.kernel.text import camel, tr
from core.meta import kinds, registry
from core.meta.base import Entity, Row, Versioned
from core.meta.fields import kind_of
from core.meta.importing import Export, Import

R = TypeVar("R", bound=Row)

# Says why not, or returns None. Lists run it on every row, so it must not query.
Guard = Callable[[R], str | None]
# The same for the actor, whatever the row and whatever keys they hold.
Bar = Callable[[], str | None]


class Verb(StrEnum):
    READ = "read"
    WRITE = "write"
    REMOVE = "remove"


@dataclass(frozen=True)
class Field:
    """A named value of a resource: a column, or, with `compute`, something derived for a page of rows at once."""

    name: str
    kind: kinds.Kind
    compute: Callable[[Sequence[Any]], Iterable[Any]] | None = None
    detail_only: bool = False

    @property
    def is_stored(self) -> bool:
        return self.compute is None

    @cached_property
    def wire(self) -> str:
        return self.kind.wire or camel(self.name) + ("Id" if isinstance(self.kind, kinds.Ref) else "")

    @cached_property
    def label_wire(self) -> str | None:
        """Where the readable form of an id or key travels."""
        if isinstance(self.kind, kinds.Ref):
            return self.kind.shown_as or self.wire.removesuffix("Id") + "Name"
        if isinstance(self.kind, kinds.Dictionary | kinds.Choice) and self.kind.labelled:
            return self.kind.shown_as or self.wire + "Name"
        return None


def derived(name: str, kind: kinds.Kind, value: Callable[[Any], Any], *, detail_only: bool = False) -> Field:
    """A field computed from its own row alone."""
    return Field(name, kind, lambda rows: map(value, rows), detail_only)


@dataclass(frozen=True)
class Lines:
    """The rows of `resource` that point here through `link`. They travel in the detail, under `wire`."""

    name: str
    resource: Resource[Any]
    _: KW_ONLY
    link: str
    wire: str
    # Whether `submit` takes them too, through their own resource's form.
    is_edited: bool = False
    most: int = 500


@dataclass(frozen=True)
class Filter:
    """A list parameter that is not simply a column."""

    kind: kinds.Kind
    apply: Callable[[Any], Q]
    # The field that it gives away: whoever cannot see that cannot filter on it.
    reveals: str | None = None


def whether(label: str, condition: Callable[[], Q], *, reveals: str | None = None) -> Filter:
    """A filter that is true or false. `condition` is made for each request, since it may depend on the actor."""
    return Filter(kinds.Boolean(label), lambda wanted: condition() if wanted else ~condition(), reveals)


@dataclass(frozen=True)
class Action(Generic[R]):
    """Something done to one row. With `run` it gets an endpoint and a button; without, a page calls `check`."""

    name: str
    label: str
    _: KW_ONLY
    keys: Sequence[str]
    guard: Guard[R] | None = None
    run: Callable[[R], object] | None = None
    confirm: str | None = None
    bar: Bar | None = None

    @property
    def is_allowed(self) -> bool:
        return actor.current().holds(*self.keys) and not (self.bar and self.bar())

    def is_open(self, row: R) -> bool:
        return self.is_allowed and self.suits(row)

    def suits(self, row: R) -> bool:
        """By its guard alone, whoever asks."""
        return not (self.guard and self.guard(row))

    def require(self) -> None:
        actor.current().require(*self.keys)
        if self.bar and (reason := self.bar()):
            raise Forbidden(reason)

    def check(self, row: R) -> None:
        self.require()
        if self.guard and (reason := self.guard(row)):
            raise Conflict(reason)


@dataclass
class Change(Generic[R]):
    """A save in progress. `row` has the new values, but for links and passwords, which are only in `values`."""

    row: R
    before: R | None
    values: Mapping[str, Any]

    def alters(self, attribute: str) -> bool:
        return self.before is None or getattr(self.before, attribute) != getattr(self.row, attribute)


@dataclass(eq=False)
class Resource(Generic[R]):
    model: type[R]
    _: KW_ONLY
    title: str
    # Under /api. Without one, the rows travel only as another resource's lines.
    path: str | None = None
    # The stem of its permission keys: `<keys>_view`, `_add`, `_edit` and `_delete`.
    keys: str | None = None
    # True where `keys` is itself the one key for all four.
    has_one_key: bool = False
    # Keys that do not follow from the stem, by "view", "add", "edit" or "delete".
    named_keys: Mapping[str, str] = field(default_factory=dict)
    also_viewed_with: Sequence[str] = ()
    verbs: Sequence[Verb] = tuple(Verb)
    # Operations that the module writes by hand instead: "list", "page", "detail", "submit" or "remove".
    replaces: Sequence[str] = ()
    # The browser route of its generated page.
    page: str | None = None
    # The code of the menu that its page is listed under, for a page that fixtures/menus.toml does not list.
    menu: str | None = None
    # The file under refine-app/src, less its ending, whose `overrides` change the generated page.
    page_overrides: str | None = None

    columns: Sequence[str] = ()
    search: Sequence[str] = ()
    # The write allow-list, in the order shown.
    form: Sequence[str] = ()
    # The columns of its Excel export. By default the list's, then the form's other fields.
    exported: Sequence[str] | None = None
    exports: Export = field(default_factory=Export)
    imports: Import | None = None
    # Whether a tenant's admin may add fields to it.
    is_extensible: bool = False
    # The read allow-list for outside parties.
    supplier_sees: Sequence[str] = ()
    # Fields about the viewer's own company, which mean nothing to staff.
    only_supplier_sees: Sequence[str] = ()
    # Columns that an outside party reads only on the rows that pass. It cannot search or sort on them.
    supplier_sees_if: Mapping[str, Callable[[R], bool]] = field(default_factory=dict)
    # Fields that hold a copy of another resource's, and are hidden wherever that one is.
    copies: Mapping[str, tuple[Resource[Any], str]] = field(default_factory=dict)
    ordering: Sequence[str] = ("-id",)
    # How many rows its page shows at first. The API's own default is always 10.
    page_size: int = 10
    # The field that nests its rows.
    parent: str | None = None
    # The fields that a new child row starts with, copied from its parent.
    inherited: Sequence[str] = ()

    computed: Sequence[Field] = ()
    lines: Sequence[Lines] = ()
    filters: Mapping[str, Filter] = field(default_factory=dict)
    actions: Sequence[Action[R]] = ()
    editable: Guard[R] | None = None
    removable: Guard[R] | None = None
    # For "add", "edit" and "delete".
    bars: Mapping[str, Bar] = field(default_factory=dict)
    # Runs once for a page of rows, to load what guards and derived fields read.
    preload: Callable[[Sequence[R]], None] | None = None
    # Takes the locks that its hooks need, before any of its rows is locked.
    lock: Callable[[], None] | None = None
    # What a form or an import takes for a blank, where that is not the column's own default.
    usual: Mapping[str, Any] = field(default_factory=dict)
    # Works out what a body for `submit` leaves unsaid, from members that are not in the form.
    completes: Callable[[dict[str, Any]], dict[str, Any]] | None = None
    before_save: Sequence[Callable[[Change[R]], None]] = ()
    after_save: Sequence[Callable[[Change[R]], None]] = ()
    before_remove: Sequence[Callable[[R], None]] = ()

    def __post_init__(self) -> None:
        registry.register(self)

    @cached_property
    def code(self) -> str:
        """Its name in data scopes, field overrides and the browser."""
        name = self.model.__name__
        return name[0].lower() + name[1:]

    def key(self, verb: str) -> str:
        return f"{self.keys}" if self.has_one_key else self.named_keys.get(verb, f"{self.keys}_{verb}")

    @property
    def view_keys(self) -> tuple[str, ...]:
        return (self.key("view"), *self.also_viewed_with) if self.keys else tuple(self.also_viewed_with)

    @property
    def is_generated(self) -> bool:
        """Whether `codegen` made its model from a table."""
        return any(base.__module__.endswith(".generated_model") for base in self.model.__bases__)

    @property
    def has_history(self) -> bool:
        return issubclass(self.model, Versioned)

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The entity's own fields first, then the stamps that all entities have."""
        meta = self.model._meta
        stamps = {column.name for column in Entity._meta.fields}
        columns = sorted((*meta.fields, *meta.many_to_many), key=lambda c: (c.name in stamps, c.creation_counter))
        stored = [Field(column.name, kind) for column in columns if (kind := kind_of(column))]
        return {each.name: each for each in (*stored, *self.computed)}

    def find(self, name: str) -> Field | None:
        """By its name in code or on the wire."""
        return self.fields.get(name) or next((f for f in self.fields.values() if name in (f.wire, f.label_wire)), None)

    def get(self, pk: int, rows: QuerySet[R] | None = None) -> R:
        """A row that is out of the actor's scope is as missing as one that never was."""
        found = self.model.objects.selection(Q(pk=ID)).instances(id=pk) if rows is None else rows.filter(pk=pk)[:1]
        if not found:
            raise self.missing()
        return found[0]

    def missing(self) -> NotFound:
        return NotFound(tr("{title}不存在或无权查看", title=tr(self.title)))

    @property
    def add(self) -> Action[R]:
        return Action("add", "新增", keys=[self.key("add")], bar=self.bars.get("add"))

    @property
    def edit(self) -> Action[R]:
        return Action("edit", "编辑", keys=[self.key("edit")], guard=self.editable, bar=self.bars.get("edit"))

    @property
    def delete(self) -> Action[R]:
        return Action("delete", "删除", keys=[self.key("delete")], guard=self.removable, bar=self.bars.get("delete"))

    @property
    def row_actions(self) -> list[Action[R]]:
        edit = [self.edit] if self.form and self.path else []
        delete = [self.delete] if Verb.REMOVE in self.verbs and self.path else []
        return [*edit, *delete, *self.actions]

    def extend(
        self,
        *,
        computed: Sequence[Field] = (),
        filters: Mapping[str, Filter] | None = None,
        actions: Sequence[Action[R]] = (),
        before_save: Sequence[Callable[[Change[R]], None]] = (),
        after_save: Sequence[Callable[[Change[R]], None]] = (),
        before_remove: Sequence[Callable[[R], None]] = (),
    ) -> None:
        """How a higher module adds to a lower one's entity."""
        self.computed = [*self.computed, *computed]
        self.filters = {**self.filters, **(filters or {})}
        self.actions = [*self.actions, *actions]
        self.before_save = [*self.before_save, *before_save]
        self.after_save = [*self.after_save, *after_save]
        self.before_remove = [*self.before_remove, *before_remove]
        self.__dict__.pop("fields", None)
