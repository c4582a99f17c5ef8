"""One table: its game, its secret links, the pages that show it, and its bots."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Iterator

import attrs
from starlette.concurrency import run_in_threadpool

from cardrules import CardRulesError, IllegalActionError
from cardrules.workshop.tables.play import Play
from cardrules.workshop.web import Arguments, Data


@attrs.define(eq=False)
class Page:
    """An open page. `seat` is None for an onlooker's. The rest is how much of the log it has been sent."""

    seat: int | None
    changed: asyncio.Event = attrs.field(factory=asyncio.Event)
    log: tuple[int, int | None] | None = None
    events_sent: int = 0


class Table:
    """Everything here runs on the event loop, so moves never overlap. Bots play only while a page is open.

    Attributes:
        links: The secret of each person's seat, by its number.
        onlooker: The secret of the link that only watches.
    """

    def __init__(
        self, id: str, play: Play, links: dict[int, str], onlooker: str, save: Callable[["Table"], None]
    ) -> None:
        self.id, self.play, self.links, self.onlooker, self._save = id, play, links, onlooker, save
        self.pages: list[Page] = []
        self.is_cleared = False
        self._trouble = ""
        self._bots: dict[int, asyncio.Task[None]] = {}

    @property
    def _present(self) -> set[int | None]:
        return {page.seat for page in self.pages}

    @contextlib.contextmanager
    def joined(self, seat: int | None) -> Iterator[Page]:
        page = Page(seat)
        self.pages.append(page)
        self._changed()
        try:
            yield page
        finally:
            self.pages.remove(page)
            if seat is not None and seat not in self._present:
                self.play.left(seat)
            self._changed()

    def hear(self, page: Page, message: Arguments) -> None:
        self.play.hear(page.seat, message)
        self._moved()

    def clear(self) -> None:
        self.is_cleared = True
        self._changed()

    def news(self, page: Page) -> Data:
        """The table as this page may see it, with the events that it has not had yet."""
        play = self.play
        viewer = play.viewer(page.seat)
        if page.log != (play.deals, viewer):
            page.log, page.events_sent = (play.deals, viewer), 0
        first, page.events_sent = page.events_sent, len(play.events)
        return {
            "game": play.game,
            "you": viewer,
            "seats": self._seats(),
            "step": len(play.record.actions),
            "firstEvent": first,
            "events": [event.seen_by(viewer).to_dict() for event in play.events[first:]],
            "trouble": self._trouble,
            **play.shown(page.seat),
        }

    def summary(self) -> Data:
        """For the host alone: it holds every link."""
        seats = [seat | {"link": self.links.get(number)} for number, seat in enumerate(self._seats())]
        return {"id": self.id, "seats": seats, "onlooker": self.onlooker, **self.play.summary()}

    def _seats(self) -> list[Data]:
        present = self._present
        return [seat._asdict() | {"isHere": number in present} for number, seat in enumerate(self.play.seats)]

    def _moved(self) -> None:
        try:
            self._save(self)
            self._trouble = ""
        except (CardRulesError, OSError):
            self._trouble = "The host's machine cannot save this game, so a restart would lose it."
        self._changed()

    def _changed(self) -> None:
        for page in self.pages:
            page.changed.set()
        for number, seat in enumerate(self.play.seats):
            if seat.bot and (number not in self._bots or self._bots[number].done()):
                self._bots[number] = asyncio.create_task(self._play_bot(number))

    async def _play_bot(self, seat: int) -> None:
        play = self.play
        try:
            while self.pages and not self.is_cleared and play.may_move(seat):
                move, began, deal = play.bot_move(seat), time.monotonic(), play.deals
                text = await run_in_threadpool(move.think)
                await asyncio.sleep(move.seconds - (time.monotonic() - began))
                if play.deals == deal and play.may_move(seat) and not self.is_cleared:
                    with contextlib.suppress(IllegalActionError):  # someone else got to the card first
                        play.move(seat, text)
                        self._moved()
        except Exception:  # nobody awaits this task, so the table would only seem to hang
            logging.getLogger(__name__).exception("A bot cannot move")
            self._trouble = "A bot cannot move. The host's terminal says why."
            for page in self.pages:
                page.changed.set()
