"""A declared type into ours, by its name alone: SQLite takes any word for a type, and POINT is no integer."""

import re
from typing import NamedTuple

from codegen.tables.schema import ColumnType

NAMES = {
    ColumnType.TEXT: (
        "char, character, varchar, varchar2, nchar, nvarchar, nvarchar2, bpchar, character varying, char varying, "
        "varying character, native character, national character, string, tinytext, citext, "
        "inet, inet4, inet6, cidr, macaddr"
    ),
    ColumnType.LONG_TEXT: "text, mediumtext, longtext, ntext, clob, nclob, long, xml",
    ColumnType.INTEGER: "int, integer, tinyint, smallint, mediumint, int2, int4, serial, smallserial, year",
    ColumnType.BIG_INTEGER: "bigint, big int, int8, bigserial",
    ColumnType.DECIMAL: "decimal, dec, numeric, number, money",
    ColumnType.BOOLEAN: "boolean, bool",
    ColumnType.DATE: "date",
    ColumnType.DATETIME: "datetime, datetime2, timestamp, timestamptz",
    ColumnType.TIME: "time, timetz",
    ColumnType.UUID: "uuid, guid",
    ColumnType.JSON: "json, jsonb",
}
TYPES = {name: kind for kind, names in NAMES.items() for name in names.split(", ")}
FLOATING = ("float", "float4", "float8", "real", "double", "double precision", "binary_float", "binary_double")
SIZES = re.compile(r"\(([^)]*)\)")
QUALIFIERS = re.compile(r"\b(unsigned|signed|zerofill|with(out)? (local )?time zone|generated always)\b|/\*.*?\*/")


class Kind(NamedTuple):
    type: ColumnType
    length: int | None = None
    precision: int | None = None
    scale: int | None = None
    is_unsigned: bool = False


def classify(declared: str) -> Kind:
    declared = declared.lower()
    name = " ".join(QUALIFIERS.sub(" ", SIZES.sub(" ", declared)).split())
    sizes = [int(size) for inside in SIZES.findall(declared) for size in re.findall(r"-?\d+", inside)]
    is_unsigned = "unsigned" in declared
    if (name == "tinyint" and sizes == [1]) or (name == "bit" and sizes in ([], [1])):
        return Kind(ColumnType.BOOLEAN)
    if name in FLOATING:
        # Only MySQL's double(10,2) counts decimal digits. The 53 of float(53) are bits.
        precision, scale = sizes if len(sizes) == 2 else (None, None)
        return Kind(ColumnType.DECIMAL, precision=precision, scale=scale, is_unsigned=is_unsigned)
    match kind := TYPES.get(name, ColumnType.UNKNOWN):
        case ColumnType.TEXT | ColumnType.LONG_TEXT if sizes and sizes[0] > 0:
            return Kind(ColumnType.TEXT, length=sizes[0])
        case ColumnType.DECIMAL if sizes:
            return _fixed_point(name, sizes[0], sizes[1] if len(sizes) > 1 else 0)._replace(is_unsigned=is_unsigned)
        case ColumnType.INTEGER if is_unsigned and name in ("int", "integer"):
            # Its upper half does not fit a signed integer.
            return Kind(ColumnType.BIG_INTEGER, is_unsigned=True)
    return Kind(kind, is_unsigned=is_unsigned)


def _fixed_point(name: str, precision: int, scale: int) -> Kind:
    # A negative scale rounds to tens or hundreds.
    precision, scale = max(precision - min(scale, 0), scale), max(scale, 0)
    if name == "number" and scale == 0:
        # Oracle's only way to say "integer".
        return Kind(ColumnType.INTEGER if precision <= 9 else ColumnType.BIG_INTEGER)
    return Kind(ColumnType.DECIMAL, precision=precision, scale=scale)
