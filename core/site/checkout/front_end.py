"""The browser application: its npm packages, and its Vite build."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from core.site.checkout.tools import TOOLS, digest, exclusively, is_stamped, run
from core.site.console import Stop, progress
from core.site.environment import ROOT, WEB_ROOT

OLDEST_NODE = (20, 19)
SOURCE = ROOT / "refine-app"
LOCK = ROOT / "package-lock.json"
# npm writes this last, so it also tells that an install ran to its end.
INSTALLED = ROOT / "node_modules" / ".package-lock.json"
STAMP = TOOLS / "web.stamp"


def npm() -> str:
    """Its path, once Node is known to be new enough."""
    needed = "Building the browser application needs Node.js {}.{} or newer, with npm".format(*OLDEST_NODE)
    node, found = shutil.which("node"), shutil.which("npm")
    if not node or not found:
        raise Stop(f"{needed}, and {'npm' if node else 'node'} is not on PATH. See https://nodejs.org/")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_NODE:
        raise Stop(f"{needed}, and this is {version or 'a Node.js that does not run'}. See https://nodejs.org/")
    return found


def install() -> None:
    with exclusively("node"):
        if _is_installed():
            return
        command = npm()
        progress("Installing the npm packages of package-lock.json")
        # Both follow the lock; `ci` would first empty a folder that only needs topping up.
        how = ["install", "--no-save"] if INSTALLED.exists() else ["ci"]
        run(
            command,
            *how,
            "--include=dev",
            "--no-audit",
            "--no-fund",
            "--no-update-notifier",
            "--loglevel=error",
            failure="npm failed",
        )


def is_built() -> bool:
    return (WEB_ROOT / "index.html").exists() and is_stamped(STAMP, _stamp(_sources()))


def build() -> None:
    with exclusively("web"):
        if is_built():
            return
        install()
        progress("Building the browser application")
        sources = _sources()
        run(npm(), "run", "--silent", "build", "--", "--logLevel=warn", failure="The build failed")
        STAMP.write_text(_stamp(sources))


def _is_installed() -> bool:
    if not INSTALLED.exists():
        return False
    installed = _packages(INSTALLED)
    return all(
        installed[path].get("version") == locked.get("version") if path in installed else locked.get("optional")
        for path, locked in _packages(LOCK).items()
        if path
    )


def _packages(lock: Path) -> dict[str, dict[str, object]]:
    return json.loads(lock.read_bytes())["packages"]


def _sources() -> str:
    files = (
        file for file in SOURCE.rglob("*") if file.is_file() and "node_modules" not in file.relative_to(ROOT).parts
    )
    return digest([LOCK, ROOT / "package.json", *files])


def _stamp(sources: str) -> str:
    """Covers the output too, which `npm run build` can replace behind our back."""
    return sources + digest([WEB_ROOT / "index.html"])
