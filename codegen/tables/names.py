"""A table's names, which may be anything, as names for Python and for the wire."""

import keyword
import re
import unicodedata
from collections.abc import Container, Iterator
from itertools import count

from django.db.backends.utils import truncate_name

from core.kernel.text import camel
from core.meta.base import TenantModel
from core.meta.checks import NEVER_WRITTEN

LONGEST = 40
IDENTIFIER = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
HISTORY = {"history", "instance", "instance_type", "next_record", "prev_record", "revert_url", "diff_against"}
# What a generated class body refers to, and the one letter that the linter forbids.
IN_THE_CLASS_BODY = {"f", "models", "clock", "l"}
NOT_FOR_FIELDS = {"id", "objects", *dir(TenantModel), *NEVER_WRITTEN, *HISTORY, *IN_THE_CLASS_BODY}
# What a module may have at its top level, on either side.
NOT_FOR_FOLDERS = {
    *("admin", "api", "apps", "locale", "management", "migrations", "models", "resources"),
    *("routes", "schemas", "selectors", "services", "states", "tasks", "tests"),
}


def snake(text: str) -> str:
    """`deviceName`, `DEVICE_NAME` and `设备` give `device_name`, `device_name` and `she_bei`."""
    words = re.findall(r"[A-Z]+[0-9]*(?![a-z])|[A-Z]?[a-z0-9]+", _in_latin(text))
    name = "_".join(words).lower()[:LONGEST].rstrip("_")
    return name if name[:1].isalpha() else f"n{name}"


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def is_identifier(name: str) -> bool:
    return bool(IDENTIFIER.fullmatch(name)) and len(name) <= LONGEST + 10 and not keyword.iskeyword(name)


def is_field_name(name: str) -> bool:
    return is_identifier(name) and name not in NOT_FOR_FIELDS and not name.startswith(("history_", "label_of_"))


def field_name(column: str, taken: Container[str], *, is_reference: bool) -> str:
    name = snake(column)
    if is_reference:
        name = name.removesuffix("_id")
    if name.startswith(("history_", "label_of_")):
        name = f"own_{name}"
    name = name if is_field_name(name) else f"{name}_value"
    return next(each for each in _variants(name, "_") if each not in taken and f"{each}_id" not in taken)


def folder_name(stem: str, taken: Container[str]) -> str:
    name = snake(stem)
    name = name if is_identifier(name) and name not in NOT_FOR_FOLDERS else f"{name}_table"
    return next(each for each in _variants(name, "_") if each not in taken)


def class_name(module: str, folder: str, taken: Container[str]) -> str:
    """It names the entity across the whole API, so it starts with the module's name."""
    short = [pascal(folder)] if folder.startswith(f"{module}_") else []
    full = pascal(f"{module}_{'record' if folder == module else folder}")
    choices = (each for names in (short, _variants(full, "")) for each in names)
    return next(each for each in choices if not any(name in taken for name in api_names(each)))


def api_names(entity: str) -> set[str]:
    """The names of an entity's types and models, in lower case, which is how Django tells models apart."""
    return {name.lower() for name in (entity, f"{entity}Form", f"{entity}Query", f"Historical{entity}")}


def wire_name(column: str) -> str:
    """camelCase, in the column's own script."""
    words = re.findall(r"[^\W_]+", column.lower() if column.isupper() else column)
    first, *rest = words or [camel(snake(column))]
    return first[0].lower() + first[1:] + "".join(word[0].upper() + word[1:] for word in rest)


def path_segment(stem: str) -> str:
    return re.sub(r"[^\w-]", "_", stem)


def constraint_name(entity: str, fields: list[str]) -> str:
    return truncate_name(f"one_{snake(entity)}_a_{'_'.join(fields)}", 60)


def _in_latin(text: str) -> str:
    if text.isascii():
        return text
    # Its tables take a third of a second to load.
    from pypinyin import lazy_pinyin

    return unicodedata.normalize("NFKD", " ".join(lazy_pinyin(text))).encode("ascii", "ignore").decode()


def _variants(name: str, joint: str) -> Iterator[str]:
    return (f"{name}{joint}{n}" if n > 1 else name for n in count(1))
