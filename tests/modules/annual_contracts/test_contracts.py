import pytest

from tests.support.contracts import contract, contract_form, day, material, wanted
from tests.support.world import blacklist, holder_of, role

SUBMIT = "annualContract/submit"


def lines(caller, **query):
    return {line["id"]: line for line in caller.records("purchaseMaterial", **query)}


def test_the_estimate_is_the_sum_of_the_rounded_lines(world):
    made = contract(world, material(smNum=3), material("YG-2", "100.00", smNum=1), material("YG-3"))

    assert [line["taxTotalPrice"] for line in made["materialList"]] == ["24.03", "100.00", None]
    assert (made["total"], made["taxTotalPrice"]) == ("109.77", "124.03")
    assert contract(world)["taxTotalPrice"] is None


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"endDate": day(-11)}, "结束日期不能早于开始日期"),
        ({"materialList": [material(), material()]}, "同一物料在一份合同中只能出现一次"),
        ({"materialList": [material(taxRate="0.17")]}, "税率不在可选范围内"),
        ({"materialList": [material(price="0")]}, "含税单价"),
        ({"materialList": [material(price="99999999", smNum=99999999)]}, "预计金额过大"),
    ],
)
def test_a_faulty_contract_is_refused_whole(world, values, cause):
    assert cause in world.manager.try_post(SUBMIT, contract_form(world.a, **values)).refusal(400)
    assert world.manager.ids("annualContract") == []


def test_a_blacklisted_supplier_gets_no_new_contract_and_its_old_one_covers_nothing(world):
    made, line = contract(world), wanted(world.buyer)
    blacklist(world.a)

    assert "黑名单" in world.manager.try_post(SUBMIT, contract_form(world.a)).refusal(400)
    assert world.buyer.get("annualContract/detail", id=made["id"])["standing"] == "blacklisted"
    assert lines(world.buyer)[line]["smType"] == 1


@pytest.mark.parametrize(
    ("values", "standing"),
    [
        ({"startDate": day(0), "endDate": day(0)}, "inForce"),
        ({"startDate": day(1)}, "notStarted"),
        ({"endDate": day(-1)}, "expired"),
        ({"contractState": 0}, "ineffective"),
    ],
)
def test_only_a_contract_in_force_covers_a_line(world, values, standing):
    made, line = contract(world, **values), wanted(world.buyer)
    found = lines(world.buyer)[line]

    assert made["standing"] == standing
    assert (found["smType"], len(found["contracts"])) == ((2, 1) if standing == "inForce" else (1, 0))


def test_a_line_is_covered_by_its_code_its_unit_and_its_purchasing_organisation(world):
    contract(world, material(), material("YG-2", smUnit="千克"), purchasedOrg=world.purchasing.pk)
    ours = {"purchasing_org": world.purchasing}
    covered = wanted(world.buyer, **ours)
    others = {wanted(world.buyer, "YG-2", **ours), wanted(world.buyer, "YG-9", **ours), wanted(world.buyer)}

    assert {pk for pk, line in lines(world.buyer).items() if line["contracts"]} == {covered}
    assert (set(lines(world.buyer, smType=2)), set(lines(world.buyer, smType=1))) == ({covered}, others)


def test_a_line_lists_its_contracts_cheapest_first_and_is_found_by_any(world):
    dear = contract(world, material(), material("YG-2"), sacCode="ND-DEAR")
    cheap = contract(world, material(price="7.50"), supplier=world.b, sacName="补充协议")
    both, one = wanted(world.buyer), wanted(world.buyer, "YG-2")
    offers = lines(world.buyer)[both]["contracts"]

    assert [(each["sacId"], each["supplierName"], each["taxUnitPrice"], each["taxRate"]) for each in offers] == [
        (cheap["id"], "乙字号机电", "7.50", "0.13"),
        (dear["id"], "甲字号五金", "8.01", "0.13"),
    ]
    assert set(lines(world.buyer, sacCode="dear")) == {both, one}
    assert set(lines(world.buyer, sacName="补充")) == {both}
    assert set(lines(world.buyer, contractSupplierId=world.b.supplier_id)) == {both}


def test_whoever_cannot_read_contracts_learns_only_that_a_line_has_one(world):
    contract(world)
    line, clerk = wanted(world.buyer), holder_of(role("purchasematerial_view"))

    assert (lines(clerk)[line]["smType"], lines(clerk)[line]["contracts"]) == (2, [])
    assert "无权查看年度合同" in clerk.try_get("purchaseMaterial/page", sacCode="ND").refusal(403)


def test_contracts_are_looked_up_by_number_and_material(world):
    first = contract(world, material(), material("YG-2"), sacCode="ND-A")
    contract(world, material("YG-2"), sacCode="ND-AB")

    def found(**query):
        records = world.buyer.get("annualContract/listByCodeContract", **query)
        return [(each["sacCode"], [line["smCode"] for line in each["materialList"]]) for each in records]

    assert found(sacCode=first["sacCode"]) == [("ND-A", ["YG-1", "YG-2"])]
    assert found(smCode="YG-2") == [("ND-AB", ["YG-2"]), ("ND-A", ["YG-2"])]
    assert found(sacCode="ND-AB", smCode="YG-1") == []
    assert "合同编号或物料编码" in world.buyer.try_get("annualContract/listByCodeContract").refusal(400)
