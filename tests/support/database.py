"""The database as somebody with a SQL prompt sees it."""

from collections import Counter
from contextlib import contextmanager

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
    """{table: a value that is equal when its rows are}. Much quicker than `dump`."""
    with connection.cursor() as cursor:
        tables = {table: connection.ops.quote_name(table) for table in connection.introspection.table_names(cursor)}
        if connection.vendor == "sqlite":
            read = connection.connection.execute
            return {table: Counter(read(f"SELECT * FROM {quoted}")) for table, quoted in tables.items()}
        parts = (f"SELECT '{table}', (whole.*)::text FROM {quoted} whole" for table, quoted in tables.items())
        cursor.execute(
            f"SELECT name, md5(string_agg(line, '' ORDER BY line COLLATE \"C\")) "
            f"FROM ({' UNION ALL '.join(parts)}) every (name, line) GROUP BY name"
        )
        return dict.fromkeys(tables) | dict(cursor.fetchall())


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
