"""Which files a name or a folder stands for."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardrules.core.text import listed, nearest
from cardrules.decks.checking import BUNDLED, LIST_ENDINGS, bundled_path
from cardrules.decks.diagnostics import DeckError
from cardrules.decks.reading.decoding import decode, read_bytes, read_source
from cardrules.decks.reading.fields import key_word
from cardrules.decks.reading.nodes import Fields
from cardrules.decks.reading.report import Report, refuse
from cardrules.decks.reading.source import Source
from cardrules.decks.yaml.reader import read_yaml

PathLike = str | os.PathLike[str]

_YAML_ENDINGS = (".yaml", ".yml")
_TYPED_LIST_ENDINGS = (".txt", ".tab")
_CHOICE = re.compile(r"(.+?\.\w{3,4})\[(.+)\]")
_CARDS_KEY = re.compile(r"""cards["']? *:""", re.IGNORECASE)


class ListPath(NamedTuple):
    """A file of card lists, what it holds, and the one that is chosen by `cards.xlsx[Name]`, if any."""

    path: str
    content: bytes
    choice: str | None


def deck_path(name_or_path: PathLike) -> str:
    """The file that is meant. A bare bundled name is always the bundled deck."""
    if name_or_path in BUNDLED:
        return str(bundled_path(str(name_or_path)))
    path = os.fspath(name_or_path)
    if not os.path.lexists(split_choice(path)[0]):
        refuse(path, "unreadable-file", "This file does not exist", _what_was_meant(Path(path)))
    return path


def split_choice(path: str) -> tuple[str, str | None]:
    """The file and the list that `cards.xlsx[Name]` stands for. Any other path is just a file."""
    found = None if os.path.lexists(path) else _CHOICE.fullmatch(path)
    return (found[1], found[2]) if found and _has_list_ending(found[1]) else (path, None)


def _has_list_ending(path: str) -> bool:
    return path.lower().endswith((*LIST_ENDINGS, *_TYPED_LIST_ENDINGS))


def card_list_at(name: str) -> ListPath | None:
    """The card list that a path stands for, if it is one. A deck file is a deck file whatever its ending."""
    path, choice = split_choice(name)
    if not _has_list_ending(path):
        return None
    content = read_bytes(path)
    try:
        source = decode(path, content)
        if not choice and _CARDS_KEY.search(source.text) and "cards" in _top_keys(source):
            return None
    except DeckError:
        if re.search(rb"(?im)^cards:\s+- ", content):
            return None  # a deck file with a slip in it
    return ListPath(path, content, choice)


def _top_keys(source: Source) -> list[str]:
    root = read_yaml(Report(source))
    return [key_word(key.value) for key, _ in root.pairs] if isinstance(root, Fields) else []


def _what_was_meant(path: Path) -> str:
    if "\n" in str(path):
        return "For the text of a deck file, use cardrules.make_deck."
    try:
        beside = [
            str(other) for other in path.parent.iterdir() if other.suffix in (*_YAML_ENDINGS, *LIST_ENDINGS)
        ]
    except (OSError, ValueError):
        beside = []
    if near := nearest(str(path), [*BUNDLED, *beside]) or nearest(f"{path}.yaml", beside):
        return f'Did you mean "{near}"?'
    return (
        f"Give the path of a deck file or a card list, or one of the bundled decks: {listed(BUNDLED, 'or')}."
    )


def yaml_files(folder: str) -> Iterator[str]:
    """The YAML files in a folder and below it, in order, but for hidden ones."""
    return _files(folder, _YAML_ENDINGS)


def list_files(folder: str) -> Iterator[str]:
    """The spreadsheets in a folder and below it. Excel's lock files begin with "~$"."""
    return (
        file for file in _files(folder, (".csv", ".tsv", ".xlsx")) if not Path(file).name.startswith("~$")
    )


def _files(folder: str, endings: tuple[str, ...]) -> Iterator[str]:
    def unreadable(error: OSError) -> None:
        refuse(str(error.filename), "unreadable-file", f"This folder cannot be read: {error.strerror}")

    for parent, folders, files in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            if name.lower().endswith(endings) and not name.startswith("."):
                yield str(Path(parent, name))


def is_scenario_file(source: Source) -> bool:
    """Whether the file has the top-level key `scenarios`."""
    if not re.search("scenarios", source.text, re.IGNORECASE):
        return False
    try:
        return "scenarios" in _top_keys(source)
    except DeckError:
        return bool(re.search(r"(?:^|[\r\n])scenarios *:", source.text, re.IGNORECASE))


def deck_files(name_or_path: PathLike) -> list[str]:
    """The decks in a file or a folder, each as a path that loads. Raises `DeckError` if there is none.

    A folder stands for its card lists only if it has no deck file: or they are its sources and exports.
    """
    path = deck_path(name_or_path)
    if not os.path.isdir(path):  # noqa: PTH112 (unlike Path's, it never raises)
        return _decks_in(path)
    files = [file for file in yaml_files(path) if not holds_scenarios(file)]
    files = files or [deck for file in list_files(path) for deck in _decks_in(file)]
    if not files:
        hint = "A deck file's name ends in .yaml or .yml, and a card list's in .csv, .tsv or .xlsx."
        refuse(path, "no-decks", "This folder holds no deck file", hint)
    return files


def _decks_in(path: str) -> list[str]:
    try:
        if (found := card_list_at(path)) is None or found.choice:
            return [path]
        from cardrules.decks.lists.checking import deck_choices  # slow to import, and most runs have no list

        return [f"{path}[{label}]" for label in deck_choices(found.path, found.content)] or [path]
    except DeckError:
        return [path]  # checking it reports why it cannot be read


def holds_scenarios(path: str) -> bool:
    try:
        return Path(path).is_file() and is_scenario_file(read_source(path))
    except (DeckError, OSError):
        return False  # it is then checked as a deck, which reports why it cannot be read
