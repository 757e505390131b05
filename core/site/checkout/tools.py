"""What the set-up steps share: a folder, a lock, content stamps and a way to run a program."""

import hashlib
import subprocess
import sys
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path

from core.site.console import Stop
from core.site.environment import ROOT
from core.site.file_lock import file_lock

TOOLS = ROOT / ".tools"


def exclusively(name: str) -> AbstractContextManager[None]:
    TOOLS.mkdir(exist_ok=True)
    return file_lock(TOOLS / f"{name}.lock", waiting="Waiting for another command to finish setting up")


def digest(files: Iterable[Path]) -> str:
    whole = hashlib.sha256()
    for file in sorted(files):
        whole.update(file.relative_to(ROOT).as_posix().encode() + hashlib.sha256(file.read_bytes()).digest())
    return whole.hexdigest()


def is_stamped(stamp: Path, content: str) -> bool:
    return stamp.exists() and stamp.read_text() == content


def run(*command: str | Path, failure: str, env: Mapping[str, str] | None = None) -> None:
    """The program's output goes to stderr, which leaves stdout to the command that the user asked for."""
    if subprocess.run(command, cwd=ROOT, env=env, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        raise Stop(f"{failure}; the output above says why.")
