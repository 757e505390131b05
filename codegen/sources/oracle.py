"""Oracle, through the inspector alone. It gives names that are not quoted in lower case."""

from collections.abc import Iterator

from sqlalchemy import Dialect
from sqlalchemy.engine.interfaces import ReflectedColumn
from sqlalchemy.types import NullType

from codegen.sources.catalogue import Catalogue, RawColumn

# Its DATE holds a time of day, and its INTEGER 38 digits.
MEANINGS = {"DATE": "datetime", "INTEGER": "bigint"}


class OracleCatalogue(Catalogue):
    def prepare(self) -> None:
        self.connection.exec_driver_sql("SET TRANSACTION READ ONLY")
        self.schema = self.address.schema.lower() or None

    def raw_columns(self, table: str) -> Iterator[RawColumn]:
        for column in self.inspector.get_columns(table, self.schema):
            yield raw_column(column, self.connection.dialect)


def raw_column(column: ReflectedColumn, dialect: Dialect) -> RawColumn:
    declared = "" if isinstance(column["type"], NullType) else column["type"].compile(dialect)
    return RawColumn(
        name=column["name"],
        declared=declared,
        stands_for=MEANINGS.get(declared),
        is_nullable=column["nullable"],
        default=column["default"],
        is_filled="identity" in column or "computed" in column,
        comment=column.get("comment"),
    )
