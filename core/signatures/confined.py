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
_turns = threading.BoundedSemaphore(2)


def call(function: str, *arguments: object) -> Any:
    """`function` is named within this package, as `reading.signatures_in`, so that the caller need not import it."""
    command = [sys.executable, "-m", __name__]
    try:
        with _turns:
            done = subprocess.run(
                command,
                input=pickle.dumps((function, arguments, MEMORY)),
                capture_output=True,
                timeout=SECONDS,
                cwd=Path(__file__).parents[2],
            )
    except subprocess.TimeoutExpired:
        raise Fault(TOO_COSTLY) from None
    if done.returncode < 0:
        raise Fault(TOO_COSTLY)
    if done.returncode:
        raise RuntimeError(f"{function} failed: {done.stderr.decode(errors='replace')[-2000:]}")
    result, refusal = pickle.loads(done.stdout)
    if refusal:
        raise Fault(refusal[0], **refusal[1])
    return result


def _serve() -> None:
    function, arguments, memory = pickle.load(sys.stdin.buffer)
    module, _, name = function.partition(".")
    run = getattr(import_module(f"core.signatures.{module}"), name)
    # Windows has no such limit, and macOS refuses it.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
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
