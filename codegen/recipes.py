"""A stored code module as the generator's Recipe."""

from collections import defaultdict

from codegen.models import CodeModule
from codegen.tables.recipe import ColumnChoice, Detail, Recipe, Shape
from core.kernel.text import camel

CHOICE_WIRES = {name: camel(name) for name in ColumnChoice.model_fields}


def recipe_of(code: CodeModule) -> Recipe:
    """What belongs to another shape, or to a table that is no longer a detail, is left out."""
    lines = code.details if code.shape in (None, Shape.MASTER) else []
    details = tuple(Detail(table=entry["tableName"], link=entry.get("linkColumn")) for entry in lines)
    columns: dict[str, dict[str, ColumnChoice]] = defaultdict(dict)
    tables = {name.lower(): name for name in (code.table, *(detail.table for detail in details))}
    for entry in code.columns:
        if table := tables.get(entry["tableName"].lower()):
            chosen = {name: entry[wire] for name, wire in CHOICE_WIRES.items() if wire in entry}
            columns[table][entry["columnName"]] = ColumnChoice(**chosen)
    return Recipe(
        table=code.table,
        module=code.module,
        title=code.title or None,
        service=code.service or None,
        prefix=code.prefix,
        primary_key=code.primary_key or None,
        base_mode=code.base_mode,
        wrap_mode=code.wrap_mode,
        api_path=code.api_path,
        web_path=code.web_path,
        shape=code.shape,
        parent=(code.parent or None) if code.shape in (None, Shape.TREE) else None,
        details=details,
        columns=dict(columns),
    )
