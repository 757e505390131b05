"""Tables through SQLAlchemy's inspector. Each vendor's subclass supplies what the inspector loses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, inspect, text

from codegen.sources import column_types, defaults
from codegen.sources.addresses import Address
from codegen.tables.schema import Column, ColumnType, ForeignKey, Table
from core.kernel.errors import Invalid
from core.kernel.text import tr


@dataclass(frozen=True, kw_only=True)
class RawColumn:
    """A column in its database's own words."""

    name: str
    declared: str
    # The type to go by, where the declared one is an alias or means something else to this vendor.
    stands_for: str | None = None
    is_nullable: bool
    # An SQL expression.
    default: str | None
    is_filled: bool
    choices: tuple[str, ...] = ()
    comment: str | None


class Catalogue:
    # Passed to the inspector's `get_indexes`.
    index_options: dict[str, Any] = {}

    def __init__(self, connection: Connection, address: Address) -> None:
        self.connection, self.address = connection, address
        self.inspector = inspect(connection)
        self.schema: str | None = None
        self.prepare()

    def prepare(self) -> None:
        """Runs first, in the transaction that every later read shares."""

    def raw_columns(self, table: str) -> Iterator[RawColumn]:
        raise NotImplementedError

    def read_comments(self) -> dict[str, str]:
        found = self.inspector.get_multi_table_comment(self.schema)
        return {name: comment["text"] or "" for (_, name), comment in found.items()}

    def unique_constraints(self, table: str) -> list[list[str]]:
        """Those that are not also listed as indexes."""
        return [each["column_names"] for each in self.inspector.get_unique_constraints(table, self.schema)]

    def query(self, sql: str, **values: object) -> Sequence[Any]:
        return self.connection.execute(text(sql), values).all()

    @property
    def product(self) -> str:
        dialect = self.connection.dialect
        name = "MariaDB" if getattr(dialect, "is_mariadb", False) else self.address.vendor
        return f"{name} {'.'.join(map(str, (dialect.server_version_info or ())[:3]))}"

    @cached_property
    def comments(self) -> dict[str, str]:
        """Of every table, by its name."""
        return {name: comment.strip() for name, comment in self.read_comments().items()}

    def table(self, name: str) -> Table:
        name = self._spelling(name)
        if name not in self.comments:
            raise self._missing(name)
        key = tuple(self.inspector.get_pk_constraint(name, self.schema)["constrained_columns"])
        return Table(
            name=name,
            comment=self.comments[name],
            columns=tuple(_column(raw, is_key=raw.name in key) for raw in self.raw_columns(name)),
            primary_key=key,
            uniques=tuple(sorted(set(self._uniques(name)) - {key})),
            foreign_keys=tuple(ForeignKey(column=column, table=to) for column, to in sorted(set(self._links(name)))),
        )

    def _uniques(self, table: str) -> Iterator[tuple[str, ...]]:
        yield from map(tuple, self.unique_constraints(table))
        for index in self.inspector.get_indexes(table, self.schema, **self.index_options):
            columns = tuple(filter(None, index["column_names"]))
            is_partial = any(option.endswith("_where") for option in index.get("dialect_options", {}))
            if index["unique"] and columns and len(columns) == len(index["column_names"]) and not is_partial:
                yield columns

    def _links(self, table: str) -> Iterator[tuple[str, str]]:
        for key in self.inspector.get_foreign_keys(table, self.schema):
            if len(key["constrained_columns"]) == 1 and key["referred_schema"] in (None, self.schema):
                # SQLite repeats the target as it was typed, in any case.
                yield key["constrained_columns"][0], self._spelling(key["referred_table"])

    def _spelling(self, table: str) -> str:
        if table in self.comments:
            return table
        return next((name for name in self.comments if name.lower() == table.lower()), table)

    def _missing(self, table: str) -> Invalid:
        if alike := get_close_matches(table, self.comments, n=1, cutoff=0.8):
            return Invalid(tr("数据源中没有表 {table}，是否想填 {alike}？", table=table, alike=alike[0]))
        return Invalid(tr("数据源中没有表 {table}", table=table))


def _column(raw: RawColumn, *, is_key: bool) -> Column:
    kind = column_types.Kind(ColumnType.ENUM) if raw.choices else column_types.classify(raw.stands_for or raw.declared)
    default = defaults.interpret(raw.default, kind.type)
    return Column(
        name=raw.name,
        declared=raw.declared,
        **kind._asdict(),
        is_nullable=raw.is_nullable and not is_key,
        default=default.constant,
        defaults_to_now=default.is_now,
        is_filled=raw.is_filled or default.is_expression,
        choices=raw.choices,
        comment=(raw.comment or "").strip(),
    )
