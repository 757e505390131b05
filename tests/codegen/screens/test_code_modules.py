import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from django.core.management import CommandError, call_command

from codegen import selectors, suggestions
from codegen.management.commands import codegen
from codegen.tables import run
from codegen.tables.changes import FileChange, Status
from codegen.tables.recipe import ColumnChoice, Detail, Recipe
from core.kernel.actor import as_system
from core.site.environment import ROOT
from tests.support.world import HOME

PATH = "blade-develop/code"
SUBMIT = f"{PATH}/submit"
TABLES = f"""
    CREATE TABLE t_gauge ( -- 量具信息表
        id INTEGER PRIMARY KEY,
        name VARCHAR(50) NOT NULL, -- 名称
        kind INT,
        place POINT,
        create_time DATETIME
    );
    CREATE TABLE t_check (id INTEGER PRIMARY KEY, gauge_id INT REFERENCES t_gauge, checked DATE);
    CREATE TABLE orders (code VARCHAR(9) PRIMARY KEY, parent_id VARCHAR(9));
    CREATE TABLE wide (id INTEGER PRIMARY KEY, {", ".join(f"c{n} INT" for n in range(9))});
"""


@pytest.fixture
def form(world, tmp_path):
    with closing(sqlite3.connect(tmp_path / "shop.db")) as connection:
        connection.executescript(TABLES)
    source = {"name": "车间", "driverClass": "org.sqlite.JDBC", "url": f"jdbc:sqlite:{tmp_path}/shop.db"}
    return {
        "datasourceId": world.root.post("blade-develop/datasource/submit", source)["id"],
        "codeName": "量具",
        "serviceName": "metering",
        "tableName": "t_gauge",
        "tablePrefix": "t_",
        "pkName": "id",
        "packageName": "gauges",
        "apiPath": "modules",
        "webPath": "refine-app/src/features",
        "columnList": [{"tableName": "t_gauge", "columnName": "place", "skip": True}],
    }


def recipe_and_tables(code):
    with as_system(HOME):
        return selectors.recipe_and_tables(code["id"])


def test_every_field_reaches_the_recipe(world, form):
    kind = {"label": "类别", "widget": "dictionary", "dictionary": "project_type", "inList": False, "inForm": None}
    form["columnList"] += [{"tableName": table, "columnName": "kind", **kind} for table in ("t_gauge", "long_gone")]
    form |= {"baseMode": 1, "wrapMode": 2, "shape": "master", "parentColumn": "left_over"}
    code = world.root.post(SUBMIT, {**form, "detailList": [{"tableName": "t_check", "linkColumn": "gauge_id"}]})
    recipe, tables = recipe_and_tables(code)

    chosen = ColumnChoice(label="类别", widget="dictionary", dictionary="project_type", in_list=False)
    assert recipe == Recipe(
        table="t_gauge",
        module="gauges",
        title="量具",
        service="metering",
        prefix="t_",
        primary_key="id",
        base_mode=False,
        shape="master",
        details=[Detail(table="t_check", link="gauge_id")],
        columns={"t_gauge": {"place": ColumnChoice(skip=True), "kind": chosen}},
    )
    assert [table.name for table in tables] == ["t_gauge", "t_check"]

    tree, _ = recipe_and_tables(world.root.post(SUBMIT, {"id": code["id"], "shape": "tree", "tablePrefix": ""}))
    assert (tree.parent, tree.details, tree.prefix) == ("left_over", (), "")


def test_the_command_takes_a_stored_code_module(world, form, monkeypatch):
    code, jobs = world.root.post(SUBMIT, form), []
    monkeypatch.setattr(codegen.Command, "_worked_out", lambda _, given: jobs.extend(given) or run.Outcome([]))
    call_command("codegen", "--code", code["id"])
    assert jobs == [recipe_and_tables(code)]
    with pytest.raises(CommandError, match="代码模块不存在"):
        call_command("codegen", "--code", code["id"] + 1)


def test_yes_and_no_as_springblade_and_as_others_send_them(world, form):
    def taken(sent):
        return world.root.post(SUBMIT, {**form, "baseMode": sent})["baseMode"]

    assert {taken(sent) for sent in (2, "2", True, "true", "yes", "是", None)} == {True}
    assert {taken(sent) for sent in (1, "1", 0, False, "no", "否")} == {False}


@pytest.mark.parametrize(
    ("fault", "field"),
    [
        ({"apiPath": "modules/../core"}, "apiPath"),
        ({"webPath": "/srv/www"}, "webPath"),
        ({"packageName": "class"}, "packageName"),
        ({"serviceName": "a/b"}, "serviceName"),
        ({"shape": "master"}, "detailList"),
        ({"detailList": [{"tableName": "T_GAUGE"}]}, "detailList"),
        ({"detailList": [{"tableName": "t_check"}] * 2}, "detailList"),
        ({"columnList": [{"tableName": "t_gauge", "columnName": "kind", "widget": "slider"}]}, "columnList"),
    ],
)
def test_a_fault_is_named_by_its_field(world, form, fault, field):
    assert list(world.root.try_post(SUBMIT, form | fault).errors) == [field]


