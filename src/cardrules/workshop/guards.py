"""Who may ask what. Every request passes here before it reaches a route."""

import ipaddress
import secrets
import time
from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from cardrules.workshop import limits

# The pages' own code is no secret, and a seat's address is its own key.
_OPEN_PATHS = ("/static/", "/seat/")
_MOST_CLIENTS = 1_000

_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# With trusted types required and no policy allowed, the browser itself refuses to read text as markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def is_secret(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def is_local_name(host: str) -> bool:
    return host in ("127.0.0.1", "localhost")


def is_number(host: str) -> bool:
    """Another site can point a name of its own at this machine, but not a number."""
    try:
        ipaddress.IPv4Address(host)
    except ValueError:
        return host == "localhost"
    return True


class Allowance:
    """A token bucket."""

    def __init__(self, rate: limits.Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._left, self._since = float(rate.burst), clock()

    def take(self) -> bool:
        now = self._clock()
        self._left = min(self._rate.burst, self._left + (now - self._since) * self._rate.a_second)
        self._since = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Guard:
    """Checks Host, Origin, the rate and the token, and puts the policy on each answer.

    With no `token`, only the open paths can be reached.
    """

    def __init__(self, app: ASGIApp, may_be_host: Callable[[str], bool], token: str | None) -> None:
        self._app, self._may_be_host, self._token = app, may_be_host, token
        self._allowances: dict[tuple[str, bool], Allowance] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        refusal = self._refusal(request)
        policy = _POLICY.format(host="127.0.0.1" if refusal else request.headers["host"])

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update({**_HEADERS, "Content-Security-Policy": policy})
            await send(message)

        app = self._app
        if refusal:
            app = WebSocketClose() if scope["type"] == "websocket" else refusal
        await app(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> PlainTextResponse | None:
        host = request.headers.get("host", "")
        name, _, port = host.partition(":")
        if not self._may_be_host(name) or (port or "80") != str(request.scope["server"][1]):
            return PlainTextResponse("The workshop does not answer to that host name.", 403)
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("The workshop does not answer other sites.", 403)
        has_token = bool(self._token and is_secret(request.query_params.get("token", ""), self._token))
        if not self._allowance(request.client.host if request.client else "", has_token).take():
            return PlainTextResponse("Too many requests. Wait a moment.", 429, {"Retry-After": "1"})
        if has_token or request.scope["path"].startswith(_OPEN_PATHS):
            return None
        if self._token is None:
            return PlainTextResponse("Only tables are shared here. Ask your host for your seat's link.", 403)
        return PlainTextResponse(
            "Open the whole address that cardrules workshop printed. It is new at each start.", 403
        )

    def _allowance(self, address: str, has_token: bool) -> Allowance:
        """The author has an allowance apart, which nothing else on their machine can use up."""
        if len(self._allowances) > _MOST_CLIENTS:
            del self._allowances[next(iter(self._allowances))]
        return self._allowances.setdefault((address, has_token), Allowance(limits.REQUESTS))
