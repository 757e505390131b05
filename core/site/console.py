"""What the commands tell the person at the terminal."""

import sys


class Stop(Exception):
    """Something that the operator must put right. The message says what and how, and is shown without a traceback."""


def progress(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)
