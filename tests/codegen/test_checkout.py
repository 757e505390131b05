"""The life of generated modules, by the real command in a copy of the checkout."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from core.site.checkout import front_end
from core.site.environment import ROOT
from tests.codegen.checkout import Checkout
from tests.codegen.tables.bench import run_sql

# One of them migrates. The others go with it, so that a run makes the checkout once.
pytestmark = pytest.mark.both_databases

DEVICE = "modules/sample_plant/device"
RULE = """\
from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta.resource import Change
from modules.sample_plant.device.generated_resource import offer
from modules.sample_plant.device.models import SamplePlantDevice


def check_price(change: Change[SamplePlantDevice]) -> None:
    if change.row.price < 0:
        raise Invalid(tr("原值不能为负"), field="price")


resource = offer(before_save=[check_price], search=["code", "name", "bought_on"])
"""


def regenerate(checkout, *more):
    source = ("--url", f"jdbc:sqlite:{checkout.source}", "--table", "eq_device", "--module", "sample_plant")
    return checkout.manage("codegen", *source, *more)


def succeeded(run):
    assert run.returncode == 0, run.stdout
    return run.stdout


def refused(checkout, *more):
    before, run = checkout.contents(), regenerate(checkout, *more)
    assert (run.returncode, "Traceback" in run.stdout) == (1, False), run.stdout
    assert checkout.contents() == before
    return run.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Generated, given a rule by hand, and regenerated after its table has gained a column."""
    front_end.install()
    made = Checkout(tmp_path_factory.mktemp("checkout")).fill()
    (made.root / DEVICE / "resources.py").write_text(RULE, "utf-8")
    run_sql(made.source, "ALTER TABLE eq_device ADD location VARCHAR(30)")
    printed = succeeded(regenerate(made))
    assert "column added   eq_device.location" in printed
    assert "added   modules/sample_plant/migrations/0002_" in printed
    return made


def test_the_modules_migrate_and_work_and_pass_their_own_tests(checkout):
    own = ("tests/modules/sample_plant", "tests/modules/samples", "tests/codegen/plant_cases.py")
    matrix = "tests/contract/test_route_matrix.py::test_the_table_lists_exactly_the_routes_there_are"
    succeeded(checkout.run(sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=short", *own, matrix))


def test_they_pass_the_projects_checks(checkout):
    if (ROOT / ".mypy_cache").is_dir():
        shutil.copytree(ROOT / ".mypy_cache", checkout.root / ".mypy_cache")
    python = ("modules/sample_plant", "modules/samples", "tests/modules/sample_plant", "tests/modules/samples")
    pages = ("refine-app/src/features/sample_plant", "refine-app/src/features/odd", "refine-app/src/generated")
    tools = Path(sys.executable).parent, ROOT / "node_modules" / ".bin", os.environ["PATH"]
    for name, *words in (
        ("ruff", "check", *python),
        ("ruff", "format", "--check", *python),
        ("lint-imports", "--no-cache"),
        ("mypy", "--package", "modules.sample_plant", "--package", "modules.samples"),
        ("oxlint", "-c", "refine-app/.oxlintrc.json", "--deny-warnings", *pages),
        ("prettier", "--check", *pages),
        ("npm", "run", "--silent", "typecheck"),
    ):
        succeeded(checkout.run(shutil.which(name, path=os.pathsep.join(map(str, tools))), *words))
    succeeded(checkout.manage("catalogues", "--check"))


def test_a_second_run_changes_nothing(checkout):
    before = checkout.contents()
    assert succeeded(regenerate(checkout)).endswith("\n0 files changed.\n")
    succeeded(checkout.manage("codegen", "--check"))
    assert checkout.contents() == before


def test_what_would_harm_the_module_is_refused_until_it_is_meant(checkout):
    """Last, since it changes the checkout."""
    run_sql(checkout.source, "ALTER TABLE eq_device DROP bought_on")
    assert "`search` cannot name `bought_on`" in refused(checkout, "--allow-data-loss")

    run_sql(checkout.source, "ALTER TABLE eq_device ADD bought_on DATE; ALTER TABLE eq_device DROP remark")
    page = checkout.root / "refine-app/src/generated/pages/SamplePlantDevicePage.tsx"
    page.write_text(page.read_text("utf-8") + "// mine\n", "utf-8")
    (checkout.root / DEVICE / "generated_resource.py").unlink()
    printed = refused(checkout)
    assert "SamplePlantDevicePage.tsx" in printed
    assert "SamplePlantDevice.remark 的数据将被删除" in printed

    assert "column dropped eq_device.remark" in succeeded(regenerate(checkout, "--force", "--allow-data-loss"))
    assert "// mine" not in page.read_text("utf-8")
    [migration] = checkout.root.glob("modules/sample_plant/migrations/0003_*.py")
    assert "RemoveField" in migration.read_text("utf-8")
    assert (checkout.root / DEVICE / "resources.py").read_text("utf-8") == RULE
