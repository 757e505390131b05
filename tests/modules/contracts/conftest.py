import pytest
import time_machine

from tests.support.calendar import START
from tests.support.contracting import Deal
from tests.support.inquiry import Inquiry


@pytest.fixture(scope="module")
def won(shared_world):
    """A has won 4.05 × 2.5 and 8.01 × 3 with tax, at 13%. B has won the third line. C has lost."""
    world = shared_world
    with time_machine.travel(START, tick=False) as traveller:
        inquiry = Inquiry(world, traveller.move_to, ["2.5", "3", "1"])
        inquiry.quote(world.a, "4.05")
        inquiry.quote(world.a, None, "8.01", typed="invoiceQuoted")
        inquiry.quote(world.b, None, None, "4321.87")
        inquiry.quote(world.c, "9.00")
        inquiry.close().award((0, world.a, "2.5"), (1, world.a, "3"), (2, world.b, "1"))
        inquiry.accept(world.a, world.b)
    return inquiry


@pytest.fixture(scope="module")
def deal(won, shared_world):
    """A's contract, saved. Making its PDF is the costly part, so a file's tests share it."""
    return Deal(won, shared_world.a)


@pytest.fixture(scope="module")
def signed(deal):
    return deal.signed()
