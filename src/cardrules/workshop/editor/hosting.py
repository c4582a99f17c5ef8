"""Setting tables up: games for people and bots, and trials of one card."""

import secrets
from pathlib import PurePath

from starlette.concurrency import run_in_threadpool
from starlette.routing import Route

from cardrules import JamesBond, Match, Record
from cardrules.bots import BOT_NAMES
from cardrules.core.files import write_file
from cardrules.decks.reading.decoding import read_source
from cardrules.scenarios.trying import Trial, add_scenario, try_card
from cardrules.workshop import limits
from cardrules.workshop.editor.desk import Desk
from cardrules.workshop.tables.mission import MissionPlay
from cardrules.workshop.tables.piles import PilePlay
from cardrules.workshop.tables.play import PACES, Play, Seat
from cardrules.workshop.tables.room import Room
from cardrules.workshop.web import Arguments, Data, RequestError, route


class Hosting:
    """Tables live on the event loop, so what touches one is a coroutine, and sends slow work to a thread."""

    def __init__(self, desk: Desk, room: Room) -> None:
        self._desk, self._room = desk, room
        self._trials: dict[str, tuple[MissionPlay, Trial]] = {}

    def routes(self) -> list[Route]:
        return [
            route("GET", "/api/tables", self.tables),
            route("POST", "/api/tables", self.deal),
            route("POST", "/api/tables/clear", self.clear),
            route("POST", "/api/try", self.try_card),
            route("POST", "/api/keep", self.keep),
        ]

    async def tables(self, _: Arguments) -> Data:
        return {"tables": [table.summary() for table in self._room.tables]}

    async def deal(self, asked: Arguments) -> Data:
        seats = [_seat(Arguments(each), number) for number, each in enumerate(asked.get("seats", list), 1)]
        if not 2 <= len(seats) <= limits.MAX_SEATS:
            raise RequestError(f"A table here has 2 to {limits.MAX_SEATS} seats")
        pace = asked.get("pace", str, "steady")
        if pace not in PACES:
            raise RequestError(f'"pace" should be one of {", ".join(PACES)}')
        play = await run_in_threadpool(self._play, asked, seats, pace)
        table = self._room.add(play)
        return {"id": table.id, **await self.tables(asked)}

    def _play(self, asked: Arguments, seats: list[Seat], pace: str) -> Play:
        if asked.get("game", str) == PilePlay.game:
            first_to = asked.number("firstTo", 1, limits.MAX_ROUNDS, 1)
            return PilePlay(seats, pace, Match(JamesBond(len(seats)), first_to=first_to))
        game = self._desk.game(asked, len(seats))
        return MissionPlay(seats, pace, Record.from_seed(game, secrets.randbits(63)))

    async def clear(self, asked: Arguments) -> Data:
        self._room.remove(asked.get("id", str))
        return await self.tables(asked)

    async def try_card(self, asked: Arguments) -> Data:
        name, variant = asked.get("name", str), asked.number("variant", 0, 1_000, 0)
        trial = await run_in_threadpool(lambda: try_card(self._desk.deck(), name, variant))
        seats = [Seat(f"Seat {seat}", None) for seat in range(trial.start.game.players)]
        play = MissionPlay(seats, "steady", Record.from_state(trial.start), is_trial=True)
        table = self._room.add_trial(play)
        self._trials = {key: each for key, each in self._trials.items() if self._room.find(key)}
        self._trials[table.onlooker] = play, trial
        return {"link": table.onlooker, "steps": trial.steps, "isFound": trial.is_found}

    async def keep(self, asked: Arguments) -> Data:
        """Write a trial, as far as it has been played, into the scenario file beside the deck."""
        store = self._desk.the_store(asked)
        if asked.get("link", str) not in self._trials:
            raise RequestError("That table has been cleared. Try the card again", 404)
        play, trial = self._trials[asked.get("link", str)]
        actions = [text for _, text in play.record.actions]
        item = trial.scenario(asked.get("name", str), actions, store.name)
        name = f"{PurePath(store.name).stem}-tests.yaml"
        path = self._desk.folder.path(name)
        if path.exists():
            source = read_source(path)
            write_file(path, source.with_text(add_scenario(source.text, item)).to_bytes(), replace=True)
        else:
            write_file(path, add_scenario(None, item))
        return {"file": name, "scenario": item}


def _seat(asked: Arguments, number: int) -> Seat:
    name = " ".join(asked.get("name", str, "").split())
    if len(name) > limits.MAX_PLAYER_NAME or not name.isprintable():
        raise RequestError(f"A player's name is plain text of up to {limits.MAX_PLAYER_NAME} characters")
    bot = asked.get("bot", str, "") or None
    if bot not in (None, *BOT_NAMES):
        raise RequestError(f"There is no bot called {bot!r}")
    return Seat(name or f"{'Bot' if bot else 'Player'} {number}", bot)
