"""Step 2: decides what to declare, under which names and in which order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from codegen.introspect import Offer

Schema = Mapping[str, Any]

API = "/api/"
# Mounted under `demo` alone, and the output must be the same either way.
DEMO_TAGS = ["demo"]
# Pydantic names each use of a generic, as in `Page_Product_`. TypeScript has generics of its own.
ENVELOPE, PAGE = "Envelope_", "Page_"
LIST_QUERY: Schema = {"type": "object", "title": "ListQuery"}


class Unplannable(Exception):
    pass


@dataclass(frozen=True)
class Enum:
    name: str
    members: Mapping[str, int | str]


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    query: Schema | None
    body: Schema | None
    data: Schema


@dataclass(frozen=True)
class Page:
    record: str
    title: str
    path: str
    route: str
    key: str
    overrides: str | None = None


@dataclass(frozen=True)
class Plan:
    schemas: Mapping[str, Schema]
    enums: Sequence[Enum]
    calls: Sequence[Call]
    pages: Sequence[Page]


def plan(offer: Offer) -> Plan:
    components = offer.document["components"]["schemas"]
    paths = offer.document["paths"]
    calls = [
        _call(method, path.removeprefix(API), operation, components)
        for path in sorted(paths)
        for method, operation in paths[path].items()
        if operation.get("tags") != DEMO_TAGS
    ]
    schemas: dict[str, Schema] = {}
    for call in calls:
        _collect([call.query, call.body, call.data], components, schemas)
    return Plan(dict(sorted(schemas.items())), _enums(offer, schemas), calls, _pages(offer))


def name_of(reference: Schema) -> str:
    return reference["$ref"].rpartition("/")[2]


def _call(method: str, path: str, operation: Schema, components: Mapping[str, Schema]) -> Call:
    [answer] = operation["responses"].values()
    data = _content_of(answer) or {}
    if "$ref" in data and name_of(data).startswith(ENVELOPE):
        data = components[name_of(data)]["properties"]["data"]
    return Call(method, path, _query(operation), _content_of(operation.get("requestBody", {})), data)


def _content_of(message: Schema) -> Schema | None:
    """Forms and uploads too: any one media type says what the fields are."""
    return next((media["schema"] for media in message.get("content", {}).values()), None)


def _query(operation: Schema) -> Schema | None:
    """OpenAPI spreads a query's class over its parameters. This gathers them up again."""
    parameters = [each for each in operation.get("parameters", ()) if each["in"] == "query"]
    if not parameters:
        return None
    properties = {each["name"]: each["schema"] for each in parameters}
    if "ascs" in properties:
        # A list takes a filter on any field, not only those of its search form.
        return LIST_QUERY
    return {"type": "object", "properties": properties, "required": [p["name"] for p in parameters if p["required"]]}


def _collect(node: Any, components: Mapping[str, Schema], found: dict[str, Schema]) -> None:
    for name in _references(node):
        if name not in found:
            found[name] = components[name]
            _collect(components[name], components, found)


def _references(node: Any) -> Iterator[str]:
    if isinstance(node, Mapping):
        if isinstance(node.get("$ref"), str):
            yield name_of(node)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _references(child)


def _enums(offer: Offer, schemas: Mapping[str, Schema]) -> list[Enum]:
    enums: dict[str, Enum] = {}
    for choices in offer.choices:
        name = choices.__name__
        if name in enums or (name in schemas and "enum" not in schemas[name]):
            raise Unplannable(f"{choices.__module__}.{name} shares its name with another type of the API: rename one")
        enums[name] = Enum(name, {member.name: member.value for member in choices})
    return [enums[name] for name in sorted(enums)]


def _pages(offer: Offer) -> list[Page]:
    pages: dict[str, Page] = {}
    for resource in offer.resources:
        if not resource.page:
            continue
        if not resource.path:
            raise Unplannable(f"{resource.code} has a page but no path to load it from")
        if resource.page in pages:
            raise Unplannable(f"{resource.code} and another resource both have the page {resource.page}")
        record, key = resource.model.__name__, resource.key("view")
        pages[resource.page] = Page(record, resource.title, resource.path, resource.page, key, resource.page_overrides)
    return sorted(pages.values(), key=lambda page: page.record)
