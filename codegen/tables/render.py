"""The text of every file of an entity, and whose it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PurePosixPath

from codegen.seal import sealed
from codegen.tables import places, render_model, render_resource
from codegen.tables.entities import EntityPlan
from codegen.tables.python import tidy
from codegen.tables.snapshot import Snapshot

MODEL_FILE, RESOURCE_FILE = "generated_model.py", "generated_resource.py"

MODELS = """\
from {package}.generated_model import {name}Columns


class {name}({name}Columns):
    \"""Add fields and methods here. A field with a column's name replaces that column.\"""
"""
RESOURCES = """\
from {package}.generated_resource import offer

# Any option of `Resource` given here, such as `before_save` or `columns`, wins over the generated one.
resource = offer()
"""
OVERRIDES = """\
import type {{ PageOverrides }} from "@/crud/pages/place";
import type {{ {name} }} from "@/generated/types";

/** Changes to the generated pages: columns, buttons, and a section of the detail. */
export const overrides: PageOverrides<{name}> = {{}};
"""
TEST = """\
from {package}.resources import resource
from tests.contract.samples import form

PATH = resource.path


def test_an_admin_adds_one_finds_it_and_removes_it(world):
    sent = form(resource, world.root)
    saved = world.root.post(f"{{PATH}}/submit", sent)
    wires = [resource.fields[name].wire for name in resource.form]
    assert {{wire: saved[wire] for wire in wires}} == {{wire: sent[wire] for wire in wires}}
    assert saved["id"] in world.root.ids(PATH)
    assert world.root.get(f"{{PATH}}/history", id=saved["id"])[-1]["isCreation"]

    world.root.post(f"{{PATH}}/remove", ids=saved["id"])
    assert saved["id"] not in world.root.ids(PATH)


def test_nobody_else_reaches_it(world):
    saved = world.root.post(f"{{PATH}}/submit", form(resource, world.root))
    strangers = (world.buyer, world.a, world.foreign_admin)
    assert [each.try_get(f"{{PATH}}/detail", id=saved["id"]).status for each in strangers] == [403, 403, {foreign}]
"""


class Owner(Enum):
    # Sealed, and written again at every run.
    GENERATOR = auto()
    # Written whenever it is missing, since the module needs it.
    DEVELOPER = auto()
    # Written with a new entity only: deleting it is the developer's right too.
    DEVELOPER_ONCE = auto()
    # The snapshot is read before it is written, so an edit to it is input.
    BOTH = auto()


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    text: str
    owner: Owner


def files_of(snapshot: Snapshot, master: EntityPlan) -> Iterator[File]:
    recipe, module = snapshot.recipe, places.module_folder(snapshot.recipe)
    yield File(snapshot.path, snapshot.text(), Owner.BOTH)
    yield from _packages(module / "migrations", Owner.DEVELOPER)
    for entity in (master, *master.details):
        names = {"package": entity.package, "name": entity.name}
        yield File(entity.folder / "__init__.py", "", Owner.DEVELOPER)
        yield _generated(entity.folder / MODEL_FILE, render_model.model(entity), "models.py")
        yield _generated(entity.folder / RESOURCE_FILE, render_resource.resource(entity), "resources.py")
        yield File(entity.folder / "models.py", tidy(MODELS.format(**names)), Owner.DEVELOPER)
        yield File(entity.folder / "resources.py", tidy(RESOURCES.format(**names)), Owner.DEVELOPER)
    page = places.overrides_file(recipe, master.folder.name)
    yield File(page, OVERRIDES.format(name=master.name), Owner.DEVELOPER)
    tests = places.test_folder(recipe)
    yield from _packages(tests, Owner.DEVELOPER_ONCE)
    test = TEST.format(package=master.package, foreign=404 if recipe.base_mode else 403)
    yield File(tests / f"test_{master.folder.name}.py", tidy(test), Owner.DEVELOPER_ONCE)


def _generated(path: PurePosixPath, source: str, instead: str) -> File:
    return File(path, sealed("\n" + tidy(source), instead=instead), Owner.GENERATOR)


def _packages(folder: PurePosixPath, owner: Owner) -> Iterator[File]:
    """`folder`, and those above it that lie within the modules."""
    for each in (folder, *folder.parents):
        if each.as_posix() in ("modules", "tests/modules"):
            return
        yield File(each / "__init__.py", "", owner)
