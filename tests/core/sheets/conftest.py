from dataclasses import replace

import pytest

from core.identity.actors import actor_for
from core.kernel.actor import acting_as
from tests.core.sheets import entities


@pytest.fixture(scope="module")
def with_entities(shared_world):
    with entities.installed():
        yield


@pytest.fixture
def clerk(with_entities, world):
    """Acting, with every key of the sample entities."""
    who = actor_for(world.admin.user)
    with acting_as(replace(who, keys=who.keys | {"sample_view", "sample_add", "sample_edit"})):
        yield


@pytest.fixture(params=["in bulk", "one by one"])
def either_way(request, monkeypatch):
    """A hook, even one that does nothing, sends every row through `submit`."""
    if request.param == "one by one":
        for resource in (entities.assets, entities.regions, entities.tickets):
            monkeypatch.setattr(resource, "after_save", [lambda change: None])
