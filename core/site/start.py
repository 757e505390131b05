"""`demo`, `serve` and `worker`, from the first refusal to running. Models are imported once Django is set up."""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial

import django
from django.db import DatabaseError

from core.outside import outages
from core.site import data_folder, environment, postgres, server, worker
from core.site.address import Address
from core.site.console import Stop, progress
from core.site.interpreter import collecting_seldom, share_one_heap


def start(
    address: Address, *, demo: bool, reset: bool, build: Callable[[], None] | None, with_worker: bool = True
) -> None:
    with _prepared(demo=demo, reset=reset, build=build, is_one_of_several=not with_worker) as (notes, announce):
        beside: list[Callable[[], None]] = [partial(announce, takes_quotes=True)] if announce else []
        if demo:
            beside.append(_start_demo_erp)
        if with_worker:
            beside.append(worker.start_in_server)
        server.serve(address, notes=notes, beside=beside)


def work(*, build: Callable[[], None] | None) -> None:
    with _prepared(demo=False, reset=False, build=build, is_one_of_several=True) as (notes, announce):
        if announce:
            announce(takes_quotes=False)
        worker.run_alone(notes)


@contextmanager
def _prepared(
    *, demo: bool, reset: bool, build: Callable[[], None] | None, is_one_of_several: bool
) -> Iterator[tuple[list[str], Callable[..., None] | None]]:
    """Gives the lines to print when ready and, on PostgreSQL, what starts the herald."""
    folder, has_postgres = environment.data_folder(demo=demo), bool(os.environ.get("DATABASE_URL"))
    if is_one_of_several and not has_postgres:
        raise Stop("A separate worker needs PostgreSQL. Set DATABASE_URL, or run `serve` alone, which has its own.")
    choose_mode(demo=demo)
    share_one_heap()
    with data_folder.held(folder, demo=demo, shared=has_postgres and not demo), ExitStack() as until_the_end:
        with _outages_explained(), admitted(demo=demo), collecting_seldom():
            if build:
                build()
            # The folder may be an existing one that others can enter.
            os.umask(0o077)
            if reset:
                data_folder.empty(folder)
            django.setup()
            _prepare_database(demo=demo, reset=reset)
            announce = _join(until_the_end, is_one_of_several=is_one_of_several) if has_postgres else None
            _prepare_files()
            if demo:
                notes = _load_demo()
            else:
                data_folder.mark_as_real(folder)
                _issue_password(only_if_first=True)
                notes = []
        yield [*notes, f"Data folder: {folder}", "Ctrl-C stops it."], announce


@contextmanager
def _outages_explained() -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        if outages.behind(fault):
            raise Stop(f"Cannot start while the disk is full or the database is away: {fault}") from None
        raise


def _join(until_the_end: ExitStack, *, is_one_of_several: bool) -> Callable[..., None]:
    from core.site import files, fleet, herald

    with files.explained():
        marks = fleet.own_marks()
    fleet.require_fitting(marks, is_one_of_several=is_one_of_several)
    # The next start must see this one, whose herald is yet to run.
    until_the_end.enter_context(fleet.present(marks))
    return partial(herald.start, marks)


def _prepare_files() -> None:
    from core.site import files

    files.move_to_bucket()


def reset_admin_password() -> None:
    """Works beside a running server."""
    choose_mode(demo=False)
    with admitted(demo=False):
        django.setup()
        from core.site import database

        database.require_installation()
        _issue_password(only_if_first=False)


def choose_mode(*, demo: bool) -> None:
    """An inherited XUNBI_DEMO must not open the account switcher on real data."""
    os.environ.pop("XUNBI_DEMO", None)
    if demo:
        os.environ["XUNBI_DEMO"] = "1"


def admitted(*, demo: bool) -> AbstractContextManager[None]:
    url = os.environ.get("DATABASE_URL")
    return postgres.admitted(url, demo=demo) if url else nullcontext()


def _prepare_database(*, demo: bool, reset: bool) -> None:
    from core.site import database
    from fixtures.install import install

    try:
        if reset and os.environ.get("DATABASE_URL"):
            database.drop_own_tables()
        database.prepare()
    except DatabaseError as fault:
        remedy = "\n`demo --reset` starts the demo afresh." if demo and not reset else ""
        raise Stop(f"Cannot bring the database up to date: {fault}{remedy}") from None
    install()


def _load_demo() -> list[str]:
    """Returns the lines that list its accounts."""
    from core.identity.models import User
    from fixtures.demo.company import PASSWORD
    from fixtures.demo.load import load_demo

    if load_demo():
        progress("Loaded the demo data")
    accounts: dict[str, list[str]] = {}
    for tenant, account in User._base_manager.order_by("tenant_id", "pk").values_list("tenant__code", "account"):
        accounts.setdefault(tenant, []).append(account)
    return [
        f"Demo accounts, password {PASSWORD}:",
        *(f"  tenant {tenant}: {', '.join(names)}" for tenant, names in accounts.items()),
    ]


def _start_demo_erp() -> None:
    from fixtures.demo.erp import running

    running.start()


def _issue_password(*, only_if_first: bool) -> None:
    from core.identity.models import PLATFORM_TENANT
    from core.identity.passwords import ISSUED_PASSWORD_LIFE
    from fixtures.install import ADMINISTRATOR_ACCOUNT, issue_administrator_password

    if password := issue_administrator_password(only_if_first=only_if_first):
        print(
            f"\nTenant {PLATFORM_TENANT}, account {ADMINISTRATOR_ACCOUNT}, password: {password}\n"
            f"It is shown only now, lasts {ISSUED_PASSWORD_LIFE.days} days, and must be changed at first sign-in.\n"
            "`reset-admin-password` issues another.",
            flush=True,
        )
