"""Database servers that last as long as one test file."""

import os
import secrets
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pymysql
import pytest

from core.site.address import LOOPBACK, unused_port
from core.site.checkout import scratch_postgres

START_SECONDS = 60
SMALL = ["--innodb-buffer-pool-size=16M", "--innodb-log-file-size=4M", "--innodb-flush-method=nosync"]


def missing(server):
    """A contributor need not install every server, but CI must not pass for want of one."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{server} is not installed")


@contextmanager
def postgresql():
    """Yields the URL of an empty database."""
    with scratch_postgres.running(scratch_postgres.find_binaries() or missing("PostgreSQL")) as url:
        yield url


@contextmanager
def mariadb():
    """Yields the URL of an empty database, whose user may create more users."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/usr/libexec"])
    server, install = (
        shutil.which(name, path=path) or missing("MariaDB") for name in ("mariadbd", "mariadb-install-db")
    )
    password, port = secrets.token_hex(16), unused_port()
    with tempfile.TemporaryDirectory(prefix="xunbi-mariadb-") as name:
        home = Path(name)
        common = ["--no-defaults", f"--datadir={home / 'data'}", *SMALL]
        subprocess.run([install, *common, "--skip-test-db", "--skip-name-resolve"], check=True, capture_output=True)
        (home / "first.sql").write_text(
            "CREATE DATABASE shop CHARACTER SET utf8mb4;\n"
            f"GRANT ALL ON *.* TO xunbi@'{LOOPBACK}' IDENTIFIED BY '{password}' WITH GRANT OPTION;\n"
        )
        options = [f"--bind-address={LOOPBACK}", f"--port={port}", f"--socket={home / 'socket'}", "--skip-name-resolve"]
        options += [f"--init-file={home / 'first.sql'}", f"--log-error={home / 'log'}"]
        as_root = ["--user=root"] if os.geteuid() == 0 else []
        with subprocess.Popen([server, *common, *options, *as_root], stderr=subprocess.DEVNULL) as process:
            try:
                _wait_for(process, port, password, home / "log")
                yield f"mysql://xunbi:{password}@{LOOPBACK}:{port}/shop"
            finally:
                process.kill()


def _wait_for(process, port, password, log):
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            pymysql.connect(host=LOOPBACK, port=port, user="xunbi", password=password, ssl_disabled=True).close()
        except pymysql.OperationalError:
            time.sleep(0.05)
        else:
            return
    pytest.fail(f"MariaDB did not start:\n{log.read_text()}")
