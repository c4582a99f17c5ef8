"""A game of 007 under way: who sits where, what has happened, and whose secrets may be shown."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardrules.bots import make_bot
from cardrules.core.errors import SetupError
from cardrules.core.events import Event, seen_by
from cardrules.core.files import write_file
from cardrules.core.text import counted
from cardrules.mission import Action007, State007, View007
from cardrules.mission.outlook import Extras, extras
from cardrules.records import Record, ReplayError, SaveError, dumps, loads
from cardrules.records.envelope import read_file

HUMAN = "human"


class Moment(NamedTuple):
    state: State007
    events: tuple[Event, ...] = ()


class Sitting:
    """`seats` holds `human` or a bot's name for each seat, and `pause` is the seconds between bots' moves."""

    def __init__(self, record: Record, seats: Sequence[str], pause: float) -> None:
        if not isinstance(record.start, State007):
            raise SetupError("Only 007 can be resumed: a round of James Bond is played in one go")
        self.game = record.start.game
        if len(seats) != self.game.players:
            raise SetupError(
                f"The game has {self.game.players} players, and --seats names {counted(len(seats), 'seat')}"
            )
        self.record, self.seats, self.pause = record, tuple(seats), pause
        self.humans = tuple(seat for seat, who in enumerate(seats) if who == HUMAN)
        self.save_path: Path | None = None
        self.record_path: Path | None = None
        self._moments = [Moment(record.start)]
        for state, events in record.replay():
            assert isinstance(state, State007)
            self._moments.append(Moment(state, events))
        self._kept = self.state
        self._peeking = False
        self._seat_bots()

    @property
    def state(self) -> State007:
        return self._moments[-1].state

    @property
    def human_to_act(self) -> int | None:
        return next((seat for seat in self.state.actors if seat in self.humans), None)

    @property
    def bot_to_act(self) -> bool:
        return bool(self.state.actors) and self.human_to_act is None

    @property
    def viewer(self) -> int | None:
        """Whose secrets the screen shows. People who share it see nobody's, until the one to act peeks."""
        if len(self.humans) == 1:
            return self.humans[0]
        return self.human_to_act if self._peeking else None

    @property
    def view(self) -> View007:
        """The table to draw. Take its secrets from `known_deck` and `answers`, which heed the `viewer`."""
        return self.state.view(self.viewer or 0)

    @property
    def known_deck(self) -> list[tuple[int, str]]:
        """The cards of the deck that the viewer has seen, each with its place from the top."""
        deck = () if self.viewer is None else self.view.deck
        return [(place, name) for place, name in enumerate(deck, 1) if name]

    @property
    def extras(self) -> Extras:
        """Counters, tokens and kept cards, with the face-down ones that the viewer has seen."""
        return extras(self.view, self.viewer)

    @property
    def answers(self) -> tuple[Action007, ...]:
        """The answers that may be shown: none of a bot's, and none that name hidden cards to onlookers."""
        if self.state.choice is None or self.human_to_act is None:
            return ()
        answers = self.state.legal_actions()
        return () if self.viewer is None and any(each.detail == "deck" for each in answers) else answers

    @property
    def log(self) -> tuple[Event, ...]:
        return seen_by((event for moment in self._moments for event in moment.events), self.viewer)

    @property
    def has_secret(self) -> bool:
        """Whether a peek would show the player to act something that still matters."""
        seat = self.human_to_act
        if seat is None or len(self.humans) == 1:
            return False
        asked_in_secret = self.state.choice is not None and not self.answers
        just_told = any(e.public_text and e.seat == seat for e in self._moments[-1].events)
        knows_more = extras(self.state, seat).kept != extras(self.state, None).kept
        return self._peeking or asked_in_secret or just_told or knows_more or any(self.state.view(seat).deck)

    @property
    def is_unsaved(self) -> bool:
        return bool(self.humans and self.state.actors) and self.state is not self._kept

    def title(self, seat: int) -> str:
        if seat not in self.humans:
            return f"Seat {seat} ({self.seats[seat]} bot)"
        return f"Seat {seat} (you)" if len(self.humans) == 1 else f"Seat {seat}"

    def toggle_peek(self) -> None:
        self._peeking = self.has_secret and not self._peeking

    def play(self, action: Action007 | str) -> None:
        """Raises `IllegalActionError` if the action is not open."""
        actors = self.state.actors
        self._moments.append(Moment(*self.state.step(action)))
        self.record = self.record.then((actors[0], str(action)))
        self._peeking &= self.state.actors == actors

    def bot_move(self) -> Callable[[], Action007]:
        """A call that gives the next bot's action. It shares no state, so another thread may run it."""
        seat = self.state.actors[0]
        return partial(self._bots[seat].choose, self.state.view(seat))

    def undo(self) -> bool:
        """Go back to before a person's last action, if there was one."""
        made = self.record.actions
        last = next((n for n in reversed(range(len(made))) if made[n][0] in self.humans), None)
        if last is None:
            return False
        del self._moments[last + 1 :]
        self.record = Record(self.record.start, self.record.seed, made[:last])
        self._peeking = False
        self._seat_bots()  # the old ones may still be thinking about a table that has gone
        return True

    def save(self, path: Path) -> None:
        """Write a save. It replaces any file that is there, so ask first."""
        write_file(path, dumps(self.state), replace=True)
        self.save_path, self._kept = path, self.state

    def write_record(self, path: Path) -> None:
        """Write the record. It replaces any file that is there, so ask first."""
        write_file(path, self.record.dumps(), replace=True)
        self.record_path = path

    def _seat_bots(self) -> None:
        seed = self.record.seed or 0
        self._bots = {seat: make_bot(who, seed + seat) for seat, who in enumerate(self.seats) if who != HUMAN}


def resumed(path: str) -> Record:
    """A save or a record, as a record to add to."""

    def load(content: bytes) -> Record:
        if not re.search(rb'"format"\s*:\s*"cardrules-record"', content):
            return Record.from_state(loads(content))
        record = Record.loads(content)
        try:
            record.last_state()
        except ReplayError as error:
            raise SaveError(str(error)) from error
        return record

    return read_file(path, load)
