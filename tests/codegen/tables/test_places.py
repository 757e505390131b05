import pytest

from codegen.tables import places
from codegen.tables.recipe import Recipe
from core.kernel.errors import Invalid


@pytest.mark.parametrize(
    ("member", "value"),
    [
        *(("module", name) for name in ("../core", "a.b", "Plant", "class", "identity", "codegen", "", "a__b", "设备")),
        *(("service", name) for name in ("a/b", "<id>", "..")),
        *(("api_path", path) for path in ("core", "modules/../core", "/modules", "modules2", "", "C:\\modules")),
        *(("web_path", path) for path in ("refine-app", "refine-app/src/../..", "refine-app/src/Generated", "/tmp")),
    ],
)
def test_nothing_leads_outside_its_folder(member, value):
    with pytest.raises(Invalid) as refused:
        places.check(Recipe(**{"table": "t", "module": "plant", member: value}))
    assert list(refused.value.errors) == [member]


@pytest.mark.parametrize(
    ("api_path", "web_path", "module", "web"),
    [
        ("modules/", "refine-app/src", "modules/plant", "refine-app/src/plant"),
        ("modules/plant", "refine-app/src/features/plant", "modules/plant", "refine-app/src/features/plant"),
        (".\\modules\\works", "refine-app/src/own-pages", "modules/works/plant", "refine-app/src/own-pages/plant"),
    ],
)
def test_the_paths_say_where_the_files_go(bench, api_path, web_path, module, web):
    written = {each.path for each in bench.generate("eq_device", api_path=api_path, web_path=web_path).changes}
    assert {f"{module}/eq_device/models.py", f"{web}/eq_device.tsx", f"tests/{module}/test_eq_device.py"} <= written


def test_a_link_out_of_the_tree_is_not_followed(bench, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (bench.root / "modules" / "plant").symlink_to(tmp_path / "elsewhere")
    assert "项目之外" in bench.refusal("eq_device")


def test_a_module_has_one_place(bench):
    bench.generate("eq_device")
    assert "已在 modules/plant" in bench.refusal("eq_category", api_path="modules/works")
