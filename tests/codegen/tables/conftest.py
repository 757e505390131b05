import pytest

from tests.codegen.tables.bench import Bench


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)
