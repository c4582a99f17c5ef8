"""A game as where it began and what was done."""

import operator
import os
import reprlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Generic, Protocol, overload

import attrs

from cardrules.core.errors import ArgumentError, CardRulesError, IllegalActionError, SetupError, require_type
from cardrules.core.events import Event
from cardrules.core.protocol import Action, Game, State, StateT_co
from cardrules.records import envelope
from cardrules.records.codecs import StateT, codec_for
from cardrules.records.envelope import SaveError

if TYPE_CHECKING:
    from cardrules.records.codecs import SavedState

Move = tuple[int, str]

_QUOTED = reprlib.Repr()
_QUOTED.maxstring = 200


class ReplayError(CardRulesError):
    """A step of a record no longer applies. `step` is its number, from 1."""

    def __init__(self, message: str, step: int) -> None:
        super().__init__(message, step)
        self.step = step

    def __str__(self) -> str:
        return str(self.args[0])


class _GameOf(Protocol[StateT_co]):
    """A game, by the type of its states."""

    def start(self, seed: int | None = None) -> StateT_co: ...


@attrs.frozen
class Record(Generic[StateT_co]):
    """A game, finished or not, that can be played again. Make one with `from_seed` or `from_state`.

    Attributes:
        start: The state before the first action.
        seed: The seed that dealt `start`; `None` if it was staged or came from a save.
        actions: Each action as its seat and its text.
    """

    start: StateT_co = attrs.field(repr=False)
    seed: int | None
    actions: tuple[Move, ...]

    @classmethod
    def from_seed(
        cls, game: _GameOf[StateT], seed: int, actions: Iterable[Action | Move] = ()
    ) -> "Record[StateT]":
        """A record that begins at `game.start(seed)`. An action is an object, or a `(seat, text)` pair."""
        if isinstance(game, type):
            raise ArgumentError(f"A record takes a game, such as {game.__name__}(), and not its class")
        require_type("A record's game", game, Game)
        if seed is None:
            raise SetupError("A record needs the seed of its deal. Without one, use Record.from_state")
        return _made(cls, game.start(seed), operator.index(seed), actions)

    @classmethod
    def from_state(cls, state: StateT, actions: Iterable[Action | Move] = ()) -> "Record[StateT]":
        """A record that begins at any state, such as a staged position or a loaded save."""
        require_type("A record's start", state, State)
        return _made(cls, state, None, actions)

    def then(self, *actions: Action | Move) -> "Record[StateT_co]":
        """The record with more actions at its end. They are checked when it is replayed."""
        return Record(self.start, self.seed, self.actions + tuple(map(_move, actions)))

    def replay(self) -> Iterator[tuple[StateT_co, tuple[Event, ...]]]:
        """The state and the events after each action. Raises `ReplayError` at one that no longer applies."""
        state = self.start
        for step, (seat, text) in enumerate(self.actions, 1):
            try:
                state, events = state.step(text, seat)
            except IllegalActionError as error:
                which = f"Step {step} of {len(self.actions)} (Seat {seat}: {_QUOTED.repr(text)})"
                raise ReplayError(f"{which} no longer applies: {error}", step) from error
            yield state, events

    def last_state(self) -> StateT_co:
        """The state after every action."""
        state = self.start
        for after, _ in self.replay():
            state = after
        return state

    def full_log(self) -> Iterator[Event]:
        """The events in order, with every secret."""
        return (event for _, events in self.replay() for event in events)

    def seen_by(self, seat: int | None) -> Iterator[Event]:
        """The events in order, as one seat saw them. `None` is an onlooker, who sees no secret."""
        self.start.view(seat)  # refuses a seat that the game does not have
        return (event.seen_by(seat) for event in self.full_log())

    def log(self, seat: int | None = None) -> Iterator[Event]:
        """`seen_by(seat)`, except that with no seat it is the `full_log`, and not an onlooker's."""
        return self.full_log() if seat is None else self.seen_by(seat)

    def dumps(self) -> str:
        """Versioned JSON text that carries its decks. It gives away the hidden cards."""
        fields = envelope.heading("record", self.start.game)
        if self.seed is None:
            fields["start"] = codec_for(fields["game"]).state_to_data(self.start)
        else:
            fields["seed"] = self.seed
        return envelope.to_text("record", fields | {"actions": list(self.actions)})

    @overload
    @classmethod
    def loads(cls, text: str | bytes) -> "Record[SavedState]": ...
    @overload
    @classmethod
    def loads(cls, text: str | bytes, expected: type[StateT]) -> "Record[StateT]": ...
    @classmethod
    def loads(cls, text: str | bytes, expected: type[State] | None = None) -> "Record[State]":
        """The record that `dumps` wrote. Raises `SaveError` if it is damaged or from a later version.

        `expected` is `State007` or `PileState`. It gives the states that type, and refuses the other game.
        """
        fields = envelope.from_text("record", text)
        game = envelope.read_game("record", fields, ["start" if "start" in fields else "seed", "actions"])
        with envelope.reading("record", "start"):
            if not isinstance(fields["actions"], list):
                raise SaveError("its actions are not a list")
            for step, action in enumerate(fields["actions"], 1):
                if not _is_move(action):
                    raise SaveError(f"step {step} is {reprlib.repr(action)}, not a seat and an action's text")
            if "start" in fields:
                start = codec_for(fields["game"]).state_from_data(game, fields["start"])
                record = cls.from_state(start, fields["actions"])
            elif type(fields["seed"]) is int:
                record = cls.from_seed(game, fields["seed"], fields["actions"])
            else:
                raise SaveError(f"its seed is {reprlib.repr(fields['seed'])}, not a whole number")
        envelope.require_class("record", record.start, expected)
        return record


def read_record(path: str | os.PathLike[str]) -> "Record[SavedState]":
    """`Record.loads` for a file. Errors name it."""
    return envelope.read_file(path, Record.loads)


def _made(
    record_class: type[Record[Any]], start: StateT, seed: int | None, actions: Iterable[Action | Move]
) -> Record[StateT]:
    if isinstance(actions, str) or not isinstance(actions, Iterable):
        require_type("A record's actions", actions, list)
    return record_class(start, seed, tuple(map(_move, actions)))


def _is_move(value: object) -> bool:
    return isinstance(value, list | tuple) and [type(part) for part in value] == [int, str]


def _move(action: Action | Move) -> Move:
    seat = getattr(action, "seat", None)
    pair: Any = action if seat is None else (seat, str(action))
    if not _is_move(pair):
        raise SetupError(f"A record takes an action or a (seat, text) pair, not {reprlib.repr(action)}")
    return pair[0], pair[1]
