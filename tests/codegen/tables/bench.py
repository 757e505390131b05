"""An empty tree and a real SQLite source, for what the generator does before it tries a module."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from codegen.sources import addresses, reading
from codegen.tables import changes, run
from codegen.tables.recipe import Recipe
from core.kernel.errors import Invalid

PLANT = (Path(__file__).parents[1] / "plant.sql").read_text("utf-8")


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as source:
        source.executescript(script)


class Bench:
    def __init__(self, folder):
        self.root, self.source = folder / "tree", folder / "source.sqlite3"
        (self.root / "modules").mkdir(parents=True)
        self.url = f"sqlite:///{self.source}"
        self.sql(PLANT)

    def sql(self, script):
        run_sql(self.source, script)

    def job(self, table, module="plant", **choices):
        recipe = Recipe(table=table, module=module, **choices)
        return recipe, reading.read_tables(addresses.parse(self.url), recipe.table_names)

    def rendered(self, table=None, **choices):
        """With no table, from the snapshots alone."""
        return run.rendered(self.root, [self.job(table, **choices)] if table else [])

    def generate(self, table=None, **choices):
        outcome = self.rendered(table, **choices)
        changes.apply(self.root, outcome.changes)
        return outcome

    def refusal(self, table=None, **choices):
        with pytest.raises(Invalid) as refused:
            self.rendered(table, **choices)
        return refused.value.message

    def text(self, path):
        return (self.root / path).read_text("utf-8")

    def append(self, path, text):
        (self.root / path).write_text(self.text(path) + text, "utf-8")

    def fields(self, folder, module="plant"):
        """The fields that the generated class really has, by name."""
        from django.test.utils import isolate_apps

        with isolate_apps("core.meta"):
            names = {"__name__": "core.meta.generated_model"}
            exec(self.text(f"modules/{module}/{folder}/generated_model.py"), names)
        [model] = [value for name, value in names.items() if name.endswith("Columns")]
        self.constraints = model._meta.constraints
        inherited = {field.name for field in model.__base__._meta.fields}
        return {field.name: field for field in model._meta.fields if field.name not in inherited}
