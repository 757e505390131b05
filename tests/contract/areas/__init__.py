"""What the contract tests cannot derive, a file for each area.

ROUTES says who may call what. HINTS gives what a rule across fields needs, by model and then field name; a hint that
is a function is called for each row. BESIDE_THE_FORM gives what a hand-written `submit` also needs, by resource code.
ADOPTED names generated resources that join the contract tests. These want stamps and a required text, which not every
table has, so the rest have only their own. So do the hand-written ones in UNSTAMPED, such as logs.
REFERRED gives, by model and then reference, the values that the row pointed to must have.
ALIASES gives, by resource code, the members that repeat a stamp under another name.
"""

from importlib import import_module
from pkgutil import iter_modules

_AREAS = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
ROUTES = [row for area in _AREAS for row in getattr(area, "ROUTES", ())]
HINTS = {model: hints for area in _AREAS for model, hints in getattr(area, "HINTS", {}).items()}
ADOPTED = {code for area in _AREAS for code in getattr(area, "ADOPTED", ())}
UNSTAMPED = {code for area in _AREAS for code in getattr(area, "UNSTAMPED", ())}
BESIDE_THE_FORM = {code: body for area in _AREAS for code, body in getattr(area, "BESIDE_THE_FORM", {}).items()}
ALIASES = {code: names for area in _AREAS for code, names in getattr(area, "ALIASES", {}).items()}
REFERRED = {model: rows for area in _AREAS for model, rows in getattr(area, "REFERRED", {}).items()}
