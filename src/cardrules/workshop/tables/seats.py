"""What a seat's link reaches: its page, its connection, the cards' art, and a finished game's record."""

import asyncio
import base64
import contextlib
import json

from starlette.concurrency import run_in_threadpool
from starlette.responses import Response
from starlette.routing import BaseRoute, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardrules import CardRulesError
from cardrules.workshop import limits
from cardrules.workshop.folder import Folder
from cardrules.workshop.guards import Allowance
from cardrules.workshop.tables.art import art_jpeg
from cardrules.workshop.tables.mission import MissionPlay
from cardrules.workshop.tables.play import Play
from cardrules.workshop.tables.room import Room
from cardrules.workshop.tables.table import Page, Table
from cardrules.workshop.web import Arguments, Data, RequestError, download, page, route

# Close codes of our own, after which the page does not try again.
NO_TABLE, TOO_MANY_PAGES = 4404, 4429
_TOO_FAST = 1008


def seat_routes(room: Room, folder: Folder) -> list[BaseRoute]:
    def play_at(asked: Arguments) -> Play:
        found = room.find(asked.get("link", str))
        if found is None:
            raise RequestError("There is no such table", 404)
        return found[0].play

    async def seat_page(asked: Arguments) -> Response:
        return page("table.html", 200 if room.find(asked.get("link", str)) else 404)

    async def art(asked: Arguments) -> Data:
        play, name = play_at(asked), asked.get("card", str)
        if not isinstance(play, MissionPlay) or name not in play.art:
            raise RequestError("No such card has art", 404)
        jpeg = await run_in_threadpool(art_jpeg, folder, play.art[name], play.state.game.cards[name].type)
        return {"jpeg": base64.b64encode(jpeg).decode()}

    async def record(asked: Arguments) -> Response:
        play = play_at(asked)
        if finished := play.finished_record():
            return download(f"{play.game}-record.json", finished.dumps())
        raise RequestError("A record gives the hidden cards away, so it waits for the end of the game", 403)

    async def connection(socket: WebSocket) -> None:
        await socket.accept()
        found = room.find(socket.path_params["link"])
        if found is None:
            await socket.close(NO_TABLE, "There is no such table. Ask your host for a new link.")
        elif sum(each.seat == found[1] for each in found[0].pages) >= limits.MAX_CONNECTIONS_A_LINK:
            await socket.close(TOO_MANY_PAGES, "This link is open in too many places. Close one, and reload.")
        else:
            await _sit(socket, *found)

    return [
        route("GET", "/seat/{link}", seat_page),
        route("GET", "/seat/{link}/art", art),
        route("GET", "/seat/{link}/record", record),
        WebSocketRoute("/seat/{link}/socket", connection),
    ]


async def _sit(socket: WebSocket, table: Table, seat: int | None) -> None:
    with table.joined(seat) as joined:
        tasks = [asyncio.create_task(each(socket, table, joined)) for each in (_tell, _listen)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
        for task in done:
            task.result()


async def _tell(socket: WebSocket, table: Table, joined: Page) -> None:
    """A slow page skips moments of the table, but never an event, and holds nobody else up."""
    while not table.is_cleared:
        joined.changed.clear()
        await socket.send_text(json.dumps(table.news(joined)))
        await joined.changed.wait()
    await socket.close(NO_TABLE, "The host has cleared this table.")


async def _listen(socket: WebSocket, table: Table, joined: Page) -> None:
    allowance = Allowance(limits.MOVES)
    while (message := await socket.receive())["type"] == "websocket.receive" and not table.is_cleared:
        if not allowance.take():
            await socket.close(_TOO_FAST, "Too many moves at once.")
            return
        try:
            table.hear(joined, Arguments.from_json(message.get("text") or ""))
        except CardRulesError as error:
            await socket.send_text(json.dumps({"refused": str(error)}))
