"""The errors that both games share."""

import os
import reprlib
from collections.abc import Mapping
from typing import NamedTuple

from cardrules.core.text import listed


class CardRulesError(Exception):
    """The base of every error that the package raises."""


class SetupError(CardRulesError):
    """A game cannot be set up as asked: a wrong player count, seat or option."""


class PositionError(CardRulesError):
    """A position is malformed, or could not arise in the game."""


class MissingExtraError(CardRulesError):
    """A feature needs an optional extra that is not installed."""


class ArgumentError(CardRulesError, TypeError):
    """A function was given an argument of the wrong type."""


def require_type(what: str, value: object, *types: type | None) -> None:
    """Raise unless the argument named `what` is of one of the `types`. None stands for itself."""
    if any(value is None if kind is None else isinstance(value, kind) for kind in types):
        return
    plain: dict[type | None, str] = {None: "None", os.PathLike: "a Path", Mapping: "a dict", int: "an int"}
    wanted = listed((plain.get(kind) or f"a {getattr(kind, '__name__', kind)}" for kind in types), "or")
    raise ArgumentError(f"{what} should be {wanted}, not {reprlib.repr(value)}")


class Refusal(NamedTuple):
    """Why an action is not open: a stable `code`, a `message` for players, and the `card` that forbids it."""

    code: str
    message: str
    card: str | None = None

    def to_dict(self) -> dict[str, str | None]:
        """As plain JSON data."""
        return self._asdict()


class IllegalActionError(CardRulesError):
    """An action was refused. The message says why, and `code` names the kind of refusal."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.code = refusal.code

    def __str__(self) -> str:
        return self.refusal.message
