"""Cards as a CSV file, for other layout tools."""

import csv
import io
import unicodedata
from collections.abc import Iterable

from cardrules.core.text import printable
from cardrules.decks import Deck
from cardrules.printing.faces import Face, faces_of

_FORMAT = 1
_COLUMNS = "deck name type dl rules type_rule flavor tags table_only copies format"
_FORMULA_STARTS = ("=", "+", "-", "@")


def decks_as_csv(decks: Iterable[Deck]) -> bytes:
    """A row for each different card. The byte-order mark tells Excel that the file is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS.split())
    writer.writerows(map(_as_text, _row(face)) for deck in decks for face in faces_of(deck))
    return text.getvalue().encode("utf-8-sig")


def _row(face: Face) -> list[str]:
    return [
        face.deck,
        face.name,
        face.type.value,
        "" if face.danger_level is None else str(face.danger_level),
        "\n".join(face.rules),
        face.type_rule,
        face.flavor,
        ", ".join(face.tags),
        "yes" if face.table_only else "",
        str(face.copies),
        str(_FORMAT),
    ]


def _as_text(cell: str) -> str:
    """Quotes do not stop a spreadsheet from running a formula; a leading apostrophe does."""
    cell = printable(cell)
    start = unicodedata.normalize("NFKC", cell.lstrip()[:1])  # some locales take the full-width signs too
    return f"'{cell}" if start.startswith(_FORMULA_STARTS) else cell
