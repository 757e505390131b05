"""Steps that fall due with time. The worker runs them, and so does every request, in case the worker has not."""

import logging
from collections.abc import Callable, Sequence
from itertools import compress
from typing import Any

from core.kernel import actor
from core.kernel.statements import Read, joined, known
from core.kernel.text import in_chinese

log = logging.getLogger(__name__)

Timer = Callable[[], None]
# Given a tenant's id, the rows that a step has work on.
Probe = Callable[[str], Read[list[Any]]]
_timers: dict[Timer, Probe] = {}
_worker_timers: list[Timer] = []


def timer(function: Timer) -> Timer:
    """Registers an idempotent step. It owns its transactions, and costs one indexed read when nothing is due."""
    return timer_if(lambda _: known([True]))(function)


def timer_if(probe: Probe) -> Callable[[Timer], Timer]:
    """The same, run only if `probe` finds a row. A request reads that with its caller's roles, and fails with it."""

    def register(function: Timer) -> Timer:
        _timers[function] = probe
        return function

    return register


def worker_timer(function: Timer) -> Timer:
    """A step that no rule depends on, such as a reminder. Requests do not pay for it."""
    _worker_timers.append(function)
    return function


def due_in(tenant_id: str) -> Read[list[Timer]]:
    return joined(*(probe(tenant_id) for probe in _timers.values())).then(lambda found: list(compress(_timers, found)))


def catch_up(tenant_id: str, *, as_worker: bool = False) -> None:
    run(tenant_id, [*due_in(tenant_id).run(), *(_worker_timers if as_worker else ())])


def run(tenant_id: str, steps: Sequence[Timer]) -> None:
    for step in steps:
        try:
            with actor.as_system(tenant_id), in_chinese():
                step()
        except Exception:
            log.exception("%s failed, and will be tried again", step.__name__)
