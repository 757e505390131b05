"""huey's consumer, as threads of the serving process. They end with it: every timer is safe to run again."""

import threading

from huey.consumer import Consumer


class ThreadedConsumer(Consumer):
    def _set_signal_handlers(self) -> None:
        """The signals are granian's."""


def start() -> None:
    from core.lifecycle.tasks import huey, run_all_timers

    run_all_timers()
    # An idle queue is polled ever more slowly, up to `max_delay`, and a deadline should not wait long.
    consumer = ThreadedConsumer(huey, workers=2, max_delay=1)
    threading.Thread(target=consumer.run, name="huey", daemon=True).start()
