"""Opening each vendor's driver, read-only and with timeouts. Every argument that a driver gets is written here."""

import sqlite3
import ssl
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings

from codegen.sources.addresses import Address, Tls, Vendor
from core.kernel.errors import Invalid
from core.kernel.text import tr

CONNECT_SECONDS = 5
STATEMENT_SECONDS = 10


class Driver(NamedTuple):
    # SQLAlchemy's name for it.
    dialect: str
    connect: Callable[[Address], Any]


def _mysql(address: Address) -> Any:
    import pymysql

    return pymysql.connect(
        host=address.host,
        port=address.port,
        user=address.username,
        # As text it would be encoded in Latin-1.
        password=address.password.encode(),
        database=address.database,
        charset="utf8mb4",
        connect_timeout=CONNECT_SECONDS,
        read_timeout=STATEMENT_SECONDS,
        write_timeout=STATEMENT_SECONDS,
        init_command="SET SESSION TRANSACTION READ ONLY",
        ssl_disabled=address.tls is Tls.DISABLE,
        ssl=None if address.tls in (Tls.DISABLE, Tls.PREFER) else _tls_context(address.tls),
    )


def _tls_context(tls: Tls) -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.check_hostname = tls is Tls.VERIFY_FULL
    context.verify_mode = ssl.CERT_NONE if tls is Tls.REQUIRE else ssl.CERT_REQUIRED
    return context


def _postgresql(address: Address) -> Any:
    import psycopg

    connection = psycopg.connect(
        host=address.host,
        port=address.port,
        user=address.username or None,
        password=address.password or None,
        dbname=address.database,
        sslmode=address.tls.value,
        connect_timeout=CONNECT_SECONDS,
        client_encoding="utf8",
        application_name="xunbi",
    )
    connection.read_only = True
    return connection


def _oracle(address: Address) -> Any:
    import oracledb

    connection = oracledb.connect(
        host=address.host,
        port=address.port,
        user=address.username,
        password=address.password,
        protocol="tcp" if address.tls is Tls.DISABLE else "tcps",
        tcp_connect_timeout=CONNECT_SECONDS,
        **{"sid" if address.is_sid else "service_name": address.database},
    )
    connection.call_timeout = STATEMENT_SECONDS * 1000
    return connection


def _sqlite(address: Address) -> Any:
    file = Path(address.database)
    if not file.is_file():
        raise Invalid(tr("SQLite 文件 {path} 不存在", path=file))
    # Even a reader leaves -wal and -shm files beside a WAL database, unless told that nobody is writing to it.
    # It then takes no locks, and closing the file would drop those that this process holds on its own databases.
    is_in_use = file.parent == settings.DATA_DIR or any(Path(f"{file}-{end}").exists() for end in ("wal", "journal"))
    mode = "mode=ro" if is_in_use else "mode=ro&immutable=1"
    return sqlite3.connect(f"{file.as_uri()}?{mode}", uri=True, timeout=CONNECT_SECONDS)


DRIVERS = {
    Vendor.MYSQL: Driver("mysql+pymysql", _mysql),
    Vendor.POSTGRESQL: Driver("postgresql+psycopg", _postgresql),
    Vendor.ORACLE: Driver("oracle+oracledb", _oracle),
    Vendor.SQLITE: Driver("sqlite", _sqlite),
}
