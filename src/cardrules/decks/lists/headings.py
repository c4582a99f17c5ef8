"""What the headings and the type words of a card list mean."""

import re
import unicodedata
from functools import cached_property

import attrs

from cardrules.core.text import name_key
from cardrules.decks import limits
from cardrules.decks.checks.entries import TYPES
from cardrules.decks.reading.nodes import Text
from cardrules.notes.vocabulary import CardType

Row = list[Text]

_HEADINGS = {
    "name": "name, names, card name, cardname, card title",
    "type": "type, types, card type, cardtype",
    "notes": "notes, note, card notes, rules, rule, rules text, rule text, card rules, effect, effects, "
    "card effect, effect text",
    "printed": "printed, printed text, print text, printed as",
    "flavor": "flavor, flavour, flavor text, flavour text, flavortext",
    "art": "art, artwork, card art, art file, art path, image, image file, image path, card image, picture",
    "tags": "tags, tag",
    "copies": "copies, quantity, qty, count, number of copies, no of copies, of copies, num copies",
    "table_only": "table only, tableonly",
    "dl": "dl, danger level",
}
# Each of these is taken for its key only where no column has one of the headings above.
_LOOSE_HEADINGS = {
    "name": "card, title",
    "type": "kind, category",
    "notes": "text, card text, ability, abilities, ability text, description, body, body text, main text, "
    "game text",
    "flavor": "fluff, lore, quote",
    "art": "img, illustration, photo, image name, art name, file, filename, file name",
    "copies": "amount, card count, of cards, number of cards, in deck, number in deck, how many",
}
KEYS = tuple(_HEADINGS)
HEADINGS = {heading: key for key, headings in _HEADINGS.items() for heading in headings.split(", ")}
LOOSE = {heading: key for key, headings in _LOOSE_HEADINGS.items() for heading in headings.split(", ")}
NOTHING = re.compile(r"[-–—]+|n/?a", re.IGNORECASE)
COUNT = re.compile(r"[x×X] ?(\d+)|(\d+) ?[x×X]")
# What people put in a checklist.
TICK = re.compile(
    r"y|yes|n|no|x|true|false|done|todo|to do|tbd|wip|ok|none|needed|missing|draft|final|sketch|pending|"
    r"in progress|not yet|(?:not (?:yet )?|re|to )?print(?:ed)?|n/?a|v\d+|[?✓✔☑☐✗✘]+",
    re.IGNORECASE,
)
_TYPE_WORDS = TYPES | {kind.plural.lower(): kind for kind in CardType}
_TYPE_WORDS |= {"enemy agents": CardType.ENEMY}


@attrs.frozen
class Mappings:
    """The author's word on which heading stands for a key, and which type their own word is.

    A key with the heading "" has no column. The word `*` stands for every type that is missing or unknown.
    """

    columns: tuple[tuple[str, str], ...] = ()
    types: tuple[tuple[str, CardType], ...] = ()

    @cached_property
    def _types(self) -> dict[str, CardType]:
        return _TYPE_WORDS | {name_key(word): kind for word, kind in self.types}

    def type_of(self, word: str) -> CardType | None:
        return self._types.get(name_key(word[:200]))

    def names_a_type(self, title: str) -> bool:
        """Whether a title is a word such as "Allies". A letter is too likely to be chance."""
        return len(title) > 1 and self.type_of(title) is not None

    @property
    def other_type(self) -> CardType | None:
        return self._types.get("*")

    def is_type(self, cell: Text) -> bool:
        return self.type_of(cell.value) is not None

    def maps(self, key: str) -> bool:
        return any(key == mapped for mapped, _ in self.columns)

    def keys(self, row: Row) -> list[str | None]:
        """The key that each cell of a header stands for, going by its words alone."""
        words = [heading_words(cell.value) for cell in row[: limits.MAX_COLUMNS]]
        keys = [key if (key := HEADINGS.get(word)) and not self.maps(key) else None for word in words]
        for key, heading in self.columns:
            if (index := column_headed(heading, row[: len(words)])) is not None:
                keys[index] = key
        for index, word in enumerate(words):
            if not keys[index] and word in LOOSE and LOOSE[word] not in keys and not self.maps(LOOSE[word]):
                keys[index] = LOOSE[word]
        return keys + [None] * (len(row) - len(keys))

    def may_be_header(self, line: str) -> bool:
        """A quick test, to spare most lines from being split."""
        return self.maps("type") or bool(re.search("type|kind|category", line, re.IGNORECASE))

    def is_header(self, row: Row) -> bool:
        is_worth_a_look = self.may_be_header(" ".join(cell.value for cell in row))
        return is_worth_a_look and {"name", "type"} <= set(self.keys(row))

    def is_card_row(self, row: Row) -> bool:
        """A name and then a type, as in a list with no header."""
        filled = [cell for cell in row if cell.value]
        return len(filled) > 1 and self.is_type(filled[1])


def heading_words(heading: str) -> str:
    """`Card Name:`, `CardName` and `card_name (required)` are all `card name`."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|\d)", " ", heading[:60])
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", parted.casefold())))


def column_headed(heading: str, header: Row) -> int | None:
    """The column with this heading as it was typed; or failing that, with its words."""
    for form in (name_key, heading_words):
        wanted, forms = form(heading), [form(cell.value[:200]) for cell in header]
        if wanted and wanted in forms:
            return forms.index(wanted)
    return None


def is_export(header: Row) -> bool:
    """Whether these are the headings of the CSV that `cardrules print` writes."""
    return {"deck", "type_rule", "format"} <= {cell.value for cell in header}


def unguarded(text: str) -> str:
    """A cell of an export, without the apostrophe that keeps a spreadsheet from running it as a formula."""
    start = unicodedata.normalize("NFKC", text.lstrip("'").lstrip()[:1])
    return text.removeprefix("'") if start.startswith(("=", "+", "-", "@")) else text
