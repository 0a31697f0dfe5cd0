"""Adds the ownership checks that Gradio lacks, and closes the routes that the page does not use.

Gradio keys a tab's state and results by a hash that the browser chooses, serves any cached file
to anyone who knows its path, and will fetch a URL that it is given in place of a file.
"""

import json
import re
from collections import OrderedDict
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

#: Tabs and files whose owners are remembered; the least recently used are forgotten.
REMEMBERED = 50_000

_ROUTE = re.compile(r"/gradio_api/(.*)", re.DOTALL)
_CALLS = ("queue/join", "run/predict", "cancel", "reset", "component_server")
_STREAMS = ("queue/data", "upload_progress")
_HARMLESS = ("info", "app_id", "startup-events", "theme.css")
#: Gradio's routes outside its API that the page has no use for.
_CLOSED = re.compile(r"(/\w\w)?/(login|logout|monitoring)\b")


class _Recent(OrderedDict[Any, str]):
    def keep(self, key: object, value: str = "") -> str:
        """The key's value, which is this one if it had none."""
        kept = self.setdefault(key, value)
        self.move_to_end(key)
        if len(self) > REMEMBERED:
            self.popitem(last=False)
        return kept


class PageGate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._tabs = _Recent()
        #: Pairs of an account and a file that it uploaded, or that a handler gave it.
        self._files = _Recent()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if _CLOSED.match(path):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        if match := _ROUTE.search(path):
            route, request = match[1].rstrip("/"), Request(scope, receive)
            user = scope["user"].name
            if route in _CALLS:
                body = await request.body()
                self._admit_call(user, body)
                receive = _replaying(body, receive)
            else:
                self._admit(user, route, request)
            if route in ("upload", "queue/data", "run/predict"):
                send = self._granting(user, send, uploading=route == "upload")
        await self._app(scope, receive, send)

    def _admit(self, user: str, route: str, request: Request) -> None:
        if route.startswith("file="):
            self._own_file(user, route.removeprefix("file="))
        elif route.startswith("heartbeat/"):
            self._own_tab(user, route.removeprefix("heartbeat/"))
        elif route in (*_STREAMS, "upload"):
            for name in ("session_hash", "upload_id"):
                for key in request.query_params.getlist(name):
                    self._own_tab(user, key)
        elif route not in _HARMLESS:
            raise HTTPException(HTTPStatus.NOT_FOUND)

    def _admit_call(self, user: str, body: bytes) -> None:
        try:
            call = json.loads(body)
            tab, paths = call.get("session_hash"), list(_paths(call))
        except (ValueError, AttributeError, RecursionError):
            raise HTTPException(HTTPStatus.BAD_REQUEST) from None
        if tab is not None:
            self._own_tab(user, str(tab))
        for path in paths:
            self._own_file(user, path)

    def _own_tab(self, user: str, key: str) -> None:
        if self._tabs.keep(key, user) != user:
            raise HTTPException(HTTPStatus.FORBIDDEN, "This page belongs to another account.")

    def _own_file(self, user: str, path: str) -> None:
        if (user, _plain(path)) not in self._files:
            raise HTTPException(HTTPStatus.FORBIDDEN, "This file is not this account's.")

    def _granting(self, user: str, send: Send, uploading: bool) -> Send:
        async def watched(message: Message) -> None:
            body = message.get("body", b"")
            if uploading and body.startswith(b"["):
                paths = json.loads(body)
            elif b'"gradio.FileData"' in body:
                paths = list(_paths(json.loads(body.removeprefix(b"data: "))))
            else:
                paths = []
            for path in paths:
                self._files.keep((user, _plain(path)))
            await send(message)

        return watched


def _paths(value: object) -> Iterator[str]:
    """Gradio takes any object with a `path` for a file."""
    if isinstance(value, dict):
        if isinstance(value.get("path"), str):
            yield value["path"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _paths(item)


def _plain(path: str) -> str:
    """A browser turns the backslashes of a Windows path into slashes."""
    return path.replace("\\", "/")


def _replaying(body: bytes, receive: Receive) -> Receive:
    pending = [{"type": "http.request", "body": body}]

    async def replayed() -> Message:
        return pending.pop() if pending else await receive()

    return replayed
