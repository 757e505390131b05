"""An added field works wherever a built-in one does."""

import pytest

from core.crud import describe, lines
from core.crud.lens import Lens
from core.identity.actors import actor_for
from core.kernel.actor import acting_as
from core.kernel.errors import Invalid
from tests.core.crud import specimens
from tests.core.fields.adding import add, product, try_change, try_product, try_update
from tests.support.database import counting_queries

PATH = "productLibrary"


def test_each_type_reaches_meta_list_detail_history_and_export(world):
    admin = world.admin
    file = admin.upload("图纸.pdf")
    first, second = (
        each["dictValue"] for each in admin.get("blade-system/dict-biz/dictionary", code="project_type")[:2]
    )
    samples = [
        (add(admin, "text"), "=Φ57×3.5", "=Φ57×3.5"),
        (add(admin, "number", places=4), "-12345678901.2345", "-12345678901.2345"),
        (add(admin, "date"), "2031-02-28", "2031-02-28"),
        (add(admin, "dictionary", dictionary="project_type"), 2, second),
        (add(admin, "dictionaries", dictionary="project_type"), [1, 2], f"{first},{second}"),
        (add(admin, "files", isSearched=False), [file], "图纸.pdf"),
    ]
    sent = {field["field"]: value for field, value, _ in samples}
    saved = product(admin, sent)

    for record in (saved, *world.buyer.records(PATH, id=saved["id"])):
        assert {wire: record[wire] for wire in sent} == sent
    meta = world.buyer.get(f"{PATH}/meta")
    assert (meta["form"][-6:], meta["columns"][-7:]) == (list(sent), [*sent, "updateTime"])
    assert meta["search"][-5:] == list(sent)[:5]
    assert [field["wire"] for field in meta["fields"] if field["isAdded"]] == list(sent)

    shown = {field["label"]: text for field, _, text in samples}
    [creation] = admin.get(f"{PATH}/history", id=saved["id"])
    assert shown.items() <= {each["label"]: each["after"] for each in creation["changes"]}.items()
    cells = dict(zip(*admin.try_get(f"{PATH}/export", id=saved["id"]).sheet.values, strict=True))
    assert {label: str(cells[label]).removesuffix(" 00:00:00") for label in shown} == shown


def test_an_update_keeps_what_it_leaves_out_and_a_blank_clears(world):
    kept, cleared = add(world.admin, "number")["field"], add(world.admin)["field"]
    saved = product(world.admin, {kept: 0, cleared: "红"})
    updated = try_update(world.admin, saved, {cleared: " "}).data
    assert (updated[kept], updated[cleared]) == ("0", None)
    [change] = world.admin.get(f"{PATH}/history", id=saved["id"])[0]["changes"]
    assert (change["field"], change["before"], change["after"]) == (cleared, "红", None)


def test_bad_values_are_refused_together_by_label(world):
    admin = world.admin
    bad = {
        add(admin, label="色{x}", maxLength=2)["field"]: ("三个字", "色{x}不能超过2个字符"),
        add(admin, "number", label="重量", places=1)["field"]: ("1.25", "重量最多保留1位小数"),
        add(admin, "number", label="体积")["field"]: (10**11, "体积不能大于99999999999"),
        add(admin, "date", label="到期")["field"]: ("2031-02-30", "到期不是有效的时间，格式应为 yyyy-MM-dd HH:mm:ss"),
        add(admin, "dictionary", label="等级")["field"]: (987, "等级不在可选范围内"),
        add(admin, "files", label="图纸")["field"]: ([world.buyer.upload()], "图纸中的文件不存在，请重新上传"),
    }
    errors = try_product(admin, {wire: value for wire, (value, _) in bad.items()}).errors
    assert errors == {wire: message for wire, (_, message) in bad.items()}


@pytest.mark.parametrize(
    ("of_type", "ascending"),
    [
        ("number", ["-10", "-9.5", "9", "10", "99999999998.9998", "99999999998.9999"]),
        ("date", ["1999-12-31", "2030-01-02", "2030-10-01"]),
        ("text", ["004", "1", "null", "true"]),
    ],
)
def test_values_compare_and_sort_as_their_type_with_blanks_last(world, of_type, ascending):
    wire = add(world.admin, of_type, places=4)["field"]
    blank = product(world.admin, {})["id"]
    rows = [product(world.admin, {wire: value})["id"] for value in ascending]

    def ids(**query):
        return world.admin.ids(PATH, **{"ascs": wire, **query})

    assert (ids(), ids(ascs="", descs=wire)) == ([*rows, blank], [*reversed(rows), blank])
    for index, value in enumerate(ascending):
        assert ids(**{f"{wire}_equal": value}) == ids(**{wire: value}) == [rows[index]]
        assert (ids(**{f"{wire}_ge": value}), ids(**{f"{wire}_le": value})) == (rows[index:], rows[: index + 1])


