"""Checks a value against the few JSON Schema keywords that our document uses, and fails on any other."""

import re

TYPES = {"object": dict, "array": list, "string": str, "integer": int, "number": float, "boolean": bool}
CHECKED = {"$ref", "anyOf", "enum", "type", "properties", "required", "additionalProperties", "items", "pattern"}
ANNOTATIONS = {"title", "description", "default", "format", "maxItems", "x-usual"}


def mismatches(value, schema, document, path=""):
    """Yields (path, fault). Stricter than the standard in one way: a member that is not described is a fault."""
    assert set(schema) <= CHECKED | ANNOTATIONS, schema
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        yield from mismatches(value, schema, document, path)
    elif "anyOf" in schema:
        yield from min((list(mismatches(value, each, document, path)) for each in schema["anyOf"]), key=len)
    elif "enum" in schema and value not in schema["enum"]:
        yield path, f"{value!r} is not in its enum"
    elif "type" in schema and type(value) is not TYPES.get(schema["type"], type(None)):
        yield path, f"{value!r} is not of type {schema['type']}"
    elif isinstance(value, list):
        for item in value:
            yield from mismatches(item, schema.get("items", {}), document, path)
    elif isinstance(value, dict) and "properties" in schema:
        yield from ((f"{path}.{name}", "missing") for name in schema.get("required", ()) if name not in value)
        for name, member in value.items():
            if name in schema["properties"]:
                yield from mismatches(member, schema["properties"][name], document, f"{path}.{name}")
            elif not schema.get("additionalProperties"):
                yield f"{path}.{name}", "not described"
    elif isinstance(value, str) and not re.search(_pattern(schema), value):
        yield path, f"{value!r} is not in its format"


def _pattern(schema):
    formats = {"decimal": r"^-?\d+(\.\d+)?$", "date-time": r"^\d{4}-\d\d-\d\dT"}
    return schema.get("pattern") or formats.get(schema.get("format"), "")
