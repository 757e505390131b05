"""A Chromium for Playwright to drive."""

import os
import shutil
import subprocess

from core.site.checkout import front_end
from core.site.console import Stop, progress
from core.site.environment import ROOT

USUAL = (
    # The lightest, and what Playwright itself drives when there is no window.
    "chromium-headless-shell",
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


def find_or_install() -> str | None:
    if chosen := os.environ.get("XUNBI_BROWSER"):
        if found := shutil.which(chosen):
            return found
        raise Stop(f"XUNBI_BROWSER names {chosen}, which is not a program.")
    if found := next(filter(None, map(shutil.which, USUAL)), None) or _playwrights_own():
        return found
    progress("No Chromium or Chrome was found: asking Playwright to download one")
    subprocess.run([front_end.npm(), "exec", "--no", "--", "playwright", "install", "--no-shell", "chromium"], cwd=ROOT)
    return _playwrights_own()


def _playwrights_own() -> str | None:
    ask = ["node", "--print", "require('@playwright/test').chromium.executablePath()"]
    return shutil.which(subprocess.run(ask, cwd=ROOT, capture_output=True, text=True).stdout.strip())
