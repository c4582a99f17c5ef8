"""The errors that both games share."""

from typing import NamedTuple


class CardRulesError(Exception):
    """The base of every error that the package raises."""


class SetupError(CardRulesError):
    """A game cannot be set up as asked: a wrong player count, seat or option."""


class PositionError(CardRulesError):
    """A position is malformed, or could not arise in the game."""


class MissingExtraError(CardRulesError):
    """A feature needs an optional extra that is not installed."""


class Refusal(NamedTuple):
    """Why an action is not open: a stable `code`, a `message` for players, and the `card` that forbids it."""

    code: str
    message: str
    card: str | None = None


class IllegalActionError(CardRulesError):
    """An action was refused. The message says why, and `code` names the kind of refusal."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.code = refusal.code

    def __str__(self) -> str:
        return self.refusal.message
