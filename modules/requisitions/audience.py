"""A notice names a row, so it goes only to those whose data scope has that row."""

from collections.abc import Iterable

from core.identity.actors import actor_for
from core.identity.models import User
from core.meta import scoping
from core.meta.base import Row


def in_scope_of(user: User, model: type[Row], ids: Iterable[int]) -> set[int]:
    rows = model._base_manager.filter(scoping.data_scope(model, actor_for(user)), pk__in=ids)
    return set(rows.values_list("pk", flat=True))
