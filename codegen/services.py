"""Saving and copying a code module, and trying values that are not yet saved."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from codegen import credentials
from codegen.models import CodeModule, DataSource
from codegen.recipes import recipe_of
from codegen.sources import reading
from codegen.tables import places
from codegen.tables.recipe import Shape
from core.crud import cleaning, writes
from core.crud.lens import Lens
from core.kernel.errors import Invalid, Problems
from core.kernel.text import tr
from core.meta import kinds, registry
from core.meta.base import Entity
from core.meta.resource import Change

E = TypeVar("E", bound=Entity)
ID = kinds.Id("数据", required=False)


def check_code(change: Change[CodeModule]) -> None:
    """Without a connection, so whether the tables and columns exist is told by the preview."""
    code, fields = change.row, registry.of(CodeModule).fields
    recipe = recipe_of(code)
    if code.shape == Shape.MASTER and not recipe.details:
        raise Invalid(tr("主子表至少要有一张子表"), field="detailList")
    if any(detail.table.lower() == code.table.lower() for detail in recipe.details):
        raise Invalid(tr("子表不能是主表自己"), field="detailList")
    try:
        places.check(recipe)
    except Invalid as refusal:
        raise Invalid.of({fields[name].wire: message for name, message in refusal.errors.items()}) from None


def copy_code(lens: Lens[CodeModule], code: CodeModule) -> CodeModule:
    twin = CodeModule(**{name: getattr(code, name) for name in lens.resource.form})
    kind: Any = lens.resource.fields["title"].kind
    ending = tr("（副本）")
    twin.title = code.title[: kind.max_length - len(ending)] + ending
    twin.stamp()
    return writes.commit(lens, Change(twin, None, {}))


def try_connection(lens: Lens[DataSource], data: Mapping[str, Any]) -> tuple[str, int]:
    """The stored source that `id` names, with whatever else is sent laid over it as a save would."""
    change = unsaved(lens, data, ["driver", "url", "username", "sealed_password"])
    if change.values:
        credentials.settle(change)
    return reading.survey(credentials.address_of(change.row))


def unsaved(lens: Lens[E], data: Mapping[str, Any], names: Sequence[str]) -> Change[E]:
    """A row as `submit` would fill those fields. Unlike `writes.prepare`, it takes no lock."""
    problems = Problems()
    pk = problems.clean("id", ID, data)
    problems.refuse()
    before = None if pk is None else lens.resource.get(pk)
    row = copy.copy(before) or lens.resource.model()
    values = cleaning.clean(lens, data, row, problems, only=names)
    problems.refuse()
    for field in lens.pick(list(values)):
        if not isinstance(field.kind, kinds.Password):
            lens.assign(row, field, values[field.name])
    return Change(row, before, values)
