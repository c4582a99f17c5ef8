"""One moment of a round, and the rules that lead to the next."""

import reprlib
from typing import TYPE_CHECKING, Any, cast

import attrs

from cardrules.core.errors import IllegalActionError, Refusal, SetupError
from cardrules.core.events import Event
from cardrules.core.protocol import Action, SeatT
from cardrules.pileswap.actions import PileAction, read_action
from cardrules.pileswap.cards import Pile, four_of_a_kind
from cardrules.pileswap.outcome import PileOutcome, outcome_for
from cardrules.pileswap.player import Player
from cardrules.pileswap.view import PileView, table_text

if TYPE_CHECKING:
    from cardrules.pileswap.game import JamesBond


@attrs.frozen
class PileState:
    """One moment of a round, with every card: show players a `view`. Made by `JamesBond.start` or `stage`."""

    game: "JamesBond"
    _middle: Pile
    _players: tuple[Player, ...]
    _winner: int | None = None

    @property
    def actors(self) -> tuple[int, ...]:
        """Every seat, as there are no turns; empty once the round is won."""
        return tuple(range(self.game.players)) if self._winner is None else ()

    @property
    def choice(self) -> None:
        """Always `None`: this game asks no questions."""
        return None

    @property
    def outcome(self) -> PileOutcome | None:
        """How the round ended, or `None` while it goes on."""
        return outcome_for(self._winner)

    def legal_actions(self, seat: int | None = None) -> tuple[PileAction, ...]:
        """What may be done now, in a stable order: by anyone, or by one seat."""
        seats = self.actors if seat is None else (seat,)
        return tuple(action for actor in seats for action in self.view(actor).actions)

    def refusal(self, action: Action | str, player: int | None = None) -> Refusal | None:
        """Why an action is not open, or `None` if it is. A text needs its `player`."""
        judged = self._judge(action, player)
        return judged if isinstance(judged, Refusal) else None

    def apply(self, action: Action | str, player: int | None = None) -> "PileState":
        """The next state. A text needs its `player`. Raises `IllegalActionError` if it is not open."""
        return self._after(self._accept(action, player))

    def step(self, action: Action | str, player: int | None = None) -> tuple["PileState", tuple[Event, ...]]:
        """As `apply`, with the events on the way. Use `Event.seen_by` before showing them to a player."""
        move = self._accept(action, player)
        after = self._after(move)
        return after, _events(move, self._players[move.seat], after._players[move.seat], won=not after.actors)

    def view(self, seat: SeatT) -> PileView[SeatT]:
        """What one seat may know and do: its held pile, the middle and all finished piles.

        `None` is an onlooker, who holds no pile.
        """
        hand: Pile = ()
        if seat is not None:
            if not self._is_seat(seat):
                raise SetupError(self._no_such_seat(seat))
            hand, seat = self._players[seat].hand, cast(SeatT, int(seat))
        face_up = tuple(
            tuple(pile if number in player.finished else None for number, pile in enumerate(player.piles, 1))
            for player in self._players
        )
        holding = tuple(player.holding for player in self._players)
        return PileView(self.game, seat, self._middle, hand, holding, face_up, self._winner)

    def position(self) -> dict[str, Any]:
        """Where every card is, as plain data that `JamesBond.stage` takes."""
        players = [
            {"piles": [list(pile) for pile in p.piles], "holding": p.holding, "finished": list(p.finished)}
            for p in self._players
        ]
        won = {} if self._winner is None else {"winner": self._winner}
        return {"middle": list(self._middle), "players": players, **won}

    def __str__(self) -> str:
        rows = [(player.piles, player.holding, player.finished) for player in self._players]
        return table_text(self._middle, rows, self._winner)

    def _is_seat(self, seat: object) -> bool:
        return hasattr(seat, "__index__") and seat in range(self.game.players)

    def _no_such_seat(self, seat: object) -> str:
        return f"There is no seat {reprlib.repr(seat)}: the seats are 0 to {self.game.players - 1}"

    def _accept(self, action: Action | str, player: int | None) -> PileAction:
        judged = self._judge(action, player)
        if isinstance(judged, Refusal):
            raise IllegalActionError(judged)
        return judged

    def _judge(self, action: Action | str, player: int | None) -> PileAction | Refusal:
        """The move that was meant, or why it is refused."""
        if self._winner is not None:
            return Refusal("game-over", f"The round is over: Seat {self._winner} won")
        seat = action.seat if isinstance(action, PileAction) else player
        if seat is None:
            return Refusal("player-needed", "Anyone may act in this game, so say who does: add player=SEAT")
        if not self._is_seat(seat):
            return Refusal("wrong-player", self._no_such_seat(seat))
        if player is not None and player != seat:
            return Refusal("wrong-player", f"That action is Seat {seat}'s, not Seat {player}'s")
        move = read_action(int(seat), str(action))
        if move is None:
            return Refusal(
                "unknown-action",
                f"{reprlib.repr(str(action))} is not an action. "
                "Actions read like 'pick up 1', 'put down', 'swap 7H for QS' and 'call'",
            )
        return _broken_rule(move, self._players[seat], self._middle) or move

    def _after(self, move: PileAction) -> "PileState":
        player, middle, winner = self._players[move.seat], self._middle, None
        if move.pile is not None:
            player = player.hold(move.pile, player.piles[move.pile - 1])
        elif move.give and move.take and player.holding:
            middle = _replaced(middle, move.take, move.give)
            player = player.hold(player.holding, _replaced(player.hand, move.give, move.take))
        elif move.kind == "put down":
            player = Player(player.piles, None, player.finished)
        elif all(map(four_of_a_kind, player.piles)):
            # A true call turns every pile face up, even one that was dealt complete and never picked up.
            player, winner = Player(player.piles, None, player.numbers), move.seat
        players = (*self._players[: move.seat], player, *self._players[move.seat + 1 :])
        return PileState(self.game, middle, players, winner)


