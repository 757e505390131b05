"""A resource's types, for the OpenAPI document and the generated TypeScript."""

from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, WithJsonSchema, create_model

from core.crud.filters import suffixes_of
from core.http.paging import Paging
from core.meta import kinds
from core.meta.resource import Resource


class Submitted(BaseModel):
    """Documents a form and passes it on whole: the rules depend on tenant and role, so `cleaning` applies them."""

    model_config = ConfigDict(extra="allow")

    def sent(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set} | (self.model_extra or {})


def _documented(kind: kinds.Kind) -> Any:
    if isinstance(kind, kinds.Shaped):
        return kind.shape
    return Annotated[Any, WithJsonSchema(kind.__get_pydantic_json_schema__(None, None))]


def documented_as(json_schema: dict[str, Any]) -> tuple[Any, Any]:
    """A member that a hand-written `submit` takes beside the form, and checks itself."""
    return Annotated[Any, WithJsonSchema(json_schema)], None


def _optional(kind: kinds.Kind) -> tuple[Any, Any]:
    return _documented(kind), None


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
    return create_model(resource.model.__name__, __config__=ConfigDict(json_schema_extra=_only_id_is_sure), **members)


def _only_id_is_sure(schema: dict[str, Any]) -> None:
    """The generated TypeScript takes the usual members as present, so that pages need not test each one."""
    schema["x-usual"], schema["required"] = schema["required"], ["id"]


@cache
def form_schema(resource: Resource[Any]) -> type[Submitted]:
    members: dict[str, Any] = {name: _optional(kinds.Id(name, required=False)) for name in ("id", "version")}
    members |= {field.wire: _optional(field.kind) for field in map(resource.fields.__getitem__, resource.form)}
    return create_model(f"{resource.model.__name__}Form", __base__=Submitted, **members)


@cache
def query_schema(resource: Resource[Any]) -> type[Paging]:
    """Paging, which it checks, and the search form's filters, which `filters.select` checks."""
    members: dict[str, Any] = {"ascs": (str, ""), "descs": (str, "")}
    for field in map(resource.fields.__getitem__, resource.search):
        members |= {field.wire + suffix: (str, "") for suffix in suffixes_of(field)}
    members |= dict.fromkeys(resource.filters, (str, ""))
    return create_model(f"{resource.model.__name__}Query", __base__=_Unaliased, **members)


class _Unaliased(Paging):
    model_config = ConfigDict(alias_generator=None)
