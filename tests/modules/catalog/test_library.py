import pytest

from tests.core.sheets.files import HEADER, counts, send, text, xls, xlsx
from tests.support.world import holder_of, role

CATEGORIES = "materialType/materialtype"
A, B = ["圆钢", "004", "Φ20, 6m", "吨", "钢材"], ["螺栓", "1001", 'M8;长 2"', "件", "钢材"]
VARIANTS = {
    "an ERP's headings": lambda: text(["存货名称", "存货编码", "规格型号", "计量单位", "物料类别"], A, B),
    "semicolons": lambda: text(HEADER, A, B, separator=";"),
    "tabs in UTF-16": lambda: text(HEADER, A, B, separator="\t", encoding="utf-16"),
    "a no-break space": lambda: text(HEADER, [cell.replace(" ", "\xa0") for cell in A], B),
    "GBK": lambda: text(HEADER, A, B, encoding="gbk"),
    "a byte order mark": lambda: text(HEADER, A, B, encoding="utf-8-sig"),
    "xls with a code as a number": lambda: xls(HEADER, A, [B[0], 1001, *B[2:]]),
    "titles and blank rows": lambda: xlsx(["产品目录"], ["2025年3月9日"], [], HEADER, A, [], B, []),
    "reordered and padded": lambda: text(*([f" {cell} " for cell in row[::-1]] for row in (HEADER, A, B))),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_product_file_as_people_save_it_reads_like_a_clean_one(world, variant):
    world.manager.post("productType/save", {"name": "钢材"})

    assert counts(send(world.buyer, VARIANTS[variant]()).data) == (2, 0, 0)
    products = world.buyer.records("productLibrary", ascs="id")
    assert [[each[wire] for wire in ("name", "code", "spec", "unit", "typeName")] for each in products] == [A, B]


def test_a_type_counts_its_products_and_goes_only_when_it_has_none(world):
    used, spare = (world.manager.post("productType/save", {"name": name})["id"] for name in ("钢材", "备用"))
    send(world.buyer, text(HEADER, A, B))

    assert [(each["name"], each["count"]) for each in world.buyer.get("productType/list")] == [("钢材", 2), ("备用", 0)]
    assert "已被产品使用" in world.manager.try_post("productType/remove", id=used).refusal(409)
    world.manager.post("productType/remove", id=spare)
    assert world.manager.ids("productType") == [used]


def test_a_manager_says_who_buys_a_category_and_its_lines_go_to_them(world):
    form = {"name": "钢材", "code": "GC", "sort": 1}
    assert list(
        world.manager.try_post(f"{CATEGORIES}/submit", {**form, "buyerIds": [world.reviewer.user.pk]}).errors
    ) == ["buyerIds"]
    steel = world.manager.post(f"{CATEGORIES}/submit", {**form, "buyerIds": [world.buyer2.user.pk]})
    line = {"smName": "圆钢", "smUnit": "吨", "smNum": 1, "smClassId": steel["id"]}
    made = world.manager.post("requisitionPurchase/submit", {"purchaseMaterialVOList": [line]})

    assert made["purchaseMaterialVOList"][0]["buyerId"] == world.buyer2.user.pk
    assert world.admin.get("blade-user/detail", id=world.buyer2.user.pk)["materialTypeId"] == [steel["id"]]


def test_a_categorys_form_does_not_save_over_what_a_users_form_set(world):
    steel = world.manager.post(f"{CATEGORIES}/submit", {"name": "钢材", "code": "GC", "sort": 1})
    world.admin.post("blade-user/updateMaterial", {"id": world.buyer.user.pk, "materialTypeId": [steel["id"]]})

    world.manager.try_post(f"{CATEGORIES}/submit", steel).refusal(409)
    [change] = world.manager.get(f"{CATEGORIES}/history", id=steel["id"])[0]["changes"]
    assert change["after"] == world.buyer.user.real_name


def test_a_buyer_who_may_edit_categories_cannot_give_themselves_one(world):
    steel = world.manager.post(f"{CATEGORIES}/submit", {"name": "钢材", "code": "GC", "sort": 1})
    buyer = holder_of("purchaserUser", role("materialtype_view", "materialtype_edit", kind="purchaserUser"))

    assert "分工" in buyer.try_post(f"{CATEGORIES}/submit", {**steel, "buyerIds": [buyer.user.pk]}).refusal(403)
    assert buyer.post(f"{CATEGORIES}/submit", {**steel, "name": "型钢"})["name"] == "型钢"
