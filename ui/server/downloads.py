"""What the audit tab exports. Each export is itself an event."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse, StreamingResponse

from agent.accounts.refusals import require
from agent.audit.timeline import timeline
from agent.audit.trajectories import trajectories
from agent.clinic import Clinic
from ui.server.identity import Caller

_JSON_LINES = "application/x-ndjson"


def audit_routes(clinic: Clinic) -> APIRouter:
    router = APIRouter(prefix="/api/v1/audit", tags=["audit"])

    @router.get("/visits/{id}")
    def visit_timeline(id: str, caller: Caller) -> JSONResponse:
        """Every event of a visit with its hash, and the outcome of checking them."""
        found = timeline(clinic, id, require(caller, "physician", "administrator"))
        clinic.store.record("exported", caller.name, what="timeline", of=found.visit)
        return JSONResponse(found.model_dump(), headers=_saved_as(f"audit-{id[:8]}.json"))

    @router.get("/visits/{id}/trajectory")
    def visit_trajectory(id: str, caller: Caller) -> StreamingResponse:
        """A visit as one de-identified JSON line."""
        found = timeline(clinic, id, require(caller, "physician", "administrator"))
        lines = list(trajectories(clinic, [found.visit]))
        clinic.store.record("exported", caller.name, what="trajectory", of=found.visit)
        return StreamingResponse(lines, 200, _saved_as("trajectory.jsonl"), _JSON_LINES)

    return router


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
