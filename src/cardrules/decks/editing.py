"""Help for a note that is being typed, with the names of the deck that it is for."""

from cardrules.core.errors import CardRulesError, require_type
from cardrules.decks.checking import glossary_of
from cardrules.decks.checks.entries import TYPES
from cardrules.decks.checks.hand_built import check_values
from cardrules.decks.model import Card, Deck, is_checked
from cardrules.notes import Glossary, editor
from cardrules.notes.editor.annotation import Annotation
from cardrules.notes.editor.completion import Completion
from cardrules.notes.vocabulary import CardType


def complete(text: str, *, name: str | None = None, deck: Deck | None = None) -> tuple[Completion, ...]:
    """What may come next in a note, best first. Each completion leads to a note that loads.

    Args:
        text: The note, up to the cursor.
        name: The name of its card.
        deck: The deck whose cards, tags and notation it may use, along with the bundled decks' cards.
    """
    _check(text, name, deck)
    return editor.complete(text, _glossary(deck, name), name)


def annotate(
    text: str,
    card_type: CardType | str | None = None,
    *,
    name: str | None = None,
    deck: Deck | None = None,
    suggest: bool = False,
) -> Annotation:
    """A note's words by role, with its reading, its assumptions and its problems. Bad text never raises.

    Args:
        text: The note.
        card_type: The type of its card, on which some readings and problems depend.
        name: The name of its card.
        deck: The deck whose cards, tags and notation it may use, along with the bundled decks' cards.
        suggest: Look for suggestions too, which can take up to a second.
    """
    _check(text, name, deck)
    require_type("card_type", card_type, CardType, str, None)
    kind = TYPES.get(str(card_type).lower())
    if card_type is not None and kind is None:
        raise CardRulesError(f"{card_type!r} is not a type of card")
    return editor.annotate(text, kind, _glossary(deck, name), name, suggest)


def _check(text: str, name: str | None, deck: Deck | None) -> None:
    require_type("text", text, str)
    require_type("name", name, str, None)
    require_type("deck", deck, Deck, None)
    if deck and not is_checked(deck):
        check_values(deck)


def _glossary(deck: Deck | None, name: str | None) -> Glossary:
    own = [Card(name, CardType.SPECIAL)] if name else []  # its type plays no part here
    return glossary_of([*own, *deck.cards], dict(deck.notation)) if deck else glossary_of(own)
