"""What an admin may do to fields, and what is refused because rows depend on it."""

import pytest

from core.fields import services
from tests.core.fields.adding import add, product, try_add, try_change, try_product, try_update

DICTIONARY = "blade-system/dict-biz"


def try_override(world, field="name", resource="product", **values):
    return world.admin.try_post("field-setting/override", {"resource": resource, "field": field, **values})


def built_in(world, resource="product"):
    return {each["field"]: each for each in world.admin.get("field-setting/built-in", resource=resource)}


def test_entities_include_lines_but_not_what_the_platform_keeps(world):
    entities = {each["code"]: each for each in world.admin.get("field-setting/entities")}
    assert {"supplier", "product", "project"} <= {code for code, each in entities.items() if each["isExtensible"]}
    assert (entities["projectLine"]["title"], entities["user"]["isExtensible"]) == ("项目 / 物料信息", False)
    assert not entities.keys() & {"systemEntry", "addedField"}
    for code in ("user", "systemEntry", "nothing"):
        assert list(try_add(world.admin, resource=code).errors) == ["resource"]
    assert list(try_change(world.admin, add(world.admin), resource="supplier").errors) == ["resource"]


def test_a_built_in_field_is_relabelled_raised_and_reset(world):
    assert try_override(world, "unit", label="计量单位", maxLength=30).status == 200
    unit = built_in(world)["unit"]
    assert (unit["label"], unit["defaultLabel"], unit["maxLength"]) == ("计量单位", "产品单位", 30)
    assert unit["lengthRange"] == {"least": 20, "most": 255}
    assert try_product(world.admin, {"unit": "长" * 31}).errors == {"unit": "计量单位不能超过30个字符"}

    saved = product(world.admin, {"unit": "长" * 25})
    assert try_override(world, "unit").errors == {"maxLength": "已有数据长达 25 个字符，最大长度不能小于它"}
    assert try_update(world.admin, saved, {"unit": "件"}).status == try_override(world, "unit").status == 200
    assert built_in(world)["unit"] == {**unit, "label": "产品单位", "maxLength": 20}


def test_a_limit_stays_between_the_default_and_the_column(world):
    assert try_override(world, maxLength=99).errors == {"maxLength": "最大长度只能放宽，不能小于默认的 100"}
    assert try_override(world, maxLength=256).errors == {"maxLength": "该字段最多能存 255 个字符，最大长度不能超过它"}
    assert try_override(world, "type", maxLength=200).errors == {"maxLength": "该字段的长度不能调整"}
    assert list(try_override(world, add(world.admin)["field"], label="别名").errors) == ["field"]


def test_a_message_that_spelt_out_the_old_label_takes_the_new_one(world):
    assert try_override(world, "contactTel", "supplier", label="电话").status == 200
    assert world.admin.try_post("supplier/submit", {"contactTel": "x"}).errors["contactTel"] == "电话格式不正确"


def test_a_label_or_hint_that_is_also_a_catalogue_message_stays_as_typed(world):
    wire = add(world.admin, "number", label="Monday", hint="Friday", isRequired=True)["field"]
    assert try_override(world, label="May").status == 200
    fields = {each["wire"]: each for each in world.admin.get("productLibrary/meta")["fields"]}
    assert (fields["name"]["label"], fields[wire]["label"], fields[wire]["help"]) == ("May", "Monday", "Friday")
    assert try_product(world.admin, {"name": ""}).errors == {"name": "请输入May", wire: "请输入Monday"}
    assert world.admin.try_get("productLibrary/page", **{wire: "x"}).errors == {wire: "Monday必须是数字"}


def test_labels_stay_unique_as_a_sheet_would_read_them(world):
    field = add(world.admin, label="重量(KG)")
    for label in ("产品名称", "*产品 名称", "重量（kg）", "产品名称（必填）", "创建人", "\u200b"):
        assert list(try_add(world.admin, label=label).errors) == ["label"]
    assert try_override(world, label="重量(KG)").errors == {"label": "已有名为“重量(KG)”的字段"}
    assert try_change(world.admin, field, label="重量(kg)").status == 200

    assert try_override(world, label="品名").status == try_add(world.admin, label="产品名称").status == 200
    assert try_override(world).errors == {"label": "已有名为“产品名称”的字段"}
    world.admin.post("field-setting/retire", id=field["id"])
    assert "已停用" in try_add(world.admin, label="重量(kg)").errors["label"]


