"""What the contract tests cannot derive, a file for each area.

ROUTES says who may call what. HINTS gives what a rule across fields needs, by model and then field name.
ADOPTED names generated resources that join the contract tests. These want stamps and a required text, which not every
table has, so the rest have only their own.
"""

from importlib import import_module
from pkgutil import iter_modules

_AREAS = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
ROUTES = [row for area in _AREAS for row in getattr(area, "ROUTES", ())]
HINTS = {model: hints for area in _AREAS for model, hints in getattr(area, "HINTS", {}).items()}
ADOPTED = {code for area in _AREAS for code in getattr(area, "ADOPTED", ())}
