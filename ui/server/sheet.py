"""The printable A5 prescription sheet."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from agent.clinic import Clinic
from knowledge.errors import NotFoundError
from knowledge.messages import Language
from ui.plain import PlainText
from ui.render import render
from ui.server.identity import Physician


def sheet_route(clinic: Clinic) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/visits/{id}/sheet")
    def sheet(id: str, user: Physician, language: Language = "zh") -> HTMLResponse:
        assistant, visit = clinic.assistant, clinic.visits.get(id, user)
        if visit.offered is None:
            raise NotFoundError("no_prescription", assistant.messages("no_prescription"))
        values = {
            "visit": visit,
            "plain": PlainText(assistant, language),
            "institution": clinic.settings.institution,
        }
        return HTMLResponse(render("sheet.html", assistant, language, **values))

    return router
