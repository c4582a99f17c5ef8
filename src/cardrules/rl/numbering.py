"""A fixed number for everything that a player of one game could ever do.

Seats are counted from the player who acts, so that one policy can take any seat.
"""

from collections.abc import Sequence
from itertools import count

from cardrules.mission import Action007, Game007
from cardrules.mission.game import settings_of
from cardrules.mission.model.actions import DONE, FACE_DOWN_CARD, NO, PASS, YES, basics
from cardrules.mission.model.limits import MAX_COUNTERS
from cardrules.mission.model.marks import COUNTERS, ORIGIN, TOKENS
from cardrules.mission.model.piles import AREA_KEYS, KEPT_KEYS
from cardrules.mission.outlook import marks_of, most_unlike_copies
from cardrules.notes import ast
from cardrules.notes.ast import Ability, Move, OneOf, walk
from cardrules.notes.default_zones import as_played
from cardrules.notes.vocabulary import CardType

SHARED_PILES = ("deck", "discard", "removed", "resolving")


class Numbering:
    """The cards, places and actions of a game, each in a fixed order.

    Attributes:
        cards: Each different card's number, by name.
        changes: The types that a card can become, as they follow its name: ` as Ally`.
        places: Each place off the Line. A card that has changed its type is in a place of its own.
        marks: The number of each mark that the game's cards can make, by its name and detail.
        hides_cards: Whether a card can lie face down.
        has_hosts: Whether a card can lie under another.
        asks_numbers: Whether a question can ask for a number.
        names: What each action number stands for.
    """

    def __init__(self, game: Game007) -> None:
        rules = {name: as_played(card.note.rules, card.type) for name, card in game.cards.items()}
        nodes = list(walk(tuple(rules.values())))
        self.players, self.slots = game.players, settings_of(game).line
        self.marks = {(mark.name, mark.detail): number for number, mark in enumerate(marks_of(game))}
        self.cards = {name: number for number, name in enumerate(rules)}
        self.changes = sorted(
            {f" as {node.becomes}" for node in nodes if isinstance(node, Move) and node.becomes}
        )
        areas = [*AREA_KEYS, *(f"ready{change}" for change in self.changes)]
        self.hides_cards = any(getattr(node, "face_down", False) for node in nodes)
        self.has_hosts = any(isinstance(node, ast.Attach) for node in nodes)
        if any(mark is ORIGIN for mark in marks_of(game)):
            areas += [key for key in KEPT_KEYS if self.hides_cards or not key.endswith("face_down")]
        seats = [f"seat +{step}" for step in range(game.players)]
        places = [*SHARED_PILES, *(f"{seat} {area}" for seat in seats for area in areas)]
        self.places = {place: number for number, place in enumerate(places)}

        options = max((len(node.options) for node in nodes if isinstance(node, OneOf)), default=0)
        options = max(options, self._other_options(nodes))
        plain = [
            *map(str, basics(0)),
            YES,
            NO,
            DONE,
            *(f"slot {n}" for n in range(1, self.slots + 1)),
            *seats,
        ]
        plain += [f"option {n}" for n in range(1, options + 1)]
        for name, played in rules.items():
            abilities = sum(isinstance(rule, Ability) for rule in played)
            plain += [f"use {name}" + (f" #{n}" if n > 1 else "") for n in range(1, abilities + 1)]
        self.asks_numbers = any(
            isinstance(node, ast.Bid) or (isinstance(node, ast.AddCounters | ast.GainTokens) and node.up_to)
            for node in nodes
        )
        if self.asks_numbers:
            plain += [PASS, *map(str, range(MAX_COUNTERS + 1))]
        if ast.Flow.NAME_TYPE in nodes:
            plain += map(str, CardType)
        if self.hides_cards:
            plain += [f"{FACE_DOWN_CARD} {n + 1}" for n in range(sum(len(deck.cards) for deck in game.decks))]
        if any(isinstance(node, ast.MayActivate) for node in nodes):
            plain += [f"activate slot {n}" for n in range(1, self.slots + 1)]
            plain += [f"activate {name} ({place})" for place in ("discard", "aside") for name in self.cards]
        self._plain = {text: number for number, text in enumerate(plain)}
        self._first_pick = len(plain)
        picks = [f"{name} ({place})" for place in places for name in self.cards]
        self._first_spare = len(plain) + len(picks)
        self.names = (*plain, *picks, *(f"other copy {n}" for n in range(1, most_unlike_copies(game) + 1)))

    def _other_options(self, nodes: list[object]) -> int:
        """The most options of a question that is no "choose one": piles of a split, or counters' names."""
        names = sum(family in (COUNTERS.name, TOKENS.name) for family, _ in self.marks)
        return max(2 if ast.Flow.CHOOSE_PILE in nodes else 0, names if names > 1 else 0)

    def area(self, viewer: int, seat: int, key: str, change: str = "") -> int:
        """The number of one of a seat's areas, as the viewer counts them."""
        return self.places[f"seat +{(seat - viewer) % self.players} {key}{change}"]

    def split(self, name: str) -> tuple[int, str]:
        """The card that an area lists by this name, and its change of type."""
        if name in self.cards:
            return self.cards[name], ""
        label, _, became = name.rpartition(" as ")
        return self.cards[label], f" as {became}"

    def numbers(self, actions: Sequence[Action007]) -> dict[int, Action007]:
        """The open actions by number. A copy unlike one before it in its pile is an `other copy`."""
        found, spare = dict[int, Action007](), count(self._first_spare)
        for action in actions:
            number = self.number(action)
            found[next(spare) if number in found else number] = action
        return found

    def number(self, action: Action007) -> int:
        """A card on the Line is picked by its slot, and any other by its name and place."""
        if action.kind == "activate" and action.card is not None:
            place = "discard" if action.detail == "discard" else "aside"
            return self._plain[
                f"activate slot {action.slot}" if action.slot else f"activate {action.card} ({place})"
            ]
        if action.slot is not None:
            return self._plain[f"slot {action.slot}"]
        if action.kind == "answer" and action.card is not None:
            return (
                self._first_pick
                + self._place(action, action.card) * len(self.cards)
                + self.cards[action.card]
            )
        if action.kind == "answer" and action.text.startswith("seat "):
            step = (int(action.text.removeprefix("seat ")) - action.seat) % self.players
            return self._plain[f"seat +{step}"]
        return self._plain[action.text]

    def _place(self, action: Action007, card: str) -> int:
        if action.detail in SHARED_PILES:
            return self.places[action.detail]
        _, seat, key = action.detail.split()
        change = next((each for each in self.changes if action.text.startswith(card + each)), "")
        return self.area(action.seat, int(seat), key, change)
