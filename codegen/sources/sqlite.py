"""SQLite. The inspector gives an affinity in place of a type, and the only comments are those in the DDL."""

import re
from collections.abc import Iterator
from functools import cached_property

from codegen.sources import defaults, sqlite_ddl
from codegen.sources.catalogue import Catalogue, RawColumn

TABLES = r"SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite\_%' ESCAPE '\'"
# Hidden 1 is a virtual table's own column; 2 and 3 are computed.
COLUMNS = """
    SELECT name, type, "notnull" AS is_required, dflt_value, pk, hidden
    FROM pragma_table_xinfo(:table) WHERE hidden <> 1
"""
# SQLite takes these for text: DEFAULT "new", DEFAULT new.
LOOSE_TEXT = re.compile(r'"(.*)"|(?!(?:null|true|false|current_\w+)$)([^\W\d]\w*)', re.I | re.S)


class SqliteCatalogue(Catalogue):
    # The inspector finds constraints by matching the DDL, which comments mislead. Their indexes tell the same.
    index_options = {"include_auto_indexes": True}

    def unique_constraints(self, table: str) -> list[list[str]]:
        return []

    @cached_property
    def definitions(self) -> dict[str, sqlite_ddl.Definition]:
        return {name: sqlite_ddl.read(sql) for name, sql in self.query(TABLES)}

    def read_comments(self) -> dict[str, str]:
        return {name: definition.comment for name, definition in self.definitions.items()}

    def raw_columns(self, table: str) -> Iterator[RawColumn]:
        definition, columns = self.definitions[table], self.query(COLUMNS, table=table)
        keys = [column for column in columns if column.pk]
        for column in columns:
            is_row_id = keys == [column] and column.type.upper() == "INTEGER"
            loose = LOOSE_TEXT.fullmatch(column.dflt_value or "")
            yield RawColumn(
                name=column.name,
                declared=column.type,
                is_nullable=not column.is_required,
                default=defaults.quoted(loose[1] or loose[2] or "") if loose else column.dflt_value,
                is_filled=is_row_id or bool(column.hidden),
                choices=definition.choices.get(column.name.lower(), ()),
                comment=definition.comments.get(column.name.lower()),
            )
