import pytest

from tests.core.crud import specimens


@pytest.fixture
def crates(world):
    with specimens.crates() as resource:
        yield resource
