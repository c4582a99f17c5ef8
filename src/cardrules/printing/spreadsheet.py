"""Cards as a CSV file, for other layout tools. It can also be read back as a deck."""

import csv
import io
import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from cardrules.core.text import printable
from cardrules.decks import Deck
from cardrules.printing.words.faces import Face

_FORMAT = 1
_FORMULA_STARTS = ("=", "+", "-", "@")


def faces_as_csv(faces: Iterable[Face], folder: Path | None = None) -> bytes:
    """A row for each different card. The byte-order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    for number, face in enumerate(faces):
        row = _row(face, folder)
        writer.writerows([list(row)] * (number == 0) + [list(map(_as_text, row.values()))])
    return text.getvalue().encode("utf-8-sig")


def _row(face: Face, folder: Path | None) -> dict[str, str]:
    """New columns go at the end, so that a template that counts columns keeps working."""
    deck, card = face.deck, face.card
    return {
        "deck": deck.name,
        "name": card.name,
        "type": card.type.value,
        "dl": "" if card.note.danger_level is None else str(card.note.danger_level),
        "rules": "\n".join((*face.rules, *face.reminders)),
        "type_rule": face.type_rule,
        "flavor": card.flavor,
        "tags": ", ".join(sorted(card.tags)),
        "table_only": "yes" if card.table_only else "",
        "copies": str(face.copies),
        "format": str(_FORMAT),
        "notes": card.text or str(card.note),
        "printed": card.printed,
        "art": _path(deck, card.art, folder),
        "back": _path(deck, deck.back, folder),
        "notation": "\n".join(f"{term}: {' '.join(meaning.split())}" for term, meaning in deck.notation),
        "author": deck.author,
        "version": deck.version,
        "description": deck.description,
    }


def _path(deck: Deck, written: str, folder: Path | None) -> str:
    """From the CSV's folder if the deck lies in or below that, and otherwise from the deck's."""
    path = PureWindowsPath(written)
    if not written or path.anchor or "://" in written:
        return written
    if deck.folder and folder:
        home, root = Path(os.path.realpath(deck.folder)), Path(os.path.realpath(folder))
        if home.is_relative_to(root):
            return home.relative_to(root).joinpath(*path.parts).as_posix()
    return path.as_posix()


def _as_text(cell: str) -> str:
    """Quotes do not stop a spreadsheet from running a formula; a leading apostrophe does.

    A cell that has such an apostrophe of its own gets another, so that taking one off gives the text back.
    """
    cell = printable(cell)
    start = cell.lstrip("'").lstrip()[:1]
    # Some locales take the full-width signs too.
    return f"'{cell}" if unicodedata.normalize("NFKC", start).startswith(_FORMULA_STARTS) else cell
