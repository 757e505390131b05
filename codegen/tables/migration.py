"""The migrations that take modules' tables to their models."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.db import connection, migrations
from django.db.migrations.autodetector import MigrationAutodetector
from django.db.migrations.graph import MigrationGraph
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.questioner import MigrationQuestioner
from django.db.migrations.state import ProjectState
from django.db.migrations.writer import MigrationWriter

from codegen.tables import retyping
from core.kernel.errors import Invalid
from core.kernel.text import tr

Made = Mapping[str, list[migrations.Migration]]


@dataclass
class Draft:
    # Source by path.
    files: dict[str, str]
    losses: list[str]


class Unattended(MigrationQuestioner):
    """Never takes a dropped field and an added one for a rename: only the developer can know."""

    def __init__(self, apps: Collection[str], wanted: ProjectState) -> None:
        super().__init__(specified_apps=set(apps))
        self.models = {name: model for (app, name), model in wanted.models.items() if app in apps}

    def ask_not_null_addition(self, field_name: str, model_name: str) -> Any:
        if isinstance(self.models[model_name].fields[field_name], retyping.TEXTS):
            return ""
        message = "{model} 的字段 {field} 不能为空，已有的数据却没有值：请给它 default 或 null=True"
        raise Invalid(tr(message, model=self.models[model_name].name.removeprefix("Historical"), field=field_name))

    def ask_not_null_alteration(self, field_name: str, model_name: str) -> Any:
        return self.ask_not_null_addition(field_name, model_name)


def draft(apps: Collection[str], wanted: ProjectState) -> Draft:
    """For the trial's process alone: it rehearses on the database, which there is an empty one."""
    loader = MigrationLoader(None)
    for app in loader.detect_conflicts().keys() & apps:
        raise Invalid(tr("模块 {module} 的迁移有分叉，请先运行 makemigrations --merge", module=app))
    before = loader.project_state()
    made = between(apps, before, wanted, loader.graph)
    writers = [MigrationWriter(each, include_header=False) for of_app in made.values() for each in of_app]
    files = {writer.path: writer.as_string() for writer in writers}
    # Across modules the order is Django's to find.
    if len(made) == 1 and any(app in made for app, _ in before.models):
        _rehearse(made, before)
    return Draft(files, list(retyping.losses(apps, before, wanted)))


def between(apps: Collection[str], before: ProjectState, wanted: ProjectState, graph: MigrationGraph) -> Made:
    cleared = _others_as_wanted(apps, before, wanted)
    first = {app: list(retyping.preparations(app, before, wanted)) for app in apps}
    for app, operation in _each(first):
        operation.state_forwards(app, cleared)
    detector = MigrationAutodetector(cleared, wanted, Unattended(apps, wanted))
    made = detector.changes(graph, set(apps), set(apps))
    for app, operations in first.items():
        if operations:
            if app not in made:
                made |= detector.arrange_for_graph({app: [migrations.Migration("", app)]}, graph, "convert_values")
            made[app][0].operations = [*operations, *made[app][0].operations]  # type: ignore[misc]
    return made


def _each(by_app: Mapping[str, list[Any]]) -> Iterator[tuple[str, Any]]:
    return ((app, each) for app, theirs in by_app.items() for each in theirs)


def _others_as_wanted(apps: Collection[str], before: ProjectState, wanted: ProjectState) -> ProjectState:
    """Another module's pending changes are not this run's business."""
    state = before.clone()
    for key in [key for key in state.models if key[0] not in apps and key in wanted.models]:
        state.models[key] = wanted.models[key].clone()
    return state


def _rehearse(made: Made, before: ProjectState) -> None:
    """On the module's own tables, empty. A migration that cannot run would stop every later start."""
    state = before.clone()
    with connection.schema_editor() as editor:
        for model in state.apps.get_models():
            if model._meta.app_label in made:
                editor.create_model(model)
    for _, migration in _each(made):
        with connection.schema_editor() as editor:
            state = migration.apply(state, editor)