def test_a_copy_has_everything_but_the_name(world, form):
    code = world.root.post(SUBMIT, {**form, "codeName": "量" * 50})
    twin = world.root.post(f"{PATH}/copy", id=code["id"])

    assert twin == {**code, "id": twin["id"], "codeName": "量" * 46 + "（副本）"}
    assert world.root.ids(PATH) == [twin["id"], code["id"]]
    assert "不能一起生成" in world.root.try_post(f"{PATH}/gen-code", ids=[code["id"], twin["id"]]).refusal(400)


def test_picking_a_table_suggests_the_rest(world, form):
    def suggested(table):
        return list(world.root.get(f"{PATH}/suggest", datasourceId=form["datasourceId"], tableName=table).values())

    assert suggested("t_gauge") == ["量具信息", "gauge", "t_", "id", "gauge", "single"]
    assert suggested("orders") == ["orders", "orders_data", "", "code", "orders_data", "tree"]


@pytest.mark.parametrize(
    ("tables", "prefix"),
    [("erp_part erp_maker log", "erp_"), ("order_line order_note orders", ""), ("spare_part", ""), ("t_2024", "")],
)
def test_a_prefix_is_one_that_tables_share(tables, prefix):
    assert suggestions.prefix_of(tables.split()[0], tables.split()) == prefix


def test_the_editor_gets_each_columns_role_and_defaults(world, form):
    form["columnList"] += [{"tableName": "t_gauge", "columnName": "name", "label": "别名", "required": False}]
    asked = {**form, "codeName": None, "packageName": "", "detailList": [{"tableName": "t_check"}]}
    gauge, check = world.root.post(f"{PATH}/columns", asked)
    ticks = dict.fromkeys(("required", "inList", "inSearch", "inForm", "inExport"), True)

    assert [column["role"] for column in gauge["columns"]] == ["key", "field", "field", "unknown", "base"]
    assert gauge["columns"][1]["defaults"] == {"label": "名称", "widget": "text", **ticks}
    assert {"value": "dictionary", "label": "字典"} in gauge["columns"][2]["widgets"]
    assert (check["pointer"], check["columns"][1]["role"]) == ("gauge_id", "link")


def test_a_default_takes_the_other_columns_choices_into_account(world, form):
    def is_last_listed(*unlisted):
        choices = [{"tableName": "wide", "columnName": name, "inList": False} for name in unlisted]
        [wide] = world.root.post(f"{PATH}/columns", {**form, "tableName": "wide", "columnList": choices})
        return wide["columns"][-1]["defaults"]["inList"]

    assert [is_last_listed(), is_last_listed("c0"), is_last_listed("c0", "c8")] == [False, True, True]


def test_what_stops_a_run_is_named(world, form):
    unskipped = world.root.post(SUBMIT, {**form, "columnList": []})
    absent = world.root.post(SUBMIT, {**form, "codeName": "旧表", "tableName": "dropped"})

    assert "place" in world.root.try_post(f"{PATH}/preview", ids=unskipped["id"]).refusal(400)
    assert world.root.try_post(f"{PATH}/gen-code", ids=absent["id"]).refusal(400) == "旧表：数据源中没有表 dropped"
    assert world.root.try_post(f"{PATH}/gen-code").errors == {"ids": "请选择至少一条数据"}


def test_the_zip_holds_a_whole_module_and_the_tree_is_untouched(world, form):
    answer = world.root.try_post(f"{PATH}/gen-code", ids=world.root.post(SUBMIT, form)["id"], system="saber")

    assert answer.status == 200, answer
    with zipfile.ZipFile(io.BytesIO(answer.content)) as archive:
        assert "名称" in archive.read("modules/gauges/gauge/generated_model.py").decode()
        assert {"modules/gauges/__init__.py", "modules/gauges/migrations/0001_initial.py"} <= set(archive.namelist())
    assert not (ROOT / "modules" / "gauges").exists()


def test_the_preview_shows_every_file_and_the_zip_never_a_developers_own(world, form, monkeypatch, settings):
    files = [FileChange(path=each.value, status=each, is_yours=False, before="old", after="new") for each in Status]
    monkeypatch.setattr(run, "preview", lambda jobs: run.Outcome(files, notes=["注"], losses=["失"]))
    pk = world.root.post(SUBMIT, form)["id"]
    preview = world.root.post(f"{PATH}/preview", ids=pk)

    assert [file["status"] for file in preview["files"]] == list(Status)
    assert (preview["notes"], preview["losses"]) == (["注"], ["失"])
    assert preview["commands"] == [f"python3 manage.py codegen --code {pk}"]
    assert world.root.try_post(f"{PATH}/gen-code", ids=pk, allowDataLoss="true").refusal(409).endswith("：edited")
    files.pop()
    assert world.root.try_post(f"{PATH}/gen-code", ids=pk).refusal(409).endswith("allowDataLoss=true：失")
    answer = world.root.try_post(f"{PATH}/gen-code", ids=pk, allowDataLoss="true")
    with zipfile.ZipFile(io.BytesIO(answer.content)) as archive:
        assert sorted(archive.namelist()) == ["added", "changed", "unchanged"]
    settings.DEMO = True
    assert world.root.post(f"{PATH}/preview", ids=pk)["commands"] == [f"python3 manage.py codegen --code {pk} --demo"]
