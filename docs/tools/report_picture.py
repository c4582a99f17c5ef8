"""Regenerate docs/pictures/report.png: the top of the default balance report. Needs `chromium`."""

import os
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from cardrules import Game007, simulate

PICTURE = Path(__file__).resolve().parents[1] / "pictures" / "report.png"
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]


def main() -> None:
    report = simulate(Game007(), jobs=os.cpu_count(), progress=True)
    with tempfile.TemporaryDirectory() as folder:
        page, shot = Path(folder, "report.html"), Path(folder, "report.png")
        page.write_text(report.to_html(), encoding="utf-8")
        # The page is our own, and Chromium's sandbox does not start in most containers.
        browser = ["chromium", "--headless", "--no-sandbox", f"--user-data-dir={folder}", *OFFLINE]
        view = ["--hide-scrollbars", "--window-size=1000,820", f"--screenshot={shot}", page.as_uri()]
        subprocess.run([*browser, *view], capture_output=True, check=True)
        Image.open(shot).quantize(64, Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)
