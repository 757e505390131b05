"""MySQL and MariaDB. The inspector parses SHOW CREATE TABLE, and loses what follows a default that it cannot parse."""

import re
from collections.abc import Iterator

from codegen.sources import defaults
from codegen.sources.catalogue import Catalogue, RawColumn

TABLES = """
    SELECT table_name, table_comment FROM information_schema.tables
    WHERE table_schema = DATABASE() AND table_type IN ('BASE TABLE', 'SYSTEM VERSIONED')
"""
COLUMNS = """
    SELECT column_name, column_type, is_nullable, column_default, extra, column_comment FROM information_schema.columns
    WHERE table_schema = DATABASE() AND table_name = :table ORDER BY ordinal_position
"""
MARIADB_CHECKS = """
    SELECT check_clause FROM information_schema.check_constraints
    WHERE constraint_schema = DATABASE() AND table_name = :table
"""
ESCAPES = {"n": "\n", "r": "\r", "0": "", "'": "''"}


class MysqlCatalogue(Catalogue):
    def read_comments(self) -> dict[str, str]:
        return {name: comment or "" for name, comment in self.query(TABLES)}

    def raw_columns(self, table: str) -> Iterator[RawColumn]:
        is_mariadb = getattr(self.connection.dialect, "is_mariadb", False)
        # MariaDB's JSON is a LONGTEXT with this check.
        checks = {clause for (clause,) in self.query(MARIADB_CHECKS, table=table)} if is_mariadb else set()
        for row in self.query(COLUMNS, table=table):
            # MySQL 8 gives some of these as bytes.
            name, declared, nullable, default, extra, comment = (
                value.decode(errors="replace") if isinstance(value, bytes) else value for value in row
            )
            if default is not None:
                default = _unescaped(default) if is_mariadb else as_expression(default, declared, extra)
            values = defaults.STRING.findall(_unescaped(declared)) if declared.startswith("enum(") else []
            yield RawColumn(
                name=name,
                declared=declared,
                stands_for="json" if f"json_valid(`{name}`)" in checks else None,
                is_nullable=nullable == "YES",
                default=default,
                is_filled=bool(re.search("auto_increment|(virtual|stored) generated", extra, re.I)),
                choices=tuple(value.replace("''", "'") for value in values),
                comment=comment,
            )


def as_expression(default: str, declared: str, extra: str) -> str:
    """MySQL reports a constant without its quotes, where MariaDB keeps them."""
    is_now = declared.startswith(("datetime", "timestamp")) and default.upper().startswith("CURRENT_TIMESTAMP")
    return default if is_now or "DEFAULT_GENERATED" in extra or declared.startswith("bit") else defaults.quoted(default)


def _unescaped(sql: str) -> str:
    return re.sub(r"\\(.)", lambda found: ESCAPES.get(found[1], found[1]), sql)
