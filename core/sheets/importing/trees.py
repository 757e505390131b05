"""Parents that are named in the same sheet, in any order."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from core.crud.lens import Lens
from core.kernel import actor
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta import kinds
from core.meta.labels import as_label
from core.sheets.cells import Cell
from core.sheets.faults import Faults
from core.sheets.importing.entries import Entry
from core.sheets.importing.fields import SheetField
from core.sheets.importing.matching import Matcher
from core.sheets.importing.widgets import RefWidget
from core.sheets.reading.headers import Column

Node = int | Entry
# Enough to show that a name is ambiguous.
MOST_NAMESAKES = 10


class ParentWidget(RefWidget):
    """Also finds the sheet's own rows, under the label or the code that the sheet gives them."""

    def __init__(
        self, kind: kinds.Ref, model: Any, entries: Sequence[Entry], fields: Sequence[SheetField], matcher: Matcher
    ) -> None:
        super().__init__(kind, model)
        self.matcher, self.entries = matcher, entries
        self.in_sheet = {name: _by_wording(entries, fields, name) for name in (self.shows, self.code) if name}
        self.shown = next((field for field in fields if field.attribute == self.shows), None)
        self.asker: Entry | None = None

    def expect_values(self, values: Iterable[Any]) -> None:
        """By now the sheet's rows are matched, so it is known which it renames."""
        super().expect_values(values)
        self.labels |= {e.stored.pk: as_label(getattr(e.stored, self.shows)) or "" for e in self.entries if e.stored}
        if shown := self.shown:
            names = [
                ("" if each.is_new else shown.stored_wording(each), shown.wording(shown.cell_of(each)))
                for each in self.entries
            ]
            self.reassigned = {new for old, new in names if old != new} & {old for old, new in names if old != new}
            self.reassigned.discard("")

    def one(self, words: str, held: list[Any]) -> Any:
        if words in self.reassigned:
            message = "{label}“{value}”被改名后又用作另一行的名称，无法确定是哪一个。请先单独导入改名的行"
            raise Invalid(tr(message, label=self.kind.title, value=words))
        return super().one(words, held)

    def clean(self, value: Cell, row: Any = None, **options: Any) -> Any:
        self.asker = options["entry"]
        return super().clean(value, row, **options)

    def candidates(self, words: str, held: list[Any]) -> list[Any]:
        asker = self.asker
        for name, stored in ((self.shows, self.by_label), (self.code, self.by_code)):
            named = self.in_sheet.get(name or "", {}).get(words, [])[:MOST_NAMESAKES]
            others = [entry for entry in named if entry is not asker]
            for entry in others:
                self.matcher.settle(entry)
            found: list[Node] = list(dict.fromkeys([*sorted(stored.get(words, ())), *(e.identity for e in others)]))
            # A row may have its parent's name. It means itself only if there is no other.
            if asker and (found or named):
                return [each for each in found if each != asker.identity] or [asker.identity]
        return self.by_id(words)

    def label(self, key: Any) -> str:
        if isinstance(key, Entry):
            return str(self.shown.wording(self.shown.cell_of(key))) if self.shown else tr("第 {row} 行", row=key.number)
        return super().label(key)


def _by_wording(entries: Sequence[Entry], fields: Sequence[SheetField], name: str) -> dict[object, list[Entry]]:
    found = defaultdict(list)
    for field in (each for each in fields if each.attribute == name):
        for entry in entries:
            found[field.wording(field.cell_of(entry))].append(entry)
    return found


def depths(lens: Lens[Any], entries: Sequence[Entry], column: Column | None, faults: Faults) -> dict[Entry, int]:
    """How deep each will lie, among the rows as they are stored now. One that would be its own ancestor is a fault."""
    name = lens.resource.parent
    assert name
    with actor.tenant_wide("a cycle may pass through rows that the actor cannot see"):
        parents: dict[Node, Node | None] = dict(lens.resource.model.objects.order_by().values_list("pk", name))
    moved = {entry.identity: entry for entry in entries if name in entry.values}
    parents |= {node: entry.values[name] for node, entry in moved.items()}
    known: dict[Node | None, int] = {None: -1}
    for entry in entries:
        path: dict[Node, None] = {}
        node: Node | None = entry.identity
        while node is not None and node not in known and node not in path:
            path[node] = None
            node = parents.get(node)
        if node is not None and node in path:
            for each in list(path)[list(path).index(node) :]:
                if each in moved:
                    label = lens.fields[name].kind.title
                    faults.add(moved[each].number, column, tr("{label}不能是自己或自己的下级", label=label))
        for depth, each in enumerate(reversed(path), known.get(node, 0) + 1):
            known[each] = depth
    return {entry: known[entry.identity] for entry in entries}
