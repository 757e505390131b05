"""The parts of setting up that need no download."""

import json
import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from core.site.checkout import checks, front_end, scratch_postgres
from core.site.checkout.background import Background
from core.site.console import Stop
from core.site.environment import ROOT
from core.site.file_lock import Busy, file_lock
from tests.site.processes import wait_until


def fake_node(folder, version):
    for name in ("node", "npm"):
        (folder / name).write_text(f"#!/bin/sh\necho {version}\n")
        (folder / name).chmod(0o755)


@pytest.mark.parametrize(("version", "complaint"), [(None, "node is not on PATH"), ("v20.9.0", "this is v20.9.0")])
def test_a_missing_or_old_node_is_named(tmp_path, monkeypatch, version, complaint):
    if version:
        fake_node(tmp_path, version)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Stop, match=f"needs Node.js 20.19 or newer.*{complaint}"):
        front_end.npm()


def test_a_lock_has_one_holder_at_a_time(tmp_path):
    def lock():
        return file_lock(tmp_path / "lock", waiting="waiting", patience=0)

    with lock(), pytest.raises(Busy), lock():
        pass
    with lock():
        pass


def test_the_checks_never_see_the_users_database_or_data(monkeypatch):
    mine = {"DATABASE_URL": "postgresql:///real", "XUNBI_DATA": "/real", "XUNBI_DEMO": "1", "XUNBI_BROWSER": "chrome"}
    monkeypatch.setattr(os, "environ", {**os.environ, **mine})
    monkeypatch.setattr(checks.signal, "signal", lambda *_: None)
    seen = {}
    monkeypatch.setitem(checks.STEPS, "sqlite", lambda: seen.update(os.environ))
    checks.run(["sqlite"])
    assert {name for name, value in mine.items() if seen.get(name) == value} == {"XUNBI_BROWSER"}


@pytest.mark.parametrize(("ci", "totals"), [("", "0 failed, 1 skipped"), ("true", "1 failed, 0 skipped")])
def test_a_machine_without_postgresql_is_told_and_fails_only_in_ci(monkeypatch, capsys, ci, totals):
    monkeypatch.setattr(os, "environ", {**os.environ, "CI": ci})
    monkeypatch.setattr(checks.signal, "signal", lambda *_: None)
    monkeypatch.setattr(scratch_postgres, "find_binaries", lambda: None)
    assert checks.run(["postgres"]) is (not ci)
    shown = capsys.readouterr().out
    assert "NOT TESTED on PostgreSQL" in shown
    assert totals in shown


def test_work_in_the_background_is_heard_only_in_its_turn(tmp_path, capfd):
    log = tmp_path / "log"
    work = Background(partial(subprocess.call, "echo out; echo err >&2; exit 3", shell=True), log)
    assert wait_until(lambda: "err" in log.read_text(), 30)
    assert capfd.readouterr() == ("", "")
    assert work.follow() == 3
    assert capfd.readouterr().out.split() == ["out", "err"]


def test_a_step_that_crashes_in_the_background_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(os, "environ", {**os.environ})
    monkeypatch.setattr(os, "nice", lambda _: None)
    monkeypatch.setattr(checks.signal, "signal", lambda *_: None)
    monkeypatch.setattr(checks, "Background", lambda _, log: Background(partial(os._exit, 9), log))
    monkeypatch.setitem(checks.STEPS, "ruff", lambda: True)
    assert not checks.run(["ruff", "e2e"])
    assert "1 passed, 1 failed" in capsys.readouterr().out


def test_the_import_contracts_catch_what_they_are_for(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    sources = {
        "core/site/start.py": "import fixtures.install",
        "core/site/checkout/module_layers.py": (ROOT / "core/site/checkout/module_layers.py").read_text(),
        "core/lifecycle/machine.py": "import river",
        "fixtures/install.py": "",
        "codegen/plan.py": "",
        "modules/suppliers/models.py": "",
        "modules/workflow/models.py": "",
        "modules/requisitions/models.py": "import river",
        "modules/catalog/models.py": "import modules.generated.models",
        "modules/generated/models.py": "import modules.suppliers.models",
    }
    for name, source in sources.items():
        for package in reversed(Path(name).parents[:-1]):
            (tmp_path / package).mkdir(exist_ok=True)
            (tmp_path / package / "__init__.py").touch()
        (tmp_path / name).write_text(source)
    linter = Path(sys.executable).with_name("lint-imports")
    report = subprocess.run([linter], cwd=tmp_path, capture_output=True, text=True).stdout
    assert "modules.catalog is not allowed to import modules.generated" in report
    assert "modules.generated is not allowed" not in report
    assert "core.lifecycle alone BROKEN" in report


def test_no_lock_file_names_a_registry():
    for name in ("requirements.lock", "requirements-dev.lock"):
        assert "://" not in (ROOT / name).read_text()
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
