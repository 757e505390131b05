"""The database as somebody with a SQL prompt sees it."""

from contextlib import contextmanager
from functools import cache
from uuid import uuid4

from django.db import connection


def rows_by_table():
    tables = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names(cursor):
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            tables[table] = [[bytes(v) if isinstance(v, memoryview) else v for v in row] for row in cursor.fetchall()]
    return tables


def dump():
    """{table: its rows as text}"""
    return {table: sorted(map(repr, rows)) for table, rows in rows_by_table().items()}


def contents():
    """{table: a value that is equal when its rows are, and None if it has none}. Much quicker than `dump`."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT group_concat(sql) FROM sqlite_master")
            cursor.execute(_reading_sqlite(cursor.fetchone()))
        else:
            cursor.execute("SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1")
            cursor.execute(_reading_postgres(connection.connection, tuple(table for (table,) in cursor.fetchall())))
        return dict(cursor.fetchall())


@cache
def _reading_sqlite(schema):
    """The argument only keys the cache."""
    with connection.cursor() as cursor:
        cursor.execute(
            """SELECT m.name, group_concat('quote("' || c.name || '")', ' || '','' || ')
               FROM sqlite_master m, pragma_table_info(m.name) c
               WHERE m.type = 'table' AND m.name != 'sqlite_sequence' GROUP BY m.name"""
        )
        return " UNION ALL ".join(f"SELECT '{table}', group_concat({row}) FROM \"{table}\"" for table, row in cursor)


@cache
def _reading_postgres(session, tables):
    """Prepared, since planning takes longer than reading. The sum of the rows' hashes needs no order."""
    name = f"contents_{uuid4().hex}"
    parts = (f"SELECT '{table}', sum(hash_record_extended(whole.*, 0)) FROM \"{table}\" whole" for table in tables)
    session.execute(f"PREPARE {name} AS {' UNION ALL '.join(parts)}")
    return f"EXECUTE {name}"


@contextmanager
def nothing_written():
    """But for the logs, which tell of refusals too."""
    before = contents()
    yield
    changed = [table for table, rows in contents().items() if rows != before[table]]
    assert [table for table in changed if not table.startswith("logs_")] == []


@contextmanager
def counting_queries():
    statements = []

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield statements
