"""`schema.json`: all that is needed to write an entity again, with no connection."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Literal

from pydantic import ValidationError

from codegen.tables import places
from codegen.tables.recipe import API_ROOT, Recipe, Widget
from codegen.tables.schema import Stored, Table
from core.kernel.errors import Invalid
from core.kernel.text import tr

FILE = "schema.json"


class Kept(Stored):
    """How a column is stored in our database."""

    name: str
    widget: Widget
    # Every row has a value: it has been required, or has had a default, for as long as there were rows.
    is_full: bool = False
    # A whole number's column never narrows.
    is_big: bool = False


class Naming(Stored):
    """Settled once, since stored rows, permission keys and other code depend on it."""

    folder: str
    entity: str
    fields: dict[str, Kept]


class Target(Stored):
    """An entity that a foreign key can point to."""

    model: str
    shows: str


class Snapshot(Stored):
    format: Literal[1]
    recipe: Recipe
    tables: tuple[Table, ...]
    # Both by the name of the source's table.
    names: dict[str, Naming]
    targets: dict[str, Target] = {}

    def folder_of(self, table: str) -> PurePosixPath:
        return places.module_folder(self.recipe) / self.names[table].folder

    @property
    def path(self) -> PurePosixPath:
        return self.folder_of(self.recipe.table) / FILE

    def text(self) -> str:
        return self.model_dump_json(indent=2, exclude_defaults=True) + "\n"


def earlier_of(recipe: Recipe, snapshots: Sequence[Snapshot]) -> Snapshot | None:
    wanted = (recipe.module, recipe.table.lower())
    return next((each for each in snapshots if (each.recipe.module, each.recipe.table.lower()) == wanted), None)


def stored_in(root: Path) -> list[Snapshot]:
    found = []
    for file in sorted((root / API_ROOT).glob(f"*/**/{FILE}")):
        path = file.relative_to(root).as_posix()
        try:
            snapshot = Snapshot.model_validate_json(file.read_bytes().removeprefix(b"\xef\xbb\xbf"))
        except ValidationError as fault:
            first = fault.errors()[0]
            cause = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
            raise Invalid(tr("{path} 不是有效的表结构快照：{cause}", path=path, cause=cause)) from None
        if snapshot.recipe.table not in snapshot.names or snapshot.path.as_posix() != path:
            raise Invalid(tr("{path} 的位置与其中记录的模块和目录不符", path=path))
        found.append(snapshot)
    return found
