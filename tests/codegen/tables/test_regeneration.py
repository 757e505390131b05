import json
from argparse import ArgumentParser

import pytest

from codegen import editor
from codegen.tables import changes, drafts, options, run
from codegen.tables.changes import Status
from codegen.tables.recipe import Detail
from core.kernel.errors import Invalid

DEVICE = "modules/plant/eq_device"
MODEL = f"{DEVICE}/generated_model.py"
REPAIR = {"table": "eq_repair", "details": [Detail(table="eq_repair_part")]}


def statuses(outcome):
    return {each.path.rpartition("/")[2]: each.status for each in outcome.changes}


def by_command(bench, words):
    parser = ArgumentParser()
    options.add_to(parser)
    given = vars(parser.parse_args(["--module", "plant", *words.replace("URL", f"--url {bench.url}").split()]))
    outcome = run.rendered(bench.root, [options.job_from(bench.root, given)])
    changes.apply(bench.root, outcome.changes)
    return outcome


def test_a_second_run_changes_nothing_with_or_without_the_source(bench):
    for job in ({"table": "eq_category"}, {"table": "eq_device"}, REPAIR, {"table": "order"}):
        bench.generate(**job)
        again = bench.rendered(**job)
        assert (again.changes, again.columns, bench.rendered().changes) == ([], [], [])


def test_the_snapshot_alone_brings_a_generated_file_back(bench):
    bench.generate("eq_device")
    text = bench.text(MODEL)
    bench.source.unlink()
    (bench.root / MODEL).unlink()
    assert statuses(bench.generate()) == {"generated_model.py": Status.ADDED}
    assert bench.text(MODEL) == text


def test_added_changed_and_dropped_columns_are_reported_and_only_generated_files_change(bench):
    bench.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, a VARCHAR(9), b INTEGER, c DATE)")
    own = [each.path for each in bench.generate("t").changes if each.is_yours]
    for path in own:
        bench.append(path, "# mine\n")
    bench.sql("DROP TABLE t; CREATE TABLE t (id INTEGER PRIMARY KEY, a VARCHAR(20), c DATE, d INTEGER)")
    outcome = bench.generate("t")
    assert [(each.column, each.change, each.detail) for each in outcome.columns] == [
        ("a", "changed", "VARCHAR(9) → VARCHAR(20)"),
        ("d", "added", "INTEGER"),
        ("b", "dropped", "INTEGER"),
    ]
    assert set(statuses(outcome)) == {"schema.json", "generated_model.py", "generated_resource.py"}
    assert all(bench.text(path).endswith("# mine\n") for path in own)


@pytest.mark.parametrize("edit", [lambda text: text + "# mine\n", lambda text: text.partition("\n\n")[2]])
def test_an_edited_generated_file_is_noticed(bench, edit):
    bench.generate("eq_device")
    (bench.root / MODEL).write_text(edit(bench.text(MODEL)), "utf-8")
    assert statuses(bench.rendered()) == {"generated_model.py": Status.EDITED}


def test_windows_line_ends_are_no_edit(bench):
    for each in bench.generate("eq_device").changes:
        (bench.root / each.path).write_text(each.after, "utf-8", newline="\r\n")
    assert bench.rendered().changes == []


def test_a_deleted_test_stays_deleted(bench):
    bench.generate("eq_device")
    (bench.root / "tests/modules/plant/test_eq_device.py").unlink()
    assert bench.rendered("eq_device").changes == []


def test_orphans_go_once_the_developer_has_taken_their_own_files_away(bench):
    bench.generate(**REPAIR)
    assert "models.py、resources.py 属于你" in bench.refusal("eq_repair")
    folder = bench.root / "modules/plant/eq_repair_part"
    for name in ("models.py", "resources.py"):
        (folder / name).rename(folder / f"{name}.old")
    bench.generate("eq_repair")
    assert sorted(file.name for file in folder.iterdir()) == ["__init__.py", "models.py.old", "resources.py.old"]


def test_a_failure_to_write_leaves_the_tree_as_it_was(bench):
    (bench.root / "tests").write_text("a file where a folder must go")
    outcome = bench.rendered("eq_device")
    with pytest.raises(OSError, match="tests"):
        changes.apply(bench.root, outcome.changes)
    assert sorted(path.name for path in bench.root.rglob("*")) == ["modules", "tests"]


def test_a_required_column_that_older_rows_lack_stays_nullable(bench):
    bench.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, a INTEGER NOT NULL, b INTEGER)")
    bench.generate("t")
    columns = (
        "a INTEGER NOT NULL, b INTEGER NOT NULL, c DATE NOT NULL, d INT NOT NULL DEFAULT 3, e TEXT NOT NULL UNIQUE"
    )
    bench.sql(f"DROP TABLE t; CREATE TABLE t (id INTEGER PRIMARY KEY, {columns})")
    for _ in range(2):
        bench.generate("t")
        fields = bench.fields("t")
        assert [name for name, field in fields.items() if field.null] == ["b", "c"]
        assert [name for name, field in fields.items() if field.kind.required] == ["a", "b", "c", "e"]
        assert bench.constraints[0].condition is not None


def test_a_new_column_never_takes_over_anothers_data(bench):
    bench.sql('CREATE TABLE t (id INTEGER PRIMARY KEY, "地址" TEXT, "事务" TEXT)')
    bench.generate("t")
    bench.sql('DROP TABLE t; CREATE TABLE t (id INTEGER PRIMARY KEY, "地质" TEXT, "地址" TEXT, "食物" TEXT)')
    bench.generate("t")
    wires = {name: field.kind.wire for name, field in bench.fields("t").items()}
    assert wires == {"di_zhi_2": "地质", "di_zhi": "地址", "shi_wu_2": "食物"}


