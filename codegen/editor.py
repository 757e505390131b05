"""A form's tables, column by column, as the generator would take them."""

from collections.abc import Iterator, Mapping
from typing import Any

from codegen import services
from codegen.models import CodeModule
from codegen.schemas import SourceColumn, TableColumns
from codegen.selectors import job_of
from codegen.tables import drafts
from codegen.tables.drafts import ColumnDraft
from codegen.tables.recipe import ColumnChoice, Recipe
from codegen.tables.schema import Table
from core.crud.lens import Lens
from core.kernel.text import tr

NEEDED = ("source", "table", "prefix", "base_mode", "shape", "parent", "details", "columns")
# A save requires these too, but the columns can be shown while they are still blank.
HELPFUL = {"primary_key": "pkName", "module": "packageName"}


def columns_of(lens: Lens[CodeModule], form: Mapping[str, Any]) -> list[TableColumns]:
    names = [*NEEDED, *(name for name, wire in HELPFUL.items() if form.get(wire))]
    recipe, tables = job_of(services.unsaved(lens, form, names).row)
    # Under the names that the form uses, in whatever case those were typed.
    tables = [table.model_copy(update={"name": name}) for name, table in zip(recipe.table_names, tables, strict=True)]
    return [
        {
            "name": table.name,
            "comment": table.comment,
            "pointer": drafts.parent_of(recipe, table) or drafts.link_of(recipe, table),
            "columns": list(map(_column, _defaults(recipe, table))),
        }
        for table in tables
    ]


def _defaults(recipe: Recipe, table: Table) -> Iterator[ColumnDraft]:
    """Each column without its own label and ticks, but with the other columns': those can leave it room in the list."""
    chosen, tree = recipe.columns.get(table.name, {}), drafts.in_this_tree(recipe)
    for index, draft in enumerate(drafts.drafts(recipe, [table], *tree)[table.name]):
        if own := chosen.get(draft.column.name):
            bare = ColumnChoice(name=own.name, widget=own.widget, dictionary=own.dictionary)
            without = recipe.model_copy(update={"columns": {table.name: {**chosen, draft.column.name: bare}}})
            draft = drafts.drafts(without, [table], *tree)[table.name][index]
        yield draft


def _column(draft: ColumnDraft) -> SourceColumn:
    choice = draft.choice
    return {
        "name": draft.column.name,
        "declared": draft.column.declared,
        "comment": draft.column.comment,
        "role": draft.role.value,
        "widgets": [{"value": widget.value, "label": tr(str(widget.label))} for widget in draft.widgets],
        "defaults": {
            "label": choice.label or draft.column.name,
            "widget": draft.widgets[0].value if draft.widgets else None,
            "required": bool(choice.required),
            "inList": bool(choice.in_list),
            "inSearch": bool(choice.in_search),
            "inForm": bool(choice.in_form),
            "inExport": bool(choice.in_export),
        },
    }
