"""The one transaction of an import."""

import logging
from collections.abc import Callable
from functools import partial

from django.db import IntegrityError, transaction

from core.kernel import clock
from core.kernel.errors import Conflict
from core.kernel.text import tr
from core.sheets.importing import in_bulk, one_by_one, rechecks, with_hooks
from core.sheets.importing.planning import Plan, Report

log = logging.getLogger(__name__)


def save(plan: Plan, report: Report, then: Callable[[], None]) -> None:
    """All or nothing. `then` runs last, inside the transaction. Faults that only writing shows are noted."""
    _write(plan, partial(report, tr("正在写入")), then)


def rehearse(plan: Plan, report: Report) -> None:
    """Hooks and data scopes can only judge a row that has been written, so for them it is, and is then undone."""
    if not in_bulk.is_possible(plan) or any(rechecks.is_scoped(part.lens.resource.model) for part in plan.fields):
        _write(plan, partial(report, tr("正在检查业务规则")), lambda: transaction.set_rollback(True))


def _writer(plan: Plan) -> Callable[[Callable[[int], None]], None]:
    if in_bulk.is_possible(plan):
        return in_bulk.BulkWrite(plan)
    return partial(with_hooks.write if with_hooks.is_possible(plan) else one_by_one.write, plan)


def _write(plan: Plan, report: Callable[[int, int], None], then: Callable[[], None]) -> None:
    done, total = 0, sum(map(len, plan.written.values()))

    def advance(count: int) -> None:
        nonlocal done
        done += count
        report(done, total)

    advance(0)
    write = _writer(plan)
    try:
        with clock.fixed(plan.instant), transaction.atomic():
            if total:
                write(advance)
            if plan.table.faults:
                transaction.set_rollback(True)
            else:
                then()
    except IntegrityError as fault:
        log.warning("an import met a constraint: %s", str(fault).partition("\n")[0])
        raise Conflict(tr("有数据刚被他人修改，或不符合数据的约束。没有导入任何数据，请重试")) from None
