"""A copy of this checkout with the plant's modules in it. `python -m tests.codegen.checkout FOLDER` makes one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from core.site.environment import ROOT

PARTS = ("core", "modules", "codegen", "fixtures", "refine-app", "tests")
FILES = ("manage.py", "pyproject.toml", "package.json", "package-lock.json", ".prettierignore", ".gitignore")
COMMAND = "from core.site.cli import main; main()"


class Checkout:
    def __init__(self, folder):
        self.root, self.source = Path(folder) / "tree", Path(folder) / "plant.sqlite3"
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "XUNBI_"))}
        self.env |= {"XUNBI_DATA": str(Path(folder) / "data"), "PYTHONUTF8": "1"}

    def fill(self):
        """One module of each shape, and the awkward table, in a single run."""
        from codegen.sources import addresses, reading
        from codegen.tables import changes, run
        from codegen.tables.recipe import ColumnChoice, Detail, Recipe
        from tests.codegen.tables.bench import PLANT, run_sql

        for name in PARTS:
            shutil.copytree(ROOT / name, self.root / name, ignore=shutil.ignore_patterns("web", "node_modules"))
        for name in FILES:
            shutil.copy2(ROOT / name, self.root / name)
        (self.root / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)
        run_sql(self.source, PLANT)
        plant = {"module": "sample_plant", "service": "plant", "prefix": "eq_"}
        kind = {"eq_device": {"kind": ColumnChoice(dictionary="project_type")}}
        widgets = {"order": {"share": ColumnChoice(widget="rate"), "papers": ColumnChoice(widget="files")}}
        odd = {"module": "odd", "service": "demo", "api_path": "modules/samples", "columns": widgets}
        recipes = [
            Recipe(table="eq_category", **plant),
            Recipe(table="eq_device", columns=kind, **plant),
            Recipe(table="eq_repair", details=[Detail(table="eq_repair_part")], **plant),
            Recipe(table="order", base_mode=False, wrap_mode=False, **odd),
        ]
        source = addresses.parse(f"sqlite:///{self.source}")
        jobs = [(recipe, reading.read_tables(source, recipe.table_names)) for recipe in recipes]
        changes.apply(self.root, run.preview(jobs, self.root).changes)
        return self

    def run(self, *command, **env):
        options = {"cwd": self.root, "env": self.env | env, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(command, encoding="utf-8", **options)

    def manage(self, *words):
        """As `manage.py`, but in the environment that is already running."""
        return self.run(sys.executable, "-c", COMMAND, *words)

    def contents(self):
        files = (file for name in PARTS for file in (self.root / name).rglob("*") if file.is_file())
        return {file: file.read_bytes() for file in files if "__pycache__" not in file.parts}


if __name__ == "__main__":
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    Checkout(sys.argv[1]).fill()
