"""The entities that already exist: what a foreign key may point to, and which names are taken."""

from collections.abc import Sequence

from codegen.tables import names
from codegen.tables.recipe import Recipe, Widget
from codegen.tables.snapshot import Naming, Snapshot, Target
from core.meta import kinds, registry

USUAL_NAMES = ("name", "title", "real_name", "ming_cheng")


def targets(recipe: Recipe, snapshots: Sequence[Snapshot]) -> dict[str, Target]:
    """By table name. Rows that all tenants share cannot point to a tenant's."""
    found = {}
    for resource in registry.resources():
        meta = resource.model._meta
        texts = [
            name for name, field in resource.fields.items() if field.is_stored and isinstance(field.kind, kinds.Text)
        ]
        if resource.path and not resource.page_overrides and (recipe.base_mode or not hasattr(meta.model, "tenant")):
            found[meta.db_table] = Target(model=meta.label, shows=_best_of(texts))
    # A table of the same module wins over its namesake in another.
    for each in sorted(snapshots, key=lambda each: each.recipe.module == recipe.module):
        if recipe.base_mode or not each.recipe.base_mode:
            found[each.recipe.table] = target_of(each.recipe.module, each.names[each.recipe.table])
    return found


def model_labels(snapshots: Sequence[Snapshot]) -> set[str]:
    written = {each.model._meta.label for each in registry.resources() if not _is_generated(each.model)}
    return written | {f"{each.recipe.module}.{naming.entity}" for each in snapshots for naming in each.names.values()}


def target_of(module: str, naming: Naming) -> Target:
    surest_first = sorted(naming.fields.values(), key=lambda kept: (kept.widget != Widget.TEXT, not kept.is_full))
    texts = [kept.name for kept in surest_first if kept.widget in (Widget.TEXT, Widget.LONG_TEXT)]
    return Target(model=f"{module}.{naming.entity}", shows=_best_of(texts))


def taken_names(snapshots: Sequence[Snapshot]) -> set[str]:
    written = {resource.model.__name__ for resource in registry.resources() if not _is_generated(resource.model)}
    generated = {naming.entity for each in snapshots for naming in each.names.values()}
    return {name for entity in written | generated for name in names.api_names(entity)}


def _is_generated(model: type) -> bool:
    """A server has those loaded and the command has not, and both must choose the same names."""
    return any(base.__module__.endswith(".generated_model") for base in model.__bases__)


def _best_of(texts: Sequence[str]) -> str:
    named = (name for usual in USUAL_NAMES for name in texts if name == usual or name.endswith(f"_{usual}"))
    return next(named, texts[0] if texts else "id")
