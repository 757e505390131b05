"""Runs one attempt at a job in a process of its own, which ends with the process that started it.

A server would otherwise keep a large import's memory, share its interpreter with it, and be killed with it.
"""

import os
import signal
import subprocess
import sys
import threading
from importlib import import_module
from pathlib import Path

import django

from core.site.interpreter import collecting_seldom, with_stack_room

MODULE = __name__


def run(job_id: int, attempt: int) -> int:
    """Returns the exit status."""
    paths = filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])
    command = [sys.executable, "-P", "-m", MODULE, str(job_id), str(attempt)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
    ) as child:
        return child.wait()


def _end_with_starter() -> None:
    """However that ends, its end of the pipe closes."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main(job_id: int, attempt: int) -> None:
    # Ctrl-C reaches the whole group, and is the starter's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_starter, daemon=True).start()
    with collecting_seldom():
        django.setup()
        # Some effects are registered by modules that only the API imports.
        import_module("core.site.api")
    from core.jobs import running

    with_stack_room(lambda: running.run_claimed(job_id, attempt))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
