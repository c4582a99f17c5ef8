"""The author's routes, and the facts of the game that their forms offer."""

import attrs
from starlette.routing import Route

import cardrules
from cardrules.analysis.mix import mix_of
from cardrules.bots import BOT_NAMES
from cardrules.bots.seating import DEFAULT_BOT
from cardrules.decks import BUNDLED
from cardrules.mission.model.settings import HOUSE_RULES
from cardrules.notes import type_rule
from cardrules.notes.phrase_book import phrase_book
from cardrules.workshop import limits
from cardrules.workshop.editor.desk import Desk
from cardrules.workshop.editor.hosting import Hosting
from cardrules.workshop.editor.runs import Runs
from cardrules.workshop.editor.writing import Writing
from cardrules.workshop.tables.room import Room
from cardrules.workshop.web import Arguments, Data, RequestError, page, route


class Editor:
    def __init__(self, deck: str) -> None:
        self._desk = Desk(deck)
        self._runs = Runs(self._desk)
        self.folder = self._desk.folder

    def routes(self, room: Room, shared_address: str | None) -> list[Route]:
        return [
            route("GET", "/", lambda _: page("editor.html")),
            route("GET", "/api/facts", lambda _: _facts() | {"sharedAddress": shared_address}),
            route("GET", "/api/folder", self._listing),
            route("POST", "/api/open", self._open),
            route("POST", "/api/start", self._start),
            route("POST", "/api/take", self._take),
            *Writing(self._desk).routes(),
            *self._runs.routes(),
            *Hosting(self._desk, room).routes(),
        ]

    def close(self) -> None:
        self._runs.close()

    def _listing(self, _: Arguments) -> Data:
        return {"folder": str(self.folder.root), "files": self.folder.deck_files()}

    def _open(self, asked: Arguments) -> Data:
        name = asked.get("name", str)
        if name not in self.folder.deck_files():
            raise RequestError("The deck's folder has no such deck", 404)
        self._desk.open(name)
        return {}

    def _start(self, asked: Arguments) -> Data:
        self._desk.start(asked.get("from", str), asked.get("name", str, ""))
        return {}

    def _take(self, asked: Arguments) -> Data:
        return {"notes": self._desk.take(asked.get("name", str), asked.content)}


def _facts() -> Data:
    _, *minis = BUNDLED
    return {
        "types": [{"name": kind, "rule": type_rule(kind)} for kind in cardrules.CardType],
        "bundled": [{"id": name, **attrs.asdict(mix_of(cardrules.load_deck(name)))} for name in minis],
        "bots": BOT_NAMES,
        "houseRules": {name: rule._asdict() for name, rule in HOUSE_RULES.items()},
        "phrases": [{"title": title, "notes": notes} for title, notes in phrase_book()],
        "mostSeats": limits.MAX_SEATS,
        "mostPileSeats": limits.MAX_PILE_SEATS,
        "usualBot": DEFAULT_BOT,
        "mostRounds": limits.MAX_ROUNDS,
        "longestName": limits.MAX_PLAYER_NAME,
    }
