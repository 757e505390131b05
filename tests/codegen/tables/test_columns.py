"""What a column becomes."""

import ast
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codegen.tables import names, wording
from codegen.tables.python import literal
from codegen.tables.recipe import ColumnChoice, Detail, Widget
from core.kernel.errors import Invalid
from core.meta import kinds


def one_column(bench, declaration, **choice):
    bench.sql(f"CREATE TABLE t (id INTEGER PRIMARY KEY, name VARCHAR(9), x {declaration})")
    bench.generate("t", columns={"t": {"x": ColumnChoice(**choice)}})
    return bench.fields("t")["x"]


@pytest.mark.parametrize(
    ("declaration", "widget", "accepted", "refused"),
    [
        ("VARCHAR(3)", "text", "一二三", "一二三四"),
        ("TEXT", "text", "字" * 1000, "字" * 1001),
        ("INTEGER", "integer", "-2147483647", "2147483648"),
        ("BIGINT", "integer", "999999999999999", "1000000000000000"),
        ("DECIMAL(5, 2)", "number", "-999.99", "1000"),
        ("DECIMAL(5, 2)", "number", "0.01", "0.001"),
        ("DECIMAL(20, 2)", "number", "9999999999999.99", "10000000000000"),
        ("DECIMAL(4, 4)", "number", "0.9999", "1"),
        ("DATE", "date", "2031-02-28", "2031-02-29"),
        ("TIME", "text", "23:59", "24:00"),
        ("BOOLEAN", "boolean", "true", "2"),
    ],
    ids=lambda value: value[:16],
)
def test_a_field_takes_what_its_column_would(bench, declaration, widget, accepted, refused):
    kind = one_column(bench, declaration).kind
    assert kind.widget == widget
    assert str(kind.dump(kind.clean(accepted))).lower() == accepted
    with pytest.raises(Invalid):
        kind.clean(refused)


@pytest.mark.parametrize(
    ("declaration", "choice", "required", "null", "default"),
    [
        ("INTEGER", {}, False, True, None),
        ("INTEGER NOT NULL", {}, True, False, None),
        ("INTEGER NOT NULL DEFAULT 0", {}, False, False, 0),
        ("DECIMAL(6, 2) DEFAULT 1.5", {}, False, True, Decimal("1.5")),
        ("VARCHAR(9) NOT NULL DEFAULT ''", {}, False, False, ""),
        ("INTEGER", {"required": True}, True, False, None),
        ("INTEGER NOT NULL", {"required": False}, False, True, None),
        ("INTEGER NOT NULL", {"in_form": False}, False, True, None),
        ("INTEGER NOT NULL DEFAULT (abs(-1))", {}, False, True, None),
    ],
)
def test_nullability_and_defaults(bench, declaration, choice, required, null, default):
    field = one_column(bench, declaration, **choice)
    assert (field.kind.required, field.null, field.get_default()) == (required, null, default)


def test_comments_are_labels_and_the_platforms_own_columns_are_not_repeated(bench):
    outcome = bench.generate("eq_device", prefix="eq_")
    fields = bench.fields("device")
    assert list(fields) == ["code", "name", "category_id", "kind", "price", "bought_on", "in_use", "remark"]
    assert (fields["kind"].kind.label, fields["kind"].kind.help) == ("类别", "1 货物，2 服务，3 工程")
    assert (type(fields["price"].kind), fields["remark"].kind.multiline) == (kinds.Money, True)
    assert [each.fields for each in bench.constraints] == [("tenant", "code")]
    assert "id、tenant_id、create_time" in outcome.notes[0]
    assert "eq_category 还没有生成" in outcome.notes[1]


def test_without_base_mode_there_is_no_tenant_and_no_stamp(bench):
    bench.generate("eq_device", base_mode=False)
    assert "(Versioned)" in bench.text("modules/plant/eq_device/generated_model.py")
    assert bench.fields("eq_device")["create_time_value"].kind.wire == "createTime"
    assert [each.fields for each in bench.constraints] == [("code",)]


@pytest.mark.parametrize("wrap_mode", [True, False])
def test_wrap_mode_adds_a_dictionarys_labels(bench, wrap_mode):
    columns = {"eq_device": {"kind": ColumnChoice(dictionary="project_type")}}
    bench.generate("eq_device", wrap_mode=wrap_mode, columns=columns)
    kind = bench.fields("eq_device")["kind"].kind
    assert (kind.code, kind.labelled) == ("project_type", wrap_mode)


def test_the_column_editors_choices_reach_the_resource(bench):
    hidden = ColumnChoice(in_list=False, in_search=False, in_export=False)
    columns = {"name": hidden, "remark": ColumnChoice(label="附言", in_list=True, in_form=False)}
    bench.generate("eq_device", prefix="EQ_", service="eam", title="设备", columns={"eq_device": columns})
    tree = ast.parse(bench.text("modules/plant/device/generated_resource.py"))
    options = {each.arg: ast.unparse(each.value) for each in tree.body[-1].value.keywords}
    assert (options["path"], options["title"]) == ("'eam/device'", "'设备'")
    assert [option for option, value in options.items() if "'name'" in value] == ["form"]
    assert [option for option, value in options.items() if "'remark'" in value] == ["columns", "exported"]
    assert bench.fields("device")["remark"].kind.label == "附言"


