"""Regenerate docs/pictures/diagnostic.svg: what `validate` says of two slips, in a terminal's colours."""

import contextlib
import io
import os
import tempfile
from pathlib import Path
from unittest import mock

from rich.console import Console
from rich.text import Text
from table_picture import PICTURES, self_contained

from cardrules.cli.main import main as cardrules

DECK = """\
name: Toys
cards:
  - name: Clockwork Mouse
    type: Gadjet
  - name: Trapdoor
    type: Trap
    notes: WA put an Ally OTL IRYA
"""


class Terminal(io.StringIO):
    def isatty(self) -> bool:
        return True


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        contextlib.redirect_stdout(Terminal()) as shown,
        mock.patch.dict(os.environ, NO_COLOR="", TERM="xterm"),
    ):
        Path("toys.yaml").write_text(DECK, encoding="utf-8")
        cardrules(["validate", "toys.yaml"])
    console = Console(record=True, width=96, file=io.StringIO())
    console.print(Text.from_ansi(shown.getvalue()))
    svg = console.export_svg(title="cardrules validate toys.yaml")
    (PICTURES / "diagnostic.svg").write_text(self_contained(svg), encoding="utf-8")
