"""Start-up checks: a slip in the metadata stops the server, not a user's request."""

from collections.abc import Iterator
from typing import Any

from django.core import checks

from core.meta import kinds, registry
from core.meta.attachments import Files
from core.meta.base import Entity
from core.meta.importing import Import
from core.meta.resource import Resource, Verb
from core.meta.rich_text import RichText

NEVER_WRITTEN = {"tenant", "state", *(column.name for column in Entity._meta.fields)}
RESERVED_WIRES = ("id", "version", "actions")


def check_resources(**options: Any) -> list[checks.CheckMessage]:
    return [
        checks.Error(fault, obj=resource.model, id="meta.E001")
        for resource in registry.resources()
        for fault in faults_of(resource)
    ]


def faults_of(resource: Resource[Any]) -> Iterator[str]:
    stored = {name for name, field in resource.fields.items() if field.is_stored}
    known = {
        "columns": set(resource.fields),
        "only_supplier_sees": set(resource.fields),
        "supplier_sees_if": stored & set(resource.supplier_sees),
        "copies": set(resource.fields),
        "exported": set(resource.fields),
        "search": stored,
        "form": stored - NEVER_WRITTEN,
        "inherited": stored,
        "parent": stored,
        "ordering": {column.name for column in resource.model._meta.fields},
        "supplier_sees": {*resource.fields, *(lines.name for lines in resource.lines)},
    }
    named = {
        "parent": [resource.parent] if resource.parent else [],
        "ordering": [name.lstrip("-").partition("__")[0] for name in resource.ordering],
    }
    for option, allowed in known.items():
        for name in named.get(option) or getattr(resource, option) or ():
            if name not in allowed:
                yield f"`{option}` cannot name `{name}`"
    if resource.imports:
        yield from _import_faults(resource, resource.imports)
    wires = [wire for field in resource.fields.values() for wire in (field.wire, field.label_wire) if wire]
    wires += [wire for wire in RESERVED_WIRES if wire != "version" or resource.has_history]
    wires += [lines.wire for lines in resource.lines]
    for wire in {wire for wire in wires if wires.count(wire) > 1}:
        yield f"two fields travel as `{wire}`"
    if resource.menu and any(
        each.keys == resource.keys and each.code != resource.code for each in registry.resources()
    ):
        yield f"another resource has the permission keys `{resource.keys}` too"
    if resource.path and not resource.keys:
        yield "a resource with a path needs permission keys"
    if resource.path and Verb.WRITE in resource.verbs and not (resource.form and resource.has_history):
        yield "a writable resource needs a form, and a model with a version"


def _import_faults(resource: Resource[Any], imports: Import) -> Iterator[str]:
    if not (resource.form and resource.has_history) or "submit" in resource.replaces:
        yield "an import needs a form, a version and the generic `submit`"
    for name in resource.form:
        if name in resource.fields and isinstance(resource.fields[name].kind, RichText):
            yield f"an import cannot fill `{name}`: a cell holds no formatting"
    for name in imports.matched_by:
        if name not in resource.form:
            yield f"an import cannot be matched by `{name}`, which is not in the form"
        elif isinstance(resource.fields[name].kind, kinds.Ids | kinds.Password | Files):
            yield f"an import cannot be matched by `{name}`, which no single cell holds"
