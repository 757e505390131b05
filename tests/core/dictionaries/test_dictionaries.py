import pytest

from core.dictionaries.models import BusinessEntry
from core.identity.models import Organisation
from core.kernel.actor import as_system
from core.meta import registry
from tests.support.inquiry import Inquiry, draft
from tests.support.world import ABROAD, CONTACT, holder_of, role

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


def add_dictionary(world, code="colour"):
    return world.admin.post(f"{PATH}/submit", {"code": code, "dictKey": -1, "dictValue": "颜色", "sort": 1})["id"]


def test_the_master_lists_dictionaries_and_the_detail_their_entries(world):
    heading = add_dictionary(world)
    red, blue = (try_add(world, "colour", key, sort=sort).data["id"] for key, sort in ((1, 2), (2, 1)))
    pink = try_add(world, "colour", 11, parentId=red).data["id"]

    def ids(call, caller=world.admin, **query):
        return [each["id"] for each in caller.get(f"{PATH}/{call}", **query)["records"]]

    assert ids("parent-list", code="colo") == [heading]
    assert ids("child-list", parentId=heading) == [blue, red]
    assert ids("child-list", parentId=heading, size=1, current=2) == [red]
    assert ids("child-list", parentId=red) == [pink]
    assert ids("child-list", world.foreign_admin, parentId=heading) == []
    assert list(world.admin.try_get(f"{PATH}/child-list").errors) == ["parentId"]
    assert [each["id"] for each in world.admin.get(f"{PATH}/tree", code="DICT")] == ids("parent-list", size=500)


def test_sealing_an_entry_seals_what_is_below_it(world):
    heading = add_dictionary(world)
    red = try_add(world, "colour", 1).data["id"]
    assert try_add(world, "colour", 11, parentId=red).status == try_add(world, "colour", 2).status == 200

    def offered_after(pk, is_sealed):
        world.admin.post(f"{PATH}/submit", {"id": pk, "isSealed": is_sealed})
        return sorted(values(world.buyer, "colour"))

    assert offered_after(red, 1) == ["2"]
    assert offered_after(heading, 1) == offered_after(red, 0) == []
    assert offered_after(heading, 0) == ["1", "11", "2"]


def test_a_built_in_dictionary_is_never_sealed_whole(world):
    heading = entry(world, "project_type", "-1")
    assert list(world.admin.try_post(f"{PATH}/submit", {"id": heading, "isSealed": 1}).errors) == ["isSealed"]
    # An earlier release let it be.
    BusinessEntry._base_manager.filter(pk=heading).update(is_sealed=True)
    assert list(values(world.buyer, "project_type")) == ["1", "2", "3"]


def test_a_dictionary_keeps_its_code_to_itself_and_outlasts_its_entries(world):
    heading = add_dictionary(world)
    value = try_add(world, "colour", 1).data["id"]
    assert "字典编号 colour 已存在" in try_add(world, "colour", -1, parentId=None).refusal(400)
    assert "不能是 -1" in try_add(world, "colour", -1).refusal(400)
    assert "“颜色”下还有字典项" in world.admin.try_post(f"{PATH}/remove", ids=heading).refusal(409)
    world.admin.post(f"{PATH}/remove", ids=f"{heading},{value}")


def test_a_key_that_no_field_could_hold_is_refused(world):
    assert "必须是整数" in try_add(world, "supplier_response_time", "1.5").errors["dictKey"]


def test_a_system_value_stays_while_any_tenant_uses_it(world):
    path = "blade-system/dict"
    [team] = world.root.ids(path, code_equal="org_category", dictKey_equal="3")
    with as_system(ABROAD):
        Organisation.objects.create(name="外埠小组", category=3, **CONTACT)
    assert "机构" in world.root.try_post(f"{path}/remove", ids=team).refusal(409)


def test_only_an_admin_nests_one_value_under_another(world):
    clerk = holder_of(role("dictbiz_view", "dictbiz_add"))
    body = {"code": "project_type", "dictKey": 7, "dictValue": "新值", "sort": 1}
    clerk.try_post(f"{PATH}/submit", body | {"parentId": entry(world, "project_type", "1")}).refusal(403)
    clerk.post(f"{PATH}/submit", body | {"parentId": entry(world, "project_type", "-1")})


def test_a_tax_rate_is_a_fraction_and_stays_while_a_project_allows_it(world):
    assert "13% 填 0.13" in try_add(world, "invoice_rate", "17").errors["dictKey"]
    unused = try_add(world, "invoice_rate", "0.1").data["id"]
    rates = [{"invoiceRate": "0.06"}, {"invoiceRate": "0.13"}]
    world.buyer.post("project/submit", draft([world.a], projectInvoiceRateList=rates))

    used = entry(world, "invoice_rate", "0.06")
    assert world.admin.try_post(f"{PATH}/remove", ids=used).refusal(409) == "“6%”已被项目使用，可以封存"
    world.admin.try_post(f"{PATH}/submit", {"id": used, "dictKey": "0.07"}).refusal(409)
    world.admin.post(f"{PATH}/remove", ids=unused)


def test_a_blank_does_not_unseal(world):
    pk = try_add(world, "project_type", "9", isSealed=True).data["id"]
    assert world.admin.try_post(f"{PATH}/submit", {"id": pk, "isSealed": None}).errors == {"isSealed": "请选择封存"}
    assert world.admin.post(f"{PATH}/submit", {"id": pk, "sort": 3})["isSealed"] is True


def test_a_scope_can_still_ask_whether_the_seal_is_blank(world):
    rule = {"resource": registry.of(BusinessEntry).code, "type": 5, "condition": "isSealed is not null"}
    assert holder_of(role(*registry.of(BusinessEntry).view_keys[:1], scopes=[rule])).ids(PATH) == world.admin.ids(PATH)
