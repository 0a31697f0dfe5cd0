"""The files that a benchmark run exported."""

from fastapi import APIRouter
from fastapi.responses import FileResponse

from agent.clinic import Clinic
from ui.server.identity import Administrator


def bench_route(clinic: Clinic) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/bench/{id}/{name}")
    def exported(id: str, name: str, user: Administrator) -> FileResponse:
        from evaluation.bench.runs import Runs

        path = Runs(clinic.assistant, user).file(id, name)
        return FileResponse(path, filename=name, headers={"Cache-Control": "no-store"})

    return router
