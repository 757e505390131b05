"""A table as its database describes it, in terms that are the same for every database."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict


class Stored(BaseModel):
    """Part of a snapshot. A new member needs a default, so that older snapshots still load."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class ColumnType(StrEnum):
    TEXT = "text"
    LONG_TEXT = "longText"
    INTEGER = "integer"
    BIG_INTEGER = "bigInteger"
    # Floating-point columns too, with neither precision nor scale.
    DECIMAL = "decimal"
    BOOLEAN = "boolean"
    DATE = "date"
    DATETIME = "datetime"
    TIME = "time"
    UUID = "uuid"
    ENUM = "enum"
    JSON = "json"
    UNKNOWN = "unknown"


class Column(Stored):
    name: str
    type: ColumnType
    # The type in the database's own words.
    declared: str
    length: int | None = None
    precision: int | None = None
    scale: int | None = None
    is_unsigned: bool = False
    is_nullable: bool = True
    # A constant, with its quotes and casts taken off. A boolean's is "true" or "false".
    default: str | None = None
    defaults_to_now: bool = False
    # The database fills it some other way: a sequence, an identity or an expression.
    is_filled: bool = False
    # An enum's values.
    choices: tuple[str, ...] = ()
    comment: str = ""


class ForeignKey(Stored):
    """Of one column. Keys of several columns are not read."""

    column: str
    table: str


class Table(Stored):
    name: str
    comment: str = ""
    columns: tuple[Column, ...]
    primary_key: tuple[str, ...] = ()
    # Unique constraints and plain unique indexes, without the primary key.
    uniques: tuple[tuple[str, ...], ...] = ()
    foreign_keys: tuple[ForeignKey, ...] = ()
