"""One short connection to a source, which ends by a deadline whatever the other side does."""

import contextvars
import os
import socket
import threading
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import SAWarning

from codegen.sources import drivers, failures
from codegen.sources.addresses import Address, Vendor
from codegen.sources.catalogue import Catalogue
from codegen.sources.mysql import MysqlCatalogue
from codegen.sources.oracle import OracleCatalogue
from codegen.sources.postgresql import PostgresqlCatalogue
from codegen.sources.sqlite import SqliteCatalogue
from core.kernel.errors import Invalid

T = TypeVar("T")

VISIT_SECONDS: float = 30
CATALOGUES: dict[Vendor, type[Catalogue]] = {
    Vendor.MYSQL: MysqlCatalogue,
    Vendor.POSTGRESQL: PostgresqlCatalogue,
    Vendor.ORACLE: OracleCatalogue,
    Vendor.SQLITE: SqliteCatalogue,
}
# What the inspector cannot make out is either read another way or reported as an unknown type.
EXPECTED_WARNINGS = (
    "Did not recognize type|Could not instantiate type|Skipped unsupported reflection|Incomplete reflection"
    "|Unknown (column definition|schema content)|WARNING: SQL-parsed foreign key|Failed to look up filter predicate"
)


def visit(address: Address, read: Callable[[Catalogue], T]) -> T:
    """In a thread of its own: no driver's timeouts cover a name lookup, or a server that answers a byte at a time."""
    warnings.filterwarnings("ignore", EXPECTED_WARNINGS, SAWarning)
    driver = drivers.DRIVERS[address.vendor]
    outcome: Future[T] = Future()
    opened: list[Any] = []

    def connect() -> Any:
        opened.append(driver.connect(address))
        return opened[0]

    def work() -> None:
        try:
            engine = create_engine(f"{driver.dialect}://", creator=connect, poolclass=NullPool)
            with engine.connect() as connection:
                found = read(CATALOGUES[address.vendor](connection, address))
            outcome.set_result(found)
        except Exception as fault:
            outcome.set_exception(fault)

    threading.Thread(target=contextvars.copy_context().run, args=[work], daemon=True).start()
    try:
        return outcome.result(VISIT_SECONDS)
    except Invalid:
        raise
    except Exception as fault:
        if not outcome.done() and opened and address.vendor is Vendor.POSTGRESQL:
            _hang_up(opened[0])
        raise failures.explain(fault, address) from None


def _hang_up(connection: Any) -> None:
    """psycopg has no read timeout, so its thread would wait for ever on a server that has gone silent."""
    with suppress(Exception), socket.socket(fileno=os.dup(connection.fileno())) as line:
        line.shutdown(socket.SHUT_RDWR)
