from cardrules import Card, Deck, Game007, parse_note
from cardrules.notes.vocabulary import CardType

THUGS = [(f"Thug {number}", "Enemy", "") for number in range(8)]


def deck_of(*cards, name="Test"):
    return Deck(name, tuple(Card(title, CardType(kind), parse_note(note)) for title, kind, note in cards))


def game_with(*cards):
    return Game007([deck_of(*THUGS, *cards)], players=2)
