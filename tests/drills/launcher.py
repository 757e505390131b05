"""`xunbi`, with two things that a drill can do to it from outside. The product itself is unchanged."""

import os
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import time_machine
from django.db.backends.signals import connection_created

from core.jobs import apart
from core.site.cli import main

# The first thread, of any process, to reach the SQL in this file renames it, and waits until it is deleted.
TRAP = Path(os.environ["DRILL_TRAP"])


def watch(execute, sql, *rest):
    with suppress(FileNotFoundError):
        if TRAP.read_text() in sql:
            sprung = TRAP.rename(TRAP.with_suffix(f".{os.getpgrp()}"))
            while sprung.exists():
                time.sleep(0.02)
    return execute(sql, *rest)


def on_connecting(connection, **signal):
    if watch not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, watch)


def shift_clock(seconds):
    time_machine.travel(datetime.now(UTC) + timedelta(seconds=float(seconds)), tick=True).start()


if __name__ == "__main__":
    connection_created.connect(on_connecting)
    if shift := os.environ.get("DRILL_CLOCK"):
        shift_clock(shift)
    # In the serving process, and so after the start has checked the clock.
    if drift := os.environ.get("DRILL_DRIFT"):
        os.register_at_fork(after_in_child=lambda: shift_clock(drift))
    # So that the process of a heavy job is watched too.
    apart.MODULE = __spec__.name
    if sys.argv[1].isdecimal():
        apart.main(*map(int, sys.argv[1:]))
    else:
        main()