def test_base_mode_cannot_change_under_stored_rows(bench):
    bench.generate("eq_device")
    assert "不能再改变基础业务模式" in bench.refusal("eq_device", base_mode=False)


def test_a_recipe_edited_in_the_snapshot_takes_effect_and_a_broken_one_is_named(bench):
    bench.generate("eq_device")
    file = bench.root / DEVICE / "schema.json"
    stored = json.loads(file.read_bytes())
    stored["recipe"]["columns"] = {"eq_device": {"name": {"label": "品名"}}}
    file.write_text(json.dumps(stored))
    bench.generate()
    assert bench.fields("eq_device")["name"].kind.label == "品名"

    file.write_text(json.dumps(stored).replace('"label"', '"lable"'))
    assert f"{DEVICE}/schema.json" in bench.refusal()
    assert "recipe.columns.eq_device.name.lable" in bench.refusal()


def test_a_later_command_keeps_what_it_does_not_give_again(bench):
    by_command(bench, "URL --table eq_repair --prefix eq_ --detail eq_repair_part --skip eq_repair_part.price")
    assert by_command(bench, "URL --table EQ_REPAIR").changes == []
    bench.source.unlink()
    by_command(bench, "--table eq_repair --dictionary device_id=project_type --no-wrap-mode")
    assert "price" not in bench.fields("repair_part")
    assert bench.fields("repair")["device_id"].kind.labelled is False


def test_a_renamed_column_keeps_its_field(bench):
    by_command(bench, "URL --table eq_device")
    bench.sql("ALTER TABLE eq_device RENAME bought_on TO arrived_on")
    for _ in range(2):
        by_command(bench, "URL --table eq_device --rename bought_on=arrived_on")
        assert bench.fields("eq_device")["bought_on"].kind.wire == "arrivedOn"


@pytest.mark.parametrize(
    ("words", "message"),
    [("URL --skip colour", "没有列 colour"), ("URL --rename a=name", "以前没有列 a"), ("", "还没有快照")],
)
def test_an_option_that_names_nothing_is_refused(bench, words, message):
    with pytest.raises(Invalid, match=message):
        by_command(bench, f"--table eq_device {words}")


def test_renames_may_chain_and_carry_a_trees_parent_and_happen_once(bench):
    bench.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, up INTEGER, a TEXT, b TEXT)")
    by_command(bench, "URL --table t --parent up")
    bench.sql("ALTER TABLE t RENAME b TO c; ALTER TABLE t RENAME a TO b; ALTER TABLE t RENAME up TO above")
    command = "URL --table t --rename B=c --rename a=b --rename up=above"
    by_command(bench, command)
    assert by_command(bench, command).changes == []
    assert {name: field.kind.wire for name, field in bench.fields("t").items()} == {"up": "above", "a": "b", "b": "c"}


def test_a_plain_foreign_key_becomes_a_reference_only_when_asked_and_plain_again_when_its_table_goes(bench):
    by_command(bench, "URL --table eq_device")
    by_command(bench, "URL --table eq_category")
    assert "--reference" in by_command(bench, "URL --table eq_device").notes[-1]
    assert "category_id" in bench.fields("eq_device")
    by_command(bench, "URL --table eq_device --reference category_id")
    assert bench.fields("eq_device")["category"].is_relation

    by_command(bench, "URL --table eq_repair")
    for name in ("schema.json", "models.py", "resources.py"):
        (bench.root / DEVICE / name).unlink()
    bench.generate()
    assert not bench.fields("eq_repair")["device_id"].is_relation
    assert MODEL in {each.path for each in bench.generate("eq_device").changes}


def test_a_whole_numbers_column_never_narrows_and_a_lower_limit_is_noted(bench):
    bench.sql("CREATE TABLE t (id INTEGER PRIMARY KEY, n BIGINT NOT NULL, a VARCHAR(200), b VARCHAR(5))")
    bench.generate("t")
    bench.sql("DROP TABLE t; CREATE TABLE t (id INTEGER PRIMARY KEY, n INT NOT NULL, a VARCHAR(5), b VARCHAR(9))")
    assert [note for note in bench.generate("t").notes if "变小" in note] == [
        "表 t：列 a 的范围变小了，超出的旧数据须改正后才能再次保存"
    ]
    assert bench.fields("t")["n"].get_internal_type() == "BigIntegerField"


def test_a_developers_line_that_mentions_a_dropped_column_is_pointed_out(bench):
    bench.generate("eq_device")
    (bench.root / DEVICE / "rules.py").write_text("def check(change):\n    return change.row.price < 0\n")
    bench.sql("ALTER TABLE eq_device DROP price")
    assert bench.rendered("eq_device").notes[-1] == f"{DEVICE}/rules.py:2 可能还在使用已去掉的列 price"


def test_page_overrides_are_never_left_behind_or_mistaken(bench):
    bench.generate("eq_device")
    assert "请先把 refine-app/src/features/plant/eq_device.tsx" in bench.refusal("eq_device", web_path="refine-app/src")
    (bench.root / "refine-app/src/features/plant/eq_category.tsx").write_text("export const other = 1;")
    assert "没有导出 overrides" in bench.refusal("eq_category")


def test_the_column_editor_shows_a_plain_foreign_key_as_plain_once_it_is_relabelled(bench, monkeypatch):
    bench.generate("eq_device")
    bench.generate("eq_category")
    monkeypatch.setattr(drafts, "ROOT", bench.root)
    recipe, [table] = bench.job("eq_device", columns={"eq_device": {"category_id": {"label": "种类"}}})
    [draft] = (each for each in editor._defaults(recipe, table) if each.column.name == "category_id")
    assert (draft.widgets[0], draft.widgets[-1]) == ("integer", "ref")
