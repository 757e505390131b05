"""Nothing here is autouse: a test that asks for no fixture gets no database and a running clock."""

import pytest
import time_machine
from django.db import transaction

pytest.register_assert_rewrite("tests.support")

from tests.support import calendar  # noqa: E402
from tests.support.replay import Replayed  # noqa: E402
from tests.support.world import World  # noqa: E402

pytest_plugins = ["tests.support.selection", "tests.support.speed"]


@pytest.fixture(scope="session")
def new_world():
    return Replayed(World)


@pytest.fixture(scope="module")
def shared_world(django_db_setup, django_db_blocker, new_world):
    """One for each file, in a transaction that is rolled back. For module fixtures; tests ask for `world`."""
    with django_db_blocker.unblock(), transaction.atomic(), time_machine.travel(calendar.START, tick=False):
        yield new_world()
        transaction.set_rollback(True)


@pytest.fixture
def travel():
    """Stops the clock at START. `travel(instant)` moves it."""
    with time_machine.travel(calendar.START, tick=False) as traveller:
        yield traveller.move_to


@pytest.fixture
def world(shared_world, db, travel):
    return shared_world
