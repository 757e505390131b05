"""The monthly report and the data report: the parts' rows in one order, a page at a time."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Value, When
from django.db.models.functions import Coalesce
from django.db.models.lookups import IsNull

from core.http.paging import page_of
from core.kernel.errors import Invalid
from core.kernel.text import tr
from modules.catalog.models import MaterialCategory
from modules.reports import amounts, edges, filtering, records
from modules.reports.parts import ORDERED, Part, readable_parts
from modules.reports.schemas import (
    UNCATEGORISED,
    PurchaseRoute,
    ReportChoice,
    ReportChoices,
    ReportFilters,
    ReportPage,
    ReportQuery,
    ReportRow,
    RowStatus,
    Spent,
)
from modules.reports.sight import Sight
from modules.suppliers.models import Supplier

SORTS = {
    **{wire: wire for wire in ("purchaseDate", "srpCode", "smCode", "smName", "supplierName", "orderDate")},
    "taxTotalPrice": "grossFen",
}
DATES = {"purchase_date_start", "purchase_date_end"}
# Up to so many rows are simply sorted.
FEW = 10_000
# A row's part, by its place among the readable parts, and its id there.
Key = tuple[int, int]


class Report:
    def __init__(self, query: ReportFilters) -> None:
        self.sight, self._query = Sight(), query
        self._given, parts = set(filtering.given_in(query)), readable_parts(self.sight)
        self._unfiltered = {part.name: part for part in parts}
        self._sort, self._is_descending = self._sort_of(query)
        # With any other condition the planner misjudges how far it would have to follow the dates' index.
        self._follows_dates = self._sort == "purchaseDate" and self._given <= DATES
        if self._follows_dates or self._given >= DATES:
            parts = [half for part in parts for half in part.halves()]
        self.parts = list(filtering.narrow(parts, query, self.sight))

    def count(self, limit: int | None = None) -> int:
        total = 0
        for part in self.parts:
            total += part.rows.order_by().values("pk")[: limit and limit - total].count()
        return total

    def keys(self, window: slice = slice(None)) -> list[Key]:
        """Rows that sort alike keep the parts of one material together."""
        return self._keys_in(self.parts, window)

    def early_keys(self, window: slice) -> list[Key] | None:
        """The same if the first few thousand rows fill the page, which spares sorting all the rest."""
        if self._follows_dates:
            return None
        near = edges.first_of(list(self._unfiltered.values()), self._sort, is_descending=self._is_descending)
        keys = self._keys_in(list(filtering.narrow(near, self._query, self.sight, by_index=False)), window)
        return keys if len(keys) == window.stop - window.start else None

    def _keys_in(self, parts: Sequence[Part], window: slice) -> list[Key]:
        if not parts:
            return []
        names = list(self._unfiltered)
        first, *others = keyed = [self._keyed(names.index(part.name), part) for part in parts]
        by = "-sorted_by" if self._is_descending else "sorted_by"
        if self._follows_dates:
            # Each part can then stop after its own first rows, and dates sort alike here and there.
            found = [row for each in keyed for row in each.order_by(by, "family", "row")[: window.stop]]
            found.sort(key=itemgetter(slice(2, None)))
            found = sorted(found, key=itemgetter(1), reverse=self._is_descending)[window]
        else:
            found = list(first.union(*others, all=True).order_by("is_blank", by, "family", "place", "row")[window])
        return [(place, row) for *_, place, row in found]

    def records(self, keys: Sequence[Key]) -> list[ReportRow]:
        found: dict[Key, records.Values] = {}
        for place, part in enumerate(self._unfiltered.values()):
            if ids := [row for of_part, row in keys if of_part == place]:
                found |= {(place, values["pk"]): values for values in records.values_of(part, ids)}
        # A row may have gone since its key was read.
        return records.complete([found[key] for key in keys if key in found], self.sight)

    def spent(self) -> Spent | None:
        if not self.sight.sees("taxTotalPrice"):
            return None
        halves = [part.rows for part in self.parts if part.name == ORDERED]
        return amounts.spent_in_all() if halves and not self._given else amounts.spent_on(*halves)

    def _sort_of(self, query: ReportFilters) -> tuple[str | None, bool]:
        parameter, wire = ("ascs", query.ascs) if query.ascs else ("descs", query.descs)
        if not wire:
            return ("purchaseDate" if self.sight.sees("purchaseDate") else None), True
        if wire not in SORTS:
            raise Invalid(tr("不能按 {name} 查询或排序", name=wire), field=parameter)
        self.sight.require(wire, parameter)
        return SORTS[wire], parameter == "descs"

    def _keyed(self, place: int, part: Part) -> QuerySet[Any]:
        sorted_by = part[self._sort] if self._sort else Value(0)
        columns = {
            # The two databases disagree on where nulls go.
            "is_blank": Value(0) if self._sort == "purchaseDate" else Case(When(IsNull(sorted_by, True), 1), default=0),
            "sorted_by": sorted_by,
            "family": Coalesce(part["sourceId"], 0 - part["lineId"], 0, output_field=part.rows.model._meta.pk),
            "place": Value(place),
            "row": F("pk"),
        }
        return part.rows.order_by().annotate(**columns).values_list(*columns)


def page(query: ReportQuery) -> ReportPage:
    report = Report(query)
    total = report.count(query.count_limit)
    keys = report.early_keys(query.window) if total > FEW or total == query.count_limit else None
    found = page_of(report.records(keys or report.keys(query.window)), total, query)
    return {**found, "spent": None if query.with_spent is False else report.spent()}


def choices() -> ReportChoices:
    """Only the suppliers and categories of the reader's own rows."""
    sight = Sight()
    parts = readable_parts(sight)

    def named(model: Any, wire: str, column: str) -> list[ReportChoice]:
        used = Q(pk__in=[])
        for part in parts:
            if column in part.columns and sight.sees(wire):
                used |= Q(Exists(part.rows.filter(**{part.columns[column]: OuterRef("pk")})))
        return _choices(model._base_manager.filter(used).order_by("name", "pk").values_list("pk", "name"))

    return {
        "columns": sight.columns,
        "routes": _choices((value, tr(label)) for value, label in PurchaseRoute.choices),
        "statuses": _choices((value, tr(label)) for value, label in RowStatus.choices),
        "suppliers": named(Supplier, "supplierName", "winSupplierId"),
        "categories": [*named(MaterialCategory, "smClass", "smClassId"), *_choices([(UNCATEGORISED, tr("未分类"))])],
    }


def _choices(pairs: Iterable[tuple[Any, str]]) -> list[ReportChoice]:
    return [{"value": value, "label": label} for value, label in pairs]
