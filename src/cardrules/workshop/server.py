"""The listeners: one for the author on 127.0.0.1, and with `--share` another that has only the tables."""

import errno
import ipaddress
import mimetypes
import os
import socket
from collections.abc import Iterable

import ifaddr
import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from cardrules import CardRulesError
from cardrules.printing.colors import BLACK, COLORS, WHITE, is_dark
from cardrules.workshop import limits
from cardrules.workshop.editor import Editor
from cardrules.workshop.guards import Guard, is_local_name, is_number, new_secret
from cardrules.workshop.tables.room import Room
from cardrules.workshop.tables.seats import seat_routes
from cardrules.workshop.web import STATIC, route

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8007  # the same at each start, so that seats' links last


class Server:
    """Listens from the moment that it is made, and answers while `run` runs.

    Args:
        deck: A deck file, a card list, a bundled deck's name or a folder.
        port: 0 picks one. By default the usual one, if it is free.
        share: The address on which other machines may reach the tables, at the next port.
    """

    def __init__(self, deck: str = ".", port: int | None = None, share: str | None = None) -> None:
        self._editor = Editor(deck)
        self._sockets = [_listen(LOOPBACK, USUAL_PORT if port is None else port, or_any=port is None)]
        self._port: int = self._sockets[0].getsockname()[1]
        token = new_secret()
        self.address = f"http://{LOOPBACK}:{self._port}/?token={token}"
        self.shared_address: str | None = None
        if share is not None:
            self._sockets.append(
                _listen(share, (self._port + 1) % 2**16 if port != 0 else 0, or_any=not port)
            )
            host = best_address(_own_addresses()) if share == EVERY_ADDRESS else share
            self.shared_address = f"http://{host}:{self._sockets[1].getsockname()[1]}"
        self.room = Room(self._editor.folder)

        # Windows may have scripts down as plain text, and a browser runs no such module.
        mimetypes.add_type("text/javascript", ".js")
        colors = route("GET", "/static/types.css", lambda _: _type_colors())
        seats = [*seat_routes(self.room, self._editor.folder), colors, _static("shared"), _static("table")]
        own = [*self._editor.routes(self.room, self.shared_address), _static("editor"), *seats]
        self._own = Guard(Starlette(routes=own, max_body_size=limits.MAX_REQUEST_BYTES), is_local_name, token)
        self._shared = Guard(Starlette(routes=seats, max_body_size=0), is_number, None)
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                self._answer,
                interface="asgi3",
                lifespan="off",
                log_level="error",
                access_log=False,  # addresses hold secrets
                proxy_headers=False,
                server_header=False,
                ws="websockets-sansio",
                ws_max_size=limits.MAX_MOVE_BYTES,
                limit_concurrency=limits.MAX_CONNECTIONS,
                timeout_graceful_shutdown=2,
            )
        )

    def run(self) -> None:
        """Answer until Ctrl-C, or until another thread calls `stop`."""
        try:
            self._uvicorn.run(self._sockets)
        finally:
            self.room.close()
            self._editor.close()

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_own = tuple(scope["server"]) == (LOOPBACK, self._port)
        await (self._own if is_own else self._shared)(scope, receive, send)


def _static(name: str) -> Mount:
    return Mount(f"/static/{name}", StaticFiles(directory=STATIC / name))


def _type_colors() -> Response:
    rules = (
        f'[data-type="{kind}"] {{ --type: {color}; --on-type: {WHITE if is_dark(color) else BLACK}; }}\n'
        for kind, color in COLORS.items()
    )
    return Response("".join(rules), media_type="text/css")


def _listen(address: str, port: int, or_any: bool) -> socket.socket:
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise CardRulesError(f"Cannot listen on {address}: {os.strerror(error.errno or 0)}") from None
        if not or_any:
            raise CardRulesError(f"Port {port} is in use. Choose another with --port, or 0 for any") from None
        listener = socket.create_server((address, 0))
    # Connections inherit this. Without it, each answer's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _own_addresses() -> list[str]:
    return [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]


def best_address(addresses: Iterable[str]) -> str:
    """The address by which friends most likely reach this machine: that of a home network, if it has one."""

    def rank(text: str) -> tuple[bool, ...]:
        address = ipaddress.IPv4Address(text)
        is_virtual = text.startswith("172.")  # where containers and virtual machines make their networks
        is_home = text.startswith("192.168.")
        return address.is_loopback, address.is_link_local, not address.is_private, is_virtual, not is_home

    return min(addresses, key=rank, default=LOOPBACK)
