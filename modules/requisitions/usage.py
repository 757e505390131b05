"""Which requisition lines are spoken for."""

from collections.abc import Iterable

from modules.requisitions import ledger
from modules.requisitions.models import RequisitionLine


def lock() -> None:
    """Every write that judges a line takes this, after a project's lock and before any other."""
    ledger.lock(RequisitionLine)


def in_use(lines: Iterable[RequisitionLine]) -> set[int]:
    """The ids of those that a project or an order holds some of."""
    return {pk for pk, held in ledger.held(RequisitionLine, (line.pk for line in lines)).items() if held}
