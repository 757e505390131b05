"""Searching a very large table for a fragment of text, on PostgreSQL, by an index of its characters and their pairs.

pg_trgm would need three characters, which most Chinese words lack, and a locale that takes them for letters.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.db import connection, models
from django.db.backends.ddl_references import Statement, Table
from django.db.models import F, Func, Q
from django.db.models.lookups import IsNull

from core.kernel.prepared import prepared
from core.kernel.slots import Slot
from core.meta.fields import columns_along

# A fragment that is in this many of the newest rows fills a page sooner by a plain scan.
SAMPLE, COMMON = 1000, 10


def _pieces(text: str) -> str:
    """SQL for the array of them. Pairs start at odd places and at even ones. No text holds chr(1)."""
    halves = (f"regexp_replace(substr(upper({text}), {start}), '..', E'\\\\&\\x01', 'g')" for start in (1, 2))
    return f"string_to_array({' || chr(1) || '.join(halves)}, chr(1)) || string_to_array(upper({text}), NULL)"


class FragmentIndex(models.Index):
    """Other databases get an ordinary index."""

    def create_sql(self, model: Any, schema_editor: Any, using: str = "", **options: Any) -> Statement:
        if schema_editor.connection.vendor != "postgresql":
            return super().create_sql(model, schema_editor, using, **options)
        quote = schema_editor.quote_name
        return Statement(
            # Every search reads the whole list of pending entries, so it is kept short.
            "CREATE INDEX %(name)s ON %(table)s USING gin (%(arrays)s) WITH (gin_pending_list_limit = 512)",
            name=quote(self.name),
            table=Table(model._meta.db_table, quote),
            arrays=", ".join(f"({_pieces(quote(model._meta.get_field(name).column))})" for name in self.fields),
        )


class _HasPiecesOf(Func):
    output_field = models.BooleanField()

    def as_sql(self, compiler: Any, connection: Any, *args: Any, **options: Any) -> tuple[str, Any]:
        (column, _), (text, params) = map(compiler.compile, self.get_source_expressions())
        starts = "generate_series(1, greatest(length(text) - 1, 1))"
        return f"({_pieces(column)}) @> ARRAY(SELECT substr(text, {starts}, 2) FROM upper({text}) text)", params


def containing(model: type[models.Model], column: str, text: str) -> Q:
    """`icontains`, with a second condition that changes no result where an index would help."""
    contains = Q(**{f"{column}__icontains": text})
    if not _is_indexed(model, column) or _is_common(model, column, text):
        return contains
    return contains & by_index(model, column, text)


def by_index(model: type[models.Model], lookup: str, text: str) -> Q:
    """That second condition, however common `text` is: for a sum, which no page ends. `lookup` may cross relations."""
    *_, column = columns_along(model, lookup)
    return Q(_HasPiecesOf(F(lookup), models.Value(text))) if text and _is_indexed(column.model, column.name) else Q()


def in_a_line(lines: models.QuerySet[Any], link: str, column: str, text: str) -> Q:
    """For the rows that `lines` point to through `link`."""
    if _is_indexed(lines.model, column) and _is_common(lines.model, column, text):
        # Row by row, which ends with the page. The planner would take the fragment for rare, and read every line.
        own = lines.filter(**{link: models.OuterRef("pk"), f"{column}__icontains": text})
        return Q(IsNull(models.Subquery(own.order_by().values("pk")[:1]), False))
    return Q(pk__in=lines.filter(containing(lines.model, column, text)).values(link))


def _is_indexed(model: type[models.Model], column: str) -> bool:
    indexes = model._meta.indexes if connection.vendor == "postgresql" else ()
    return any(isinstance(each, FragmentIndex) and column in each.fields for each in indexes)


def _is_common(model: type[models.Model], column: str, text: str) -> bool:
    return len(_among_newest(model, column)(text=text)) >= COMMON


@cache
def _among_newest(model: type[models.Model], column: str) -> Callable[..., list[int]]:
    rows = model._base_manager.order_by()
    newest = rows.filter(pk__gt=models.Subquery(rows.order_by("-pk").values("pk")[:1]) - SAMPLE)
    found = newest.filter(**{f"{column}__icontains": Slot("text", models.CharField)})
    return prepared(lambda: found.values_list("pk"))
