"""All the tables. Each game is written to the deck's folder at every move, so a restart takes it up again."""

import json
import time
from collections import deque
from pathlib import Path

from cardrules import CardRulesError
from cardrules.core.files import write_file
from cardrules.core.text import printable
from cardrules.workshop import limits
from cardrules.workshop.folder import Folder
from cardrules.workshop.guards import is_secret, new_secret
from cardrules.workshop.tables.mission import MissionPlay
from cardrules.workshop.tables.piles import PilePlay
from cardrules.workshop.tables.play import PACES, Play, Seat
from cardrules.workshop.tables.table import Table
from cardrules.workshop.web import Arguments, RequestError

FORMAT, VERSION = "cardrules-table", 1
TABLES = ".cardrules-tables"

_GAMES: dict[str, type[MissionPlay | PilePlay]] = {MissionPlay.game: MissionPlay, PilePlay.game: PilePlay}
_MOST_BYTES = 32_000_000


class Room:
    """`problems` tells of stored tables that could not be taken up. Their files are left as they are."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.tables: list[Table] = []
        self.problems: list[str] = []
        self._trials: deque[Table] = deque()
        for name in sorted(path.name for path in (folder.root / TABLES).glob("*.json"))[-limits.MAX_TABLES :]:
            try:
                self.tables.append(self._load(folder.path(f"{TABLES}/{name}")))
            except (CardRulesError, OSError) as error:
                self.problems.append(printable(f"The table in {TABLES}/{name} cannot be resumed: {error}"))

    def find(self, secret: str) -> tuple[Table, int | None] | None:
        """The table and the seat that a link opens."""
        for table in (*self.tables, *self._trials):
            for seat, link in (*table.links.items(), (None, table.onlooker)):
                if is_secret(secret, link):
                    return table, seat
        return None

    def add(self, play: Play) -> Table:
        if len(self.tables) >= limits.MAX_TABLES:
            raise RequestError(f"The limit is {limits.MAX_TABLES} tables. Clear one first", 409)
        links = {seat: new_secret() for seat in sorted(play.people)}
        table = Table(str(time.time_ns()), play, links, new_secret(), self._save)
        self._save(table)
        self.tables.append(table)
        return table

    def add_trial(self, play: Play) -> Table:
        """A trial has one link, and is never stored."""
        if len(self._trials) == limits.MAX_TRIALS:
            self._trials.popleft().clear()
        self._trials.append(Table("", play, {}, new_secret(), lambda _: None))
        return self._trials[-1]

    def remove(self, id: str) -> None:
        for table in [table for table in self.tables if table.id == id]:
            self._path(table).unlink(missing_ok=True)
            self.tables.remove(table)
            table.clear()

    def _path(self, table: Table) -> Path:
        return self._folder.path(f"{TABLES}/{table.id}.json")

    def _save(self, table: Table) -> None:
        path, play = self._path(table), table.play
        if not path.parent.exists():
            # The files hold the links and the hidden cards, so they are kept from other users and from git.
            path.parent.mkdir(mode=0o700)
            write_file(path.with_name(".gitignore"), "*\n")
        data = {
            "format": FORMAT,
            "version": VERSION,
            "game": play.game,
            "pace": play.pace,
            "seats": [seat._asdict() | {"link": table.links.get(n)} for n, seat in enumerate(play.seats)],
            "onlooker": table.onlooker,
            "play": play.to_data(),
        }
        write_file(path, json.dumps(data), replace=True)

    def _load(self, path: Path) -> Table:
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise CardRulesError("it is not a table's file")
        data = Arguments.from_json(path.read_bytes())
        if (data.get("format", str), data.get("version", int)) != (FORMAT, VERSION):
            raise CardRulesError("it is from a later version of cardrules")
        game, pace = _GAMES.get(data.get("game", str)), data.get("pace", str)
        if game is None or pace not in PACES:
            raise CardRulesError("its game or its pace is unknown")
        listed = [Arguments(each) for each in data.get("seats", list)]
        seats = [Seat(each.get("name", str), each.get("bot", str, "") or None) for each in listed]
        play = game.from_data(seats, pace, Arguments(data.get("play", dict)))
        if play.state.game.players != len(seats):
            raise CardRulesError("its seats do not fit its game")
        links = {seat: listed[seat].get("link", str) for seat in sorted(play.people)}
        return Table(path.stem, play, links, data.get("onlooker", str), self._save)
