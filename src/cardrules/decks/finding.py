"""Which files a name or a folder stands for."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from cardrules.core.text import listed, nearest
from cardrules.decks.checking import BUNDLED, bundled_path
from cardrules.decks.diagnostics import DeckError
from cardrules.decks.reading.decoding import read_source
from cardrules.decks.reading.fields import key_word
from cardrules.decks.reading.nodes import Fields
from cardrules.decks.reading.report import Report, refuse
from cardrules.decks.reading.source import Source
from cardrules.decks.yaml.reader import read_yaml

PathLike = str | os.PathLike[str]

_YAML_ENDINGS = (".yaml", ".yml")


def deck_path(name_or_path: PathLike) -> str:
    """The file that is meant. A bare bundled name is always the bundled deck."""
    if name_or_path in BUNDLED:
        return str(bundled_path(str(name_or_path)))
    path = os.fspath(name_or_path)
    if not os.path.lexists(path):
        refuse(path, "unreadable-file", "This file does not exist", _what_was_meant(Path(path)))
    return path


def _what_was_meant(path: Path) -> str:
    if "\n" in str(path):
        return "For the text of a deck file, use cardrules.make_deck."
    try:
        beside = [str(other) for other in path.parent.iterdir() if other.suffix in _YAML_ENDINGS]
    except (OSError, ValueError):
        beside = []
    if near := nearest(str(path), [*BUNDLED, *beside]) or nearest(f"{path}.yaml", beside):
        return f'Did you mean "{near}"?'
    return f"Give the path of a deck file, or one of the bundled decks: {listed(BUNDLED, 'or')}."


def yaml_files(folder: str) -> Iterator[str]:
    """The YAML files in a folder and below it, in order, but for hidden ones."""

    def unreadable(error: OSError) -> None:
        refuse(str(error.filename), "unreadable-file", f"This folder cannot be read: {error.strerror}")

    for parent, folders, files in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.lower().endswith(_YAML_ENDINGS) and not name.startswith("."):
                yield str(Path(parent, name))


def is_scenario_file(source: Source) -> bool:
    """Whether the file has the top-level key `scenarios`."""
    if not re.search("scenarios", source.text, re.IGNORECASE):
        return False
    try:
        root = read_yaml(Report(source))
    except DeckError:
        return bool(re.search(r"(?:^|[\r\n])scenarios *:", source.text, re.IGNORECASE))
    return isinstance(root, Fields) and any(key_word(key.value) == "scenarios" for key, _ in root.pairs)


def deck_files(name_or_path: PathLike) -> list[str]:
    """The one file that is named, or a folder's decks. Raises `DeckError` if there is none."""
    path = deck_path(name_or_path)
    if not os.path.isdir(path):  # noqa: PTH112 (unlike Path's, it never raises)
        return [path]
    files = [file for file in yaml_files(path) if not holds_scenarios(file)]
    if not files:
        refuse(
            path, "no-decks", "This folder holds no deck file", "A deck file's name ends in .yaml or .yml."
        )
    return files


def holds_scenarios(path: str) -> bool:
    try:
        return Path(path).is_file() and is_scenario_file(read_source(path))
    except (DeckError, OSError):
        return False  # it is then checked as a deck, which reports why it cannot be read
