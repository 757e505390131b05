import pytest
from django.db import connection, transaction

from tests.support.database import contents


@pytest.fixture(scope="session")
def postgres_only():
    """Of the widest scope, so that it skips before any database is made."""
    if connection.vendor != "postgresql":
        pytest.skip("SQLite runs one write at a time, so races are tested on PostgreSQL")


@pytest.fixture
def transactional_db(django_db_setup, django_db_blocker):
    """In place of pytest-django's, which takes seconds to truncate every table and then gives content types new ids."""
    with django_db_blocker.unblock():
        empty = [table for table, rows in contents().items() if not rows]
        yield
        with connection.cursor() as cursor:
            cursor.execute("; ".join(f"DELETE FROM {connection.ops.quote_name(table)}" for table in empty))
        connection.close()


@pytest.fixture
def world(postgres_only, transactional_db, travel, new_world):
    """Committed, since each thread has a connection of its own."""
    with transaction.atomic():
        return new_world()
