"""One moment of a game of 007."""

import reprlib
from typing import TYPE_CHECKING, Any

from cardrules.core.errors import IllegalActionError, Refusal
from cardrules.core.events import Event
from cardrules.core.protocol import Action
from cardrules.core.text import listed, name_key
from cardrules.mission import plain
from cardrules.mission.engine import steps
from cardrules.mission.engine.legality import open_actions
from cardrules.mission.engine.steps import Waiting
from cardrules.mission.model.actions import WAYS, Action007
from cardrules.mission.model.piles import DECK, LINE
from cardrules.mission.model.table import NOTHING_PENDING, Table
from cardrules.mission.positions.describing import fingerprint, position_of
from cardrules.mission.public_state import Face
from cardrules.mission.refusals import refusal_of

if TYPE_CHECKING:
    from cardrules.mission.game import Game007
    from cardrules.mission.view import View007


class State007(Face):
    """One moment of a game, from `Game007.start` or `stage`: immutable and hashable.

    It holds the deck's order, so show players a `view`.
    """

    # Most actions only move the pawn or pass the turn. So a state holds those four numbers itself, and shares
    # `_board`, the last table on which anything else changed.
    __slots__ = ("_ap", "_board", "_idle", "_open", "_pawn", "_turn")

    _board: Table
    _pawn: int
    _turn: int
    _ap: int
    _idle: int
    _open: tuple[Action007, ...] | None

    def _with(self, pawn: int, turn: int, ap: int, idle: int) -> "State007":
        new = State007()
        new._game, new._board = self._game, self._board
        new._waiting = new._open = None
        new._pawn, new._turn = pawn, turn
        new._ap, new._idle = ap, idle
        return new

    def _draft(self) -> Table:
        """A table of this moment, whose numbers may be changed."""
        return self._board.at(self._pawn, self._turn, self._ap, self._idle)

    @property
    def _table(self) -> Table:
        board = self._board
        if (board.pawn, board.turn, board.ap, board.idle) != (self._pawn, self._turn, self._ap, self._idle):
            self._board = board = self._draft()
        return board

    def legal_actions(self, seat: int | None = None) -> tuple[Action007, ...]:
        """What may be done now, in a stable order. While a `choice` waits, its answers."""
        found = self._open
        if found is None:
            found = plain.open_actions(self._board, self._pawn, self._turn, self._ap)
            if found is None:
                plain.learn(self._table)
                found = plain.open_actions(self._board, self._pawn, self._turn, self._ap)
                found = found or open_actions(self._table)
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
        board, kind = self._board, action.kind
        if kind == "move":
            card = board.piles[LINE][self._pawn - 1]
            if cost := plain.toll(board, card, self._turn) if card in board.in_force.tolls else 1:
                return self._with(self._pawn + WAYS[action.text], self._turn, self._ap - cost, self._idle)
        elif kind == "end turn":
            plain_ap = board.in_force.plain_ap
            turn = (self._turn + 1) % board.catalog.players
            is_quiet = board.pending is NOTHING_PENDING or plain.is_quiet(board.pending, turn)
            if plain_ap and is_quiet and self._idle + 1 != board.catalog.idle_turns:
                return self._with(self._pawn, turn, plain_ap[turn], self._idle + 1)
            if plain_ap and (table := plain.end_turn(self._draft())):
                return state_of(self._game, table)
        elif kind == "activate":
            table, waiting = plain.activate(self._draft(), action)
            return state_of(self._game, table, waiting)
        elif kind == "use":
            return state_of(self._game, *plain.use(self._draft(), action))
        elif (waiting := self._waiting) and waiting.go_on:
            table, waiting = plain.answer(board, waiting, waiting.go_on, waiting.answers.index(action))
            return state_of(self._game, table, waiting)
        return self._after(action, None)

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
            table, waiting = steps.carry_out(table, action, table.luck, log=log)
        else:
            table, waiting = steps.answer(table, waiting, waiting.answers.index(action), log)
        return state_of(self._game, table, waiting)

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
        from cardrules.mission.positions import saving

        return saving.state_from_data, (self._game, saving.state_to_data(self))


def state_of(game: "Game007", table: Table, waiting: Waiting | None = None) -> State007:
    new = State007()
    new._game, new._board, new._waiting = game, table, waiting
    new._pawn, new._turn = table.pawn, table.turn
    new._ap, new._idle = table.ap, table.idle
    if waiting is not None:
        new._open = waiting.answers
    else:
        new._open = () if not table.piles[DECK] or table.pending.ended else None
    return new
