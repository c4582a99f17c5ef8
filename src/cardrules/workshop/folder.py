"""The deck's folder, which holds every file that the workshop reads or writes."""

import itertools
import os
from pathlib import Path, PurePosixPath

from cardrules.core.files import file_stem, write_file
from cardrules.workshop.web import RequestError

DECK_ENDINGS = (".yaml", ".yml")
LIST_ENDINGS = (".csv", ".tsv", ".xlsx")

_MOST_LISTED = 100


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))

    def path(self, relative: str) -> Path:
        """Refuses a path that leaves the folder, even by a link."""
        path = Path(os.path.realpath(self.root / relative))
        if not path.is_relative_to(self.root):
            raise RequestError(f"{relative} is outside the deck's folder", 403)
        return path

    def deck_files(self) -> list[str]:
        """The files here that may be decks, by their names."""
        names = sorted(
            path.name
            for path in self.root.iterdir()
            if path.suffix.lower() in DECK_ENDINGS + LIST_ENDINGS
            and not path.name.startswith(".")
            and not self._holds_tests(path)
            and not path.is_symlink()
            and path.is_file()
        )
        return names[:_MOST_LISTED]

    def _holds_tests(self, path: Path) -> bool:
        """Whether it is named as the scenario file of a deck beside it."""
        deck = path.stem.removesuffix("-tests")
        return deck != path.stem and any(
            (self.root / f"{deck}{end}").exists() for end in DECK_ENDINGS + LIST_ENDINGS
        )

    def add(self, title: str, ending: str, content: bytes, within: str = "") -> str:
        """Write a new file, named after `title`, and return its path from here. No file is replaced."""
        stem = file_stem(title, within or "deck")
        self.path(within).mkdir(exist_ok=True)
        for number in itertools.count(1):
            relative = str(PurePosixPath(within, f"{stem}{f'-{number}' * (number > 1)}{ending}"))
            if not os.path.lexists(self.root / relative):
                write_file(self.path(relative), content)
                break
        return relative
