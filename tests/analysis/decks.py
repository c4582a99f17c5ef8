from cardrules import Card, Deck, Game007, parse_note
from cardrules.notes.vocabulary import CardType

THUGS = [(f"Thug {number}", "Enemy", "") for number in range(6)]
HELPERS = [(f"Helper {number}", "Ally", "") for number in range(12)]
PLOTS = [(f"Plot {number}", "Plot", "DL = 2") for number in range(2)]
PLAIN = [*THUGS, *HELPERS, *PLOTS]


def deck_of(*cards, name="Test"):
    return Deck(
        name, tuple(Card(title, CardType(kind), parse_note(note), text=note) for title, kind, note in cards)
    )


def game_with(*cards, **house_rules):
    """A game of a quarter the usual length."""
    return Game007([deck_of(*PLAIN, *cards)], players=2, basic=None, house_rules={"line": 6, **house_rules})
