"""Runs inside the checkout that test_checkout.py generates, where these modules exist."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from core.identity.models import Menu
from core.meta import registry
from fixtures.install import install
from tests.support.calendar import HOUR, START
from tests.support.caller import Answer
from tests.support.database import nothing_written
from tests.support.world import holder_of, role

CATEGORY, DEVICE, REPAIR, ORDER = "plant/category", "plant/device", "plant/repair", "demo/order"
PARTS = "repairPartList"


def device(caller, code="P-1", **more):
    return caller.post(f"{DEVICE}/submit", {"code": code, "name": "离心泵", "price": "1803.60", **more})


def repair(caller, *parts):
    return caller.post(f"{REPAIR}/submit", {"number": "WX-1", PARTS: list(parts)})


def upload(caller, path, content):
    form = {"file": SimpleUploadedFile("表.xlsx", content)}
    return Answer(caller.client.post(f"/api/{path}/import", form, headers=caller.headers))


def test_the_menu_and_its_keys_are_the_admins_at_once(world):
    def pages(caller):
        groups = [each for each in caller.get("blade-system/menu/routes") if each["code"] == "modules"]
        return {page["code"] for group in groups for page in group["children"]}

    plant = {f"sample_plant_{name}_view" for name in ("category", "device", "repair")}
    assert plant <= pages(world.admin)
    assert pages(world.root) - pages(world.admin) >= {"odd_order_view"}
    assert pages(world.manager) == set()
    assert holder_of(role("sample_plant_device_view")).get(f"{DEVICE}/list")["total"] == 0


def test_the_hand_written_rule_and_the_later_column_are_both_there(world):
    assert world.admin.try_post(f"{DEVICE}/submit", {"code": "P", "name": "泵", "price": "-1"}).errors == {
        "price": "原值不能为负"
    }
    saved = device(world.admin, kind=2, location="三号车间")
    assert (saved["price"], saved["kindName"], saved["inUse"], saved["location"]) == (
        "1803.60",
        "服务",
        True,
        "三号车间",
    )


def test_a_code_is_unique_within_a_tenant(world):
    device(world.admin), device(world.foreign_admin)
    assert (
        "已存在" in world.admin.try_post(f"{DEVICE}/submit", {"code": "P-1", "name": "阀", "price": 1}).errors["code"]
    )


def test_a_tree_nests_and_has_no_rings(world):
    top = world.admin.post(f"{CATEGORY}/submit", {"name": "泵"})
    late, early = (
        world.admin.post(f"{CATEGORY}/submit", {"name": name, "parentId": top["id"], "sort": sort})
        for name, sort in (("齿轮泵", 2), ("离心泵", 1))
    )
    [root] = world.admin.get(f"{CATEGORY}/tree")
    assert [child["id"] for child in root["children"]] == [early["id"], late["id"]]
    assert "下级" in world.admin.try_post(f"{CATEGORY}/submit", {"id": top["id"], "parentId": late["id"]}).refusal(400)
    world.admin.try_post(f"{CATEGORY}/remove", ids=top["id"]).refusal(409)


def test_lines_are_added_changed_and_dropped_with_their_master(world):
    pump = device(world.admin)
    saved = repair(
        world.admin, {"name": "轴承", "price": "4.05", "deviceId": pump["id"]}, {"name": "密封"}, {"name": "键"}
    )
    bearing, seal, _ = saved[PARTS]
    assert (bearing["quantity"], bearing["deviceName"]) == ("1", "离心泵")

    lines = [bearing, {"id": seal["id"], "quantity": "2.5"}, {"name": "键"}]
    updated = world.admin.post(f"{REPAIR}/submit", {"id": saved["id"], "version": 1, PARTS: lines})
    assert [(each["name"], each["quantity"], each["version"]) for each in updated[PARTS]] == [
        ("轴承", "1", 1),
        ("密封", "2.5", 2),
        ("键", "1", 1),
    ]
    world.admin.try_post(f"{REPAIR}/submit", {"id": saved["id"], "version": 1, PARTS: []}).refusal(409)
    assert world.admin.post(f"{REPAIR}/submit", {"id": saved["id"], "number": "WX-2"})[PARTS] == updated[PARTS]
    world.admin.try_post(f"{DEVICE}/remove", ids=pump["id"]).refusal(409)
    world.admin.post(f"{REPAIR}/remove", ids=saved["id"])
    world.admin.post(f"{DEVICE}/remove", ids=pump["id"])


def test_lines_may_trade_their_unique_values(world):
    saved = repair(world.admin, {"name": "甲"}, {"name": "乙"})
    first, second = (line["id"] for line in saved[PARTS])
    lines = [{"name": "甲"}, {"id": first, "name": "乙"}, {"id": second, "name": "丙"}]
    updated = world.admin.post(f"{REPAIR}/submit", {"id": saved["id"], PARTS: lines})
    assert [line["name"] for line in updated[PARTS]] == ["乙", "丙", "甲"]


def test_the_menu_follows_a_new_title_and_a_removal(world, monkeypatch):
    monkeypatch.setattr(registry.for_code("samplePlantDevice"), "title", "新名字")
    monkeypatch.delitem(registry._by_code, "samplePlantCategory")
    install()
    menus = dict(Menu._base_manager.values_list("code", "name"))
    assert menus["sample_plant_device_view"] == "新名字"
    assert [code for code in menus if code.startswith("sample_plant_category")] == []


def test_a_masters_history_tells_of_its_lines(world, travel):
    saved = repair(world.admin, {"name": "轴承"}, {"name": "密封"})
    travel(START + HOUR)
    world.admin.post(f"{REPAIR}/submit", {"id": saved["id"], PARTS: [{**saved[PARTS][0], "price": "9.90"}]})
    change, creation = world.admin.get(f"{REPAIR}/history", id=saved["id"])
    assert [(each["label"], each["before"], each["after"]) for each in change["changes"]] == [
        ("更换配件", "配件名称：密封；数量：1", None),
        ("更换配件“轴承”的单价", None, "9.90"),
    ]
    assert creation["isCreation"]
    assert [each["after"] for each in creation["changes"] if each["label"] == "更换配件"] == [
        "配件名称：轴承；数量：1",
        "配件名称：密封；数量：1",
    ]


@pytest.mark.parametrize(
    ("lines", "place", "words"),
    [
        ([{"name": "轴承"}, {"name": "密封", "price": "1.001"}], ".1.price", "第 2 行：单价最多保留2位小数"),
        ([{"name": "轴承"}, {"name": "轴承"}], ".1.name", "第 2 行：配件名称已存在"),
        ([{}], ".0.name", "请输入配件名称"),
        ([{"name": "轴承"}] * 501, "", "最多 500 行"),
        ([[]], "", "格式不正确"),
        ("轴承", "", "格式不正确"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_written(world, lines, place, words):
    with nothing_written():
        assert words in world.admin.try_post(f"{REPAIR}/submit", {"number": "WX-1", PARTS: lines}).errors[PARTS + place]


def test_another_masters_line_or_another_tenants_row_cannot_be_taken(world):
    [line], theirs = repair(world.admin, {"name": "轴承"})[PARTS], device(world.foreign_admin)
    with nothing_written():
        for stolen, wire in ((line, "id"), ({"name": "轴承", "deviceId": theirs["id"]}, "deviceId")):
            answer = world.admin.try_post(f"{REPAIR}/submit", {"number": "WX-2", PARTS: [stolen]})
            assert list(answer.errors) == [f"{PARTS}.0.{wire}"]
    assert world.admin.get(f"{REPAIR}/{PARTS}/options", field="deviceId") == []


def test_lines_that_a_role_cannot_see_are_neither_shown_nor_changed(world):
    saved = repair(world.admin, {"name": "轴承"})
    scope = {"resource": "samplePlantRepair", "type": 1, "visible_fields": "number"}
    clerk = holder_of(role("sample_plant_repair_view", "sample_plant_repair_edit", scopes=[scope]))
    assert PARTS not in clerk.post(f"{REPAIR}/submit", {"id": saved["id"], PARTS: []})
    assert "轴承" not in clerk.try_get(f"{REPAIR}/history", id=saved["id"]).content.decode()
    assert "轴承" not in str(list(clerk.try_get(f"{REPAIR}/export").sheet.values))
    assert world.admin.get(f"{REPAIR}/detail", id=saved["id"])[PARTS] == saved[PARTS]


def test_awkward_columns_travel_under_their_own_names(world):
    sent = {"订单号": "=1+1", "class": "{{ 7*7 }}", "size": 3, "copy": -5, "2ndPrice": "1.5", "versionValue": "v2"}
    saved = world.root.post(f"{ORDER}/submit", sent)
    world.root.post(f"{ORDER}/submit", {"订单号": "另一单"})
    assert saved | sent == saved
    assert (saved["state"], saved["grade"]) == ("it's", "甲")
    assert not {"createTime", "gradeName"} & set(saved)
    assert list(world.root.try_post(f"{ORDER}/submit", {"订单号": "三", "grade": "丙"}).errors) == ["grade"]
    assert world.root.ids(ORDER, **{"class": "7*7", "订单号_equal": "=1+1", "size_equal": 3}) == [saved["id"]]
    assert len(world.root.ids(ORDER, ascs="订单号")) == 2
    assert "{{ 7*7 }} '''" in world.root.get(f"{ORDER}/meta")["title"]
    form = world.root.try_get("openapi.json").body["components"]["schemas"]["OddOrderForm"]
    assert set(sent) <= set(form["properties"])


def test_each_shape_goes_out_to_excel_and_into_another_tenant(world):
    top = world.admin.post(f"{CATEGORY}/submit", {"name": "泵"})
    below = world.admin.post(f"{CATEGORY}/submit", {"name": "离心式", "parentId": top["id"]})
    pump = device(world.admin, categoryId=below["id"], kind=1, boughtOn="2030-02-28", remark="Φ57×3.5\n10㎡")
    repair(world.admin, {"name": "轴承", "price": "4.05", "deviceId": pump["id"]}, {"name": "密封"})

    def table(caller, path):
        return sorted(map(repr, caller.try_get(f"{path}/export").sheet.values))

    for path in (CATEGORY, DEVICE, REPAIR):
        assert upload(world.foreign_admin, path, world.admin.try_get(f"{path}/export").content).status == 200
        assert table(world.foreign_admin, path) == table(world.admin, path)
    [copy] = world.foreign_admin.ids(REPAIR)
    assert [each["name"] for each in world.foreign_admin.get(f"{REPAIR}/detail", id=copy)[PARTS]] == ["轴承", "密封"]


def test_the_awkward_table_imports_its_own_export(world):
    world.root.post(f"{ORDER}/submit", {"订单号": "004", "class": "甲", "size": 3, "copy": 4, "f": "08:30"})
    before = world.root.records(ORDER)
    assert upload(world.root, ORDER, world.root.try_get(f"{ORDER}/export").content).status == 200
    assert world.root.records(ORDER) == before
