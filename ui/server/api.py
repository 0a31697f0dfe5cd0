"""The HTTP API."""

from fastapi import APIRouter
from fastapi.responses import Response
from pydantic import BaseModel

from agent.clinic import Clinic
from agent.diagnosis import Diagnosis
from agent.lifecycle import Phase
from agent.visit.records import Listing, Turn
from knowledge.library.records import Answer
from safety.prescription.records import Review
from ui.requests import DiagnoseRequest, TextRequest, TurnRequest
from ui.server.identity import Physician
from ui.server.workers import Workers


class Identified(BaseModel):
    id: str | int | float | None


class DiagnosisRow(Diagnosis, Identified): ...


class ReviewRow(Review, Identified): ...


class AnswerRow(Answer, Identified): ...


class NewVisit(BaseModel):
    id: str


class VisitSoFar(NewVisit):
    phase: Phase
    turns: list[Turn]


def routes(clinic: Clinic, workers: Workers) -> APIRouter:
    api = APIRouter(prefix="/api/v1")

    @api.post("/diagnose")
    def diagnose(row: DiagnoseRequest) -> DiagnosisRow:
        """Differentiate one complete note."""
        return DiagnosisRow(id=row.id, **dict(row.run(clinic.assistant)))

    @api.post("/check")
    def check(row: TextRequest) -> ReviewRow:
        """Review a prescription; patient facts may stand in the text."""
        return ReviewRow(id=row.id, **dict(clinic.assistant.check(row.text)))

    @api.post("/ask")
    def ask(row: TextRequest) -> AnswerRow:
        """Answer from the library, word for word."""
        return AnswerRow(id=row.id, **dict(clinic.assistant.ask(row.text)))

    @api.post("/visits")
    def open_visit(user: Physician) -> NewVisit:
        """Open a visit."""
        return NewVisit(id=clinic.visits.open(user).id)

    @api.get("/visits")
    def find_visits(user: Physician, query: str = "") -> list[Listing]:
        """The newest visits with this name, record number or date."""
        return clinic.visits.search(query, user)

    @api.get("/visits/{id}")
    def get_visit(id: str, user: Physician) -> VisitSoFar:
        """A visit with all its turns."""
        turns = clinic.visits.turns(id, user)
        return VisitSoFar(id=id, phase=turns[-1].phase if turns else Phase.INIT, turns=turns)

    @api.post("/visits/{id}/turns", response_model=Turn)
    def send_turn(id: str, request: TurnRequest, user: Physician) -> Response:
        """Send a message. The turn is returned once it is stored."""
        request_id = None if request.request_id is None else str(request.request_id)
        turn = workers.send(id, request.text, user, request_id)
        return Response(turn, media_type="application/json")

    return api
