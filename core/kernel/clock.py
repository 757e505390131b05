"""One clock for a request: every rule in it sees the same instant."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.utils import timezone

ZONE = ZoneInfo("Asia/Shanghai")
_fixed: ContextVar[datetime | None] = ContextVar("clock", default=None)


def now() -> datetime:
    return _fixed.get() or timezone.now()


@contextmanager
def fixed(instant: datetime | None = None) -> Iterator[datetime]:
    instant = instant or timezone.now()
    token = _fixed.set(instant)
    try:
        yield instant
    finally:
        _fixed.reset(token)


def local(instant: datetime) -> datetime:
    """Shanghai wall time, to the second."""
    return instant.astimezone(ZONE).replace(tzinfo=None, microsecond=0)


def show(instant: datetime) -> str:
    return instant.astimezone(ZONE).isoformat(" ")[:19]


def this_second() -> datetime:
    """A default for a time that people edit: forms and sheets would round a finer one, and so change it."""
    return now().replace(microsecond=0)


def today() -> date:
    return local(now()).date()
