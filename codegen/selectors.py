"""Reads that reach a data source. They can take seconds, so none may run inside a write transaction."""

from codegen.credentials import address_of
from codegen.models import CodeModule
from codegen.recipes import recipe_of
from codegen.sources import reading
from codegen.tables.recipe import Recipe
from codegen.tables.schema import Table
from core.meta import registry


def recipe_and_tables(code_id: int) -> tuple[Recipe, list[Table]]:
    """The main table first, then its details, as they are in the source now."""
    return job_of(registry.of(CodeModule).get(code_id))


def job_of(code: CodeModule) -> tuple[Recipe, list[Table]]:
    recipe = recipe_of(code)
    return recipe, reading.read_tables(address_of(code.source), recipe.table_names)
