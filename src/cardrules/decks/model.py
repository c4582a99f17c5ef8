"""Cards and decks, once they have been read and checked."""

import attrs

from cardrules.decks.diagnostics import Diagnostic
from cardrules.notes import Note
from cardrules.notes.vocabulary import CardType


@attrs.frozen
class Card:
    """One card. Cards compare by content, whatever deck they came from and however their rule was worded.

    Attributes:
        name: The name, as the deck gives it.
        type: One of the eleven types.
        note: What the card does.
        tags: Its tags, in lower case.
        flavor: Text that is printed and never executed, with any flavor from its notes.
        table_only: Set if only people can follow its rule. Then `note` holds just its Danger Level, if any.
        text: Its notes, as the author wrote them.
    """

    name: str
    type: CardType
    note: Note = attrs.field(factory=Note)
    tags: frozenset[str] = frozenset()
    flavor: str = ""
    table_only: bool = False
    text: str = attrs.field(default="", eq=False)


@attrs.frozen
class Deck:
    """A checked deck.

    Attributes:
        name: The deck's own name.
        cards: One entry for each physical copy, in the order of the file.
        warnings: What `validate` says of the file.
        notation: Its own terms, each with what it stands for.
    """

    name: str
    cards: tuple[Card, ...] = attrs.field(repr=lambda cards: f"<{len(cards)} cards>")
    warnings: tuple[Diagnostic, ...] = attrs.field(default=(), eq=False, repr=False)
    notation: tuple[tuple[str, str], ...] = attrs.field(default=(), eq=False, repr=False)
