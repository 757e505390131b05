"""The `test` command. Every step runs even after one has failed, and a summary closes the run."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.site.checkout import browser, front_end, scratch_postgres
from core.site.checkout.background import Background
from core.site.console import Stop, progress
from core.site.environment import ROOT, flag

# It leaves most of a core idle, so it runs beside the other steps.
AHEAD = "e2e"

Step = Callable[[], bool]


class Result(NamedTuple):
    outcome: str
    remark: str
    seconds: float


class Unavailable(Exception):
    """This machine lacks what the step needs."""


def choose(names: list[str]) -> list[str]:
    if unknown := [name for name in names if name not in STEPS]:
        raise Stop(f"There is no step called {unknown[0]}. The steps are: {', '.join(STEPS)}.")
    return [name for name in STEPS if name in names or not names]


def run(names: list[str]) -> bool:
    # So that being terminated still stops the throw-away PostgreSQL.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _forget_the_users_settings()
    # uv installs no bytecode, so each of the run's many processes would compile Django anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    results: dict[str, Result] = {}
    steps = _sharing_tests(names)
    with tempfile.TemporaryDirectory(prefix="xunbi-checks-") as scratch:
        os.environ["XUNBI_DATA"] = scratch
        ahead = _start_ahead(steps[AHEAD], Path(scratch)) if AHEAD in names and len(names) > 1 else None
        for name in names:
            progress(name)
            result = ahead.follow() if ahead and name == AHEAD else _timed(steps[name])
            results[name] = result or Result("failed", "It crashed; the output above says why.", 0)
    outcomes = Counter(result.outcome for result in results.values())
    summary = [f"{name:<12}{r.outcome:<9}{r.seconds:4.0f} s  {r.remark}".rstrip() for name, r in results.items()]
    totals = ", ".join(f"{outcomes[outcome]} {outcome}" for outcome in ("passed", "failed", "skipped"))
    print("", *summary, f"steps: {totals}", sep="\n")
    return not outcomes["failed"]


def _sharing_tests(names: list[str]) -> dict[str, Step]:
    """With both databases in the run, each leaves some tests to the other."""
    if not {"sqlite", "postgres"} <= set(names) or not scratch_postgres.find_binaries():
        return STEPS
    return STEPS | {
        "sqlite": partial(_pytest, "--share-with-postgres"),
        "postgres": partial(_postgres, "--share-with-sqlite"),
    }


def _forget_the_users_settings() -> None:
    """No test may reach the user's own database or data folder."""
    for name in list(os.environ):
        if name.startswith(("XUNBI_", "PG", "DATABASE_URL", "DJANGO_SETTINGS_MODULE")) and name != "XUNBI_BROWSER":
            del os.environ[name]


def _start_ahead(step: Step, scratch: Path) -> Background[Result]:
    progress(f"{AHEAD} starts now, and is shown last")
    started = Background(partial(_timed, step), scratch / f"{AHEAD}.log")
    if hasattr(os, "nice"):
        # The other steps give way, since it is the browser's tests that have time limits.
        os.nice(5)
    return started


def _timed(step: Step) -> Result:
    started = time.monotonic()
    return Result(*_attempt(step), time.monotonic() - started)


def _attempt(step: Step) -> tuple[str, str]:
    try:
        return "passed" if step() else "failed", ""
    except Unavailable as lack:
        print(lack, flush=True)
        return "failed" if flag("CI") else "skipped", str(lack)
    except Stop as stop:
        print(stop, flush=True)
        return "failed", str(stop).splitlines()[0]


def _succeeds(*command: str | Path, **env: str) -> bool:
    return not subprocess.run(command, cwd=ROOT, env={**os.environ, **env}, stdin=subprocess.DEVNULL).returncode


def _python(*arguments: str, **env: str) -> bool:
    return _succeeds(sys.executable, *arguments, **env)


def _npm(*arguments: str, **env: str) -> bool:
    front_end.install()
    return _succeeds(front_end.npm(), "--silent", *arguments, **env)


def _oxlint() -> bool:
    return all([_npm("run", "lint"), _npm("exec", "--no", "--", "oxlint", "--deny-warnings", "core/site/checkout")])


def _ruff() -> bool:
    return all([_python("-m", "ruff", "check", "."), _python("-m", "ruff", "format", "--check", ".")])


def _pytest(*options: str, **env: str) -> bool:
    # A file stays with one process, so that its tests can share a server. tests/support/selection.py orders them.
    workers = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder"]
    return _python("-m", "pytest", "-q", *workers, *options, **env)


def _postgres(*options: str) -> bool:
    binaries = scratch_postgres.find_binaries()
    if binaries is None:
        raise Unavailable("NOT TESTED on PostgreSQL: its server is not installed, or its `postgres` is not on PATH.")
    with scratch_postgres.running(binaries) as url:
        return _pytest("--database-tests", *options, DATABASE_URL=url)


def _e2e() -> bool:
    front_end.install()
    front_end.build()
    path = browser.find_or_install()
    if path is None:
        raise Unavailable("NOT TESTED in a browser: install Chromium or Chrome, or name one in XUNBI_BROWSER.")
    return _npm("run", "e2e", XUNBI_BROWSER=path)


# Quickest first, except that those which need the npm packages leave time for them to be installed.
STEPS: dict[str, Step] = {
    "ruff": _ruff,
    "imports": lambda: _succeeds(Path(sys.executable).with_name("lint-imports"), "--no-logo"),
    "migrations": lambda: _python("manage.py", "makemigrations", "--check", "--dry-run"),
    "codegen": lambda: _python("manage.py", "codegen", "--check"),
    "mypy": lambda: _python("-m", "mypy"),
    "catalogues": lambda: _python("manage.py", "catalogues", "--check"),
    "oxlint": _oxlint,
    "tsc": lambda: _npm("run", "typecheck"),
    "vitest": lambda: _npm("test"),
    "wheel": lambda: _python("-m", "pytest", "-q", "-m", "wheel", "tests/site"),
    # It leaves gaps while it waits for its server, which the browser tests fill until they end.
    "postgres": _postgres,
    "sqlite": _pytest,
    "e2e": _e2e,
}
