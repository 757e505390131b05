"""Django's PostgreSQL backend, without two costs that every request would pay."""

import selectors
import time
from datetime import UTC, datetime

from django.db.backends.postgresql import base
from psycopg.abc import Buffer
from psycopg.adapt import Loader

# No database that vanished without a word is back sooner, so a new connection would fare no better.
TRUSTED_SECONDS = 1


class _IsoTime(Loader):
    """Django has psycopg read each time with a regular expression, which takes a tenth of a list's time."""

    # Django reads this, and leaves a loader of its own zone in place.
    timezone = UTC

    def load(self, data: Buffer) -> datetime:
        return datetime.fromisoformat(str(data, "ascii"))


class DatabaseWrapper(base.DatabaseWrapper):
    _trusted_until = 0.0

    def init_connection_state(self) -> None:
        super().init_connection_state()
        if self.connection.info.parameter_status("DateStyle").startswith("ISO"):
            self.connection.adapters.register_loader("timestamptz", _IsoTime)

    def is_usable(self) -> bool:
        """Without a round trip, if one has just passed. A server that ends a session says so, or closes the socket."""
        if time.monotonic() < self._trusted_until and not self.errors_occurred and self._is_quiet():
            return True
        is_usable = super().is_usable()
        self._trusted_until = time.monotonic() + TRUSTED_SECONDS if is_usable else 0.0
        return is_usable

    def _is_quiet(self) -> bool:
        if self.connection is None or self.connection.closed:
            return False
        with selectors.DefaultSelector() as selector:
            selector.register(self.connection.fileno(), selectors.EVENT_READ)
            return not selector.select(0)
