"""The fixed part of a game of 007: its decks, its players and its settings."""

import os
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, SupportsIndex

from cardrules.core import chance
from cardrules.core.errors import SetupError, require_type
from cardrules.core.text import counted, name_key
from cardrules.decks import BUNDLED, Card, Deck, as_deck
from cardrules.mission.compiler import compile_game
from cardrules.mission.engine import steps
from cardrules.mission.json_forms import game_to_dict
from cardrules.mission.model import limits, piles
from cardrules.mission.model.settings import HOUSE_RULES, Settings, checked_house_rules
from cardrules.mission.model.table import Table
from cardrules.mission.positions.staging import find_card, staged, unknown_card
from cardrules.mission.state import State007, state_of

DeckSource = Deck | str | os.PathLike[str]

_BASIC, *_MINI_DECKS = BUNDLED
_USUAL_IDLE_ROUNDS = HOUSE_RULES["idle_rounds"].usual


class Game007:
    """A game of 007. Games with equal decks, players and options are equal.

    Args:
        decks: Mini-decks, as bundled names, paths or `Deck`s. The Basic Deck is added. By default, the
            bundled ones in their order, one a player.
        players: By default, one a mini-deck.
        idle_rounds: After this many rounds in which no card leaves the Line, the End card is discarded.
            `None` plays as printed, and then a game need not end.
        house_rules: Numbers to change, such as `{"line": 8, "ap": 3}`: `line` (its length), `ap` (a turn),
            `women` and `vehicles` (the limits of a Ready Area), and `idle_rounds`.
        basic: The Basic Deck. `None` plays with the mini-decks alone.
    """

    __slots__ = ("_catalog", "_decks")

    def __init__(
        self,
        decks: Iterable[DeckSource] | None = None,
        players: int | None = None,
        *,
        idle_rounds: int | None = _USUAL_IDLE_ROUNDS,
        house_rules: Mapping[str, int | None] | None = None,
        basic: DeckSource | None = _BASIC,
    ) -> None:
        rules = _all_house_rules(house_rules, idle_rounds)
        if decks is None:
            players = _player_count(2 if players is None else players)
            decks = [_MINI_DECKS[seat % len(_MINI_DECKS)] for seat in range(players)]
        if isinstance(decks, Deck | str | bytes | os.PathLike | Mapping) or not isinstance(decks, Iterable):
            raise SetupError(f"decks is a list, such as {_MINI_DECKS[:2]}, not {reprlib.repr(decks)}")
        minis = [as_deck(deck) for deck in decks]
        if players is None and len(minis) < 2:
            raise SetupError(f"With {counted(len(minis), 'mini-deck')}, say how many play: add players=2")
        settings = Settings(len(minis) if players is None else players, has_basic=basic is not None, **rules)
        self._set_up(minis if basic is None else [as_deck(basic), *minis], settings)

    def _set_up(self, decks: Sequence[Deck], settings: Settings) -> None:
        checked_house_rules(settings.numbers)
        cards = sum(len(deck.cards) for deck in decks)
        if not settings.line < cards <= limits.MAX_CARDS:
            raise SetupError(
                f"A game holds {settings.line + 1} to {limits.MAX_CARDS:,} cards when its Line has "
                f"{settings.line}, and these decks have {cards:,}"
            )
        _player_count(settings.players)
        self._decks, self._catalog = tuple(decks), compile_game(decks, settings)

    @property
    def decks(self) -> tuple[Deck, ...]:
        """The Basic Deck, if there is one, then the mini-decks."""
        return self._decks

    @property
    def basic(self) -> Deck | None:
        """The Basic Deck, if there is one."""
        return self._decks[0] if self._catalog.settings.has_basic else None

    @property
    def house_rules(self) -> dict[str, int | None]:
        """The numbers that differ from the usual ones. Empty for a game by the usual rules."""
        return self._catalog.settings.house_rules

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self._catalog.players

    @property
    def idle_rounds(self) -> int | None:
        """The rounds that the idle rule waits for."""
        return self._catalog.settings.idle_rounds

    @property
    def cards(self) -> Mapping[str, Card]:
        """Every different card, created ones too, by the name that positions, actions and events give it."""
        return self._catalog.cards

    def card(self, name: str) -> Card:
        """A card by its name in any letter case, or as a Ready Area lists it (`NAME as Ally`)."""
        require_type("A card's name", name, str)
        if found := self._catalog.cards.get(name):
            return found
        compiled = find_card(self._catalog, name) or find_card(
            self._catalog, name_key(name).rpartition(" as ")[0]
        )
        if compiled is None:
            raise SetupError(unknown_card(self._catalog, name))
        return compiled.card

    def to_dict(self) -> dict[str, Any]:
        """Its players, rules, decks and cards, as plain JSON data. None of that is secret."""
        return game_to_dict(self._catalog, self._decks)

    def start(self, seed: int | None = None) -> State007:
        """A new deal, with a random first player. With no seed, a random one."""
        return self._dealt(*self._shuffled(int.from_bytes(os.urandom(8)) if seed is None else seed))

    def _shuffled(self, seed: int) -> tuple[list[int], int, int]:
        """The cards in the order of dealing, the first player, and the random source to go on with."""
        deck, luck = chance.shuffled(chance.source(seed), self._catalog.dealt)
        return deck, *chance.roll(luck, self.players)

    def _dealt(self, deck: Sequence[int], first: int, luck: int) -> State007:
        catalog = self._catalog
        cards: list[tuple[int, ...]] = [()] * catalog.pile_count
        cards[piles.LINE], cards[piles.DECK] = (
            tuple(deck[: catalog.slots][::-1]),
            tuple(deck[catalog.slots :]),
        )
        cards[piles.SPARE] = tuple(catalog.created)
        return self._state(*steps.replay(Table.dealt(catalog, cards, first, luck), None, luck, (), ()))

    def _state(self, table: Table, waiting: steps.Waiting | None = None) -> State007:
        return state_of(self, table, waiting)

    def stage(self, position: Mapping[str, Any], seed: int = 0) -> State007:
        """A state from a position. Raises `PositionError`, with the reason, if it is impossible."""
        return state_of(self, staged(self._catalog, position, chance.source(seed)))

    def _seat(self, seat: SupportsIndex) -> int:
        if not hasattr(seat, "__index__") or seat not in range(self._catalog.players):
            raise SetupError(f"There is no seat {reprlib.repr(seat)}: the seats are 0 to {self.players - 1}")
        return int(seat)

    def _key(self) -> tuple[tuple[Deck, ...], Settings]:
        return self._decks, self._catalog.settings

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game007) and self._key() == other._key())

    def __hash__(self) -> int:
        return hash((tuple(deck.name for deck in self._decks), self.players))

    def __repr__(self) -> str:
        rules = "".join(f", {name}={value}" for name, value in self.house_rules.items())
        return f"<Game007: {self.players} players, with {', '.join(d.name for d in self._decks)}{rules}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return game_with, self._key()


