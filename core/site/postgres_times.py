"""Django has psycopg read each time with a regular expression, which takes a tenth of a list's time."""

from datetime import UTC, datetime
from typing import Any

from psycopg.abc import Buffer
from psycopg.adapt import Loader


class _IsoTime(Loader):
    # Django reads this, and leaves a loader of its own zone in place.
    timezone = UTC

    def load(self, data: Buffer) -> datetime:
        return datetime.fromisoformat(str(data, "ascii"))


def read_times_quickly(connection: Any, **_: Any) -> None:
    if connection.vendor == "postgresql" and connection.connection.info.parameter_status("DateStyle").startswith("ISO"):
        connection.connection.adapters.register_loader("timestamptz", _IsoTime)
