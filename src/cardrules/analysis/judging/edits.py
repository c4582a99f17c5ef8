"""Small edits of the numbers in a card's note, in its author's own words where those can be read alone."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import attrs

from cardrules.decks import Card
from cardrules.notes import Note, check_note
from cardrules.notes.reader import glossary_for

_NUMBER = re.compile(r'"[^"]*"|(?<![\w.])(\d+)(?!\w|\.\d)')  # a quoted name is passed over
_USUAL_LEVELS = (2, 3, 4, 5)


class Number(NamedTuple):
    """One number of a note: where it stands in `text`, and whether it is the card's DL."""

    text: str
    start: int
    end: int
    value: int
    is_level: bool = False

    def first_tries(self) -> list[int]:
        """One far below, and one far above."""
        return [1, 2 * self.value] if self.value > 1 else [self.value + 1]

    def further_tries(self, better: int) -> list[int]:
        """Smaller steps the way that was `better`, and for a rise one larger."""
        if better > self.value:
            tries = [self.value + 1, 3 * self.value, 4 * self.value]
        else:
            steps = _USUAL_LEVELS if self.is_level else (2, 3, self.value // 2)
            tries = [each for each in steps if 0 < each < self.value]
        return [each for each in dict.fromkeys(tries) if each not in (better, self.value)]


def numbers_in(card: Card) -> list[Number]:
    """From the author's text; or from the engine's wording, if that has none or needs a deck's notation."""
    for text in (card.text, str(card.note)):
        if _read(card, text) == card.note and (found := list(_numbers(card, text))):
            return found
    return []


def edited(card: Card, number: Number, value: int) -> Card | None:
    """The card with another number, if the note still loads and means something else."""
    after = number.text[number.end :]
    if 1 in (value, number.value):  # "1 card" and "2 cards"
        noun = re.compile(r"^( (?:extra |more |less |fewer )?(?:point|card|slot|time|token|counter))s?\b")
        after = noun.sub(r"\1" + "s" * (value != 1), after)
    text = f"{number.text[: number.start]}{value}{after}"
    note = _read(card, text)
    return None if note is None or note == card.note else attrs.evolve(card, note=note, text=text, printed="")


def _numbers(card: Card, text: str) -> Iterator[Number]:
    for match in _NUMBER.finditer(text):
        if match[1]:
            number = Number(text, *match.span(1), int(match[1]))
            other = edited(card, number, number.value + 1) or edited(card, number, number.value - 1)
            if other:
                yield number._replace(is_level=other.note.danger_level != card.note.danger_level)


def _read(card: Card, text: str) -> Note | None:
    reading = check_note(text, card.type, glossary_for(text), card.name)
    return None if reading.errors else reading.note
