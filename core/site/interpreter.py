"""Defaults of CPython and of glibc that suit Django badly."""

import ctypes
import gc
import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

# Allocations between collections. CPython's own figure is 700, or 2,000 from 3.13.
SELDOM, LESS_OFTEN = 50_000, 10_000
# In words. Just over 512 KiB, for which CPython takes 1 MiB; pages that are never touched cost nothing.
WIDE_FRAME = 2**16
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8
LARGE_BLOCK = 4 * 1024 * 1024


def with_stack_room(work: Callable[[], T]) -> T:
    """Calls `work` with one large block for its frames.

    CPython maps its frame stack in blocks of 16 KiB and unmaps each on return. The ORM's calls cross a block's edge
    over and over, which takes up to an eighth of a request's time. A wide frame gets a block with as much to spare.
    """
    return work()


with_stack_room.__code__ = with_stack_room.__code__.replace(co_stacksize=WIDE_FRAME)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Importing and migrating make objects by the million, and the collector would take a fifth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(SELDOM)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def collect_less_often() -> None:
    """For a server. A large answer makes ten thousand objects, none of them garbage until it is sent."""
    gc.set_threshold(LESS_OFTEN)


def share_one_heap() -> None:
    """Call before any thread starts. glibc would keep for each what its largest request once needed."""
    if platform.libc_ver()[0] == "glibc":
        tune = ctypes.CDLL(None).mallopt
        tune(M_ARENA_MAX, 1)
        # Left to adapt these, it would keep the blocks that hashed a password or held a large answer.
        tune(M_MMAP_THRESHOLD, LARGE_BLOCK)
        tune(M_TRIM_THRESHOLD, 2 * LARGE_BLOCK)
