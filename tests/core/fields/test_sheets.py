"""Added and relabelled fields in imports. Their export is in test_values."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.core.fields.adding import add, product
from tests.support.caller import Answer

PATH = "productLibrary"


def try_import(caller, content, name="产品.csv"):
    form = {"file": SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)}
    return Answer(caller.client.post(f"/api/{PATH}/import-product", form, headers=caller.headers))


def test_a_sheet_fills_added_fields_under_their_labels(world):
    admin = world.admin
    admin.post("field-setting/override", {"resource": "product", "field": "unit", "label": "计量", "maxLength": 30})
    admin.post("productType/submit", {"name": "管件"})
    expected = {
        add(admin, label="Monday")["field"]: "004",
        add(admin, "number", label="单重")["field"]: "1803.6",
        add(admin, "date", label="到期")["field"]: "2031-02-03",
        add(admin, "dictionary", label="用途", dictionary="project_type")["field"]: 2,
        add(admin, "dictionaries", label="适用", dictionary="project_type")["field"]: [1, 3],
        "unit": "长" * 30,
    }
    header = "产品名称,产品编号,产品规格,产品类别,计量,Monday,单重,到期,用途,适用"
    template = [cell.value.strip("*") for cell in admin.try_get(f"{PATH}/export-template").sheet[1]]
    assert set(header.split(",")) == set(template)

    assert (
        try_import(admin, f'{header}\n弯头,W1,DN50,管件,{"长" * 30},004,1803.60,2031/2/3,服务,"货物,工程"').status
        == 200
    )
    [record] = admin.records(PATH, code_equal="W1")
    assert {wire: record[wire] for wire in expected} == expected
    assert "1803.6" in str(admin.get(f"{PATH}/history", id=record["id"]))
    assert "单重" in try_import(admin, "产品编号,单重\nW1,很重").refusal(400)


def test_an_export_imports_unchanged_and_a_partial_sheet_keeps_the_other_values(world):
    admin = world.admin
    weight = add(admin, "number", label="单重")["field"]
    values = {
        weight: "2.5",
        add(admin, "date")["field"]: "2031-02-03",
        add(admin, "dictionaries")["field"]: [1, 2],
        add(admin, "files")["field"]: [admin.upload()],
    }
    saved = product(admin, values)
    required = add(admin, label="产地", isRequired=True)["field"]
    assert try_import(admin, admin.try_get(f"{PATH}/export").content, "产品.xlsx").status == 200
    assert admin.get(f"{PATH}/detail", id=saved["id"]) == {**saved, required: None}

    assert try_import(admin, f"产品编号,单重,产地\n{saved['code']},3,").status == 200
    record = admin.get(f"{PATH}/detail", id=saved["id"])
    assert {wire: record[wire] for wire in values} == {**values, weight: "3"}

    header = "产品名称,产品编号,产品规格,产品单位,产品类别"
    assert "产地" in try_import(admin, f"{header}\n弯头,W2,DN50,个,{saved['typeName']}").refusal(400)
