"""What the headings of a card list mean."""

import re

from cardrules.core.text import name_key
from cardrules.decks.checks.entries import TYPES
from cardrules.decks.reading.nodes import Text

_HEADINGS = {
    "name": ("name", "names", "card name", "cardname", "card title"),
    "type": ("type", "types", "card type", "cardtype"),
    "notes": ("notes", "note", "card notes", "rules", "rule", "rules text", "rule text", "effect", "effects"),
    "flavor": ("flavor", "flavour", "flavor text", "flavour text"),
    "tags": ("tags", "tag"),
    "copies": ("copies", "quantity", "qty", "count", "number of copies", "no of copies", "of copies"),
    "table_only": ("table only", "tableonly"),
    "dl": ("dl", "danger level"),
}
# Each of these is taken for its key only where no column has one of the headings above.
_LOOSE_HEADINGS = {
    "name": ("card", "title"),
    "type": ("kind", "category"),
    "notes": ("text", "card text", "ability", "description"),
    "copies": ("amount",),
}
HEADINGS = {heading: key for key, headings in _HEADINGS.items() for heading in headings}
_LOOSE = {heading: key for key, headings in _LOOSE_HEADINGS.items() for heading in headings}
_TYPE_HEADING = re.compile("|".join(("type", *_LOOSE_HEADINGS["type"])), re.IGNORECASE)


def heading_words(heading: str) -> str:
    """`Card Name:` and `card_name (required)` are both `card name`."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", heading[:60].casefold())))


def column_keys(row: list[Text]) -> list[str | None]:
    """The key that each cell of a header stands for."""
    words = [heading_words(cell.value) for cell in row]
    keys = [HEADINGS.get(word) for word in words]
    for index, word in enumerate(words):
        if word in _LOOSE and _LOOSE[word] not in keys:
            keys[index] = _LOOSE[word]
    return keys


def may_be_header(line: str) -> bool:
    """A quick test, to spare most lines from being split."""
    return bool(_TYPE_HEADING.search(line))


def is_header(row: list[Text]) -> bool:
    if not any(may_be_header(cell.value) for cell in row):
        return False
    keys = column_keys(row)
    return "name" in keys and "type" in keys


def is_type(cell: Text) -> bool:
    return name_key(cell.value[:20]) in TYPES


def is_card_row(row: list[Text]) -> bool:
    """A name and then a type, as in a list with no header."""
    filled = [cell for cell in row if cell.value]
    return len(filled) > 1 and is_type(filled[1])
