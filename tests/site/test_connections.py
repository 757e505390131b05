"""A request checks its connection to PostgreSQL without a round trip, where that is as sure."""

import pytest
from django.db import connection

from core.site.postgres_backend import base

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no connection to lose")


@pytest.fixture
def own(db, monkeypatch):
    monkeypatch.setattr(base, "TRUSTED_SECONDS", 3600)
    copy = connection.copy()
    copy.ensure_connection()
    yield copy
    copy.close()


def of_session(own, what):
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_stat_clear_snapshot()")
        cursor.execute(f"SELECT {what} FROM pg_stat_activity WHERE pid = %s", [own.connection.info.backend_pid])
        return cursor.fetchone()[0]


def test_a_session_that_the_server_ended_is_replaced_though_it_was_just_checked(own):
    assert own.is_usable()
    assert of_session(own, "pg_terminate_backend(pid, 30000)")
    own.close_if_unusable_or_obsolete()
    with own.cursor() as cursor:
        assert cursor.execute("SELECT 7").fetchone() == (7,)


@pytest.mark.parametrize("doubt", [{}, {"errors_occurred": True}, {"_trusted_until": 0}])
def test_it_asks_the_server_again_only_after_an_error_or_a_while(own, doubt):
    assert own.is_usable()
    own.connection.execute("SELECT 7")
    vars(own).update(doubt)
    assert own.is_usable()
    assert of_session(own, "query") == ("SELECT 1" if doubt else "SELECT 7")
