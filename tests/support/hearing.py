"""Timed notices, and what people have been told."""

from core.kernel import clock
from core.lifecycle import timers
from tests.support.world import HOME


def run_worker():
    with clock.fixed():
        timers.catch_up(HOME, as_worker=True)


def heard(caller):
    """The notices' titles less their subjects, oldest first."""
    return [each["title"].partition("：")[0] for each in reversed(caller.records("blade-desk/notice"))]


def told(caller, title):
    """The texts of their notices whose titles begin so, newest first."""
    return [each["content"] for each in caller.records("blade-desk/notice") if each["title"].startswith(title)]
