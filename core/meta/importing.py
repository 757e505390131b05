"""How a resource takes a spreadsheet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from core.meta.resource import Resource


@dataclass(frozen=True, kw_only=True)
class Import:
    # The fields by which a sheet's row is known to be a stored one. With none, every row is new.
    matched_by: Sequence[str] = ()
    # The operation's name under the resource's path.
    call: str = "import"

    def keys_for(self, resource: Resource[Any]) -> Sequence[str]:
        """Any one of these opens the operation."""
        return [resource.key("add"), resource.key("edit")]
