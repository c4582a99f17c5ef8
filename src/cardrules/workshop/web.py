"""What the routes share: checked arguments, errors as JSON, pages and downloads."""

import inspect
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from cardrules import CardRulesError

STATIC = Path(__file__).with_name("static")

T = TypeVar("T")
Data = dict[str, Any]

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "a set of keys"}


class RequestError(CardRulesError):
    """What was asked cannot be done. The message is for the author, and `details` for the page."""

    def __init__(self, message: str, status: int = 400, **details: object) -> None:
        super().__init__(message)
        self.status, self.details = status, details


class Arguments:
    """What the page sent. Asking for a value checks its kind."""

    def __init__(self, values: object, content: bytes = b"") -> None:
        if not isinstance(values, dict):
            raise RequestError("The request should be a set of keys")
        self._values, self.content = values, content

    @classmethod
    def from_json(cls, text: str | bytes, more: Mapping[str, str] | None = None) -> "Arguments":
        try:
            arguments = cls(json.loads(text))
        except (ValueError, RecursionError):
            raise RequestError("This is not JSON") from None
        arguments._values |= more or {}
        return arguments

    def __contains__(self, key: str) -> bool:
        return self._values.get(key) is not None

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self._values[key] if key in self else default
        if type(value) is not kind:
            raise RequestError(f'"{key}" should be {_KINDS[kind]}')
        return value

    def number(self, key: str, least: int, most: int, default: int | None = None) -> int:
        value = self.get(key, int, default)
        if not least <= value <= most:
            raise RequestError(f'"{key}" should be from {least:,} to {most:,}')
        return value

    def texts(self, key: str) -> dict[str, str]:
        values = Arguments(self.get(key, dict, {}))
        return {name: values.get(name, str, "") for name in values._values}


class _Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        """In ASCII, so that half an emoji in a card's text cannot break an answer."""
        return json.dumps(content, separators=(",", ":")).encode()


def route(method: str, path: str, handler: Callable[[Arguments], Any]) -> Route:
    """A handler that is not a coroutine runs in a thread. It returns a response, or data for JSON.

    Its arguments are the JSON that was sent; or the query, with any other body as `content`.
    """

    async def endpoint(request: Request) -> Response:
        try:
            body = await request.body()
            if request.headers.get("content-type") == "application/json":
                arguments = Arguments.from_json(body, request.path_params)
            else:
                arguments = Arguments({**request.query_params, **request.path_params}, body)
            if inspect.iscoroutinefunction(handler):
                answer = await handler(arguments)
            else:
                answer = await run_in_threadpool(handler, arguments)
        except RequestError as error:
            return _Json({"error": str(error), **error.details}, error.status)
        except CardRulesError as error:
            return _Json({"error": str(error)}, 400)
        except OSError as error:
            return _Json({"error": f"A file cannot be used: {error.strerror}"}, 400)
        return answer if isinstance(answer, Response) else _Json(answer)

    return Route(path, endpoint, methods=[method])


def page(name: str, status: int = 200) -> Response:
    return FileResponse(STATIC / name, status)


def download(name: str, content: bytes | str) -> Response:
    headers: Mapping[str, str] = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(content, media_type="application/octet-stream", headers=headers)
