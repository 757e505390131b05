import pytest

from modules.suppliers.resources import suppliers
from tests.contract.samples import form
from tests.core.sheets.files import send, text
from tests.support.inquiry import draft


def try_add(world, **values):
    return world.manager.try_post("supplier/submit", form(suppliers, world.manager) | values)


@pytest.mark.parametrize("length", [17, 19])
def test_a_credit_code_of_the_wrong_length_is_refused(world, length):
    assert list(try_add(world, orgCreditCode="9" * length).errors) == ["orgCreditCode"]


def test_a_company_is_numbered_and_registers_once_whatever_the_case(world):
    assert try_add(world, orgCreditCode="91000000MA0000001X").data["supplierNumber"] == "GYS2030030001"
    assert try_add(world, orgCreditCode="91000000ma0000001x").errors == {
        "orgCreditCode": "该公司已经注册，请联系管理员"
    }


def test_a_supplier_with_accounts_or_invitations_stays(world):
    assert "用户" in world.manager.try_post("supplier/remove", ids=world.a.supplier_id).refusal(409)
    invited = try_add(world).data["id"]
    world.buyer.post("project/submit", draft([], projectSupplierList=[{"supplierId": invited}]))
    assert "参与供应商" in world.manager.try_post("supplier/remove", ids=invited).refusal(409)


def test_an_imported_company_is_numbered_and_has_the_tenants_own_fields(world):
    added = world.admin.post("field-setting/submit", {"resource": "supplier", "label": "账期", "type": "number"})
    header = ["企业名称", "统一社会信用代码", "供应商类型", "联系人", "联系方式", "账期"]
    row = ["戊字号轴承", "91000000MA0000002X", "生产商，经销商", "联系人", "010-12345678", "30"]
    assert send(world.manager, text(header, row), "supplier/import").data["added"] == 1
    [saved] = world.manager.records("supplier", name="戊字号")
    assert (saved["supplierNumber"], saved["type"], saved[added["field"]]) == ("GYS2030030001", [1, 2], "30")
