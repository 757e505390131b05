"""A tenant's own labels and length limits."""

from core.kernel.actor import as_system
from core.meta.models import FieldOverride
from tests.support.world import HOME


def override(**values):
    with as_system(HOME):
        FieldOverride.objects.create(resource="productType", field="name", **values)


def try_name(caller, name):
    return caller.try_post("productType/submit", {"name": name})


def test_a_label_and_a_limit_reach_messages_form_history_and_export(world):
    override(label="品类{x}", max_length=3)
    assert try_name(world.admin, "四个字符").errors == {"name": "品类{x}不能超过3个字符"}
    assert try_name(world.admin, "").errors == {"name": "请输入品类{x}"}
    saved = try_name(world.admin, "三个字").data

    field = world.admin.get("productType/meta")["fields"][0]
    assert (field["label"], field["rules"][1]["max"]) == ("品类{x}", 3)
    assert world.admin.get("productType/history", id=saved["id"])[0]["changes"][0]["label"] == "品类{x}"
    assert world.admin.try_get("productType/export").sheet["A1"].value == "品类{x}"


def test_a_limit_can_be_raised_as_far_as_the_column(world):
    override(max_length=100_000)
    assert try_name(world.admin, "长" * 255).data["name"] == "长" * 255
    assert try_name(world.admin, "长" * 256).errors == {"name": "类别名称不能超过255个字符"}


def test_another_tenant_keeps_the_defaults(world):
    override(label="品类", max_length=3)
    assert try_name(world.foreign_admin, "长" * 50).status == 200
    assert try_name(world.foreign_admin, "长" * 51).errors == {"name": "类别名称不能超过50个字符"}
