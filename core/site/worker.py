"""huey's consumer, as threads of a server or of `worker`. They end with the process: timers and jobs are run again."""

import logging
import os
import signal
import threading
import time
from datetime import datetime
from importlib import import_module

from django.db import connections
from huey.consumer import Consumer, Scheduler

from core.outside import outages

log = logging.getLogger(__name__)

TIMER_THREADS = 1
# One for each outbox, since a slow service keeps its courier waiting.
COURIER_THREADS = 2
QUIET_SECONDS = 60


class OutagesSeldom(logging.Filter):
    """Each of huey's threads would log a lost database several times a second, and flood the error log."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if not (record.exc_info and outages.behind(record.exc_info[1])):
            return True
        if is_due := time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + QUIET_SECONDS
        return is_due


class SharedScheduler(Scheduler):
    def enqueue_periodic_tasks(self, now: datetime | None) -> None:
        """Every worker has a scheduler, and the first to reach a minute takes it."""
        minute = int(time.time() // 60)
        try:
            is_ours = self.huey.put_if_empty(f"minute:{minute}", True)
            self.huey.delete(f"minute:{minute - 2}")
        except Exception:
            log.exception("this minute's tasks were not queued")
        else:
            if is_ours:
                super().enqueue_periodic_tasks(now)


class ThreadedConsumer(Consumer):
    scheduler_class = SharedScheduler

    def _set_signal_handlers(self) -> None:
        """The signals are the main thread's."""


def start() -> None:
    from core.jobs.tasks import JOBS_AT_ONCE, look_after_jobs
    from core.lifecycle.tasks import huey, run_all_timers

    try:
        run_all_timers()
        look_after_jobs()
    except Exception:
        # On a full disk, a server can still be read from.
        log.exception("what fell due meanwhile is left to the next minute")
    for part in ("Worker", "Scheduler"):
        logging.getLogger(f"huey.consumer.{part}").addFilter(OutagesSeldom())
    # An idle queue is polled ever more slowly, up to `max_delay`, and a deadline should not wait long.
    consumer = ThreadedConsumer(huey, workers=TIMER_THREADS + COURIER_THREADS + JOBS_AT_ONCE, max_delay=1)
    threading.Thread(target=consumer.run, name="huey", daemon=True).start()


def start_in_server() -> None:
    from core.jobs.running import keep_heavy_work_apart

    # On Windows, a thread that waits on a pipe can keep libraries from loading.
    if os.name == "posix":
        keep_heavy_work_apart()
    start()


def run_alone(notes: list[str]) -> None:
    """Returns after Ctrl-C or SIGTERM."""
    from core.logs import journal

    # Some timers and effects are registered by modules that only the API imports.
    import_module("core.site.api")
    stopped = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stopped.set())
    connections.close_all()
    journal.start_writer()
    start()
    print("", "Xunbi's worker is ready", *notes, sep="\n", flush=True)
    # On Windows a signal does not end a wait.
    while not stopped.wait(1):
        pass
