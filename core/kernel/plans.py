"""PostgreSQL's prepared statements, for each session. psycopg's own would be dropped at every rollback."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any
from uuid import uuid4
from weakref import WeakKeyDictionary

# Each takes about 100 kB of the session's memory.
MOST = 128

_names: WeakKeyDictionary[Any, OrderedDict[Hashable, str]] = WeakKeyDictionary()


def name_of(key: Hashable, sql: Callable[[], str], cursor: Any) -> str:
    """Prepares `sql` if this session has not, in place of the statement that was used longest ago."""
    session = cursor.db.connection
    if (names := _names.get(session)) is None:
        names = _names[session] = OrderedDict()
    if key in names:
        names.move_to_end(key)
        return names[key]
    name = f"xunbi_{uuid4().hex}"
    with cursor.db.wrap_database_errors:
        cursor.cursor.execute(f"PREPARE {name} AS {sql()}")
        names[key] = name
        if len(names) > MOST:
            cursor.cursor.execute(f"DEALLOCATE {names.popitem(last=False)[1]}")
    return name
