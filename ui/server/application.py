"""Puts the API and the page together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from anyio.to_thread import current_default_thread_limiter
from fastapi import Depends, FastAPI
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from agent.accounts.sessions import Sessions
from agent.clinic import Clinic
from knowledge.errors import BianzhengError
from ui.server.api import routes
from ui.server.bench import bench_route
from ui.server.downloads import audit_routes
from ui.server.errors import handle_errors
from ui.server.gate import Gate
from ui.server.guard import Guard
from ui.server.page_gate import PageGate
from ui.server.sheet import sheet_route
from ui.server.sign_in import password_routes, sign_in_routes
from ui.server.workers import Workers

#: Each has a thread. The usual 40 could all be waiting on a slow model.
REQUESTS_AT_ONCE = 256

# This only describes, for the OpenAPI document, what the gate asks for.
_TOKEN = HTTPBearer(
    auto_error=False, description="From `bianzheng users token`. Needed once there are accounts."
)


class Cause(BaseModel):
    code: str
    message: str


class Failure(BaseModel):
    error: Cause


def api_app(clinic: Clinic, workers: Workers | None = None) -> FastAPI:
    # The interactive documentation pages load their scripts from another host.
    app = FastAPI(
        title="bianzheng",
        version="1",
        docs_url=None,
        redoc_url=None,
        lifespan=partial(_life, clinic),
    )
    sessions = Sessions(clinic.store)
    # A request meets the last of these first.
    app.add_middleware(PageGate)
    app.add_middleware(Gate, clinic, sessions)
    app.add_middleware(Guard, clinic.settings)
    handle_errors(app)
    for router in (routes(clinic, workers or Workers(clinic)), audit_routes(clinic)):
        app.include_router(
            router,
            dependencies=[Depends(_TOKEN)],
            responses={status: {"model": Failure} for status in ("4XX", "5XX")},
        )
    app.include_router(sign_in_routes(clinic, sessions))
    app.include_router(password_routes(clinic, sessions))
    app.include_router(sheet_route(clinic))
    app.include_router(bench_route(clinic))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers once the app is ready, and fails once the database is known to be damaged."""
        if damage := clinic.store.damage:
            raise BianzhengError(damage.code, "The database is damaged.")
        return {"status": "ok"}

    return app


@asynccontextmanager
async def _life(clinic: Clinic, _: FastAPI) -> AsyncIterator[None]:
    current_default_thread_limiter().total_tokens = REQUESTS_AT_ONCE
    yield
    clinic.store.checkpoint()


def whole_app(clinic: Clinic, workers: Workers | None = None) -> FastAPI:
    from ui.page.mount import mount_page

    app = api_app(clinic, workers)
    mount_page(app, clinic)
    return app
