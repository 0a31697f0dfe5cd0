"""Keeps other web pages away from the app, and the app's page away from other hosts."""

import re
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from agent.settings import Settings
from ui.server.errors import refusal, response_for
from ui.server.hosts import Hosts

#: Room for the longest note with every character escaped. Uploads have a limit of their own.
MAX_BODY_BYTES = 2 << 20

SECURITY_HEADERS = {
    # Gradio needs inline scripts and eval; what matters is that no other host can be reached.
    "Content-Security-Policy": "default-src 'self' data: blob:;"
    " script-src 'self' 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline';"
    " form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


#: All that a browser may keep: the page's own code, which is the same for everyone.
_CACHEABLE = re.compile(r"(/\w\w)?/(assets/|static/|svelte/|theme\.css)")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._hosts = Hosts(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        started = False

        async def send_secured(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                if not _CACHEABLE.match(scope["path"]):
                    headers["Cache-Control"] = "no-store"
            await send(message)

        app = _refusal(Headers(scope=scope), self._hosts) or self._app
        limited = receive if scope["path"].endswith("/gradio_api/upload") else _limited(receive)
        try:
            await app(scope, limited, send_secured)
        except Exception as error:
            # Left to the server, the traceback and its message would be logged.
            response = response_for(error)
            if not started:
                await response(scope, receive, send_secured)


def _refusal(headers: Headers, hosts: Hosts) -> Response | None:
    host, origin = headers.get("host", ""), headers.get("origin")
    try:
        served = (urlsplit(f"//{host}").hostname or "") in hosts
        same_origin = origin is None or urlsplit(origin).netloc == host
    except ValueError:
        served = same_origin = False
    if not served:
        cause = "This host name is not served. The setting `allowed_hosts` adds names."
        return refusal(HTTPStatus.BAD_REQUEST, "unknown_host", cause)
    # An image or a script is fetched with no Origin. Only a link may lead here from elsewhere.
    from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if not same_origin or (from_elsewhere and headers.get("sec-fetch-dest") != "document"):
        return refusal(HTTPStatus.FORBIDDEN, "foreign_origin", "Other sites may not call this app.")
    return None


def _limited(receive: Receive) -> Receive:
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BODY_BYTES:
            raise HTTPException(413, f"A request may hold at most {MAX_BODY_BYTES >> 20} MiB.")
        return message

    return counted
