"""The pages for signing in and out, and for changing one's own password."""

import re
from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Form
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from agent.accounts.accounts import Accounts
from agent.accounts.sessions import Sessions
from agent.clinic import Clinic
from agent.messages import say
from knowledge.errors import BianzhengError, InputError
from knowledge.messages import Language
from ui.render import render
from ui.server.errors import headers_for, status_of
from ui.server.gate import COOKIE
from ui.server.hosts import is_shared
from ui.server.identity import Caller

Field = Annotated[str, Form()]

# One slash, then no second one and no backslash: a browser reads either as another host.
_OWN_PATH = re.compile(r"/(?![/\\])[^\s\x00-\x1f]*")


@dataclass(frozen=True)
class _Form:
    """A form's language, and where it leads, from the query of its address."""

    clinic: Clinic
    request: Request

    @property
    def next(self) -> str:
        wanted = self.request.query_params.get("next", "")
        return wanted if _OWN_PATH.fullmatch(wanted) else "/"

    @property
    def language(self) -> Language:
        chosen: dict[str, Language] = {"/zh": "zh", "/en": "en"}
        return chosen.get(self.next.partition("?")[0].rstrip("/"), self.clinic.settings.language)

    @property
    def address(self) -> str:
        return self.request.client.host if self.request.client else ""

    def show(self, form: str, name: str = "", error: BianzhengError | None = None) -> Response:
        settings, language = self.clinic.settings, self.language
        other = "en" if language == "zh" else "zh"
        page = render(
            "sign_in.html",
            self.clinic.assistant,
            language,
            form=form,
            name=name,
            error=error and error.text[language],
            next=self.next,
            other_language="/" if other == settings.language else f"/{other}/",
            institution=settings.institution,
        )
        return HTMLResponse(page, *((status_of(error), headers_for(error)) if error else ()))

    def signed_in(self, secret: str) -> Response:
        response = RedirectResponse(self.next, HTTPStatus.SEE_OTHER)
        # With no expiry of its own, the cookie also ends when the browser closes.
        secure = self.request.url.scheme == "https"
        response.set_cookie(COOKIE, secret, httponly=True, samesite="lax", secure=secure)
        return response


def sign_in_routes(clinic: Clinic, sessions: Sessions) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/sign-in")
    def sign_in_form(request: Request) -> Response:
        if Accounts(clinic.store).exist() or is_shared(clinic.settings):
            return _Form(clinic, request).show("sign_in")
        nobody = InputError("needs_accounts", say("no_accounts"))
        return _Form(clinic, request).show("sign_in", error=nobody)

    @router.post("/sign-in")
    def sign_in(request: Request, username: Field = "", password: Field = "") -> Response:
        form = _Form(clinic, request)
        try:
            return form.signed_in(sessions.sign_in(username, password, form.address))
        except BianzhengError as error:
            return form.show("sign_in", username, error)

    @router.post("/sign-out")
    def sign_out(request: Request) -> Response:
        sessions.sign_out(request.cookies.get(COOKIE, ""))
        response = RedirectResponse(_Form(clinic, request).next, HTTPStatus.SEE_OTHER)
        response.delete_cookie(COOKIE)
        return response

    return router


def password_routes(clinic: Clinic, sessions: Sessions) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/password")
    def password_form(request: Request, caller: Caller) -> Response:
        return _Form(clinic, request).show("password", caller.name)

    @router.post("/password")
    def change_password(
        request: Request, caller: Caller, password: Field = "", new: Field = "", again: Field = ""
    ) -> Response:
        form = _Form(clinic, request)
        try:
            if new != again:
                raise InputError("passwords_differ", say("passwords_differ"))
            sessions.prove(caller.name, password, form.address)
            Accounts(clinic.store, caller.name).set_password(caller.name, new)
            return form.signed_in(sessions.sign_in(caller.name, new, form.address))
        except BianzhengError as error:
            return form.show("password", caller.name, error)

    return router
