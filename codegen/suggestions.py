"""What a code module's form starts with, once its table is picked."""

from collections.abc import Collection
from typing import Any

from django.apps import apps

from codegen.credentials import address_of
from codegen.models import DataSource
from codegen.schemas import CodeSuggestion
from codegen.sources import reading
from codegen.tables import drafts, names, snapshot, wording
from codegen.tables.places import NOT_FOR_MODULES
from codegen.tables.recipe import Recipe
from core.site.environment import ROOT

USUAL_PREFIXES = ("t_", "tb_", "tbl_", "blade_", "biz_", "sys_")


def suggest(source: DataSource, name: str) -> CodeSuggestion:
    address = address_of(source)
    [table] = reading.read_tables(address, [name])
    prefix = prefix_of(table.name, [each for each, _ in reading.list_tables(address)])
    module = module_of(table.name.removeprefix(prefix))
    shape: Any = drafts.shape_of(Recipe(table=table.name, module=module), table).value
    return {
        "codeName": wording.title(table.comment, table.name),
        "serviceName": module,
        "tablePrefix": prefix,
        "pkName": next(iter(table.primary_key), ""),
        "packageName": module,
        "shape": shape,
    }


def prefix_of(table: str, every_table: Collection[str]) -> str:
    """A customary one, or a first word that most tables share. In `order_line` beside `order`, it is no prefix."""
    word, underscore, rest = table.partition("_")
    prefix = word + underscore
    if not rest or rest[0].isdigit():
        return ""
    sharing = sum(name.startswith(prefix) for name in every_table)
    is_shared = sharing > max(len(every_table) / 2, 1) and not {word, f"{word}s"} & set(every_table)
    return prefix if is_shared or prefix.lower() in USUAL_PREFIXES else ""


def module_of(stem: str) -> str:
    """Never a module that is written by hand: generating into one should be a choice."""
    generated = {each.recipe.module for each in snapshot.stored_in(ROOT)}
    taken = {app.label for app in apps.get_app_configs()} - generated | NOT_FOR_MODULES
    name = names.snake(stem)
    return name if names.is_identifier(name) and name not in taken else f"{name[: names.LONGEST - 5].rstrip('_')}_data"
