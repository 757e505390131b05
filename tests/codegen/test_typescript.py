import pytest

from codegen.typescript import Types

ROW = {"$ref": "#/components/schemas/Row"}
TEXT, NULL = {"type": "string"}, {"type": "null"}


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ({}, "unknown"),
        ({"type": "string", "format": "decimal"}, "string"),
        ({"const": 'a"b'}, '"a\\"b"'),
        ({"enum": [1, "two", None]}, '1 | "two" | null'),
        ({"anyOf": [{"type": "integer"}, {"type": "number"}, NULL]}, "number | null"),
        ({"type": "array", "items": {"anyOf": [ROW, NULL]}}, "(Row | null)[]"),
        ({"type": "array", "prefixItems": [TEXT, ROW]}, "[string, Row]"),
        ({"allOf": [ROW, {"anyOf": [TEXT, NULL]}]}, "Row & (string | null)"),
        ({"type": "object", "additionalProperties": ROW}, "{ [key: string]: Row }"),
        ({"type": "object", "additionalProperties": True}, "{ [key: string]: unknown }"),
        ({"properties": {"a": TEXT, "b-c": TEXT}, "required": ["a"]}, '{ a: string; "b-c"?: string }'),
        ({"$ref": "#/components/schemas/Page_Row_"}, "Paged<Row>"),
    ],
)
def test_a_schema_becomes_its_type(schema, expected):
    assert Types({"Page_Row_": {"properties": {"records": {"items": ROW}}}}).of(schema) == expected


def test_a_label_cannot_close_its_comment():
    types = Types({"Row": {"properties": {"a": {**TEXT, "title": "单价 */ x\n{{ y }}"}}}})
    assert types.declare("Row") == "export type Row = {\n  /** 单价 *\\/ x {{ y }} */\n  a?: string;\n};\n"
