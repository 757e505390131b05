"""The entities that already exist: what a foreign key may point to, and which names are taken."""

from collections.abc import Sequence
from typing import Any

from codegen.tables import names
from codegen.tables.recipe import Recipe, Widget
from codegen.tables.snapshot import Naming, Snapshot, Target
from core.meta import kinds, registry
from core.meta.resource import Resource

USUAL_NAMES = ("name", "title", "real_name", "ming_cheng")


def targets(recipe: Recipe, snapshots: Sequence[Snapshot]) -> dict[str, Target]:
    """By table name. Rows that all tenants share cannot point to a tenant's."""
    found = {}
    for resource in _hand_written():
        meta = resource.model._meta
        texts = [
            name for name, field in resource.fields.items() if field.is_stored and isinstance(field.kind, kinds.Text)
        ]
        if resource.path and (recipe.base_mode or not hasattr(meta.model, "tenant")):
            found[meta.db_table] = Target(model=meta.label, shows=_best_of(texts))
    # A table of the same module wins over its namesake in another.
    for each in sorted(snapshots, key=lambda each: each.recipe.module == recipe.module):
        if recipe.base_mode or not each.recipe.base_mode:
            found[each.recipe.table] = target_of(each.recipe.module, each.names[each.recipe.table])
    return found


def model_labels(snapshots: Sequence[Snapshot]) -> set[str]:
    written = {each.model._meta.label for each in _hand_written()}
    return written | {f"{each.recipe.module}.{naming.entity}" for each in snapshots for naming in each.names.values()}


def target_of(module: str, naming: Naming) -> Target:
    surest_first = sorted(naming.fields.values(), key=lambda kept: (kept.widget != Widget.TEXT, not kept.is_full))
    texts = [kept.name for kept in surest_first if kept.widget in (Widget.TEXT, Widget.LONG_TEXT)]
    return Target(model=f"{module}.{naming.entity}", shows=_best_of(texts))


def taken_names(snapshots: Sequence[Snapshot]) -> set[str]:
    written = {resource.model.__name__ for resource in _hand_written()}
    generated = {naming.entity for each in snapshots for naming in each.names.values()}
    return {name for entity in written | generated for name in names.api_names(entity)}


def _hand_written() -> list[Resource[Any]]:
    """A server has the generated ones loaded and the command has not, and both must come to the same names."""
    return [resource for resource in registry.resources() if not resource.is_generated]


def _best_of(texts: Sequence[str]) -> str:
    named = (name for usual in USUAL_NAMES for name in texts if name == usual or name.endswith(f"_{usual}"))
    return next(named, texts[0] if texts else "id")
