"""Who plays each seat of a simulation: a bundled bot, or one of the user's own, whose faults are named."""

import reprlib
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardrules.bots.players import BOT_NAMES, Bot, make_bot
from cardrules.core.errors import CardRulesError, SetupError
from cardrules.core.text import counted, listed
from cardrules.mission import Action007, View007

BotSource = str | Callable[[int], Bot]

DEFAULT_BOT = "tuned"
_SHOWN_ACTIONS = 6


class BotError(CardRulesError):
    """A user's own bot raised an error, or chose something that is not an open action."""


class Entrant(NamedTuple):
    """A bot's name in the report, and what makes it from a seed. A bundled bot needs only its name."""

    name: str
    maker: Callable[[int], Bot] | None = None

    def bot(self, seed: int) -> Bot:
        return make_bot(self.name, seed) if self.maker is None else _Checked(self.name, self.maker, seed)


def entrants(bots: BotSource | Sequence[BotSource] | None, players: int) -> tuple[Entrant, ...]:
    """The bots for the seats in rotation. Each is made once, so that a fault shows before any game."""
    sources = [DEFAULT_BOT] if bots is None else list(bots) if isinstance(bots, list | tuple) else [bots]
    if not 1 <= len(sources) <= players:
        raise SetupError(f"{counted(len(sources), 'bot')} cannot fill {players} seats")
    found: list[Entrant] = []
    for source in sources:
        entrant = _entrant(source)
        entrant.bot(0)
        if entrant.maker is not None:
            entrant = next((each for each in found if each.maker == source), _named_apart(entrant, found))
        found.append(entrant)
    return tuple(found)


def _entrant(source: object) -> Entrant:
    if isinstance(source, str):
        return Entrant(source)
    if callable(source):
        named = source.func if isinstance(source, partial) else source
        return Entrant(getattr(named, "__name__", type(named).__name__), source)
    hint = f"a bot's name, or a class or function that makes a bot from a seed, not {reprlib.repr(source)}"
    if hasattr(source, "choose"):
        hint += f". Every game needs a new bot, so give {type(source).__name__} itself"
    raise SetupError(f"Each of bots is {hint}")


def _named_apart(entrant: Entrant, others: Sequence[Entrant]) -> Entrant:
    taken, name, number = {*BOT_NAMES, *(each.name for each in others)}, entrant.name, 1
    while name in taken:
        number += 1
        name = f"{entrant.name} {number}"
    return entrant._replace(name=name)


class _Checked:
    """A user's bot. It may answer with an action or with its text."""

    def __init__(self, name: str, maker: Callable[[int], Bot], seed: int) -> None:
        self._name = name
        try:
            self._bot = maker(seed)
        except Exception as error:
            raise BotError(f"The bot {name} could not be made from a seed: {described(error)}") from error
        if not callable(getattr(self._bot, "choose", None)):
            raise BotError(f"{name}(seed) gave {reprlib.repr(self._bot)}, which has no choose(view) method")

    def choose(self, view: View007) -> Action007:
        who = f"The bot {self._name}, in Seat {view.seat},"
        try:
            chosen: object = self._bot.choose(view)
        except Exception as error:
            raise BotError(f"{who} raised {described(error)}") from error
        for action in view.actions if isinstance(chosen, str | Action007) else ():
            if chosen in (action, action.text):
                return action
        texts = [repr(action.text) for action in view.actions[:_SHOWN_ACTIONS]]
        open_now = listed(texts + ["others"] * (len(view.actions) > _SHOWN_ACTIONS))
        shown = reprlib.repr(chosen.text if isinstance(chosen, Action007) else chosen)
        raise BotError(f"{who} chose {shown}, which is not one of view.actions: {open_now}")


def described(error: BaseException) -> str:
    """An error in a user's code, with the last line of theirs that ran. A worker's traceback is not shown."""
    package = Path(__file__).parents[1]
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [
        each for each in frames if each.filename[0] != "<" and package not in Path(each.filename).parents
    ]
    place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{place}"
