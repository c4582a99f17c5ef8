"""Each game's name in a file, and the module that turns it into plain data and back."""

import reprlib
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast

from cardrules.core.errors import CardRulesError
from cardrules.core.protocol import Game, State
from cardrules.core.text import listed

if TYPE_CHECKING:
    from cardrules.mission import State007
    from cardrules.pileswap import PileState

    SavedState = State007 | PileState

StateT = TypeVar("StateT", bound=State)

_PACKAGES = {"007": "cardrules.mission", "james-bond": "cardrules.pileswap"}


class Codec(Protocol):
    """What a game's `saving` module offers."""

    def version_for(self, game: Any) -> int: ...
    def game_to_data(self, game: Any) -> dict[str, Any]: ...
    def game_from_data(self, data: dict[str, Any]) -> Game: ...
    def state_to_data(self, state: Any) -> dict[str, Any]: ...
    def state_from_data(self, game: Any, data: dict[str, Any]) -> State: ...


def name_of(game: Game) -> str:
    """What files call this game."""
    for name, package in _PACKAGES.items():
        if any(each.__module__.startswith(f"{package}.") for each in type(game).__mro__):
            return name
    raise CardRulesError(f"Only {listed(_PACKAGES)} can be written to a file, not {reprlib.repr(game)}")


def codec_for(name: object) -> Codec:
    """The codec of the game that a file names."""
    if not isinstance(name, str) or name not in _PACKAGES:
        raise CardRulesError(f"its game is {reprlib.repr(name)}, not {listed(_PACKAGES, 'or')}")
    return cast(Codec, import_module(f"{_PACKAGES[name]}.saving"))
