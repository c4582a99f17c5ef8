"""Balance and print: the two long runs."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Literal

from starlette.responses import Response
from starlette.routing import Route

import cardrules
from cardrules import printing
from cardrules.core.files import file_stem
from cardrules.workshop import limits
from cardrules.workshop.editor.desk import Desk
from cardrules.workshop.editor.jobs import Job, StoppedError
from cardrules.workshop.web import Arguments, Data, RequestError, download, route

_WAIT_AT_EXIT = 5  # seconds
_MOST_WORKERS = 16


class Runs:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._jobs = {"balance": Job(), "print": Job()}

    def routes(self) -> list[Route]:
        return [
            route("POST", "/api/runs/balance", self.balance),
            route("POST", "/api/runs/print", self.print),
            route("GET", "/api/runs/{job}", lambda asked: self._job(asked).status()),
            route("POST", "/api/runs/{job}/stop", self.stop),
            route("GET", "/api/runs/{job}/file", self.file),
        ]

    def close(self) -> None:
        for job in self._jobs.values():
            job.stop(_WAIT_AT_EXIT)

    def balance(self, asked: Arguments) -> Data:
        job, store = self._jobs["balance"], self._desk.the_store(asked)
        version, deck = store.current(), self._desk.deck()
        game = self._desk.game(asked, asked.number("players", 2, limits.MAX_SEATS))
        games = asked.number("games", 1, limits.MAX_GAMES) if "games" in asked else None
        # The deck's cards as they are now, by the names that the report will give them, which may add a deck.
        typed = dict(zip((state.card for state in version.state.cards), version.draft.cards, strict=True))
        played = {name: typed[card] for name, card in game.cards.items() if card in typed}

        def work() -> tuple[Data, dict[str, bytes]]:
            workers = min(os.cpu_count() or 1, _MOST_WORKERS)
            # A process with threads cannot safely be forked.
            with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _give_way) as pool:
                report = cardrules.simulate(
                    game, games, jobs=workers, executor=pool, progress=job.report, stop=job.stopping.is_set
                )
            result = {"file": store.name, "played": played, "report": report.to_dict()}
            return result, {f"{file_stem(deck.name, 'deck')}-balance.html": report.to_html().encode()}

        job.start(work)
        return job.status()

    def print(self, asked: Arguments) -> Data:
        job, revision = self._jobs["print"], self._desk.the_store(asked).current().revision
        deck = self._desk.deck()
        decks = [deck, cardrules.load_deck("basic")] if asked.get("basic", bool, False) else [deck]

        def progress(done: int, total: int) -> None:
            if job.stopping.is_set():
                raise StoppedError
            job.report(done / total)

        form, wording = asked.get("as", str), wording_of(asked)
        if form == "pdf":
            paper: Literal["a4", "letter"] = "letter" if asked.get("paper", str, "a4") == "letter" else "a4"
            backs = asked.get("backs", bool, False)
            make = partial(printing.pdf, paper=paper, backs=backs, bleed=asked.number("bleed", 0, 5, 0))
        elif form == "tabletop":
            make = partial(printing.tabletop, images_at=asked.get("imagesAt", str, "").strip() or None)
        elif form == "png":
            make = partial(printing.pngs)
        else:
            raise RequestError('"as" should be pdf, tabletop or png')

        def work() -> tuple[Data, dict[str, bytes]]:
            printout = make(decks, wording=wording, progress=progress)
            made = (
                f"{file_stem(deck.name, 'deck')}-{form}.zip"
                if len(printout.files) > 1
                else next(iter(printout.files))
            )
            data = printout.data
            result = {"revision": revision, "summary": printout.summary, "name": made, "bytes": len(data)}
            return result | {"warnings": printout.warnings}, {made: data}

        job.start(work)
        return job.status()

    def stop(self, asked: Arguments) -> Data:
        self._job(asked).stop()
        return self._job(asked).status()

    def file(self, asked: Arguments) -> Response:
        for name, content in self._job(asked).files.items():
            return download(name, content)
        raise RequestError("Nothing has been made yet", 404)

    def _job(self, asked: Arguments) -> Job:
        if job := self._jobs.get(asked.get("job", str)):
            return job
        raise RequestError("There is no such run", 404)


def wording_of(asked: Arguments) -> Literal["own", "engine"]:
    return "engine" if asked.get("wording", str, "own") == "engine" else "own"


def _give_way() -> None:
    """A worker lets the page go first, and leaves Ctrl-C to the server, which then stops the run."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """If the server is killed, its workers must not wait for ever."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
