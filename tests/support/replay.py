"""Repeats a slow set-up by inserting the rows that it wrote the first time."""

from copy import deepcopy

from django.db import connection

from tests.support.database import contents, dump, rows_by_table


class Replayed:
    """Each call gives a result of its own. On a database in another state than last time, it builds again."""

    def __init__(self, build):
        self.build, self.before = build, None

    def __call__(self):
        found = contents()
        if found == self.before:
            self._insert()
        else:
            self._record(found)
        # Left pending, PostgreSQL would run these checks again at the end of every test.
        connection.check_constraints()
        return deepcopy(self.result)

    def _record(self, found):
        before = dump()
        self.result = self.build()
        self.added = {}
        for table, rows in rows_by_table().items():
            old = set(before[table])
            self.added[table] = [row for row in rows if repr(row) not in old]
            assert len(rows) == len(old) + len(self.added[table]), f"only inserts can be replayed, and {table} had more"
        self.before, self.script = found, None

    def _insert(self):
        added = {connection.ops.quote_name(table): rows for table, rows in self.added.items() if rows}
        with connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                self.script = self.script or "; ".join(_as_one_statement(*each) for each in added.items())
                cursor.execute(self.script)
            else:
                for table, rows in added.items():
                    cursor.executemany(f"INSERT INTO {table} VALUES {_marks(rows[0])}", rows)


def _marks(row):
    return f"({', '.join(['%s'] * len(row))})"


def _as_one_statement(table, rows):
    return f"INSERT INTO {table} VALUES {', '.join(connection.ops.compose_sql(_marks(row), row) for row in rows)}"
