"""A state as text, complete with its game and decks."""

import json
import os
import reprlib
import zlib
from typing import Any

from cardrules.core.protocol import State
from cardrules.records import envelope
from cardrules.records.codecs import codec_for
from cardrules.records.envelope import SaveError


def dumps(state: State) -> str:
    """A save of either game: versioned JSON text that carries its decks. It holds the hidden cards too."""
    if not isinstance(state, State):
        raise SaveError(f"dumps takes a state, as from game.start(), not {reprlib.repr(state)}")
    fields = envelope.heading("save", state.game)
    fields["state"] = codec_for(fields["game"]).state_to_data(state)
    return envelope.to_text("save", fields | {"checksum": checksum(fields)})


def loads(text: str | bytes) -> State:
    """The state that `dumps` saved. Raises `SaveError` if it is damaged, cut off or from a later version."""
    fields = envelope.from_text("save", text)
    with envelope.reading("save", "content"):
        # Much damage leaves a possible game, such as one changed digit. Only a checksum can tell.
        if fields.pop("checksum") != checksum(fields):
            raise SaveError("it has changed since it was written (its checksum does not match)")
    game = envelope.read_game("save", fields, ["state"])
    with envelope.reading("save", "state"):
        return codec_for(fields["game"]).state_from_data(game, fields["state"])


def read_save(path: str | os.PathLike[str]) -> State:
    """`loads` for a file. Errors name it."""
    return envelope.read_file(path, loads)


def checksum(fields: dict[str, Any]) -> str:
    """CRC-32 of the content, whatever its spacing and key order. It shows accidents, not forgery."""
    return f"{zlib.crc32(json.dumps(fields, sort_keys=True, separators=(',', ':')).encode()):08x}"
