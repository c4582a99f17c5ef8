"""One moment of a game of 007."""

import reprlib
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from cardrules.core.errors import IllegalActionError, Refusal
from cardrules.core.events import Event
from cardrules.core.protocol import Action, SeatT
from cardrules.mission.engine import steps
from cardrules.mission.engine.run import ActionRun
from cardrules.mission.engine.steps import Waiting
from cardrules.mission.model.actions import WAYS, Action007, Choice
from cardrules.mission.model.limits import MAX_ACTIONS_A_TURN
from cardrules.mission.model.marks import waits_for_a_turn
from cardrules.mission.model.piles import DECK, LINE
from cardrules.mission.model.table import Table
from cardrules.mission.positions import saving
from cardrules.mission.positions.describing import fingerprint, position_of
from cardrules.mission.public_state import PublicState
from cardrules.mission.queries.legality import open_actions
from cardrules.mission.queries.prices import Offer
from cardrules.mission.text.refusals import judge
from cardrules.mission.view import View007

if TYPE_CHECKING:
    from cardrules.mission.game import Game007


class State007(PublicState):
    """One moment of a game, from `Game007.start` or `stage`: immutable and hashable.

    It holds the deck's order, so show players a `view`.
    """

    # Three decisions in four are quiet: a step or an end of turn that sets nothing off. So a state holds the
    # four numbers that those change, and shares `_board`, the last table on which anything else changed.
    __slots__ = ("_ap", "_board", "_idle", "_open", "_pawn", "_turn", "_waiting")

    _board: Table
    _pawn: int
    _turn: int
    _ap: int
    _idle: int
    _waiting: Waiting | None
    _open: tuple[Action007, ...] | None  # None until they are asked for

    @property
    def _table(self) -> Table:
        board = self._board
        if board.pawn != self._pawn or board.ap != self._ap or board.idle != self._idle:
            board = self._board = self._draft()
        return board

    @property
    def _choice(self) -> Choice | None:
        return None if self._waiting is None else self._waiting.choice

    def legal_actions(self, seat: SupportsIndex | None = None) -> tuple[Action007, ...]:
        """What may be done now, in a stable order. While a `choice` waits, its answers."""
        found = self._open
        if found is None:
            board = self._board
            if not board.in_force.reads_only_piles:
                board = self._table
            found = self._open = open_actions(board, self._pawn, self._turn, self._ap)
        if seat is None:
            return found
        return found if (self._game._seat(seat),) == self.actors else ()

    def refusal(self, action: Action | str, player: SupportsIndex | None = None) -> Refusal | None:
        """Why an action is not open, or `None` if it is."""
        judged = self._judge(action, player)
        return judged if isinstance(judged, Refusal) else None

    def apply(self, action: Action | str, player: SupportsIndex | None = None) -> "State007":
        """The next state. Raises `IllegalActionError`, which says why, if the action is not open."""
        # One of this state's own actions needs no judging. `in` would also pass a plain tuple.
        for own in self._open or self.legal_actions():
            if own is action and player is None:
                break
        else:
            own = self._accept(action, player)
        board, kind = self._board, own.kind
        pawn, turn, idle = self._pawn, self._turn, self._idle
        if kind == "move":
            offer: Offer = board.in_force.offers[turn][board.piles[LINE][pawn - 1]]
            if not offer.quiet_step:
                return self._after(own, None)
            pawn, ap = pawn + WAYS[own.text], self._ap - offer.quiet_step
        elif kind == "end turn":
            catalog = board.catalog
            turn, idle = (turn + 1) % catalog.players, idle + 1
            ap = board.in_force.quiet_ap.get(turn, -1)
            if ap < 0 or idle == catalog.idle_turns or board.timed or board.actions >= MAX_ACTIONS_A_TURN:
                return self._after(own, None)
            if board.marks and waits_for_a_turn(board.marks):
                return self._after(own, None)
        else:
            return self._after(own, None)
        new = State007()
        new._game = self._game
        new._board = board
        new._waiting = new._open = None
        new._pawn = pawn
        new._turn = turn
        new._ap = ap
        new._idle = idle
        return new

    def step(
        self, action: Action | str, player: SupportsIndex | None = None
    ) -> tuple["State007", tuple[Event, ...]]:
        """As `apply`, with the events on the way. Use `Event.seen_by` before showing them to a player."""
        log: list[Event] = []
        return self._after(self._accept(action, player), log), tuple(log)

    @overload
    def view(self, seat: SeatT) -> View007[SeatT]: ...
    @overload
    def view(self, seat: SupportsIndex) -> View007[Any]: ...
    def view(self, seat: SupportsIndex | None) -> View007[Any]:
        """What one seat may know and do. `None` is an onlooker."""
        return View007(self, None if seat is None else self._game._seat(seat))

    def position(self) -> dict[str, Any]:
        """Where every card is, as plain data that `Game007.stage` takes."""
        return position_of(self._table)

    def _after(self, action: Action007, log: list[Event] | None) -> "State007":
        waiting = self._waiting
        if waiting is None:
            run = ActionRun(self._board.at(self._pawn, self._turn, self._ap, self._idle), log)
            table, waiting = steps.carry_out(run, self._draft, action)
        else:
            table, waiting = steps.answer(self._board, waiting, waiting.answers.index(action), log)
        return state_of(self._game, table, waiting)

    def _draft(self) -> Table:
        return self._board.at(self._pawn, self._turn, self._ap, self._idle)

    def _accept(self, action: Action | str, player: SupportsIndex | None) -> Action007:
        if player is None and type(action) is Action007 and action in self.legal_actions():
            return action
        judged = self._judge(action, player)
        if isinstance(judged, Refusal):
            raise IllegalActionError(judged)
        return judged

    def _judge(self, action: Action | str, player: SupportsIndex | None) -> Action007 | Refusal:
        """The action that was meant, or why it is refused."""
        if not self.actors:
            return Refusal("game-over", "The game is over")
        seat = self.actors[0]
        for claimed in (player, getattr(action, "seat", None)):
            if claimed is not None and claimed != seat:
                return Refusal(
                    "wrong-player", f"It is for Seat {seat} to act, not Seat {reprlib.repr(claimed)}"
                )
        return judge(self._table, self._choice, self.legal_actions(), str(action))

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
        return state_from_data, (self._game, state_to_data(self))


def state_of(game: "Game007", table: Table, waiting: Waiting | None = None) -> State007:
    new = State007()
    new._game = game
    new._board = table
    new._waiting = waiting
    new._pawn = table.pawn
    new._turn = table.turn
    new._ap = table.ap
    new._idle = table.idle
    new._open = waiting.answers if waiting else None if table.piles[DECK] and not table.ended else ()
    return new


def state_to_data(state: State007) -> dict[str, Any]:
    return saving.to_data(state._table, state._waiting)


def state_from_data(game: "Game007", data: dict[str, Any]) -> State007:
    return state_of(game, *saving.from_data(game._catalog, data))