def test_text_days_and_dictionaries_are_searched_as_built_in_ones_are(world):
    text, day, one, many = (add(world.admin, each)["field"] for each in ("text", "date", "dictionary", "dictionaries"))
    wanted = product(world.admin, {text: "不锈钢50%Ab", day: "2030-01-02", one: 2, many: [1, 2]})["id"]
    product(world.admin, {text: "不锈钢50", day: "2030-01-03", one: 1, many: [1]})
    for query in ({text: "钢50%a"}, {f"{day}_datele": "2030-01-02"}, {one: 2}, {many: 2}):
        assert world.admin.ids(PATH, **query) == [wanted]
    assert list(world.admin.try_get(f"{PATH}/page", **{day: "昨天"}).errors) == [day]


def test_a_required_field_binds_new_rows_and_those_that_have_it(world):
    old = product(world.admin, {})
    wire = add(world.admin, label="产地", isRequired=True)["field"]
    assert try_product(world.admin, {}).errors == {wire: "请输入产地"}
    assert try_update(world.admin, old, {"name": "螺母", wire: None}).data["name"] == "螺母"
    assert try_update(world.admin, old, {wire: "宁波"}).data[wire] == "宁波"
    assert try_update(world.admin, old, {wire: ""}).errors == {wire: "请输入产地"}


def test_a_retired_field_is_gone_everywhere_and_comes_back_with_its_data(world):
    field = add(world.admin, isRequired=True)
    wire = field["field"]
    saved = product(world.admin, {wire: "保留"})
    world.admin.post("field-setting/retire", id=field["id"])

    assert wire not in try_update(world.admin, saved, {"name": "螺母", wire: "改写"}).data
    assert try_product(world.admin, {}).status == 200
    assert wire not in str([world.admin.get(f"{PATH}/meta"), world.admin.get(f"{PATH}/history", id=saved["id"])])
    assert list(world.admin.try_get(f"{PATH}/page", **{wire: "保留"}).errors) == [wire]
    assert "已有数据" in try_change(world.admin, field, type="date").errors["type"]

    world.admin.post("field-setting/restore", id=field["id"])
    assert world.admin.get(f"{PATH}/detail", id=saved["id"])[wire] == "保留"


def test_added_fields_cost_at_most_one_more_query(world):
    def costs():
        found = []
        for call in ("page", "export", "meta", "detail", "history"):
            with counting_queries() as statements:
                assert world.admin.try_get(f"{PATH}/{call}", **({"id": pk} if call[0] in "dh" else {})).status == 200
            found.append(len(statements))
        return found

    pk = product(world.admin, {})["id"]
    without = costs()
    values = {add(world.admin, "dictionary")["field"]: 1, add(world.admin, "files")["field"]: [world.admin.upload()]}
    for _ in range(3):
        product(world.admin, values)
    assert costs() == [cost + 1 for cost in without]


def test_detail_lines_take_added_fields(world):
    with specimens.crates() as crates:
        wire = add(world.admin, "number", "crateItem", label="净重", isRequired=True)["field"]
        with acting_as(actor_for(world.admin.user)):
            lens = Lens(crates)
            with pytest.raises(Invalid) as refusal:
                lines.submit(lens, {"items": [{"name": "螺栓"}]})
            assert refusal.value.errors == {f"items.0.{wire}": "第 1 行：请输入净重"}
            pk = lines.submit(lens, {"items": [{"name": "螺栓", wire: "2.50"}]}).pk
            assert str(lens.detail(pk)["items"][0][wire]) == "2.5"
            assert describe.describe(lens)["lines"][0]["meta"]["form"] == ["name", wire]


def test_tenants_keep_their_own_values_on_a_row_that_they_share(world):
    admins, seen = (world.admin, world.foreign_admin), []
    with specimens.crates() as crates:
        ours, theirs = (add(admin, resource="crate", label="备注")["field"] for admin in admins)
        pk = None
        for admin in admins:
            with acting_as(actor_for(admin.user)):
                pk = lines.submit(Lens(crates), {"id": pk, ours: admin.user.tenant_id, theirs: "别家"}).pk
        for admin in admins:
            with acting_as(actor_for(admin.user)):
                record = Lens(crates).detail(pk)
                seen.append({wire: record[wire] for wire in (ours, theirs) if wire in record})
    assert seen == [{ours: "000000"}, {theirs: "别家"}]
