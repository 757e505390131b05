import pytest

from tests.core.sheets.files import counts, send, text, xlsx
from tests.support.calendar import DAY, START
from tests.support.contracts import contract, day, material, wanted
from tests.support.database import nothing_written

SUBMIT, IMPORT = "annualContract/submit", "annualContract/import"
HEADER = ["合同号", "合同名称", "供应商名称", "生效日期", "到期日期", "料号", "品名", "单位", "单价（含税）", "税率"]


@pytest.fixture
def ordered(world):
    """YG-1 has been ordered today, and YG-2 has not."""
    made = contract(world, material(), material("YG-2"), sacCode="ND-1")
    world.buyer.post(
        "purchaseOrder/autoSaveReqPurchaseOrder", {"purchaseMaterialVOList": [{"smId": wanted(world.buyer)}]}
    )
    return made


def row(code, price="8.01", rate="13%", number="ND-1"):
    return [number, "钢材供货协议", "甲字号五金", day(-10), day(10), code, "圆钢", "吨", price, rate]


def test_what_an_order_rests_on_cannot_change(world, ordered, travel):
    first, second = ordered["materialList"]
    travel(START + 3 * DAY)
    changes = {
        "sacCode": "ND-2",
        "supplierId": world.b.supplier_id,
        "contractType": 1,
        "startDate": day(1),
        "endDate": day(-1),
        "purchasedOrg": world.purchasing.pk,
    }
    with nothing_written():
        for wire, value in changes.items():
            assert list(world.manager.try_post(SUBMIT, {"id": ordered["id"], wire: value}).errors) == [wire]
        for wire, value in {"smCode": "YG-9", "smUnit": "千克", "taxUnitPrice": "8.00", "taxRate": "0.03"}.items():
            body = {"id": ordered["id"], "materialList": [{**first, wire: value}, second]}
            assert list(world.manager.try_post(SUBMIT, body).errors) == [f"materialList.0.{wire}"]
        dropping = {"id": ordered["id"], "materialList": [second]}
        assert "不能从合同中删除" in world.manager.try_post(SUBMIT, dropping).refusal(409)
        assert "设为失效" in world.manager.try_post("annualContract/remove", ids=ordered["id"]).refusal(409)


def test_the_rest_can(world, ordered):
    first, second = ordered["materialList"]
    lines = [{**first, "smNum": 5}, {**second, "taxUnitPrice": "9.00"}, material("YG-3")]
    head = {"sacName": "更名", "startDate": day(0), "endDate": day(0), "contractState": 0}
    saved = world.manager.post(SUBMIT, {"id": ordered["id"], **head, "materialList": lines})

    assert [line["taxUnitPrice"] for line in saved["materialList"]] == ["8.01", "9.00", "8.01"]
    assert (
        len(
            world.manager.post(SUBMIT, {"id": ordered["id"], "materialList": saved["materialList"][:1]})["materialList"]
        )
        == 1
    )


def test_a_sheet_is_held_to_the_same(world, ordered):
    content = text(HEADER, row("YG-1", "7.00"), row("YG-2"), row("YG-1", number="ND-2"))

    with nothing_written():
        assert "第 2 行“含税单价”列：“圆钢”已按本合同下过单" in send(
            world.manager, content, IMPORT, isCovered="true"
        ).refusal(400)


def test_a_sheet_adds_contracts_under_the_forms_rules(world):
    faulty = text(HEADER, row("YG-1", rate="17%"), row("YG-2"), row("YG-2"))
    with nothing_written():
        assert list(send(world.manager, faulty, IMPORT).errors) == ["2.materialList.taxRate", "4.materialList.smCode"]

    content = text(HEADER, row("YG-1"), row("YG-2", "￥1,803.60", "0.03"), row("YG-1", number="ND-2"))
    assert counts(send(world.manager, content, IMPORT).data) == (2, 0, 0)
    [found] = world.buyer.get("annualContract/listByCodeContract", smCode="YG-2")
    assert [(line["taxUnitPrice"], line["taxRate"]) for line in found["materialList"]] == [("1803.60", "0.03")]
    assert found["standing"] == "inForce"


@pytest.mark.parametrize("heading", ["税率（%）", "税率%"])
def test_under_a_percent_heading_a_bare_rate_is_in_percent(world, heading):
    rates = [13, "1", "9%", 0.03, "同上"]
    rows = (row(f"YG-{n}", rate=rate) for n, rate in enumerate(rates))
    send(world.manager, xlsx([*HEADER[:-1], heading], *rows, formats={"J5": "0%"}), IMPORT)

    [made] = world.manager.ids("annualContract")
    lines = world.manager.get("annualContract/detail", id=made)["materialList"]
    assert [line["taxRate"] for line in lines] == ["0.13", "0.01", "0.09", "0.03", "0.03"]


def test_a_price_in_another_currency_is_not_taken_for_yuan(world):
    for code in ("[$$-409]#,##0.00", r"\$0.00", '0.00"美元"', "[$€-2] 0.00"):
        content = xlsx(HEADER, row("YG-1", 12.5), formats={"I2": code})
        assert "含税单价的单元格格式带有" in send(world.manager, content, IMPORT).refusal(400)
    named = xlsx([*HEADER, "币别"], [*row("YG-1"), "美元"])
    assert "币种“美元”不在可选范围内" in send(world.manager, named, IMPORT).refusal(400)
    in_yuan = xlsx(HEADER, row("YG-1", 12.5), formats={"I2": "[$¥-804]#,##0.00"})
    assert send(world.manager, in_yuan, IMPORT).status == 200
