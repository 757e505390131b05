"""Starts that end in a plain message, before any work."""

import socket

import psycopg
import pytest

from core.site.address import LOOPBACK, unused_port
from tests.site.processes import POSTGRES, Site, new_site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "data")


def test_a_port_in_use(site):
    # As granian binds, so that a second granian could have joined it.
    with socket.create_server((LOOPBACK, 0), reuse_port=True) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in site.refusal("demo", port=port)
    assert not site.data.exists()


def test_an_unreachable_database(site):
    said = site.refusal("serve", DATABASE_URL=f"postgresql://xunbi:hunter2@{LOOPBACK}:{unused_port()}/xunbi")
    assert "Cannot reach the database" in said
    assert "hunter2" not in said
    assert not list(site.data.glob("*.key"))


@pytest.mark.parametrize("url", ["mysql://xunbi:hunter2@127.0.0.1/xunbi", "postgresql://xunbi:hunter2%@127.0.0.1/x"])
def test_a_url_that_is_not_postgresqls(site, url):
    said = site.refusal("serve", DATABASE_URL=url)
    assert "DATABASE_URL must look like" in said
    assert "hunter2" not in said


def test_a_data_folder_that_is_a_file(site):
    site.data.touch()
    assert "as the data folder" in site.refusal("serve")


def test_a_password_reset_before_any_start(site):
    ended = site.run("reset-admin-password")
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "`serve` has not run" in ended.stderr


def test_the_demo_has_no_host_option(site):
    assert "unrecognized arguments: --host" in site.run("demo", "--host", LOOPBACK).stderr


@pytest.mark.skipif(not POSTGRES, reason="only DATABASE_URL can name another program's database")
@pytest.mark.parametrize(
    ("table", "words"), [("invoices", ["demo"]), ("invoices", ["demo", "--reset"]), ("django_migrations", ["serve"])]
)
def test_another_programs_database_is_left_as_it_was(tmp_path, table, words):
    with new_site(tmp_path) as site, psycopg.connect(site.database_url, autocommit=True) as database:
        database.execute(f"CREATE TABLE {table} (id integer)")
        assert "another program's tables" in site.refusal(*words)
        assert database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall() == [(table,)]
