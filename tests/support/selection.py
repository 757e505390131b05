"""Which database each test runs on, and which files the workers take first."""

import pytest

# A worker takes a whole file, and a long one taken last would leave the others idle.
LONGEST_FIRST = (
    "tests/codegen/test_checkout.py",
    "tests/site/",
    "tests/contract/test_junk.py",
    "tests/codegen/",
    "tests/modules/quoting/test_seal.py",
    "tests/contract/",
    "tests/modules/",
)
SQLITE, POSTGRES = "sqlite", "postgres"
# When a run has both databases, these tests take one. The longest match decides, and with none a test takes both.
# Money, the sourcing job, approvals, and the SQL of lists, filters and scopes are never listed here.
ONE_DATABASE = {
    # Rules with no SQL of their own go to the stricter database.
    **{
        f"tests/{area}/": POSTGRES
        for area in (
            *(f"core/{app}" for app in ("access", "clients", "dictionaries", "files", "identity", "licensing")),
            *(f"core/{app}" for app in ("parameters", "people", "tenants")),
            *(f"modules/{app}" for app in ("accounts", "messaging", "system")),
            "codegen/screens",
        )
    },
    "tests/codegen/test_checkout.py": POSTGRES,
    "tests/contract/test_junk.py::test_junk_in_each_member": POSTGRES,
    "tests/contract/test_junk.py::test_junk_in_signing_in": POSTGRES,
    "tests/contract/test_isolation.py::test_a_row_outside_the_data_scope": POSTGRES,
    "tests/contract/test_validation.py": POSTGRES,
    "tests/site/test_serve.py::test_the_password_is_shown_once": POSTGRES,
    # Those that ask for one exact refusal, or never reach SQL that differs, go to the quicker.
    "tests/contract/test_button_keys.py": SQLITE,
    "tests/contract/test_crud.py::test_a_stale_save": SQLITE,
    "tests/contract/test_crud.py::test_fields_outside_the_form": SQLITE,
    "tests/contract/test_crud.py::test_updating_a_missing_row": SQLITE,
    "tests/contract/test_isolation.py": SQLITE,
    "tests/contract/test_junk.py::test_junk_as_a_whole_body": SQLITE,
    "tests/contract/test_route_matrix.py": SQLITE,
    "tests/contract/test_secrets.py": SQLITE,
    "tests/contract/test_validation.py::test_an_empty_form": SQLITE,
    "tests/contract/test_validation.py::test_bad_values": SQLITE,
    "tests/site/test_demo.py::TestWhileRunning": SQLITE,
    "tests/site/test_languages.py": SQLITE,
    "tests/site/test_serve.py::test_debug_is_off": SQLITE,
    "tests/site/test_serve.py::test_nothing_of_the_demo_exists": SQLITE,
}


def pytest_addoption(parser):
    parser.addoption("--share-with-postgres", action="store_true", help="leave out what PostgreSQL's run takes")
    parser.addoption("--share-with-sqlite", action="store_true", help="leave out what SQLite's run takes")
    parser.addoption("--database-tests", action="store_true", help="only the tests that depend on DATABASE_URL")


def pytest_configure(config):
    config.addinivalue_line("markers", "both_databases: depends on DATABASE_URL, though it has no database fixture")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    elsewhere = {name for name in (SQLITE, POSTGRES) if config.getoption(f"--share-with-{name}")}

    def is_wanted(item):
        if depends_on_the_database(item):
            return only_database_of(item) not in elsewhere
        return not config.getoption("--database-tests")

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)
    if hasattr(config, "workerinput"):
        items.sort(key=_rank)


def depends_on_the_database(item):
    """One that may be skipped counts too, or a test for PostgreSQL alone could end up running nowhere."""
    marks = {mark.name for mark in item.iter_markers()}
    return bool(
        marks & {"both_databases", "django_db", "skipif"}
        or {"django_db_setup", "postgres_only"} & set(item.fixturenames)
        or getattr(item.cls, "databases", None)
    )


def only_database_of(item):
    """One that may be skipped takes both, for the same reason."""
    if item.get_closest_marker("skipif") or "postgres_only" in item.fixturenames:
        return None
    return ONE_DATABASE.get(max(filter(item.nodeid.startswith, ONE_DATABASE), key=len, default=None))


def _rank(item):
    return next((n for n, start in enumerate(LONGEST_FIRST) if item.nodeid.startswith(start)), len(LONGEST_FIRST))
