"""A resource's types, for the OpenAPI document and the generated TypeScript.

They only ever validate as part of an operation's own model, so none is built by itself (`defer_build`).
"""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, WithJsonSchema, create_model

from core.crud.filters import suffixes_of
from core.http.paging import Paging
from core.meta import kinds
from core.meta.resource import Resource


class Submitted(BaseModel):
    """Documents a form and passes it on whole: the rules depend on tenant and role, so `cleaning` applies them."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    def sent(self) -> dict[str, Any]:
        declared = type(self).model_fields
        given = self.model_fields_set & declared.keys()
        return {declared[name].alias or name: self.__dict__[name] for name in given} | (self.model_extra or {})


class SubmittedFor(Submitted):
    """Part of a form, for one stored row."""

    id: Annotated[int, kinds.Id("数据")]
    version: Annotated[int | None, kinds.Id("版本", required=False)] = None


def _documented(kind: kinds.Kind) -> Any:
    if isinstance(kind, kinds.Shaped):
        return kind.shape
    return Annotated[Any, WithJsonSchema(kind.__get_pydantic_json_schema__(None, None))]


def documented_as(json_schema: dict[str, Any]) -> tuple[Any, Any]:
    """A member that a hand-written `submit` takes beside the form, and checks itself."""
    return Annotated[Any, WithJsonSchema(json_schema)], None


def _optional(kind: kinds.Kind) -> tuple[Any, Any]:
    return _documented(kind), None


def members_for(resource: Resource[Any], names: Sequence[str]) -> dict[str, Any]:
    """Some of a resource's fields, as members of a `Submitted`."""
    return {field.wire: _optional(field.kind) for field in map(resource.fields.__getitem__, names)}


def _model(name: str, members: dict[str, Any], **options: Any) -> Any:
    """A table's column may be called `copy` or `schema`, which are pydantic's own."""
    for wire in [wire for wire in members if hasattr(Submitted, wire) or wire == "window"]:
        annotation, default = members.pop(wire)
        members[f"{wire}_member"] = (annotation, Field(default, alias=wire))
    return create_model(name, **options, **members)


@cache
def record_schema(resource: Resource[Any]) -> type[BaseModel]:
    """Every field. A record lacks those that its reader may not see, and has its lines only in the detail."""
    members: dict[str, Any] = {"id": (int, ...)}
    for field in resource.fields.values():
        if not isinstance(field.kind, kinds.Password):
            members[field.wire] = (_documented(field.kind), ...)
            if field.label_wire:
                members[field.label_wire] = (str | None, ...)
    for lines in resource.lines:
        members[lines.wire] = (list[record_schema(lines.resource)], ...)  # type: ignore[misc]
    if resource.has_history:
        members["version"] = (int, ...)
    if resource.path:
        members["actions"] = (list[str], ...)
    if resource.parent:
        members["children"] = documented_as({"anyOf": [{"type": "array", "items": {}}, {"type": "null"}]})
    config = ConfigDict(json_schema_extra=_only_id_is_sure, defer_build=True)
    return _model(resource.model.__name__, members, __config__=config)


def _only_id_is_sure(schema: dict[str, Any]) -> None:
    """The generated TypeScript takes the usual members as present, so that pages need not test each one."""
    schema["x-usual"], schema["required"] = schema["required"], ["id"]


@cache
def form_schema(resource: Resource[Any]) -> type[Submitted]:
    members: dict[str, Any] = {name: _optional(kinds.Id(name, required=False)) for name in ("id", "version")}
    members |= members_for(resource, resource.form)
    for lines in resource.lines:
        if lines.is_edited:
            members[lines.wire] = (Annotated[list[form_schema(lines.resource)], SkipValidation], None)  # type: ignore[misc]
    return _model(f"{resource.model.__name__}Form", members, __base__=Submitted)


@cache
def query_schema(resource: Resource[Any]) -> type[Paging]:
    """Paging, which it checks, and the search form's filters, which `filters.select` checks."""
    members: dict[str, Any] = dict.fromkeys(("ascs", "descs", "fields"), (str, ""))
    for field in map(resource.fields.__getitem__, resource.search):
        members |= {field.wire + suffix: (str, "") for suffix in suffixes_of(field)}
    members |= dict.fromkeys(resource.filters, (str, ""))
    members = {name: member for name, member in members.items() if name not in Paging.model_fields}
    return _model(f"{resource.model.__name__}Query", members, __base__=_Unaliased)


class _Unaliased(Paging):
    model_config = ConfigDict(alias_generator=None, defer_build=True)
