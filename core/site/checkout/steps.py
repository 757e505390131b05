"""The steps of the `test` command, quickest first. `checks` has a function for each."""

from core.site.console import Stop

NAMES = (
    "ruff",
    "oxlint",
    "imports",
    "migrations",
    "codegen",
    "catalogues",
    "mypy",
    "tsc",
    "vitest",
    "sqlite",
    "postgres",
    "wheel",
    "e2e",
)


def choose(names: list[str]) -> list[str]:
    if unknown := [name for name in names if name not in NAMES]:
        raise Stop(f"There is no step called {unknown[0]}. The steps are: {', '.join(NAMES)}.")
    return [name for name in NAMES if name in names or not names]
