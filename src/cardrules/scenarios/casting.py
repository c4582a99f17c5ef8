"""The cards that a scenario may name: those of its `decks`, and those that its `cards` define."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from cardrules.decks import BUNDLED, Card, Deck, DeckError, Diagnostic, load_deck
from cardrules.decks.checking import glossary_of
from cardrules.decks.checks.comments import check_comments
from cardrules.decks.checks.entries import read_cards
from cardrules.decks.checks.meaning import NoteChecker
from cardrules.decks.diagnostics import quoted
from cardrules.decks.reading.fields import Field, wrong_kind
from cardrules.decks.reading.nodes import Fields, Items
from cardrules.decks.reading.report import Report
from cardrules.mission import Game007
from cardrules.notes import Glossary
from cardrules.scenarios.blanks import blank_deck
from cardrules.scenarios.values import read_texts

_BASIC, *_MINI_DECKS = BUNDLED


class Casting:
    """Reads the decks and cards of one scenario file. `deck_problems` are the errors in the deck files."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.deck_problems: list[Diagnostic] = []
        self._load = cache(self._load_once)
        self._games: dict[object, Game007] = {}

    def game(self, decks: Sequence[Deck], players: int, options: dict[str, int | None]) -> Game007:
        """Scenarios with the same set-up share a game. It keeps its decks, so their ids stay theirs."""
        key = (*map(id, decks), players, *options.items())
        if key not in self._games:
            self._games[key] = Game007([*decks, blank_deck()], players, **options)
        return self._games[key]

    def decks(self, field: Field | None) -> list[Deck]:
        """By default, the bundled ones. Every game has the Basic Deck already."""
        if field is None:
            return [load_deck(name) for name in _MINI_DECKS]
        decks = []
        for node in read_texts(field, self.report):
            beside = str(Path(self.report.source.path).parent / node.value)
            deck = self._load(node.value if node.value in BUNDLED or beside in BUNDLED else beside)
            if isinstance(deck, Diagnostic):
                message = f"The deck {quoted(node.value)} cannot be loaded. {deck.message}"
                self.report.error("bad-deck", node, message, deck.hint)
            elif node.value != _BASIC:
                decks.append(deck)
        return decks

    def _load_once(self, name_or_path: str) -> Deck | Diagnostic:
        try:
            return load_deck(name_or_path)
        except DeckError as error:
            errors = [found for found in error.diagnostics if found.severity == "error"]
            self.deck_problems += [found for found in errors if found.code != "unreadable-file"]
            return errors[0]

    def cards(self, field: Field | None, owner: Fields, decks: Sequence[Deck], name: str) -> list[Deck]:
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
