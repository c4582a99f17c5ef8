"""All the tables. Each game is written to the deck's folder at every move, so a restart takes it up again."""

import contextlib
import json
from collections import deque

from cardrules import CardRulesError
from cardrules.core.text import counted, printable
from cardrules.workshop import limits
from cardrules.workshop.folder import Folder
from cardrules.workshop.guards import is_secret, new_secret
from cardrules.workshop.tables.files import TABLES, TableFiles
from cardrules.workshop.tables.mission import MissionPlay
from cardrules.workshop.tables.piles import PilePlay
from cardrules.workshop.tables.play import PACES, Play, Seat
from cardrules.workshop.tables.table import Table
from cardrules.workshop.web import Arguments, RequestError

FORMAT, VERSION = "cardrules-table", 1

_GAMES: dict[str, type[MissionPlay | PilePlay]] = {MissionPlay.game: MissionPlay, PilePlay.game: PilePlay}


class Room:
    """`problems` tells of stored tables that could not be taken up. Their files are left as they are."""

    def __init__(self, folder: Folder) -> None:
        self._files = TableFiles(folder)
        self.tables: list[Table] = []
        self.problems: list[str] = []
        self._trials: deque[Table] = deque()
        self._resume()

    def close(self) -> None:
        """Leave the tables to the next workshop."""
        self._files.close()

    def _resume(self) -> None:
        elsewhere = 0
        for id in self._files.ids():
            if len(self.tables) + len(self.problems) == limits.MAX_TABLES:
                break
            try:
                # Where no lock can be made, as in a read-only folder, the game goes on unsaved.
                with contextlib.suppress(OSError):
                    if not self._files.claim(id):
                        elsewhere += 1
                        continue
                self.tables.insert(0, self._load(id))
            except (CardRulesError, OSError) as error:
                self._files.release(id)
                self.problems.append(printable(f"The table in {TABLES}/{id}.json cannot be resumed: {error}"))
        if elsewhere:
            self.problems.append(
                f"Another workshop in this folder has {counted(elsewhere, 'table')}, not shown here. "
                "To play on here, stop both and start this one again."
            )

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
        table = Table(self._files.claim_new(), play, links, new_secret(), self._save)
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
            self._files.delete(id)
            self.tables.remove(table)
            table.clear()

    def _save(self, table: Table) -> None:
        play = table.play
        data = {
            "format": FORMAT,
            "version": VERSION,
            "game": play.game,
            "pace": play.pace,
            "seats": [seat._asdict() | {"link": table.links.get(n)} for n, seat in enumerate(play.seats)],
            "onlooker": table.onlooker,
            "play": play.to_data(),
        }
        self._files.write(table.id, json.dumps(data))

    def _load(self, id: str) -> Table:
        data = Arguments.from_json(self._files.read(id))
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
        return Table(id, play, links, data.get("onlooker", str), self._save)