def _replaced(cards: Pile, old: str, new: str) -> Pile:
    return tuple(new if card == old else card for card in cards)


def _broken_rule(move: PileAction, player: Player, middle: Pile) -> Refusal | None:
    """A refusal tells its player nothing that the player cannot already see."""
    if move.kind == "pick up":
        if move.pile not in player.numbers:
            return Refusal(
                "no-such-pile", f"There is no pile {move.pile}: yours are 1 to {len(player.piles)}"
            )
        if move.pile in player.finished:
            return Refusal("pile-finished", f"Pile {move.pile} is finished, and stays set aside")
        if player.holding is not None:
            return Refusal("already-holding", f"You hold pile {player.holding}: put it down first")
    elif move.kind != "call" and player.holding is None:
        return Refusal("not-holding", "You hold no pile: pick one up first")
    elif move.kind == "swap":
        if move.give not in player.hand:
            return Refusal("not-in-hand", f"{move.give} is not in the pile you hold")
        if move.take not in middle:
            return Refusal("not-in-middle", f"{move.take} is not in the middle")
    return None


def _events(move: PileAction, before: Player, after: Player, won: bool) -> tuple[Event, ...]:
    seat, who = move.seat, f"Seat {move.seat}"
    if move.pile is not None:
        cards, text = after.piles[move.pile - 1], f"{who} picks up pile {move.pile}"
        events = [Event("pick-up", f"{text}: {' '.join(cards)}", seat, cards, public_text=text)]
    elif move.give and move.take:
        events = [Event("swap", f"{who} swaps {move.give} for {move.take}", seat, (move.give, move.take))]
    elif move.kind == "put down":
        events = [Event("put-down", f"{who} puts down pile {before.holding}", seat)]
    elif won:
        events = [Event("call", f'{who} calls "James Bond!"', seat)]
    else:
        events = [Event("false-call", f'{who} calls "James Bond!" too soon, and play goes on', seat)]
    for number in after.finished:
        if number not in before.finished:
            cards = after.piles[number - 1]
            events.append(Event("finish", f"{who} sets aside pile {number}: {' '.join(cards)}", seat, cards))
    if won:
        events.append(Event("game-over", f"{who} wins the round", seat))
    return tuple(events)
