"""A state as text, complete with its game and decks."""

import json
import os
import reprlib
import zlib
from typing import TYPE_CHECKING, Any, overload

from cardrules.core.protocol import State
from cardrules.records import envelope
from cardrules.records.codecs import StateT, codec_for
from cardrules.records.envelope import SaveError

if TYPE_CHECKING:
    from cardrules.records.codecs import SavedState


def dumps(state: State) -> str:
    """A save of either game: versioned JSON text that carries its decks. It holds the hidden cards too."""
    if not isinstance(state, State):
        raise SaveError(f"dumps takes a state, as from game.start(), not {reprlib.repr(state)}")
    fields = envelope.heading("save", state.game)
    fields["state"] = codec_for(fields["game"]).state_to_data(state)
    return envelope.to_text("save", fields | {"checksum": checksum(fields)})


@overload
def loads(text: str | bytes) -> "SavedState": ...
@overload
def loads(text: str | bytes, expected: type[StateT]) -> StateT: ...
def loads(text: str | bytes, expected: type[State] | None = None) -> State:
    """The state that `dumps` saved. Raises `SaveError` if it is damaged, cut off or from a later version.

    `expected` is `State007` or `PileState`. It gives the result that type, and refuses the other game.
    """
    fields = envelope.from_text("save", text)
    with envelope.reading("save", "content"):
        # Much damage leaves a possible game, such as one changed digit. Only a checksum can tell.
        if fields.pop("checksum") != checksum(fields):
            raise SaveError("it has changed since it was written (its checksum does not match)")
    game = envelope.read_game("save", fields, ["state"])
    with envelope.reading("save", "state"):
        state = codec_for(fields["game"]).state_from_data(game, fields["state"])
    envelope.require_class("save", state, expected)
    return state


def read_save(path: str | os.PathLike[str]) -> "SavedState":
    """`loads` for a file. Errors name it."""
    return envelope.read_file(path, loads)


def checksum(fields: dict[str, Any]) -> str:
    """CRC-32 of the content, whatever its spacing and key order. It shows accidents, not forgery."""
    return f"{zlib.crc32(json.dumps(fields, sort_keys=True, separators=(',', ':')).encode()):08x}"
