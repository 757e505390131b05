"""The ledger's side of an inquiry's order lines.

A returned quantity leaves its award for the requisition's pool. The award then holds that much of itself, as set
aside, and can have it back for as long as the pool still has it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal

from modules.awards.models import Award
from modules.orders.models import OrderLine
from modules.projects import pool
from modules.requisitions import ledger, usage
from modules.requisitions.models import RequisitionLine, Route


def regainable(awards: Sequence[Award]) -> dict[int, Decimal]:
    """By award: how much of what was returned could be ordered from it again."""
    aside = ledger.holdings(Award, awards)
    ids = {award.line.source_id for award in awards if aside[award.pk]}
    in_pool = ledger.available(list(RequisitionLine.objects.filter(usage.open_on(Route.INQUIRY), pk__in=ids)))
    found = {}
    for award in awards:
        source = award.line.source_id or 0
        found[award.pk] = min(aside[award.pk], in_pool.get(source, ledger.NOTHING))
        in_pool[source] = in_pool.get(source, ledger.NOTHING) - found[award.pk]
    return found


def take(lines: Sequence[OrderLine]) -> None:
    """Saved lines hold of their awards, which first regain what they are short of."""
    awards = {line.award.pk: line.award for line in lines if line.award}
    wanted: dict[int, Decimal] = defaultdict(Decimal)
    for line in lines:
        wanted[line.award_id or 0] += line.quantity
    left = ledger.available(list(awards.values()))
    _set_aside({award: left[pk] - wanted[pk] for pk, award in awards.items() if wanted[pk] > left[pk]})
    ledger.hold(Award, [ledger.Holding(line.award_id or 0, line, line.quantity) for line in lines])


def give_back(line: OrderLine, quantity: Decimal) -> None:
    """`line.returned` already counts `quantity`."""
    if line.award is None:
        ledger.hold(RequisitionLine, [ledger.Holding(line.source_id or 0, line, line.standing)])
        return
    ledger.hold(Award, [ledger.Holding(line.award.pk, line, line.standing)])
    if line.source_id:
        _set_aside({line.award: quantity})


def undo(lines: Sequence[OrderLine]) -> None:
    """As if they had not been ordered."""
    ledger.hold(Award, [ledger.Holding(line.award_id, line, ledger.NOTHING) for line in lines if line.award_id])
    direct = [line for line in lines if not line.award_id]
    ledger.hold(RequisitionLine, [ledger.Holding(line.source_id or 0, line, ledger.NOTHING) for line in direct])


def _set_aside(changes: Mapping[Award, Decimal]) -> None:
    aside = ledger.holdings(Award, list(changes))
    ledger.hold(Award, [ledger.Holding(award.pk, award, aside[award.pk] + more) for award, more in changes.items()])
    for award, more in changes.items():
        pool.give_back(award.line, more)
