"""Finding a user's own bot from the words on a command line."""

import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

from cardrules.bots.seating import BotSource, described
from cardrules.core.errors import SetupError
from cardrules.core.text import nearest


def imported_bot(text: str) -> BotSource:
    """What `module:Class` or `file.py:Class` names. A module is also looked for in the current folder."""
    place, _, name = text.rpartition(":")
    path = Path(place)
    is_file = path.suffix == ".py"
    if is_file and not path.is_file():
        raise SetupError(f"Cannot load the bot {text}: there is no file {place}")
    folder = str(path.absolute().parent if is_file else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)  # workers import the bot too, and are given this path
    try:
        module = import_module(path.stem if is_file else place)
    except Exception as error:
        raise SetupError(f"Cannot load the bot {text}: {described(error)}") from error
    if is_file and Path(module.__file__ or "").resolve() != path.resolve():
        raise SetupError(
            f"Cannot load the bot {text}: another module is called {path.stem}, so rename the file"
        )
    try:
        found: object = reduce(getattr, name.split("."), module)
    except AttributeError:
        near = nearest(name, dir(module))
        raise SetupError(f"{place} has no {name}" + (f". Did you mean {near}?" if near else "")) from None
    if not callable(found):
        raise SetupError(f"{text} is not a class or function that makes a bot from a seed")
    return found
