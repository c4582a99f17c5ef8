"""One moment of a game of 007."""

import reprlib
from typing import TYPE_CHECKING, Any

from cardrules.core.errors import IllegalActionError, Refusal
from cardrules.core.events import Event
from cardrules.core.protocol import Action
from cardrules.core.text import listed, name_key
from cardrules.mission import steps
from cardrules.mission.actions import Action007
from cardrules.mission.face import Face
from cardrules.mission.legality import open_actions
from cardrules.mission.positions import fingerprint, position_of
from cardrules.mission.refusals import refusal_of
from cardrules.mission.steps import Waiting
from cardrules.mission.table import Table

if TYPE_CHECKING:
    from cardrules.mission.game import Game007
    from cardrules.mission.view import View007


class State007(Face):
    """One moment of a game, from `Game007.start` or `stage`: immutable and hashable.

    It holds the deck's order, so show players a `view`.
    """

    __slots__ = ("_open",)

    def __init__(self, game: "Game007", table: Table, waiting: Waiting | None = None) -> None:
        self._game = game
        self._table = table
        self._waiting = waiting
        self._open: tuple[Action007, ...] | None = None

    def legal_actions(self, seat: int | None = None) -> tuple[Action007, ...]:
        """What may be done now, in a stable order. While a `choice` waits, its answers."""
        found = self._open
        if found is None:
            if self._waiting is not None:
                found = self._waiting.answers
            else:
                found = () if self._table.is_over else open_actions(self._table)
            self._open = found
        return found if seat is None or (self._game._seat(seat),) == self.actors else ()

    def refusal(self, action: Action | str, player: int | None = None) -> Refusal | None:
        """Why an action is not open, or `None` if it is."""
        judged = self._judge(action, player)
        return judged if isinstance(judged, Refusal) else None

    def apply(self, action: Action | str, player: int | None = None) -> "State007":
        """The next state. Raises `IllegalActionError`, which says why, if the action is not open."""
        if player is not None or action not in (self._open or self.legal_actions()):
            action = self._accept(action, player)
        move: Action007 = action
        if table := steps.quick_step(self._table, move):
            return State007(self._game, table)
        return self._after(move, None)

    def step(self, action: Action | str, player: int | None = None) -> tuple["State007", tuple[Event, ...]]:
        """As `apply`, with the events on the way. Use `Event.seen_by` before showing them to a player."""
        log: list[Event] = []
        return self._after(self._accept(action, player), log), tuple(log)

    def view(self, seat: int) -> "View007":
        """What one seat may know and do."""
        from cardrules.mission.view import View007  # a view samples states

        return View007(self, self._game._seat(seat))

    def position(self) -> dict[str, Any]:
        """Where every card is, as plain data that `Game007.stage` takes."""
        return position_of(self._table)

    def _after(self, action: Action007, log: list[Event] | None) -> "State007":
        table, waiting = self._table, self._waiting
        if waiting is None:
            return State007(self._game, *steps.carry_out(table, action, table.luck, log=log))
        return State007(self._game, *steps.answer(table, waiting, waiting.answers.index(action), log))

    def _accept(self, action: Action | str, player: int | None) -> Action007:
        judged = self._judge(action, player)
        if isinstance(judged, Refusal):
            raise IllegalActionError(judged)
        return judged

    def _judge(self, action: Action | str, player: int | None) -> Action007 | Refusal:
        """The action that was meant, or why it is refused."""
        if not self.actors:
            return Refusal("game-over", "The game is over")
        seat, text, actions = self.actors[0], str(action), self.legal_actions()
        for claimed in (player, getattr(action, "seat", None)):
            if claimed is not None and claimed != seat:
                return Refusal(
                    "wrong-player", f"It is for Seat {seat} to act, not Seat {reprlib.repr(claimed)}"
                )
        for same in (str, name_key):
            if found := [each for each in actions if same(each.text) == same(text)]:
                return found[0]
        if self.choice is None:
            return refusal_of(self._table, text)
        answers = listed((f"'{each}'" for each in actions), "or")
        message = f"{reprlib.repr(text)} is not an answer to the question. {self.choice}. Answer {answers}"
        return Refusal("not-an-answer", message, self.choice.card)

    def _key(self) -> tuple[object, ...]:
        waiting = self._waiting
        asked = waiting and (fingerprint(waiting.origin), waiting.action, waiting.answered, waiting.choice)
        return fingerprint(self._table), self._table.luck, asked

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State007) and self._game == other._game and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        doing = (
            "over" if not self.actors else f"Seat {self.actors[0]} to {'answer' if self.choice else 'act'}"
        )
        return f"<State007: {doing}, {self.ap} AP, pawn at {self.pawn}, {self.deck_size} in the deck>"

    def __reduce__(self) -> tuple[Any, ...]:
        from cardrules.mission import saving  # which builds states

        return saving.state_from_data, (self._game, saving.state_to_data(self))
