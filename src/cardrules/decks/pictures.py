"""Which file a card's `art` or a deck's `back` stands for."""

import os
import re
from pathlib import Path, PureWindowsPath

from cardrules.core.errors import CardRulesError
from cardrules.core.text import nearest, printable
from cardrules.decks.diagnostics import clipped

_WEB_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)
_MOVE_IT = 'Put the picture in the deck\'s folder or below it, and give its path from there: "art/dice.png".'


class PictureError(CardRulesError):
    """A path leads to no picture that the deck may use. `code` is that of its diagnostic."""

    def __init__(self, code: str, message: str, hint: str) -> None:
        super().__init__(code, message, hint)
        self.code = code
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return printable(f"{self.message}. {self.hint}")


def picture_path(folder: Path | None, written: str) -> Path:
    """The ordinary file that `written` names inside `folder`, with every link followed.

    Either kind of slash parts folders, so that a deck works on every system. The file is not opened.

    Raises:
        PictureError: The path leaves the folder, even by a link, or there is no such file.
    """
    name = f'"{clipped(written, 120)}"'
    if folder is None:
        message = f"The picture {name} cannot be found, since the deck has no folder"
        raise PictureError("picture-missing", message, "Load the deck from a file, or give it a folder.")
    if _WEB_ADDRESS.match(written):
        raise PictureError("picture-outside", f"The picture {name} is a web address", _MOVE_IT)
    if PureWindowsPath(written).anchor:
        raise PictureError("picture-outside", f"The picture {name} is given by its full path", _MOVE_IT)
    relative = Path(*PureWindowsPath(written).parts)
    try:
        root = Path(os.path.realpath(folder))
        path = Path(os.path.realpath(root / relative))
        if not path.is_relative_to(root):
            raise PictureError(
                "picture-outside", f"The picture {name} is outside the deck's folder", _MOVE_IT
            )
        # At a loop of links, realpath gives up and leaves the rest of the path unresolved.
        if path.is_file() and os.path.realpath(path, strict=True) == str(path):
            return path
        meant = _what_was_meant(path, root)
    except (OSError, ValueError):
        meant = None
    hint = f'Did you mean "{meant}"?' if meant else "Give its path from the deck's folder."
    raise PictureError("picture-missing", f"There is no picture {name}", hint)


def _what_was_meant(path: Path, root: Path) -> str | None:
    """A file beside the missing one, with nearly its name or with another ending."""
    if path == root or os.path.realpath(path.parent) != str(path.parent):
        return None
    names = sorted(entry.name for entry in os.scandir(path.parent) if entry.is_file())
    near = next((name for name in names if Path(name).stem.lower() == path.stem.lower()), None)
    near = near or nearest(path.name, names[:200])
    return (path.parent / near).relative_to(root).as_posix() if near else None
