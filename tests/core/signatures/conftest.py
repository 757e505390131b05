import pytest

from tests.core.signatures.parties import Parties


@pytest.fixture(scope="session")
def parties():
    return Parties()
