from types import SimpleNamespace

import pytest
import time_machine

from tests.support.calendar import START
from tests.support.inquiry import Inquiry
from tests.support.reviews import AWARD, BY_AMOUNT, PUBLICATION, deploy, levels, staff
from tests.support.world import holder_of, role


@pytest.fixture(scope="module")
def panel(shared_world, django_db_blocker):
    """Reviewers who hold no key but those of their own tasks, and so see no project by their own right."""
    with django_db_blocker.unblock(), time_machine.travel(START, tick=False):
        bare = role("work_todo_handle", "work_done_detail")
        return SimpleNamespace(**{name: holder_of(bare) for name in ("first", "twin", "second", "third", "spare")})


@pytest.fixture
def publication_flow(world, panel):
    staff(world.admin, PUBLICATION, [panel.first, panel.twin])
    return deploy(world.admin, PUBLICATION, levels(1))


@pytest.fixture
def award_flow(world, panel):
    staff(world.admin, AWARD, [panel.first, panel.twin], [panel.second], [panel.third])
    return deploy(world.admin, AWARD, BY_AMOUNT)


@pytest.fixture
def submit(world, travel):
    """Sends a new project to be published."""
    return lambda **options: Inquiry(world, travel, joined=[], **options)


@pytest.fixture
def awarded(world, travel):
    """Submits the award of one piece to A, at this price with tax."""

    def award(price="60000", **options):
        inquiry = Inquiry(world, travel, ["1"], invited=[world.a], **options)
        inquiry.quote(world.a, price, typed="invoiceQuoted")
        inquiry.close().award((0, world.a, "1"))
        return inquiry

    return award
