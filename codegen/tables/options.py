"""The command line's options for one table, laid over the recipe that its snapshot already has."""

import os
from argparse import ArgumentParser, BooleanOptionalAction
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from codegen.sources import addresses, reading
from codegen.tables import drafts, snapshot
from codegen.tables.recipe import ColumnChoice, Detail, Recipe, Shape, Widget
from codegen.tables.run import Job
from codegen.tables.schema import Table
from codegen.tables.snapshot import Snapshot
from core.kernel.errors import Invalid
from core.kernel.text import tr

PASSWORD = "XUNBI_SOURCE_PASSWORD"
OF_THE_RECIPE = ("title", "service", "prefix", "primary_key", "base_mode", "wrap_mode", "api_path", "web_path")
OF_COLUMNS = ("skip", "dictionary", "reference", "rename")
ALL = ("url", "user", "table", "module", "shape", "parent", "detail", *OF_THE_RECIPE, *OF_COLUMNS)


def add_to(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("from a table", "A later run keeps whatever it does not give again.").add_argument
    add("--url", help=f"the source database, plain or JDBC; {PASSWORD} can hold the password")
    add("--user", help="the source's user, if the URL has none")
    add("--table")
    add("--module", help="the package in modules/")
    add("--title", help="default: the table's comment")
    add("--service", help="the API prefix (default: the module)")
    add("--prefix", help="taken off the table's name")
    add("--primary-key", metavar="COLUMN")
    add("--base-mode", action=BooleanOptionalAction, help="tenant and audit columns (default: yes)")
    add("--wrap-mode", action=BooleanOptionalAction, help="dictionary labels in answers (default: yes)")
    add("--api-path", metavar="FOLDER", help="default: modules")
    add("--web-path", metavar="FOLDER", help="default: refine-app/src/features")
    add("--shape", choices=Shape.values, help="default: a tree if there is a parent_id, a master with --detail")
    add("--parent", metavar="COLUMN", help="a tree's pointer to the row above")
    add("--detail", metavar="TABLE[:COLUMN]", action="append", help="a detail table, and its pointer to the master")
    add("--skip", metavar="[TABLE.]COLUMN", action="append")
    add("--dictionary", metavar="[TABLE.]COLUMN=CODE", action="append", help="a business dictionary's code")
    add("--reference", metavar="[TABLE.]COLUMN", action="append", help="make a plain foreign key a reference")
    add("--rename", metavar="[TABLE.]OLD=NEW", action="append", help="the column was renamed: keep its data")


def job_from(root: Path, given: Mapping[str, Any]) -> Job:
    """Without a URL, the tables are the snapshot's."""
    recipe = Recipe(table=given["table"], module=given["module"])
    earlier = snapshot.earlier_of(recipe, snapshot.stored_in(root))
    changes = {name: given[name] for name in OF_THE_RECIPE if given[name] is not None} | _shape(given)
    recipe = (earlier.recipe if earlier else recipe).model_copy(update=changes)
    if given["url"]:
        address = addresses.parse(given["url"], username=given["user"] or "", password=os.environ.get(PASSWORD, ""))
        tables = reading.read_tables(address, recipe.table_names)
    else:
        known = {table.name: table for table in earlier.tables} if earlier else {}
        if missing := [name for name in recipe.table_names if name not in known]:
            raise Invalid(tr("表 {table} 还没有快照，请用 --url 给出它所在的数据库", table=missing[0]))
        tables = [known[name] for name in recipe.table_names]
    recipe = _renamed(recipe, tables, given["rename"] or (), earlier)
    return recipe.model_copy(update={"columns": _columns(recipe, tables, given)}), tables


def _shape(given: Mapping[str, Any]) -> dict[str, Any]:
    shape = given["shape"] or (Shape.MASTER if given["detail"] else Shape.TREE if given["parent"] else None)
    if shape is None:
        return {}
    named = (each.partition(":") for each in given["detail"] or ())
    details = tuple(Detail(table=table, link=link or None) for table, _, link in named)
    changes = {"shape": Shape(shape), "details": details, "parent": given["parent"]}
    kept = {"details": shape == Shape.MASTER, "parent": shape == Shape.TREE}
    return {name: value for name, value in changes.items() if value or not kept[name]}


def _renamed(recipe: Recipe, tables: Sequence[Table], words: Sequence[str], earlier: Snapshot | None) -> Recipe:
    """All at once, since one column may take the name that another gives up."""
    known = {table.name: table for table in earlier.tables} if earlier else {}
    moves: dict[str, dict[str, str]] = {table.name: {} for table in tables}
    for table, old, new in (_split(word, tables) for word in words):
        was, new = known.get(table.name), _column_of(table, new)
        # A table that is as its snapshot has it was renamed by an earlier run.
        if was != table:
            if not was or drafts.spelt(was, old) not in {column.name for column in was.columns}:
                raise Invalid(tr("表 {table} 以前没有列 {column}", table=table.name, column=old))
            moves[table.name][drafts.spelt(was, old)] = new

    def follow(table: str, column: str | None) -> str | None:
        return next((new for old, new in moves.get(table, {}).items() if old.lower() == (column or "").lower()), column)

    columns = {}
    for name, moved in moves.items():
        chosen = recipe.columns.get(name, {})
        columns[name] = {column: choice for column, choice in chosen.items() if column not in moved}
        for old, new in moved.items():
            kept = earlier.names[name].fields.get(old) if earlier else None
            columns[name][new] = chosen.get(old, ColumnChoice()).model_copy(update={"name": kept and kept.name})
    details = tuple(Detail(table=each.table, link=follow(each.table, each.link)) for each in recipe.details)
    keys = {member: follow(recipe.table, getattr(recipe, member)) for member in ("parent", "primary_key")}
    return recipe.model_copy(update={"columns": columns, "details": details, **keys})


def _columns(recipe: Recipe, tables: Sequence[Table], given: Mapping[str, Any]) -> dict[str, dict[str, ColumnChoice]]:
    chosen = {table.name: dict(recipe.columns.get(table.name, {})) for table in tables}
    for option in ("skip", "dictionary", "reference"):
        for table, column, value in (_split(word, tables) for word in given[option] or ()):
            changes: dict[str, dict[str, Any]] = {
                "skip": {"skip": True},
                "dictionary": {"widget": Widget.DICTIONARY, "dictionary": value},
                "reference": {"widget": Widget.REF},
            }
            own, column = chosen[table.name], _column_of(table, column)
            own[column] = own.get(column, ColumnChoice()).model_copy(update=changes[option])
    return chosen


def _column_of(table: Table, typed: str) -> str:
    if drafts.spelt(table, typed) not in {column.name for column in table.columns}:
        raise Invalid(tr("表 {table} 没有列 {column}", table=table.name, column=typed))
    return drafts.spelt(table, typed)


def _split(word: str, tables: Sequence[Table]) -> tuple[Table, str, str]:
    place, _, value = word.partition("=")
    for table in tables:
        if place.lower().startswith(f"{table.name.lower()}."):
            return table, place[len(table.name) + 1 :], value
    return tables[0], place, value
