"""Checks of the arguments that several commands share."""

import argparse
import os
from pathlib import Path

from cardrules.core.files import FileError, refuse_existing
from cardrules.core.text import command_line, listed, name_key, nearest, printable

GAMES = ("007", "james-bond")


def game_name(text: str) -> str:
    """The game argument. Other commands take a deck in its place, so people put one here too."""
    if (name := name_key(text).replace(" ", "-")) in GAMES:
        return name
    if near := nearest(name, GAMES):
        hint = f"Did you mean {near}?"
    else:
        hint = f"For a deck, write: --deck {printable(command_line(text))}"
    raise argparse.ArgumentTypeError(f"{text!r} is not {listed(GAMES, 'or')}. {hint}")


def check_output(path: Path, force: bool, *, makes_folders: bool = False) -> None:
    """Stop before any work is done if `path` cannot, or should not, be written."""
    folder = path.parent
    while makes_folders and not os.path.lexists(folder) and folder != folder.parent:
        folder = folder.parent
    try:
        if not folder.is_dir():
            reason = f"{folder} is not a folder" if folder.exists() else f"there is no folder {folder}"
        elif path.is_dir():
            reason = "it is a folder"
        elif not (path.is_symlink() or os.access(folder, os.W_OK)):
            reason = f"the folder {folder.absolute()} is read-only"
        else:
            return None if force else refuse_existing(path)
    except OSError as error:
        reason = str(error.strerror)
    raise FileError(f"Cannot write {path}: {reason}")
