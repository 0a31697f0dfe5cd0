"""Decides who sent each request, and turns away those who are nobody."""

from http import HTTPStatus
from urllib.parse import urlencode

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from agent.accounts.accounts import Accounts
from agent.accounts.records import DESKTOP, Account
from agent.accounts.sessions import Sessions
from agent.clinic import Clinic
from agent.messages import say
from ui.server.errors import refusal
from ui.server.hosts import is_shared

COOKIE = "bianzheng_session"
PUBLIC = ("/healthz", "/sign-in", "/sign-out")
_PROXIED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


class Gate:
    """It stands before every route and the page alike, so that none can forget it."""

    def __init__(self, app: ASGIApp, clinic: Clinic, sessions: Sessions) -> None:
        self._app = app
        self._accounts = Accounts(clinic.store)
        self._sessions = sessions
        self._shared = is_shared(clinic.settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan" and scope["path"] not in PUBLIC:
            request = HTTPConnection(scope)
            # One indexed read: done here, it cannot wait for a thread behind slow turns.
            scope["user"] = self._identify(request)
            if scope["user"] is None:
                app = _turned_away(request)
        await app(scope, receive, send)

    def _identify(self, request: HTTPConnection) -> Account | None:
        # A proxy makes a loopback port as open as any other.
        proxied = any(name in request.headers for name in _PROXIED)
        if not (self._shared or proxied or self._accounts.exist()):
            return DESKTOP
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return self._sessions.by_token(token.strip())
        return self._sessions.by_session(request.cookies.get(COOKIE, ""))


def _turned_away(request: HTTPConnection) -> Response:
    path, query = request.scope["path"], request.url.query
    if "text/html" in request.headers.get("accept", "") and not path.startswith("/api/"):
        wanted = urlencode({"next": f"{path}?{query}" if query else path})
        return RedirectResponse(f"/sign-in?{wanted}", HTTPStatus.SEE_OTHER)
    response = refusal(HTTPStatus.UNAUTHORIZED, "not_signed_in", say("not_signed_in").en)
    response.headers["WWW-Authenticate"] = "Bearer"
    return response