def test_a_type_changes_only_while_no_row_has_a_value(world):
    field = add(world.admin)
    wire = field["field"]
    saved = product(world.admin, {wire: "不是数字"})
    assert world.admin.get("field-setting/detail", id=field["id"])["holdsData"]
    assert "不能修改类型" in try_change(world.admin, field, type="number").errors["type"]

    assert try_update(world.admin, saved, {wire: None}).status == 200
    assert try_change(world.admin, field, type="number").data["field"] == wire
    assert try_update(world.admin, saved, {wire: "7"}).data[wire] == "7"
    assert "不是数字" not in str(world.admin.get("productLibrary/history", id=saved["id"]))


@pytest.mark.parametrize(
    ("of_type", "value", "option", "refused", "allowed"),
    [
        ("text", "四个字符", "maxLength", 3, 4),
        ("number", "1.50", "places", 0, 1),
        ("dictionary", 1, "dictionary", "project_type", "supplier_classification"),
    ],
)
def test_a_rule_cannot_tighten_past_stored_data(world, of_type, value, option, refused, allowed):
    field = add(world.admin, of_type)
    product(world.admin, {field["field"]: value})
    assert list(try_change(world.admin, field, **{option: refused}).errors) == [option]
    assert try_change(world.admin, field, **{option: allowed}).status == 200


def test_a_dictionary_must_exist_and_have_whole_keys(world):
    offered = {each["code"] for each in world.admin.get("field-setting/dictionaries")}
    assert ("project_type" in offered, "invoice_rate" in offered) == (True, False)
    for code in ("", "nothing", "invoice_rate"):
        assert list(try_add(world.admin, "dictionary", dictionary=code).errors) == ["dictionary"]


@pytest.mark.parametrize(("of_type", "value"), [("dictionary", 1), ("dictionaries", [1])])
def test_a_dictionary_in_use_stays_even_for_a_retired_field(world, of_type, value):
    def entry(key, **rest):
        body = {"code": "colour", "dictKey": key, "dictValue": f"色{key}", "sort": 1, **rest}
        return world.admin.post(f"{DICTIONARY}/submit", body)["id"]

    heading = entry("-1")
    used, unused = entry("1", parentId=heading), entry("11", parentId=heading)
    field = add(world.admin, of_type, dictionary="colour", label="颜色")
    product(world.admin, {field["field"]: value})
    world.admin.post("field-setting/retire", id=field["id"])

    assert world.admin.try_post(f"{DICTIONARY}/remove", ids=used).refusal(409) == "“色1”已被产品使用，可以封存"
    assert world.admin.try_post(f"{DICTIONARY}/submit", {"id": used, "dictKey": "2"}).status == 409
    assert "字段“颜色”" in world.admin.try_post(f"{DICTIONARY}/remove", ids=heading).refusal(409)
    assert world.admin.try_post(f"{DICTIONARY}/remove", ids=unused).status == 200


def test_only_so_many_fields_are_in_use_at_once(world, monkeypatch):
    monkeypatch.setattr(services, "MOST_ADDED", 1)
    first = add(world.admin)
    assert "最多同时启用 1 个" in try_add(world.admin).refusal(409)
    world.admin.post("field-setting/retire", id=first["id"])
    add(world.admin)
    assert "最多同时启用 1 个" in world.admin.try_post("field-setting/restore", id=first["id"]).refusal(409)


def test_fields_follow_their_sort_and_their_switches(world):
    last = add(world.admin, sort=2, isListed=False)["field"]
    first = add(world.admin, sort=1, isSearched=False)["field"]
    unsearchable = add(world.admin, "files", sort=3, isListed=False)["field"]
    meta = world.admin.get("productLibrary/meta")
    assert meta["form"][-3:] == [first, last, unsearchable]
    assert [[wire for wire in meta[part] if "added" in wire] for part in ("columns", "search")] == [[first], [last]]
