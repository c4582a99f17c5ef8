"""A contest of several rounds, with its tally."""

import os
from collections.abc import Iterable
from typing import Any

import attrs

from cardrules.core import chance
from cardrules.core.errors import SetupError, require_type
from cardrules.pileswap.game import JamesBond
from cardrules.pileswap.state import PileState

_USUAL_TARGET = 3


@attrs.frozen(init=False)
class Match:
    """Rounds of the pile game, each a new deal. Immutable: `after` returns the match one round on.

    Attributes:
        game: The game of each round.
        first_to: The round wins that take the match. 3 unless `best_of` is given.
        best_of: A set number of rounds instead. All are played; the most wins takes it, and ties share.
        seed: Decides every deal. Random if not given.
        round_winners: The seat that won each round so far.
    """

    game: JamesBond
    first_to: int | None
    best_of: int | None
    seed: int = attrs.field(repr=False)
    round_winners: tuple[int, ...]

    def __init__(
        self,
        game: JamesBond,
        *,
        first_to: int | None = None,
        best_of: int | None = None,
        seed: int | None = None,
        round_winners: tuple[int, ...] = (),
    ) -> None:
        if not isinstance(game, JamesBond):
            raise SetupError(f"A match needs a game, such as JamesBond(players=2), not {game!r}")
        if first_to is not None and best_of is not None:
            raise SetupError("A match is first_to or best_of a number of rounds, not both")
        for name, rounds in (("first_to", first_to), ("best_of", best_of)):
            if rounds is not None and (type(rounds) is not int or rounds < 1):
                raise SetupError(f"{name} is a whole number of rounds, 1 or more, not {rounds!r}")
        if first_to is None and best_of is None:
            first_to = _USUAL_TARGET
        seed = int.from_bytes(os.urandom(8)) if seed is None else seed
        chance.source(seed)  # refuses a seed that is not a whole number
        if not isinstance(round_winners, Iterable):
            require_type("round_winners", round_winners, tuple)
        self.__attrs_init__(game, first_to, best_of, seed, tuple(round_winners))
        if any(
            not hasattr(seat, "__index__") or seat not in range(game.players) for seat in self.round_winners
        ):
            raise SetupError(f"round_winners holds seats from 0 to {game.players - 1}, not {round_winners!r}")
        if len(self.round_winners) > (best_of or len(self.round_winners)) or (
            first_to and any(self.round_winners[:-1].count(seat) >= first_to for seat in range(game.players))
        ):
            raise SetupError("round_winners goes on after the match was over")

    @property
    def tally(self) -> tuple[int, ...]:
        """The rounds won by each seat."""
        return tuple(self.round_winners.count(seat) for seat in range(self.game.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the match; empty while it goes on."""
        most = max(self.tally)
        if most != self.first_to and len(self.round_winners) != self.best_of:
            return ()
        return tuple(seat for seat, wins in enumerate(self.tally) if wins == most)

    @property
    def round_seed(self) -> int:
        """The seed of the round now to be played, as its record needs."""
        return chance.source(self.seed, len(self.round_winners))

    def deal(self) -> PileState:
        """The start of the round now to be played."""
        self._refuse_if_over()
        return self.game.start(self.round_seed)

    def after(self, state: PileState) -> "Match":
        """The match with one more round counted. `state` is that round's last."""
        require_type("A round's last state", state, PileState)
        self._refuse_if_over()
        if state.game != self.game:
            raise SetupError(f"That round is of another game: this match is of {self.game!r}")
        if state.outcome is None:
            raise SetupError("That round is not over: nobody has made a true call")
        return attrs.evolve(self, round_winners=self.round_winners + state.outcome.winners)

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data, without the seed, which would give the deals away."""
        return {
            "players": self.game.players,
            "first_to": self.first_to,
            "best_of": self.best_of,
            "round_winners": list(map(int, self.round_winners)),
            "tally": list(self.tally),
            "winners": list(self.winners),
            "text": str(self),
        }

    def __str__(self) -> str:
        length = f"First to {self.first_to}" if self.first_to else f"Best of {self.best_of}"
        return f"{length}: " + ", ".join(f"Seat {seat} has {wins}" for seat, wins in enumerate(self.tally))

    def _refuse_if_over(self) -> None:
        if self.winners:
            raise SetupError(f"The match is over. {self}")
