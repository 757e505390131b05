"""Parses a stranger's file in a process of its own, with a limit on its time and memory."""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from core.signatures.facts import Fault

SECONDS = 30
MEMORY = 768 * 1024 * 1024
TOO_COSTLY = "文件过于复杂，无法在限定的时间和内存内读取"
# Those that wait hold the server's threads too, and other requests need theirs.
_turns, _admitted = threading.BoundedSemaphore(2), threading.BoundedSemaphore(4)


def call(function: str, *arguments: object) -> Any:
    """`function` is named within this package, as `reading.signatures_in`, so that the caller need not import it."""
    command = [sys.executable, "-m", __name__]
    if not _admitted.acquire(blocking=False):
        raise Fault("正在读取的文件较多，请稍后重试")
    try:
        with _turns:
            done = subprocess.run(
                command,
                input=pickle.dumps((function, arguments)),
                capture_output=True,
                timeout=SECONDS,
                cwd=Path(__file__).parents[2],
            )
    except subprocess.TimeoutExpired:
        raise Fault(TOO_COSTLY) from None
    finally:
        _admitted.release()
    if done.returncode < 0:
        raise Fault(TOO_COSTLY)
    if done.returncode:
        raise RuntimeError(f"{function} failed: {done.stderr.decode(errors='replace')[-2000:]}")
    result, refusal = pickle.loads(done.stdout)
    if refusal:
        raise Fault(refusal[0], **refusal[1])
    return result


def _serve() -> None:
    function, arguments = pickle.load(sys.stdin.buffer)
    module, _, name = function.partition(".")
    run = getattr(import_module(f"core.signatures.{module}"), name)
    # Windows has no such limits, and macOS may refuse the second.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))  # in case the server has gone
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    answer: tuple[Any, Any]
    try:
        answer = run(*arguments), None
    except Fault as fault:
        answer = None, (fault.message, fault.values)
    except MemoryError:
        answer = None, (TOO_COSTLY, {})
    pickle.dump(answer, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
