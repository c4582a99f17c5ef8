"""Regenerate docs/pictures/report.png: the top of a report on a deck with faults. Needs `chromium`."""

import os
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from cardrules import Game007, make_deck, simulate

PICTURE = Path(__file__).resolve().parents[1] / "pictures" / "report.png"
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
DECK = """
name: Harbour Job
cards:
  - {name: Dock Guard, type: Enemy, copies: 7}
  - {name: Deckhand, type: Ally, copies: 9}
  - {name: Smuggling Run, type: Plot, copies: 2, notes: DL = 2}
  - {name: Jackpot, type: Ally, notes: WA gain 8 points}
  - {name: Tip-off, type: Ally, notes: WA gain 1 point}
  - {name: Tailwind, type: Ally, notes: WA gain 1 AP}
  - {name: Crowbar, type: Gadget, notes: Cannot be used to activate Enemies}
  - {name: Curfew, type: Villain, notes: "DL = 4. While OTL, no one may activate Allies"}
"""


def main() -> None:
    game = Game007([make_deck(DECK)], players=2, basic=None, house_rules={"line": 6})
    report = simulate(game, 120, jobs=os.cpu_count(), progress=True)
    with tempfile.TemporaryDirectory() as folder:
        page, shot = Path(folder, "report.html"), Path(folder, "report.png")
        page.write_text(report.to_html(), encoding="utf-8")
        # The page is our own, and Chromium's sandbox does not start in most containers.
        browser = ["chromium", "--headless", "--no-sandbox", f"--user-data-dir={folder}", *OFFLINE]
        view = ["--hide-scrollbars", "--window-size=1000,820", f"--screenshot={shot}", page.as_uri()]
        subprocess.run([*browser, *view], capture_output=True, check=True)
        Image.open(shot).quantize(64, Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)
