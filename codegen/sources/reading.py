"""What the rest of the program asks of a source. Each call is one read-only connection, and fails with `Invalid`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from codegen.sources.addresses import Address
from codegen.tables.schema import Table

if TYPE_CHECKING:
    from codegen.sources.catalogue import Catalogue

T = TypeVar("T")


def list_tables(address: Address) -> list[tuple[str, str]]:
    """Each table's name and comment, by name. Views are left out."""
    return _visit(address, lambda catalogue: sorted(catalogue.comments.items()))


def read_tables(address: Address, names: Sequence[str]) -> list[Table]:
    """In the order asked for. A name may be typed in any case, and comes back as the source spells it."""
    return _visit(address, lambda catalogue: [catalogue.table(name) for name in names])


def survey(address: Address) -> tuple[str, int]:
    """The server's product and version, and how many tables the user can see."""
    return _visit(address, lambda catalogue: (catalogue.product, len(catalogue.comments)))


def _visit(address: Address, read: Callable[[Catalogue], T]) -> T:
    # Here, so that a server which never reads a source never loads SQLAlchemy.
    from codegen.sources.visit import visit

    return visit(address, read)
