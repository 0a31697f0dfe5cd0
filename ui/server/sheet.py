"""The printable A5 prescription sheet."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from agent.accounts.records import Account
from agent.accounts.refusals import require
from agent.clinic import Clinic
from agent.store.signed import signed_visit
from agent.visit.records import Visit
from knowledge.errors import NotFoundError
from knowledge.messages import Language
from ui.plain import PlainText
from ui.render import render
from ui.server.identity import Caller


def sheet_route(clinic: Clinic) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/visits/{id}/sheet")
    def sheet(id: str, caller: Caller, language: Language = "zh") -> HTMLResponse:
        assistant, visit = clinic.assistant, _readable(clinic, id, caller)
        if visit.offered is None:
            raise NotFoundError("no_prescription", assistant.messages("no_prescription"))
        values = {
            "visit": visit,
            "plain": PlainText(assistant, language),
            "institution": clinic.settings.institution,
        }
        return HTMLResponse(render("sheet.html", assistant, language, **values))

    return router


def _readable(clinic: Clinic, visit_id: str, account: Account) -> Visit:
    """A physician reads their own prescriptions, and a pharmacist every signed one."""
    require(account, "physician", "pharmacist")
    signed = signed_visit(clinic.store, visit_id) if account.has("pharmacist") else None
    if signed is None and not account.has("physician"):
        raise NotFoundError("no_such_visit", clinic.assistant.messages("no_visit"))
    return signed or clinic.visits.get(visit_id, account.name)
