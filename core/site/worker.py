"""huey's consumer, as threads of the serving process. They end with it: timers are safe to rerun, jobs roll back."""

import threading

from huey.consumer import Consumer

TIMER_THREADS = 1
# One for each outbox, since a slow service keeps its courier waiting.
COURIER_THREADS = 2


class ThreadedConsumer(Consumer):
    def _set_signal_handlers(self) -> None:
        """The signals are granian's."""


def start() -> None:
    from core.jobs.tasks import JOBS_AT_ONCE, look_after_jobs
    from core.lifecycle.tasks import huey, run_all_timers

    run_all_timers()
    look_after_jobs()
    # An idle queue is polled ever more slowly, up to `max_delay`, and a deadline should not wait long.
    consumer = ThreadedConsumer(huey, workers=TIMER_THREADS + COURIER_THREADS + JOBS_AT_ONCE, max_delay=1)
    threading.Thread(target=consumer.run, name="huey", daemon=True).start()
