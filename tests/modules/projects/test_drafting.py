import pytest

from tests.support.calendar import DAY, SECOND, START, wire
from tests.support.database import nothing_written
from tests.support.inquiry import draft, typed_line
from tests.support.world import blacklist, holder_of, role

PASSED = "当前项目报价截止时间小于当前时间，请修改后再发布！"


def try_save(world, **head):
    return world.buyer.try_post("project/submit", draft([world.a], **head))


def test_a_draft_keeps_its_lines_in_order_and_is_unknown_to_suppliers(world):
    project = try_save(world, lines=["3", "0.0001", "2.5"]).data
    assert [line["smNum"] for line in project["productList"]] == ["3", "0.0001", "2.5"]
    assert (project["status"], project["projectCode"]) == (1, "XJ2030030001")
    assert project["actions"] == ["edit", "delete", "publish"]
    assert world.a.ids("project") == []
    world.a.try_post("projectSupplier/accept", projectId=project["id"]).refusal(404)


@pytest.mark.parametrize(
    ("head", "field", "message"),
    [
        ({"name": ""}, "name", "请输入项目名称"),
        ({"deliveryTime": wire(START + DAY)}, "deliveryTime", "送货时间必须大于报价截止时间"),
        ({"supplierResponseTime": None}, "supplierResponseTime", "响应时限"),
        ({"productList": []}, "productList", "物料信息不能为空"),
        ({"productList": ["螺栓"]}, "productList", "物料"),
        ({"lines": ["1", "0"]}, "productList.1.smNum", "第 2 行：数量必须大于0"),
        ({"lines": ["0.00001"]}, "productList.0.smNum", "4位小数"),
        ({"lines": [{**typed_line("1"), "smName": None}]}, "productList.0.smName", "物料名称"),
        ({"projectSupplierList": []}, "projectSupplierList", "邀请"),
        ({"projectSupplierList": [], "procurementType": 3}, "projectSupplierList", "邀请"),
        ({"projectInvoiceRateList": [{"invoiceRate": "0.17"}]}, "projectInvoiceRateList", "发票税率"),
        ({"status": 9}, "status", "提交方式"),
        ({"status": 2, "expirationTime": wire(START)}, "expirationTime", PASSED),
    ],
)
def test_a_bad_draft_is_refused_whole(world, head, field, message):
    with nothing_written():
        errors = try_save(world, **head).errors
    assert list(errors) == [field]
    assert message in errors[field]


def test_a_name_is_taken_even_by_a_project_that_one_cannot_see(world):
    world.buyer2.post("project/submit", draft([world.a], name="同名"))
    assert try_save(world, name=" 同名 ").errors == {"name": "项目名称已存在，请重新输入"}
    assert world.foreign_admin.try_post("project/submit", draft([world.foreign_supplier], name="同名")).status == 200


def test_foreign_and_blacklisted_suppliers_cannot_be_invited(world):
    project = try_save(world).data
    blacklist(world.a)
    refused = world.buyer.try_post("project/submit", draft([world.b, world.foreign_supplier, world.a]))
    assert list(refused.errors) == ["projectSupplierList.1.supplierId", "projectSupplierList.2.supplierId"]
    assert "黑名单" in world.buyer.try_post("project/publish", id=project["id"]).refusal(400)


def test_what_the_type_rules_out_is_dropped(world):
    project = try_save(world, procurementType=1, invoiceType=1, projectInvoiceRateList=[{"invoiceRate": "0.13"}]).data
    assert (project["projectSupplierList"], project["projectInvoiceRateList"]) == ([], [])


def test_an_update_replaces_the_lists_that_it_sends_and_keeps_the_rest(world):
    saved = try_save(world, projectInvoiceRateList=[{"invoiceRate": 0.13}]).data
    updated = world.buyer.post("project/submit", {"id": saved["id"], "productList": [typed_line("7")]})
    assert [line["smNum"] for line in updated["productList"]] == ["7"]
    assert [each["supplierId"] for each in updated["projectSupplierList"]] == [world.a.supplier_id]
    assert updated["projectInvoiceRateList"] == [{"invoiceRate": "0.13"}]


def test_lists_that_a_role_cannot_see_it_cannot_replace(world):
    saved = try_save(world).data
    scope = {"resource": "project", "type": 1, "visible_fields": "address"}
    editor = holder_of(role("project_view", "project_edit", scopes=[scope]))
    body = draft([world.b], ["99"], id=saved["id"], projectInvoiceRateList=[{"invoiceRate": "0.03"}])
    editor.post("project/submit", body)
    after = world.buyer.get("project/detail", id=saved["id"])
    assert (after["productList"], after["projectInvoiceRateList"]) == (saved["productList"], [])
    assert [each["supplierId"] for each in after["projectSupplierList"]] == [world.a.supplier_id]


def test_any_future_deadline_can_be_published(world):
    project = try_save(world, status=2, expirationTime=wire(START + SECOND)).data
    assert (project["projectUnderWayStatus"], project["endStatus"], project["publishTime"]) == (1, None, wire(START))


def test_a_draft_whose_deadline_has_passed_stays_a_draft(world, travel):
    project = try_save(world).data
    travel(START + DAY)
    with nothing_written():
        assert world.buyer.try_post("project/publish", id=project["id"]).refusal(400) == PASSED


def test_saving_and_publishing_are_separate_keys(world):
    drafter = holder_of(role("project_view", "project_add"))
    with nothing_written():
        drafter.try_post("project/submit", draft([world.a], status=2)).refusal(403)
    project = drafter.post("project/submit", draft([world.a]))
    drafter.try_post("project/submit", {"id": project["id"], "address": "别处"}).refusal(403)
    assert project["actions"] == []


def test_a_published_project_cannot_be_edited_removed_or_published_again(world):
    pk = try_save(world, status=2).data["id"]
    with nothing_written():
        world.root.try_post("project/submit", {"id": pk, "expirationTime": wire(START + SECOND)}).refusal(409)
        world.root.try_post("project/remove", ids=pk).refusal(409)
        world.root.try_post("project/publish", id=pk).refusal(409)
        world.root.try_post("project/fail", {"id": pk, "endReason": "不买了"}).refusal(409)


def test_publishing_what_a_colleague_has_since_edited_is_refused(world):
    read = world.buyer.post("project/submit", draft([world.a]))
    edited = world.manager.post("project/submit", {"id": read["id"], "address": "二号仓库"})
    world.buyer.try_post("project/publish", id=read["id"], version=read["version"]).refusal(409)
    assert world.buyer.ids("project", status=1) == [read["id"]]
    world.buyer.post("project/publish", id=read["id"], version=edited["version"])
    assert world.buyer.ids("project", status=1) == []
    assert world.buyer.ids("project", status=3, projectUnderWayStatus=1) == [read["id"]]
