"""Repeats a slow set-up by inserting the rows that it wrote the first time."""

from copy import deepcopy

from django.db import connection

from tests.support.database import dump, rows_by_table


class Replayed:
    """Each call gives a result of its own. On a database in another state than last time, it builds again."""

    def __init__(self, build):
        self.build, self.before = build, None

    def __call__(self):
        found = dump()
        if found == self.before:
            self._insert()
        else:
            self._record(found)
        # Left pending, PostgreSQL would run these checks again at the end of every test.
        connection.check_constraints()
        return deepcopy(self.result)

    def _record(self, before):
        self.result = self.build()
        self.added = {}
        for table, rows in rows_by_table().items():
            old = set(before[table])
            self.added[table] = [row for row in rows if repr(row) not in old]
            assert len(rows) == len(old) + len(self.added[table]), f"only inserts can be replayed, and {table} had more"
        self.before = before

    def _insert(self):
        with connection.cursor() as cursor:
            for table, rows in self.added.items():
                if rows:
                    marks = ", ".join(["%s"] * len(rows[0]))
                    cursor.executemany(f"INSERT INTO {connection.ops.quote_name(table)} VALUES ({marks})", rows)
