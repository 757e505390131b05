"""Reading one row that is beyond one's keys or data scopes, as a reviewer must read the subject of their task.

A loan holds only in the reads that ask for it. There it takes the place of the actor's keys and narrows their reach to
that row, so no list, export or write ever sees it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from core.kernel import actor
from core.kernel.actor import Actor, Loan
from core.meta import scoping
from core.meta.base import Row
from core.meta.resource import Resource

# What the actor has on loan of the row with this id, or with None of any row.
Lender = Callable[[int | None], Loan | None]

lenders: dict[type[Row], Lender] = {}


def borrower(who: Actor, keys: Sequence[str], model: type[Row], pk: int | None) -> Actor:
    """`who`, for a read of that row which needs one of `keys`: as they are, unless only a loan opens it."""
    if model not in lenders or who.is_outside or who.loan or (pk is None and who.holds(*keys)):
        return who
    with actor.acting_as(who):
        loan = lenders[model](pk)
        if loan is None or loan.keys.isdisjoint(keys) or (who.holds(*keys) and model.objects.filter(pk=pk).exists()):
            return who
    return replace(who, keys=loan.keys, loan=loan)


def borrower_of_part(resource: Resource[Any], pk: int) -> Actor:
    """The same for the current actor and a row that may follow a lent one."""
    who = actor.current()
    for root in lenders:
        path = scoping.path_to(root, resource.model)
        root_pk = resource.model._base_manager.filter(pk=pk).values_list(path, flat=True).first() if path else None
        # A row may be lent itself, and also follow one that could be.
        if root_pk and (lent := borrower(who, resource.view_keys, root, root_pk)).loan:
            return lent
    return who
