"""Makes a wheel that needs no Node, no gettext and no django-river beside it."""

import sys
from importlib.metadata import distribution
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WheelHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from core.documents import fonts
        from core.site.checkout import compiled_catalogues, front_end
        from core.site.console import Stop
        from modules.system import divisions

        compiled_catalogues.compile_all()
        try:
            front_end.install()
            front_end.build()
        except Stop as stop:
            sys.exit(str(stop))
        build_data["force_include_editable" if version == "editable" else "force_include"].update(river_files())
        if version != "editable":
            build_data["force_include"].update(divisions.files_to_carry() | fonts.files_to_carry())


def river_files() -> dict[str, str]:
    """river's pins would make an install unresolvable, so it is a build requirement that we carry, with its licence."""
    carried = {}
    for file in distribution("django-river").files or ():
        if file.name == "LICENSE":
            carried[str(file.locate())] = "river/LICENSE"
        elif file.parts[0] == "river" and not {"tests", "__pycache__"} & set(file.parts):
            carried[str(file.locate())] = file.as_posix()
    return carried
