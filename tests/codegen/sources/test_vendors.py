"""Oracle and MySQL 8, of which the tests have no server: from what their catalogues report."""

import pytest
from sqlalchemy.dialects import oracle
from sqlalchemy.types import INTEGER, NullType

from codegen.sources import column_types, defaults, mysql
from codegen.sources.column_types import Kind
from codegen.sources.defaults import Default
from codegen.sources.oracle import raw_column
from codegen.tables.schema import ColumnType


@pytest.mark.parametrize(
    ("reflected", "kind"),
    [
        (oracle.NUMBER(9, 0), Kind("integer")),
        (oracle.NUMBER(20, 0), Kind("bigInteger")),
        (oracle.NUMBER(5, -2), Kind("integer")),
        (INTEGER(), Kind("bigInteger")),
        (oracle.NUMBER(12, 2), Kind("decimal", precision=12, scale=2)),
        (oracle.NUMBER(), Kind("decimal")),
        (oracle.FLOAT(binary_precision=100), Kind("decimal")),
        (oracle.VARCHAR2(40), Kind("text", length=40)),
        (oracle.NVARCHAR2(40), Kind("text", length=40)),
        (oracle.NCLOB(), Kind("longText")),
        (oracle.DATE(), Kind("datetime")),
        (oracle.TIMESTAMP(local_timezone=True), Kind("datetime")),
        (oracle.RAW(16), Kind("unknown")),
        (NullType(), Kind("unknown")),
    ],
)
def test_oracle_types(reflected, kind):
    raw = raw_column({"name": "a", "type": reflected, "nullable": True, "default": None}, oracle.dialect())

    assert column_types.classify(raw.stands_for or raw.declared) == kind


@pytest.mark.parametrize(
    ("expression", "kind", "default"),
    [
        ("SYSDATE \n", "datetime", Default(is_now=True)),
        ("'Y' ", "boolean", Default("true")),
        ('"APP"."SEQ"."NEXTVAL"', "integer", Default(is_expression=True)),
        ("NULL::character varying", "text", Default()),
        ("''::character varying(5)", "text", Default("")),
        ("(now() AT TIME ZONE 'utc'::text)", "datetime", Default(is_now=True)),
        ("(now() + '1 day'::interval)", "datetime", Default(is_expression=True)),
        ("('a'::text || 'b'::text)", "text", Default(is_expression=True)),
    ],
)
def test_defaults(expression, kind, default):
    assert defaults.interpret(expression, ColumnType(kind)) == default


@pytest.mark.parametrize(
    ("reported", "declared", "extra", "default"),
    [
        ("it's", "varchar(9)", "", Default("it's")),
        ("NULL", "varchar(9)", "", Default("NULL")),
        ("0.00", "decimal(9,2)", "", Default("0.00")),
        ("b'1'", "bit(1)", "", Default("true")),
        ("CURRENT_TIMESTAMP", "timestamp", "", Default(is_now=True)),
        ("uuid()", "char(36)", "DEFAULT_GENERATED", Default(is_expression=True)),
    ],
)
def test_mysql_reports_constants_without_quotes(reported, declared, extra, default):
    expression = mysql.as_expression(reported, declared, extra)

    assert defaults.interpret(expression, column_types.classify(declared).type) == default
