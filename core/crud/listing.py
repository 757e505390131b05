"""One page of a resource's list."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Q

from core.crud import filters
from core.crud.lens import Lens, Record
from core.http.paging import Page, Paging, page_of, total_if_last
from core.kernel.errors import Invalid
from core.kernel.statements import known, together
from core.kernel.text import tr


def page(lens: Lens[Any], parameters: Mapping[str, Any], paging: Paging, only: Q) -> Page[Record]:
    """Ids are found, sorted and counted bare. Only the page's own rows are read whole, and joined to their labels."""
    selection, wanted = filters.selection(lens, parameters, only), _wanted(lens, parameters.get("fields") or "")
    ids = selection.ids(paging.window)
    told = total_if_last(len(ids), paging)
    rows, total = together(lens.loading(ids), selection.counting(paging.count_limit) if told is None else known(told))
    return page_of(lens.dump(rows, only=wanted), total, paging)


def _wanted(lens: Lens[Any], named: str) -> set[str] | None:
    """A hidden member is refused just as one that does not exist."""
    wanted = set(filter(None, map(str.strip, named.replace("，", ",").split(","))))
    if wanted and (unknown := wanted - lens.members()):
        raise Invalid(tr("没有 {name} 这个字段，或你无权查看", name=min(unknown)[:50]), field="fields")
    return wanted or None