def game_with(decks: Sequence[Deck], settings: Settings) -> Game007:
    """A game of exactly these decks, with none added: a save carries its own Basic Deck."""
    game = Game007.__new__(Game007)
    game._set_up(decks, settings)
    return game


def game_of(decks: Sequence[Deck], players: int, idle_rounds: int | None) -> Game007:
    """As `game_with`, with no house rule but `idle_rounds`."""
    return game_with(decks, Settings(players, idle_rounds))


def settings_of(game: Game007) -> Settings:
    """The numbers in force, for other packages: house rules can change any of them."""
    return game._catalog.settings


def _all_house_rules(house_rules: object, idle_rounds: int | None) -> dict[str, Any]:
    """`idle_rounds` may come as an argument of its own, or among the house rules."""
    own = checked_house_rules({"idle_rounds": idle_rounds})
    rules = own | checked_house_rules({} if house_rules is None else house_rules)
    if idle_rounds not in (_USUAL_IDLE_ROUNDS, rules["idle_rounds"]):
        raise SetupError(f"idle_rounds is given twice, as {idle_rounds} and as {rules['idle_rounds']}")
    return rules


def _player_count(players: int) -> int:
    if type(players) is not int or not 2 <= players <= limits.MAX_PLAYERS:
        raise SetupError(f"007 is for 2 to {limits.MAX_PLAYERS} players, not {reprlib.repr(players)}")
    return players
