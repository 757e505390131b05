"""The label of a referenced row: its `shows` column, which may be of any type."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from core.kernel import clock, money
from core.kernel.text import tr


def as_label(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, bool):
        return tr("是") if value else tr("否")
    if isinstance(value, Decimal):
        return f"{money.plain(value):f}"
    return clock.show(value) if isinstance(value, datetime) else str(value)
