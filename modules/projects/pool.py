"""What a project holds of requisition lines, and when that goes back to the pool."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from core.kernel import actor
from modules.projects.models import Project, ProjectLine
from modules.requisitions import ledger
from modules.requisitions.models import RequisitionLine


def take(lines: Sequence[ProjectLine]) -> None:
    """Raises ledger.Overdrawn, with an index into those of `lines` that have a source."""
    _hold(lines, {line.pk: line.quantity for line in lines})


def give_back_all(project: Project) -> None:
    _hold(_sourced(project), {})


def give_back_lines(lines: Sequence[ProjectLine]) -> None:
    _hold(lines, {})


def give_back_unawarded(project: Project) -> None:
    lines = [line for line in _sourced(project) if not line.is_failed]
    ledger.lock(RequisitionLine)
    held, unawarded = ledger.holdings(RequisitionLine, lines), ledger.available(lines)
    _hold(lines, {line.pk: held[line.pk] - unawarded[line.pk] for line in lines})


def give_back(line: ProjectLine, quantity: Decimal) -> None:
    """A quantity below zero is taken again."""
    _hold([line], {line.pk: ledger.holdings(RequisitionLine, [line])[line.pk] - quantity})


def _sourced(project: Project) -> list[ProjectLine]:
    with actor.tenant_wide("every line gives back"):
        return list(ProjectLine.objects.filter(project=project, source__isnull=False))


def _hold(lines: Sequence[ProjectLine], quantities: Mapping[int, Decimal]) -> None:
    ledger.hold(
        RequisitionLine,
        [
            ledger.Holding(line.source_id, line, quantities.get(line.pk, ledger.NOTHING))
            for line in lines
            if line.source_id
        ],
    )
