"""`generated_resource.py`: how the entity is offered, as options that `resources.py` completes."""

from typing import Any

from codegen.tables import drafts, names, places
from codegen.tables.entities import EntityPlan
from codegen.tables.python import Code, call
from codegen.tables.recipe import WEB_ROOT, Widget

MENU = "modules"
SORT_FIELDS = ("sort", "sort_no", "sort_order", "order_num")
IMPORTS = """\
from functools import partial
from core.meta.importing import Import
from core.meta.resource import Lines, Resource
"""


def resource(entity: EntityPlan) -> str:
    imports = [f"from {entity.package}.models import {entity.name}\n"]
    imports += [f"from {each.package}.resources import resource as {each.lines_name}\n" for each in entity.details]
    options = _of_lines(entity) if entity.master else _of_page(entity)
    offer = call("partial", Code(f"Resource[{entity.name}]"), Code(entity.name), title=entity.title, **options)
    return f"{IMPORTS}{''.join(imports)}\noffer = {offer[:-1]},)\n"


def api_path(entity: EntityPlan) -> str:
    recipe = entity.recipe
    return f"{recipe.service or recipe.module}/{names.path_segment(drafts.stem_of(recipe, recipe.table))}"


def _of_page(entity: EntityPlan) -> dict[str, Any]:
    recipe = entity.recipe
    return {
        "path": api_path(entity),
        "keys": entity.keys,
        "page": f"/module/{recipe.module}/{entity.folder.name}",
        "menu": MENU,
        "page_overrides": str(places.overrides_file(recipe, entity.folder.name).relative_to(WEB_ROOT).with_suffix("")),
        "parent": entity.parent,
        **_fields(entity),
        "search": [field.name for field in entity.fields if field.choice.in_search] or None,
        "ordering": [*_sorted_by(entity), "id"] if entity.parent else None,
        "lines": [_lines(detail) for detail in entity.details] or None,
        "imports": call("Import", matched_by=_match(entity)),
        "is_extensible": True,
    }


def _of_lines(entity: EntityPlan) -> dict[str, Any]:
    return {"also_viewed_with": [f"{entity.keys}_view"], **_fields(entity), "ordering": ["id"], "is_extensible": True}


def _fields(entity: EntityPlan) -> dict[str, Any]:
    form = [field.name for field in entity.fields if field.choice.in_form]
    listed = [field.name for field in entity.fields if field.choice.in_list] or form[:1]
    exported = [field.name for field in entity.fields if field.choice.in_export]
    is_usual = exported == list(dict.fromkeys([*listed, *form]))
    return {"columns": listed, "form": form, "exported": None if is_usual else exported}


def _sorted_by(entity: EntityPlan) -> list[str]:
    return [field.name for field in entity.fields if field.name in SORT_FIELDS and field.widget is Widget.INTEGER][:1]


def _lines(detail: EntityPlan) -> Code:
    place = {"link": detail.link, "wire": detail.lines_wire}
    most = 1 if detail.has_one_line else None
    return call("Lines", detail.lines_name, Code(detail.lines_name), **place, is_edited=True, most=most)


def _match(entity: EntityPlan) -> list[str] | None:
    """The first unique key that every row has, and that a sheet can carry."""
    sure = {f.name for f in entity.fields if f.choice.required and f.choice.in_export and f.widget is not Widget.FILES}
    keys = ([name for name in unique.fields if name != "tenant"] for unique in entity.uniques)
    return next((key for key in keys if set(key) <= sure), None)
