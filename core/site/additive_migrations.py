"""Makes the operations that only add to the schema quick.

After each operation Django rebuilds every model that is related, however distantly, to the one it changed, and here
that is all of them. Adding a table, column, index or constraint needs the one model alone.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any
from unittest import mock

from django.db import migrations
from django.db.migrations.state import ProjectState

ADDITIVE = (migrations.CreateModel, migrations.AddField, migrations.AddIndex, migrations.AddConstraint)
_apply = migrations.Migration.apply


@contextmanager
def quickened() -> Iterator[None]:
    has_stale_models = False

    def apply(migration: migrations.Migration, state: ProjectState, *args: Any, **options: Any) -> ProjectState:
        nonlocal has_stale_models
        for operation in migration.operations:
            alone = copy(migration)
            alone.operations = [operation]  # type: ignore[misc]
            if type(operation) in ADDITIVE:
                with mock.patch.object(ProjectState, "_find_reload_model", _only_itself):
                    state = _apply(alone, state, *args, **options)
                has_stale_models = True
            else:
                if has_stale_models:
                    state.__dict__.pop("apps", None)
                    state.apps  # noqa: B018 - builds them all again
                state, has_stale_models = _apply(alone, state, *args, **options), False
        return state

    with mock.patch.object(migrations.Migration, "apply", apply):
        yield


def _only_itself(state: ProjectState, app_label: str, model_name: str, delay: bool = False) -> set[tuple[str, str]]:
    # Django's own mark for a state in which some models still refer to others' older classes.
    state.is_delayed = True
    return {(app_label, model_name)}
