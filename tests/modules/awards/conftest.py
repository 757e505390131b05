import pytest

from tests.support.inquiry import Inquiry


@pytest.fixture
def inquiry(world, travel):
    """Opened. A is lowest on the first line before tax and B with tax; C left the second line blank."""
    inquiry = Inquiry(world, travel, ["10", "2.5"])
    inquiry.quote(world.a, "100.00", "4.05")
    inquiry.quote(world.b, "101.94", "5.00", rate="0.03")
    inquiry.quote(world.c, "120.00")
    return inquiry.close()
