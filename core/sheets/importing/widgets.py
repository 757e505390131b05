"""django-import-export's widgets for the kinds: a cell into a value, and a value into the words that stand for it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from typing import Any

from django.db import models
from import_export.widgets import Widget

from core.crud.lens import Lens
from core.kernel import money
from core.kernel.errors import Invalid
from core.kernel.text import in_each_language, tr, wordings
from core.meta import kinds, registry
from core.meta.labels import as_label
from core.meta.resource import Field
from core.sheets import tidy
from core.sheets.batches import batches
from core.sheets.cells import Cell
from core.sheets.importing.entries import Entry

LIST_ITEM = re.compile("[^,，、;；\n]+")
# A label may itself hold separators, and so be cut into this many.
MOST_PIECES = 8
# Names one of several rows that have the same label.
WITH_ID = re.compile(r"(.*)#(\d{1,15})", re.DOTALL | re.ASCII)
MOST_SUGGESTED = 8


class KindWidget(Widget):
    def __init__(self, kind: kinds.Kind) -> None:
        super().__init__()
        self.kind = kind
        # Labels that the sheet takes from one row and gives to another.
        self.reassigned: set[object] = set()

    def expect_cells(self, cells: Iterable[Cell | None]) -> None:
        """Loads at once whatever `clean` will need for them."""

    def expect_values(self, values: Iterable[Any]) -> None:
        """The same for `render`."""

    def clean(self, value: Cell, row: Any = None, **options: Any) -> Any:
        return tidy.value(self.kind, value)

    def render(self, value: Any, obj: Any = None, **options: Any) -> str:
        if isinstance(value, Decimal):
            if isinstance(self.kind, kinds.Rate):
                return f"{money.plain(value * 100):f}%"
            return f"{self.kind.dump(value):f}"
        return as_label(value) or ""

    def is_same(self, value: Any, stored: Any) -> bool:
        # A sheet shows whole seconds, and a list in any order.
        if isinstance(stored, datetime):
            return bool(value == stored.replace(microsecond=0))
        return sorted(value) == sorted(stored) if isinstance(stored, list) else bool(value == stored)


class LabelWidget(KindWidget):
    """For the kinds that store a key and show a label."""

    def clean(self, value: Cell, row: Any = None, **options: Any) -> Any:
        words, held = tidy.text(self.kind, value), options.get("stored")
        if not isinstance(self.kind, kinds.Ids):
            return self.one(words, [] if held is None else [held])
        with suppress(Invalid):
            return [self.one(words, held or [])]
        return self.kind.clean([self.one(each, held or []) for each in self._split(words, held or [])])

    def _split(self, words: str, held: list[Any]) -> Iterator[str]:
        """At each point, the longest run of pieces that is a label."""
        own, reached = set(map(self.label, held)), 0
        for index, runs in enumerate(_runs(words)):
            if index >= reached:
                known = (count for count, run in enumerate(runs, 1) if run in own or self.candidates(run, held))
                count = max(known, default=1)
                reached = index + count
                yield runs[count - 1]

    def one(self, words: str, held: list[Any]) -> Any:
        """A value that the row already has stays valid, even if it has since been sealed or left the actor's scope."""
        kept = [key for key in held if self.label(key) == words]
        found = kept or self.candidates(words, held)
        if len(found) > 1:
            raise self.ambiguous(words, found)
        if not found:
            raise self.unknown(words)
        return found[0]

    def render(self, value: Any, obj: Any = None, **options: Any) -> str:
        return "" if value is None else ",".join(map(self.label, value if isinstance(value, list) else [value]))

    def label(self, key: Any) -> str:
        raise NotImplementedError

    def candidates(self, words: str, held: list[Any]) -> list[Any]:
        raise NotImplementedError

    def ambiguous(self, words: str, found: list[Any]) -> Invalid:
        raise NotImplementedError

    def unknown(self, words: str) -> Invalid:
        raise NotImplementedError


class ChoiceWidget(LabelWidget):
    """A choice or a dictionary's value, by its label or else by its key."""

    def __init__(
        self,
        kind: kinds.Kind,
        labels: Mapping[Any, str],
        sealed: Iterable[Any] = (),
        translations: Iterable[tuple[Any, str]] = (),
    ) -> None:
        super().__init__(kind)
        self.labels, self.sealed = labels, set(sealed)
        self.by_key = {str(key): key for key in labels}
        self.by_label: dict[str, list[Any]] = defaultdict(list)
        for key, label in dict.fromkeys([*labels.items(), *translations]):
            self.by_label[label].append(key)

    def label(self, key: Any) -> str:
        return self.labels.get(key, str(key))

    def candidates(self, words: str, held: list[Any]) -> list[Any]:
        key = self.by_key.get(words.translate(kinds.HALF_WIDTH))
        named = self.by_label.get(words) or ([] if key is None else [key])
        return [each for each in named if each not in self.sealed or each in held]

    def ambiguous(self, words: str, found: list[Any]) -> Invalid:
        message = "{label}“{value}”对应多个选项，请改填键值：{keys}"
        return Invalid(tr(message, label=self.kind.title, value=words, keys=tr("、").join(map(str, found))))

    def unknown(self, words: str) -> Invalid:
        choices = [label for key, label in self.labels.items() if key not in self.sealed]
        listed = tr("、").join(choices[:MOST_SUGGESTED]) + ("…" if len(choices) > MOST_SUGGESTED else "")
        message = "{label}“{value}”不在可选范围内（可选：{choices}）"
        return Invalid(tr(message, label=self.kind.title, value=words[:50], choices=listed))


