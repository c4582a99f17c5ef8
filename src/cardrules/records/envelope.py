"""What saves and records share: a JSON object that names its format, version and game.

Reading one only ever builds plain data, so a file cannot run code.
"""

import json
import os
import reprlib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TypeVar

from cardrules.core.errors import ArgumentError, CardRulesError, require_type
from cardrules.core.protocol import Game, State
from cardrules.records.codecs import codec_for, name_of

T = TypeVar("T")
Kind = Literal["save", "record"]

VERSION = 2  # the latest. A file is written in the earliest version that can hold its game.
MAX_SIZE = 16 * 2**20
_TOO_BIG = f"over the limit of {MAX_SIZE // 2**20} MB"
_HEADING = ("format", "version", "game", "setup")
_HOW_TO_OPEN = {
    "save": "Resume it with `cardrules play --resume FILE`, or open it with cardrules.loads",
    "record": "Show it with `cardrules replay`, or open it with cardrules.Record.loads",
}


class SaveError(CardRulesError):
    """A save or a record cannot be read: it is damaged, cut off, too big or from a later version."""


def heading(kind: Kind, game: Game) -> dict[str, Any]:
    """The fields that open every file."""
    name = name_of(game)
    codec = codec_for(name)
    version, setup = codec.version_for(game), codec.game_to_data(game)
    return {"format": f"cardrules-{kind}", "version": version, "game": name, "setup": setup}


def to_text(kind: Kind, fields: dict[str, Any]) -> str:
    """JSON in plain ASCII, which survives any encoding: one field a line, and one action a line."""
    lines = []
    for key, value in fields.items():
        if isinstance(value, list) and value:
            text = "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
        else:
            text = json.dumps(value)
        lines.append(f'  "{key}": {text}')
    whole = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(whole) > MAX_SIZE:
        raise SaveError(f"This {kind} would be {_TOO_BIG}, and could not be opened again")
    return whole


def from_text(kind: Kind, text: str | bytes) -> dict[str, Any]:
    """The fields of a file of this kind and version."""
    if not isinstance(text, str | bytes):
        raise SaveError(f"A {kind} is read from its JSON text, not from {type(text).__name__}")
    if len(text) > MAX_SIZE:
        raise SaveError(f"This {kind} is {_TOO_BIG}")
    unreadable = f"This is not a {kind}, or it is damaged or cut off"
    try:
        fields = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        raise SaveError(
            f"{unreadable}: its JSON breaks at line {error.lineno}, column {error.colno}"
        ) from None
    except (ValueError, RecursionError):  # not text, a number of thousands of digits, or endless nesting
        raise SaveError(f"{unreadable}: it is not JSON that can be read") from None

    label = fields.get("format") if isinstance(fields, dict) else None
    if label != f"cardrules-{kind}":
        for other, how in _HOW_TO_OPEN.items():
            if label == f"cardrules-{other}":
                raise SaveError(f"This is a {other}, not a {kind}. {how}")
        raise SaveError(f'This is not a {kind}: it does not say "format": "cardrules-{kind}"')
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise SaveError(f"This {kind} is damaged: its version is {reprlib.repr(version)}")
    if version > VERSION:
        raise SaveError(
            f"This {kind} is version {reprlib.repr(version)}, from a later cardrules. "
            f"This one reads up to version {VERSION}: upgrade to open it"
        )
    return dict(fields)


def read_game(kind: Kind, fields: dict[str, Any], body: Collection[str]) -> Game:
    """The game of a file, whose fields must be the heading and `body`."""
    with reading(kind, "heading"):
        for key in (*_HEADING, *body):
            if key not in fields:
                raise SaveError(f"it has no {key!r}")
        for key in fields:
            if key not in (*_HEADING, *body):
                raise SaveError(f"{reprlib.repr(key)} does not belong in it")
        codec = codec_for(fields["game"])
    with reading(kind, "set-up"):
        return codec.game_from_data(fields["setup"])


def require_class(kind: Kind, state: State, expected: object) -> None:
    """Refuse a file of one game when the caller has asked for the state class of the other."""
    if expected is None:
        return
    if not (isinstance(expected, type) and hasattr(expected, "legal_actions")):
        raise ArgumentError(f"expected should be State007 or PileState, not {reprlib.repr(expected)}")
    if not isinstance(state, expected):
        raise SaveError(f"This is a {kind} of {name_of(state.game)}, so it holds no {expected.__name__}")


@contextmanager
def reading(kind: Kind, part: str) -> Iterator[None]:
    """Turn whatever impossible or misshapen data raises into one clear error."""
    try:
        yield
    except CardRulesError as error:
        raise SaveError(f"This {kind} is damaged: {error}") from error
    except KeyError as error:
        raise SaveError(f"This {kind} is damaged: its {part} has no {reprlib.repr(*error.args)}") from error
    except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        raise SaveError(f"This {kind} is damaged: its {part} has the wrong shape") from error


def read_file(path: str | os.PathLike[str], load: Callable[[bytes], T]) -> T:
    """Load a file, reading no more of it than the limit, and name it in any error."""
    require_type("A path", path, str, os.PathLike)
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_SIZE + 1)
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}") from None
    try:
        return load(content)
    except SaveError as error:
        raise SaveError(f"{path}: {error}") from error
