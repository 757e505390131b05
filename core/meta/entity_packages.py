"""An entity may have a package of its own inside a module, with its `models` and `resources`. Generated ones do."""

from importlib import import_module
from pathlib import Path

from django.apps import apps


def load() -> None:
    for app in apps.get_app_configs():
        if not app.name.startswith("modules."):
            continue
        for file in sorted(Path(app.path).glob("*/resources.py")):
            package = f"{app.name}.{file.parent.name}"
            if not apps.is_installed(package):
                import_module(f"{package}.resources")
                # Without one, `dumpdata` and `migrate` take the app for one that has no tables.
                app.models_module = app.models_module or import_module(f"{package}.models")
