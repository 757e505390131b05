"""What people and ERPs call the columns of materials. Such headings are only read, so they are data, not messages."""

import tomllib
from pathlib import Path

HEADINGS: dict[str, list[str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