class RefWidget(LabelWidget):
    """A row in the actor's scope: by its label, by `label#id`, or by the field that its own import is matched by."""

    def __init__(self, kind: kinds.Ref, model: Any) -> None:
        super().__init__(kind)
        self.model, self.shows, self.among = model, kind.shows, kind.among
        self.code = _code_of(model, kind.shows)
        self.labels: dict[int, str] = {}
        self.by_label: dict[str, set[int]] = defaultdict(set)
        self.by_code: dict[str, set[int]] = defaultdict(set)

    def expect_cells(self, cells: Iterable[Cell | None]) -> None:
        texts = {words for cell in set(cells) if (words := text_or_none(self.kind, cell))}
        if isinstance(self.kind, kinds.Ids):
            texts |= {each for words in texts for runs in _runs(words) for each in runs}
        texts |= {match[1] for words in texts if (match := WITH_ID.fullmatch(words))}
        texts = {words for words in texts if not kinds.UNSTORABLE.search(words)}
        self._load(self.shows, texts, self.by_label)
        if self.code:
            self._load(self.code, texts - set(self.by_label), self.by_code)

    def _load(self, column: str, texts: set[str], found: dict[str, set[int]]) -> None:
        rows = self.model.objects.filter(self.among()).order_by().values_list("pk", column, self.shows)
        is_text = isinstance(self.model._meta.get_field(column), models.CharField | models.TextField)
        for batch in batches(texts, 2000 if is_text else len(texts)):
            for pk, named, shown in rows.filter(**{f"{column}__in": batch}) if is_text else rows.iterator():
                if (words := as_label(named)) in texts:
                    found[words].add(pk)
                    self.labels[pk] = as_label(shown) or ""

    def expect_values(self, values: Iterable[Any]) -> None:
        ids = {pk for value in values for pk in (value if isinstance(value, list) else [value]) if pk is not None}
        for batch in batches(ids - set(self.labels)):
            for pk, shown in self.model._base_manager.filter(pk__in=batch).values_list("pk", self.shows):
                self.labels[pk] = as_label(shown) or ""

    def label(self, key: Any) -> str:
        return self.labels.get(key, "")

    def candidates(self, words: str, held: list[Any]) -> list[Any]:
        return sorted(self.by_label.get(words) or self.by_code.get(words) or self.by_id(words))

    def by_id(self, words: str) -> list[int]:
        match = WITH_ID.fullmatch(words)
        return [int(match[2])] if match and int(match[2]) in self.by_label.get(match[1], ()) else []

    def ambiguous(self, words: str, found: list[Any]) -> Invalid:
        if any(isinstance(each, Entry) for each in found):
            return Invalid(tr("{label}“{value}”有重名，无法确定是哪一个", label=self.kind.title, value=words))
        names = tr("、").join(f"{self.label(pk)}#{pk}" for pk in found[:MOST_SUGGESTED])
        return Invalid(
            tr("{label}“{value}”有重名，请写明是哪一个：{names}", label=self.kind.title, value=words, names=names)
        )

    def unknown(self, words: str) -> Invalid:
        return Invalid(tr("{label}“{value}”不存在或无权使用", label=self.kind.title, value=words[:50]))


def widget_for(lens: Lens[Any], field: Field) -> KindWidget:
    kind = field.kind
    if isinstance(kind, kinds.Ref):
        return RefWidget(kind, lens.column(field).related_model)
    if isinstance(kind, kinds.Choice):
        translated = [pair for labels in in_each_language(kind.labels) for pair in labels.items()]
        return ChoiceWidget(kind, kind.labels(), translations=translated)
    if isinstance(kind, kinds.Dictionary):
        entries = {int(key): value for key, value in lens.dictionary(kind).items() if key.isdigit()}
        labels = {key: value.label for key, value in entries.items()}
        translated = [(key, each) for key, value in entries.items() for each in wordings(value.built_in) if each]
        return ChoiceWidget(kind, labels, (key for key, value in entries.items() if value.is_sealed), translated)
    return KindWidget(kind)


def text_or_none(kind: kinds.Kind, cell: Cell | None) -> str | None:
    try:
        return tidy.text(kind, cell)
    except Invalid:
        return None


def _runs(words: str) -> Iterator[list[str]]:
    """For each piece of a list: itself, then itself with the next, and so on."""
    pieces = [piece for piece in LIST_ITEM.finditer(words) if piece[0].strip()]
    for index, first in enumerate(pieces):
        yield [words[first.start() : last.end()].strip() for last in pieces[index : index + MOST_PIECES]]


def _code_of(model: Any, shows: str) -> str | None:
    resource = registry.for_model(model)
    if resource is None or resource.imports is None or len(resource.imports.matched_by) != 1:
        return None
    [name] = resource.imports.matched_by
    is_usable = name != shows and isinstance(resource.fields[name].kind, kinds.Text) and name in Lens(resource).names
    return name if is_usable else None
