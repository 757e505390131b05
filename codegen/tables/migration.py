"""The migration that takes a module's tables to its models, and what it would lose. It opens no database."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db import migrations, models
from django.db.migrations.autodetector import MigrationAutodetector
from django.db.migrations.graph import MigrationGraph
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.operations.base import Operation
from django.db.migrations.questioner import MigrationQuestioner
from django.db.migrations.state import ProjectState
from django.db.migrations.writer import MigrationWriter

from core.kernel.errors import Invalid
from core.kernel.text import tr
from core.meta.operations import FitValues

TEXTS = (models.CharField, models.TextField)
WHOLE_DIGITS = {models.SmallIntegerField: 5, models.IntegerField: 10, models.BigIntegerField: 15}


@dataclass
class Draft:
    # Source by path.
    files: dict[str, str]
    losses: list[str]


class Unattended(MigrationQuestioner):
    """Never takes a dropped field and an added one for a rename: only the developer can know."""

    def __init__(self, app: str, wanted: ProjectState) -> None:
        super().__init__(specified_apps={app})
        self.app, self.wanted = app, wanted

    def ask_not_null_addition(self, field_name: str, model_name: str) -> Any:
        if isinstance(self.wanted.models[self.app, model_name].fields[field_name], TEXTS):
            return ""
        message = "{model} 新增的字段 {field} 不能为空又没有默认值：请给它 default 或 null=True"
        raise Invalid(tr(message, model=model_name, field=field_name))

    def ask_not_null_alteration(self, field_name: str, model_name: str) -> Any:
        return self.ask_not_null_addition(field_name, model_name)


def draft(app: str, wanted: ProjectState) -> Draft:
    loader = MigrationLoader(None)
    if app in loader.detect_conflicts():
        raise Invalid(tr("模块 {module} 的迁移有分叉，请先运行 makemigrations --merge", module=app))
    before = loader.project_state()
    writers = [MigrationWriter(each, include_header=False) for each in between(app, before, wanted, loader.graph)]
    return Draft({writer.path: writer.as_string() for writer in writers}, list(losses(app, before, wanted)))


def between(app: str, before: ProjectState, wanted: ProjectState, graph: MigrationGraph) -> list[migrations.Migration]:
    """More than one only where models point to each other in a ring."""
    before, is_first = before.clone(), not graph.leaf_nodes(app)
    first = list(_clearing(app, before, wanted))
    for operation in first:
        operation.state_forwards(app, before)
    detector = MigrationAutodetector(_only(app, before, wanted), wanted, Unattended(app, wanted))
    made = detector.changes(graph, {app}, {app}, "initial" if is_first else "follow_table").get(app, [])
    if made:
        made[0].operations = [*first, *made[0].operations]  # type: ignore[misc]
    return made


def _only(app: str, before: ProjectState, wanted: ProjectState) -> ProjectState:
    """Another module's pending changes are not this migration's business."""
    state = before.clone()
    for key in [key for key in state.models if key[0] != app and key in wanted.models]:
        state.models[key] = wanted.models[key].clone()
    return state


def _pairs(app: str, before: ProjectState, wanted: ProjectState) -> Iterator[tuple[Any, str, Any, Any]]:
    """Each stored field of a model that stays, with what it is to become or None."""
    for key, model in list(before.models.items()):
        if key[0] == app and key in wanted.models:
            for name, old in list(model.fields.items()):
                yield model, name, old, wanted.models[key].fields.get(name)


def losses(app: str, before: ProjectState, wanted: ProjectState) -> Iterator[str]:
    for key, model in before.models.items():
        if key[0] == app and key not in wanted.models and "history_id" not in model.fields:
            yield tr("{model} 的全部数据将被删除", model=model.name)
    for model, name, old, new in _pairs(app, before, wanted):
        if "history_id" in model.fields:
            continue
        if new is None:
            yield tr("{model}.{field} 的数据将被删除", model=model.name, field=name)
        elif not _converts(old, new):
            yield tr("{model}.{field} 的类型改变，原有数据将被清空", model=model.name, field=name)
        elif _cut(old, new):
            yield tr("{model}.{field} 变短，原有数据将被截断或舍入", model=model.name, field=name)


def _clearing(app: str, before: ProjectState, wanted: ProjectState) -> Iterator[Operation]:
    """Left to itself, a change of type or size stops half-way on PostgreSQL and keeps junk on SQLite."""
    gone = set()
    for model, name, old, new in _pairs(app, before, wanted):
        if new is None:
            continue
        if not _converts(old, new):
            for constraint in model.options.get("constraints", ()):
                if name in getattr(constraint, "fields", ()) and constraint.name not in gone:
                    gone.add(constraint.name)
                    yield migrations.RemoveConstraint(model.name_lower, constraint.name)
            yield migrations.RemoveField(model.name_lower, name)
        elif cut := _cut(old, new):
            yield FitValues(model.name_lower, name, **cut)


def _converts(old: Any, new: Any) -> bool:
    """Whether both databases can carry every stored value over, if need be shortened."""
    if old.is_relation or new.is_relation:
        return type(old) is type(new) and _target(old) == _target(new)
    if type(old) is type(new) and not isinstance(old, models.DecimalField):
        return True
    if isinstance(new, TEXTS):
        return isinstance(old, (*TEXTS, *WHOLE_DIGITS))
    digits = [_whole_digits(each) for each in (old, new)]
    is_rounded_to_whole = isinstance(old, models.DecimalField) and not isinstance(new, models.DecimalField)
    return all(digits) and min(digits[0], 15) <= digits[1] and not is_rounded_to_whole


def _target(field: Any) -> str:
    return str(field.remote_field.model).lower()


def _whole_digits(field: Any) -> int:
    if isinstance(field, models.DecimalField):
        return field.max_digits - field.decimal_places
    return WHOLE_DIGITS.get(type(field), 0)


def _cut(old: Any, new: Any) -> dict[str, int] | None:
    """The size to fit old values to, if the column has shrunk."""
    if isinstance(old, TEXTS) and isinstance(new, models.CharField) and new.max_length:
        is_shorter = isinstance(old, models.TextField) or new.max_length < (old.max_length or 0)
        return {"length": new.max_length} if is_shorter else None
    if isinstance(old, models.DecimalField) and new.decimal_places < old.decimal_places:
        return {"places": new.decimal_places}
    return None
