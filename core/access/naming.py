"""Names as a person reads them: on a screen, in a refusal or in a log line."""

from collections.abc import Iterable

from core.identity.models import DataScope, Menu, Role
from core.kernel.text import listed, row_name, tr

MOST_NAMED = 5


def name_of(row: Menu | Role | DataScope) -> str:
    return row_name(row.name, row.create_user_id)


def some_of(names: Iterable[str], *, most: int = MOST_NAMED) -> str:
    every = list(names)
    first = listed(tr("“{name}”", name=name) for name in every[:most])
    return tr("{names}等 {count} 个", names=first, count=len(every)) if len(every) > most else first
