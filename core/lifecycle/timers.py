"""Steps that fall due with time. The worker runs them, and so does every request, in case the worker has not."""

import logging
from collections.abc import Callable

from core.kernel import actor
from core.kernel.text import in_chinese

log = logging.getLogger(__name__)

Timer = Callable[[], None]
_timers: list[Timer] = []
_worker_timers: list[Timer] = []


def timer(function: Timer) -> Timer:
    """Registers an idempotent step. It owns its transactions, and costs one indexed read when nothing is due."""
    _timers.append(function)
    return function


def worker_timer(function: Timer) -> Timer:
    """The same for a step that no rule depends on, such as a reminder. Requests do not pay for it."""
    _worker_timers.append(function)
    return function


def catch_up(tenant_id: str, *, as_worker: bool = False) -> None:
    with actor.as_system(tenant_id), in_chinese():
        for step in [*_timers, *_worker_timers] if as_worker else _timers:
            try:
                step()
            except Exception:
                log.exception("%s failed, and will be tried again", step.__name__)
