"""PostgreSQL. The inspector does not name a type that it does not know, nor give the length of a domain's."""

from collections.abc import Iterator

from codegen.sources import drivers
from codegen.sources.catalogue import Catalogue, RawColumn
from core.kernel.errors import Invalid
from core.kernel.text import tr

# Each column's declared type, then what lies under it through any number of domains.
TYPES = """
    WITH RECURSIVE chain (name, declared, type, modifier, is_required) AS (
        SELECT attname, format_type(atttypid, atttypmod), atttypid, atttypmod, attnotnull FROM pg_attribute
        WHERE attrelid = to_regclass(quote_ident(:table)) AND attnum > 0 AND NOT attisdropped
        UNION ALL
        SELECT name, declared, typbasetype, typtypmod, is_required OR typnotnull
        FROM chain JOIN pg_type ON pg_type.oid = type WHERE typtype = 'd'
    )
    SELECT name, declared, format_type(type, modifier) AS base, is_required,
        ARRAY(SELECT CAST(enumlabel AS text) FROM pg_enum WHERE enumtypid = type ORDER BY enumsortorder) AS choices
    FROM chain JOIN pg_type ON pg_type.oid = type WHERE typtype <> 'd'
"""


class PostgresqlCatalogue(Catalogue):
    def prepare(self) -> None:
        # For this transaction alone, so that nothing stays behind in a pooler's connection.
        setting = "SELECT set_config(:name, :value, true)"
        self.query(setting, name="statement_timeout", value=f"{drivers.STATEMENT_SECONDS}s")
        if self.address.schema:
            self.query(setting, name="search_path", value=self.address.schema)
            if self.query("SELECT current_schema()")[0][0] is None:
                raise Invalid(tr("模式 {schema} 不存在，或该用户无权访问", schema=self.address.schema))

    def raw_columns(self, table: str) -> Iterator[RawColumn]:
        types = {row.name: row for row in self.query(TYPES, table=table)}
        for column in self.inspector.get_columns(table):
            its = types[column["name"]]
            yield RawColumn(
                name=column["name"],
                declared=its.declared,
                stands_for=its.base,
                is_nullable=not its.is_required,
                default=column["default"],
                is_filled="identity" in column or "computed" in column,
                choices=tuple(its.choices),
                comment=column.get("comment"),
            )
