"""An import that is writing holds its fields and their dictionaries in place."""

from core.dictionaries.models import BusinessEntry
from core.meta import registry
from tests.concurrency import conftest as committed
from tests.concurrency.racing import posting, race, statuses
from tests.core.fields.adding import SUBMIT, add
from tests.core.sheets.files import HEADER, send, xlsx
from tests.support.world import HOME

postgres_only, world = committed.postgres_only, committed.world


def against_an_import(world, label, value, rival):
    world.admin.post("productType/submit", {"name": "五金"})
    content = xlsx([*HEADER, label], ["螺栓", "A1", "M8", "件", "五金", value])
    return statuses(race(lambda: send(world.admin, content), rival, before='INSERT INTO "catalog_product"'))


def test_a_change_of_type_waits_and_then_sees_the_values(world):
    changing = posting(world.admin, SUBMIT, {"id": add(world.admin, label="品牌")["id"], "type": "number"})
    assert against_an_import(world, "品牌", "甲", changing) == [200, 400]


def test_removing_a_dictionary_value_waits_and_then_sees_it_used(world):
    add(world.admin, "dictionary", label="分类")
    entries = BusinessEntry._base_manager.filter(tenant=HOME, code="supplier_classification")
    entry = entries.exclude(key__in=["-1", "1"]).first()
    removing = posting(world.admin, f"{registry.for_model(BusinessEntry).path}/remove", ids=entry.pk)
    assert against_an_import(world, "分类", entry.label, removing) == [200, 409]
