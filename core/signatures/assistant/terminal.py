"""What the signer sees, and answers."""

import os
import queue
import threading
from collections.abc import Callable
from contextlib import suppress

YES = ("y", "yes", "ｙ", "是")


def say(*lines: str, **values: object) -> None:
    """Values come from elsewhere, and must not move the cursor or start a line of their own."""
    plain = {name: "".join(filter(str.isprintable, str(value))) for name, value in values.items()}
    print("\n".join(lines).format(**plain), flush=True)


class Keyboard:
    """Read by a thread, so that a question can be withdrawn when its page closes."""

    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def agrees(self, question: str, *, while_: Callable[[], bool]) -> bool:
        # What was typed before the question is no answer to it.
        while not self._lines.empty():
            self._lines.get()
        say(question)
        while while_() and (self._reader.is_alive() or not self._lines.empty()):
            with suppress(queue.Empty):
                return self._lines.get(timeout=0.1).strip().lower() in YES and while_()
        return False

    def _read(self) -> None:
        # Not through sys.stdin, whose lock would still be held when Python exits.
        with suppress(OSError):
            while typed := os.read(0, 1024):
                self._lines.put(typed.decode(errors="replace"))
