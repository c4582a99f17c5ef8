"""Chromium for the tests and the manual's pictures, and the accessibility check."""

import os
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

# The browser can look up no name, so it reaches nothing but the test's own server.
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch(playwright):
    """The browser that CARDRULES_CHROMIUM names, or one on the path, or Playwright's; or else None."""
    named = os.environ.get("CARDRULES_CHROMIUM")
    names = [named] if named else ["chromium", "google-chrome", playwright.chromium.executable_path]
    path = next(filter(None, map(shutil.which, names)), None)
    return path and playwright.chromium.launch(executable_path=Path(path), args=_OFFLINE)


def accessibility_faults(page):
    """What axe finds, by its default rules: WCAG 2 A and AA, and its best practices."""
    # axe would fetch the style sheets again, which the page's policy forbids.
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    return [
        f"{each['id']}: {node['target']} {node['failureSummary']}" for each in found for node in each["nodes"]
    ]
