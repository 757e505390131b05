"""What a queryset makes of the database's rows. Django works that out at each run, and this once."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db.models.query import (  # type: ignore[attr-defined]
    FlatValuesListIterable,
    ModelIterable,
    NamedValuesListIterable,
    ValuesListIterable,
    get_related_populators,
)
from django.db.models.utils import create_namedtuple_class

Shaper = Callable[[Iterable[Any]], list[Any]]


def shaper(template: Any, compiler: Any) -> Shaper:
    """`compiler` has compiled `template`, a queryset of instances or of `values_list`."""
    shape = _converted_shaper(template, compiler)
    converters = compiler.get_converters([column for column, *_ in compiler.select[: compiler.col_count]])
    return (lambda rows: shape(compiler.apply_converters(rows, converters))) if converters else shape


def _converted_shaper(template: Any, compiler: Any) -> Shaper:
    kind, width = template._iterable_class, compiler.col_count
    if kind is ModelIterable:
        return _instance_shaper(compiler, template.db)
    if kind is FlatValuesListIterable:
        return lambda rows: [row[0] for row in rows]
    assert kind in (ValuesListIterable, NamedValuesListIterable)
    make: Any = tuple if kind is ValuesListIterable else create_namedtuple_class(*template._fields)._make
    return lambda rows: [make(row[:width]) for row in rows]


def _instance_shaper(compiler: Any, database: str) -> Shaper:
    places = compiler.klass_info["select_fields"]
    own = slice(places[0], places[-1] + 1)
    names = [column.target.attname for column, *_ in compiler.select[own]]
    from_db, annotations = compiler.klass_info["model"].from_db, compiler.annotation_col_map.items()
    joined = get_related_populators(compiler.klass_info, compiler.select, database)

    def instance(row: Any) -> Any:
        made = from_db(database, names, row[own])
        for each in joined:
            each.populate(row, made)
        for name, place in annotations:
            setattr(made, name, row[place])
        return made

    return lambda rows: list(map(instance, rows))
