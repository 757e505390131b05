import pytest
from django.db import connection

from tests.support.world import World


@pytest.fixture(scope="session")
def postgres_only():
    """Of the widest scope, so that it skips before any database is made."""
    if connection.vendor != "postgresql":
        pytest.skip("SQLite runs one write at a time, so races are tested on PostgreSQL")


@pytest.fixture
def world(postgres_only, transactional_db, travel):
    """Committed, since each thread has a connection of its own."""
    return World()
