import pytest

from tests.support.inquiry import Inquiry, draft

PATH = "blade-system/dict-biz"


def values(caller, code):
    return {each["dictKey"]: each["dictValue"] for each in caller.get(f"{PATH}/dictionary", code=code)}


def entry(world, code, key):
    [found] = world.admin.ids(PATH, code_equal=code, dictKey_equal=key)
    return found


def try_add(world, code, key, **more):
    body = {"parentId": entry(world, code, "-1"), "code": code, "dictKey": key, "dictValue": "新值", "sort": 9}
    return world.admin.try_post(f"{PATH}/submit", body | more)


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("procurement_type", "1 2 3"),
        ("project_type", "1 2 3"),
        ("invoice_type", "1 2 3"),
        ("invoice_rate", "0 0.01 0.03 0.06 0.09 0.13"),
        ("supplier_response_time", "12 24 48 72"),
        ("unheard_of", ""),
    ],
)
def test_what_ships_is_readable_by_suppliers_too(world, code, keys):
    assert list(values(world.a, code)) == keys.split()


def test_a_value_that_code_branches_on_can_only_be_relabelled(world):
    invited = entry(world, "procurement_type", "2")
    world.admin.try_post(f"{PATH}/remove", ids=invited).refusal(409)
    assert list(world.admin.try_post(f"{PATH}/submit", {"id": invited, "dictKey": "7"}).errors) == ["dictKey"]
    world.admin.post(f"{PATH}/submit", {"id": invited, "dictValue": "定向"})

    assert world.buyer.post("project/submit", draft([world.a]))["procurementTypeName"] == "定向"
    assert values(world.foreign_admin, "procurement_type")["2"] == "邀请"


def test_a_value_in_anyones_row_is_sealed_not_removed(world):
    project = world.buyer.post("project/submit", draft([world.a], supplierResponseTime=48))
    hours = entry(world, "supplier_response_time", "48")
    assert "项目" in world.admin.try_post(f"{PATH}/remove", ids=hours).refusal(409)
    world.admin.try_post(f"{PATH}/submit", {"id": hours, "dictKey": "49"}).refusal(409)
    world.admin.post(f"{PATH}/submit", {"id": hours, "isSealed": True})

    assert "48" not in values(world.buyer, "supplier_response_time")
    refused = world.buyer.try_post("project/submit", draft([world.a], supplierResponseTime=48))
    assert list(refused.errors) == ["supplierResponseTime"]
    assert world.buyer.post("project/submit", project)["supplierResponseTimeName"] == "48 小时"


def test_a_key_in_a_list_is_matched_whole(world):
    eleven = try_add(world, "supplier_classification", "11").data["id"]
    assert world.admin.ids("supplier", type=11) == []
    world.admin.try_post(f"{PATH}/remove", ids=entry(world, "supplier_classification", "1")).refusal(409)
    world.admin.post(f"{PATH}/remove", ids=eleven)


def test_a_value_needs_its_heading_and_a_key_of_its_own(world):
    assert list(try_add(world, "project_type", "4", parentId=None).errors) == ["dictKey"]
    assert list(try_add(world, "project_type", "4", parentId=entry(world, "invoice_type", "-1")).errors) == ["code"]
    assert list(try_add(world, "project_type", "1").errors) == ["dictKey"]
    assert list(try_add(world, "invoice_rate", "0.130").errors) == ["dictKey"]


def test_an_absurd_response_limit_does_not_stop_an_award(world, travel):
    assert try_add(world, "supplier_response_time", "999999999").status == 200
    assert Inquiry(world, travel, supplierResponseTime=999_999_999).won_by(world.a, "1").stage == "ended"