def test_awkward_names_give_valid_code_and_a_comment_is_only_text(bench):
    bench.generate("order")
    fields = bench.fields("order")
    assert fields["ding_dan_hao"].kind.wire == "订单号"
    assert fields["class_value"].kind.wire == "class"
    assert fields["class_value"].kind.help == r"""他说："好" 和 'ok' {{ x }} {0} \n """ + '""" */ `${y}`'
    assert fields["state_value"].default == "it's"
    assert len({field.kind.label for field in fields.values()}) == len(fields)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(), st.sets(st.sampled_from(["n", "n_2", "id_value", "a_id"])))
def test_any_text_is_a_literal_a_label_and_a_name(text, taken):
    assert ast.literal_eval(literal(text * 9)) == text * 9
    assert 0 < len(wording.label_and_help(text, "x")[0]) <= wording.LONGEST_LABEL
    name = names.field_name(text, taken, is_reference=True)
    assert names.is_field_name(name)
    assert not {name, f"{name}_id"} & taken
    assert "_" not in names.wire_name(text)


def test_a_keys_label_gives_way_to_a_column_of_that_name(bench):
    bench.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, parent_id INTEGER, parent_name VARCHAR(9), parent VARCHAR(9))")
    bench.generate("t")
    fields = bench.fields("t")
    assert {name: field.kind.wire for name, field in fields.items()} == {
        "parent": None,
        "parent_name": None,
        "parent_2": "parent",
    }
    assert fields["parent"].kind.shown_as == "parentLabel"


def test_a_foreign_key_points_to_a_generated_entity_or_to_one_of_the_products(bench):
    bench.generate("eq_category", module="library")
    bench.sql(
        "CREATE TABLE suppliers_supplier (id INTEGER PRIMARY KEY);"
        "ALTER TABLE eq_device ADD maker_id INTEGER REFERENCES suppliers_supplier (id)"
    )
    bench.generate("eq_device")
    fields = bench.fields("eq_device")
    assert [fields[name].remote_field.model for name in ("category", "maker")] == [
        "library.LibraryEqCategory",
        "suppliers.Supplier",
    ]


def test_an_entity_never_takes_a_name_that_the_api_has(bench):
    columns = "(id INTEGER PRIMARY KEY, name VARCHAR(9))"
    bench.sql("".join(f"CREATE TABLE {name} {columns};" for name in ("purchase_order", "models", "a", "a_form")))
    for table in ("purchase_order", "models", "a", "a_form"):
        bench.generate(table, module="purchase")
    made = {file.parent.name: file.read_text().split()[-1 + 4] for file in bench.root.rglob("models.py")}
    assert made == {
        "purchase_order": "PurchasePurchaseOrderColumns",
        "models_table": "PurchaseModelsTableColumns",
        "a": "PurchaseAColumns",
        "a_form": "PurchaseAForm2Columns",
    }


@pytest.mark.parametrize(
    ("columns", "choices", "words"),
    [
        ("id INTEGER PRIMARY KEY, name TEXT, area GEOMETRY", {}, "列 area 的类型 GEOMETRY"),
        ("id INTEGER PRIMARY KEY, name TEXT, photo BLOB", {}, "列 photo 的类型 BLOB"),
        ("id INTEGER, name TEXT", {}, "没有主键，请把列 id 设为主键"),
        ("code TEXT, name TEXT", {"primary_key": "code"}, "请把列 code 设为主键"),
        ("id INTEGER PRIMARY KEY, name TEXT", {"primary_key": "name"}, "列 name 不是主键"),
        ("id INTEGER PRIMARY KEY", {}, "表单中至少要有一列"),
        ("id INTEGER PRIMARY KEY, a_1 TEXT, a1 TEXT", {}, "列 a_1、a1 在接口中同名"),
        ("id INTEGER PRIMARY KEY, name TEXT", {"shape": "tree"}, "没有指向上级的列"),
        ("id INTEGER PRIMARY KEY, name TEXT", {"parent": "up"}, "上级列 up 不存在"),
        ("id INTEGER PRIMARY KEY, name TEXT", {"shape": "master"}, "至少有一个子表"),
        ("id INTEGER PRIMARY KEY, name TEXT", {"details": [Detail(table="eq_category")]}, "哪一列指向主表 t"),
        ("id INTEGER PRIMARY KEY, name TEXT", {"details": [Detail(table="t")]}, "互不相同"),
        ("id INTEGER PRIMARY KEY, x DATE", {"columns": {"t": {"x": {"widget": "money"}}}}, "列 x 不能使用控件“金额”"),
        ("id INTEGER PRIMARY KEY, x INT", {"columns": {"t": {"x": {"widget": Widget.DICTIONARY}}}}, "为列 x 选择字典"),
        ("id INTEGER PRIMARY KEY, x INT", {"columns": {"t": {"x": {"name": "y = 1; z"}}}}, "列 x 的字段名"),
    ],
)
def test_what_stops_a_run_is_named(bench, columns, choices, words):
    bench.sql(f"CREATE TABLE t ({columns})")
    assert words in bench.refusal("t", **choices)


def test_an_unknown_column_can_be_skipped_and_a_unique_one_can_be_the_key(bench):
    bench.sql("CREATE TABLE t (code VARCHAR(9) NOT NULL UNIQUE, area GEOMETRY)")
    bench.generate("t", primary_key="CODE", columns={"t": {"area": ColumnChoice(skip=True)}})
    assert list(bench.fields("t")) == ["code"]
