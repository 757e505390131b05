"""Races whose order is arranged, not left to luck."""

import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager

from django.db import connection

from tests.support.caller import Caller

# Only ever reached when a test is about to fail.
PATIENCE = 60


class Request:
    """Runs `call` on a thread and a connection of its own. With `pause_before`, it stops ahead of that SQL."""

    def __init__(self, call, *, pause_before=None, without_locks=False):
        self.paused, self.resume, self.outcome = threading.Event(), threading.Event(), Future()
        self.pause_before, self.without_locks, self.backend = pause_before, without_locks, None
        threading.Thread(target=self._run, args=[call], daemon=True).start()

    def result(self):
        self.resume.set()
        return self.outcome.result(PATIENCE)

    def is_blocked(self):
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_blocking_pids(%s)", [self.backend or 0])
            return bool(cursor.fetchone()[0])

    def until_it_can_go_no_further(self):
        wait_until(lambda: self.paused.is_set() or self.outcome.done() or self.is_blocked())
        return self

    def _run(self, call):
        try:
            connection.ensure_connection()
            self.backend = connection.connection.info.backend_pid
            with connection.execute_wrapper(self._intercept):
                result = call()
        except BaseException as fault:
            connection.close()
            self.outcome.set_exception(fault)
        else:
            connection.close()
            self.outcome.set_result(result)

    def _intercept(self, execute, sql, *rest):
        if self.pause_before and self.pause_before in sql and not self.paused.is_set():
            self.paused.set()
            assert self.resume.wait(PATIENCE)
        if self.without_locks:
            sql = sql.replace(" FOR NO KEY UPDATE", "").replace("pg_advisory_xact_lock", "abs")
        return execute(sql, *rest)


def wait_until(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end, "the other thread never got there"
        time.sleep(0.005)


@contextmanager
def held_before(sql, call, **options):
    """`call` has read all that it will decide on, and has not yet run `sql`."""
    request = Request(call, pause_before=sql, **options).until_it_can_go_no_further()
    try:
        assert request.paused.is_set(), f"it never ran {sql}: {request.result()}"
        yield request
    finally:
        request.resume.set()


def race(first, second, *, before, without_locks=False):
    """The worst order: `second` starts, and goes as far as it can, while `first` is about to run the SQL `before`."""
    with held_before(before, first, without_locks=without_locks) as leader:
        follower = Request(second, without_locks=without_locks).until_it_can_go_no_further()
    return leader.result(), follower.result()


def statuses(answers):
    return [answer.status for answer in answers]


def posting(caller, path, body=None, **query):
    """The call, on a client of its own: Django's keeps state between requests."""
    twin = Caller()
    twin.headers = caller.headers
    return lambda: twin.try_post(path, body, **query)
