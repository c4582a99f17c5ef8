"""The game of a scenario: its `decks`, the cards that its `cards` define, and its house rules."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardrules.core.text import name_key
from cardrules.decks import BUNDLED, Card, Deck, DeckError, Diagnostic, load_deck
from cardrules.decks.checking import glossary_of
from cardrules.decks.checks.comments import check_comments
from cardrules.decks.checks.entries import read_cards
from cardrules.decks.checks.meaning import NoteChecker
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.fields import Field, wrong_kind
from cardrules.decks.reading.nodes import Fields, Items, Text
from cardrules.decks.reading.report import Report
from cardrules.mission import Game007
from cardrules.notes import Glossary
from cardrules.scenarios.blanks import blank_deck
from cardrules.scenarios.values import read_house_rules, read_texts, read_words

_BASIC, *_MINI_DECKS = BUNDLED


class SetUp(NamedTuple):
    """What a game is made of. `cards` are the decks that `cards` lists make."""

    decks: list[Deck]
    cards: list[Deck]
    basic: Deck | None
    house_rules: dict[str, int | None]


def usual_set_up() -> SetUp:
    return SetUp([load_deck(name) for name in _MINI_DECKS], [], load_deck(_BASIC), {})


class Casting:
    """Reads the decks and cards of one scenario file. `deck_problems` are the errors in the deck files."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.deck_problems: list[Diagnostic] = []
        self._load = cache(self._load_once)
        self._games: dict[object, Game007] = {}

    def game(self, set_up: SetUp, players: int) -> Game007:
        """Scenarios with the same set-up share a game. It keeps its decks alive, so `id` is a safe key."""
        basic, rules = set_up.basic, set_up.house_rules
        # A file may list the bundled Basic Deck among its decks, which does not add a second one.
        decks = [deck for deck in set_up.decks if not (deck is basic is load_deck(_BASIC))] + set_up.cards
        key = (id(basic), *map(id, decks), players, *rules.items())
        if key not in self._games:
            self._games[key] = Game007([*decks, blank_deck()], players, house_rules=rules, basic=basic)
        return self._games[key]

    def set_up(self, fields: dict[str, Field], owner: Fields, outer: SetUp | None = None) -> SetUp:
        """Read the set-up of a file; or that of a scenario, on top of its file's (`outer`)."""
        decks, cards, basic, rules = outer or usual_set_up()
        if "decks" in fields:
            decks = [deck for node in read_texts(fields["decks"], self.report) if (deck := self._deck(node))]
        if "basic" in fields and (node := read_words(fields["basic"], self.report)):
            basic = None if name_key(node.value) == "none" else self._deck(node)
        name = "this scenario" if outer else "this file"
        cards = cards + self._cards(fields.get("cards"), owner, decks + cards, name)
        return SetUp(decks, cards, basic, rules | read_house_rules(fields, self.report))

    def _deck(self, node: Text) -> Deck | None:
        beside = str(Path(self.report.source.path).parent / node.value)
        deck = self._load(node.value if node.value in BUNDLED or beside in BUNDLED else beside)
        if isinstance(deck, Deck):
            return deck
        message = f"The deck {quoted(node.value)} cannot be loaded. {deck.message}"
        self.report.error("bad-deck", node, message, deck.hint)
        return None

    def _load_once(self, name_or_path: str) -> Deck | Diagnostic:
        try:
            return load_deck(name_or_path)
        except DeckError as error:
            errors = [found for found in error.diagnostics if found.severity == "error"]
            self.deck_problems += [found for found in errors if found.code != "unreadable-file"]
            return errors[0]

    def _cards(self, field: Field | None, owner: Fields, decks: Sequence[Deck], name: str) -> list[Deck]:
        """The deck that a `cards` list makes, if there is one. Its notes may mention the cards of `decks`."""
        if field is None:
            return []
        if not isinstance(field.value, Items):
            hint = 'A card begins with "- name: ...", as in a deck file.'
            wrong_kind(field.value, '"cards" should be a list', self.report, hint)
            return []
        entries = read_cards(field.value, self.report)
        check_comments(owner._replace(pairs=[]), entries, self.report)
        own, others = glossary_of(entries), [card for deck in decks for card in deck.cards]
        glossary = Glossary(
            names=[*own.names.values(), *(card.name for card in others)],
            tags=[*own.tags, *(tag for card in others for tag in sorted(card.tags))],
        )
        checker = NoteChecker(glossary, self.report)
        cards: list[Card] = []
        for entry, card, *_ in map(checker.check, entries):
            cards += [card] * entry.copies if card else []
        self.report.card = None
        return [Deck(name, tuple(cards))]
