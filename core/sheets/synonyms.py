"""What people call a column in sheets of their own. These are only ever read, so they are data and not messages."""

import tomllib
from collections import defaultdict
from pathlib import Path

_by_label: dict[str, list[str]] = defaultdict(list)


def declare(file: Path) -> None:
    """From a TOML file of `"built-in label" = ["heading", …]`, the likeliest first."""
    for label, headings in tomllib.loads(file.read_text("utf-8")).items():
        _by_label[label] += headings


def of(label: str) -> list[str]:
    return _by_label.get(label, [])
