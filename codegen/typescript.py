"""JSON Schema as TypeScript."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

from codegen.plan import LIST_QUERY, PAGE, Schema, name_of

SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def literal(value: object) -> str:
    """JSON is valid TypeScript, so no label can close its own quotes."""
    return json.dumps(value, ensure_ascii=False)


def key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII) else literal(name)


def comment(text: str) -> str:
    return "/** " + " ".join(text.split()).replace("*/", "*\\/") + " */"


def identifier(name: str) -> str:
    return re.sub(r"\W", "_", name)


@dataclass(frozen=True)
class Types:
    schemas: Mapping[str, Schema]
    # What stands before a type's name, in a file that imports the types as a namespace.
    prefix: str = ""

    def declare(self, name: str) -> str:
        schema = self.schemas[name]
        head = comment(schema["description"]) + "\n" if "description" in schema else ""
        if "properties" not in schema:
            return f"{head}export type {identifier(name)} = {self.of(schema)};\n"
        lines = []
        for member, shape in schema["properties"].items():
            # A title in ASCII is only pydantic's spelling of the member's own name.
            if not shape.get("title", "").isascii():
                lines.append(f"  {comment(shape['title'])}\n")
            lines.append(f"  {self._member(schema, member)};\n")
        return f"{head}export type {identifier(name)} = {{\n{''.join(lines)}}};\n"

    def of(self, schema: Schema) -> str:
        if schema is LIST_QUERY:
            return self.prefix + "ListQuery"
        if "$ref" in schema:
            return self._named(name_of(schema))
        if "const" in schema:
            return literal(schema["const"])
        if "enum" in schema:
            return " | ".join(map(literal, schema["enum"]))
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            return " | ".join(dict.fromkeys(map(self.of, choices)))
        if parts := schema.get("allOf"):
            return " & ".join(map(self._operand, parts))
        if "prefixItems" in schema:
            return f"[{', '.join(map(self.of, schema['prefixItems']))}]"
        if schema.get("type") == "array":
            return self._operand(schema.get("items", {})) + "[]"
        if "properties" in schema:
            return "{ " + "; ".join(self._member(schema, member) for member in schema["properties"]) + " }"
        if schema.get("type") == "object":
            values = schema.get("additionalProperties")
            return f"{{ [key: string]: {self.of(values if isinstance(values, Mapping) else {})} }}"
        return SCALARS.get(schema.get("type", ""), "unknown")

    def _named(self, name: str) -> str:
        if name.startswith(PAGE):
            return f"{self.prefix}Paged<{self.of(self.schemas[name]['properties']['records']['items'])}>"
        return self.prefix + identifier(name)

    def _operand(self, schema: Schema) -> str:
        is_compound = any(word in schema for word in ("enum", "anyOf", "oneOf", "allOf"))
        return f"({self.of(schema)})" if is_compound else self.of(schema)

    def _member(self, schema: Schema, name: str) -> str:
        is_present = name in schema.get("x-usual", schema.get("required", ()))
        return f"{key(name)}{'' if is_present else '?'}: {self.of(schema['properties'][name])}"
