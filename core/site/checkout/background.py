"""Work that runs ahead of its turn in a process of its own, with its output held back until then."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")


class Background(Generic[T]):
    def __init__(self, work: Callable[[], T], log: Path) -> None:
        log.touch()
        self._log = log
        self._results, sender = multiprocessing.Pipe(duplex=False)
        self._process = multiprocessing.Process(target=_run, args=(work, log, sender), daemon=True)
        self._process.start()
        sender.close()

    def follow(self) -> T | None:
        """Shows the output so far, and the rest as it comes. Returns None if the work crashed."""
        sys.stdout.flush()
        with self._log.open("rb") as output:
            is_over = False
            while not is_over:
                self._process.join(0.2)
                is_over = not self._process.is_alive()
                sys.stdout.buffer.write(output.read())
                sys.stdout.buffer.flush()
        return None if self._process.exitcode else self._results.recv()


def _run(work: Callable[[], object], log: Path, results: Connection) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with log.open("ab") as output:
        for descriptor in (1, 2):
            os.dup2(output.fileno(), descriptor)
    results.send(work())
