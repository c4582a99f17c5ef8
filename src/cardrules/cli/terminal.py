"""Colour for terminals that want it."""

import os
import re
import sys

from cardrules.core.text import printable

_STYLES = {"bold": 1, "dim": 2, "italic": 3, "red": 31, "green": 32, "yellow": 33, "cyan": 36}


def styled(text: str, *styles: str) -> str:
    """Text that is safe to print, styled unless the output is a pipe or NO_COLOR is set."""
    text = printable(text)
    if (
        not styles
        or os.environ.get("NO_COLOR")
        or os.environ.get("TERM") == "dumb"
        or not sys.stdout.isatty()
    ):
        return text
    return f"\x1b[{';'.join(str(_STYLES[style]) for style in styles)}m{text}\x1b[0m"


def tell(text: str) -> None:
    """Write styled text to standard error, which may go to a file while the output goes to a terminal."""
    sys.stderr.write(text if sys.stderr.isatty() else re.sub(r"\x1b\[[0-9;]*m", "", text))
