"""How a resource takes and gives a spreadsheet."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from core.meta.resource import Resource

Hook = Callable[[Any], None]
H = TypeVar("H", bound=Hook)
# Each hook's stand-in for many rows, if it has one.
BULK_SAFE: dict[Hook, Callable[[Sequence[Any]], None] | None] = {}


def bulk_safe(hook: H, *, at_once: Callable[[Sequence[Any]], None] | None = None) -> H:
    """Says that on a new row this save hook does not look for the other rows of its sheet, so they may go in together.

    It is still called for each, unless `at_once` does its work for all of them.
    """
    BULK_SAFE[hook] = at_once
    return hook


@dataclass(frozen=True, kw_only=True)
class Import:
    # The fields by which a sheet's row is known to be a stored one. With none, every row is new.
    matched_by: Sequence[str] = ()
    # The operation's name under the resource's path.
    call: str = "import"
    # What a call without `isCovered` does with a row that is already stored: changes it, or refuses the sheet.
    overwrites: bool = True
    # A permission key of its own. Each row still needs the add or the edit key.
    key: str | None = None
    # For rows whose hooks look for one another: the field in whose order they are saved, whatever the sheet's.
    saved_in_order_of: str | None = None
    # Required fields of the form that no sheet can hold. An import does without them, and a hook sees to them.
    left_out: Sequence[str] = ()
    # Whether a new row must have lines. Otherwise a remark under the table could pass for an empty document.
    needs_lines: bool = False
    # What else people call a column, the lines' too, by its built-in label.
    headings: Mapping[str, Sequence[str]] = field(default_factory=dict, hash=False)

    def keys_for(self, resource: Resource[Any]) -> Sequence[str]:
        """Any one of these opens the operation."""
        return [self.key] if self.key else [resource.key("add"), resource.key("edit")]


@dataclass(frozen=True, kw_only=True)
class Export:
    # A further name for the operation, beside `export`.
    call: str = "export"
    # A permission key of its own, in place of the view keys.
    key: str | None = None
    # The names of lines that it holds though they are not edited. Edited ones always are.
    lines: Sequence[str] = ()

    @property
    def calls(self) -> list[str]:
        return list(dict.fromkeys(["export", self.call]))

    def keys_for(self, resource: Resource[Any]) -> Sequence[str]:
        """Any one of these opens the operation."""
        return [self.key] if self.key else resource.view_keys
