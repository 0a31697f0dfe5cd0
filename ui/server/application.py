"""Puts the API and the page together."""

from fastapi import FastAPI

from agent.clinic import Clinic
from ui.server.api import routes
from ui.server.errors import handle_errors
from ui.server.guard import Guard
from ui.server.sheet import sheet_route


def api_app(clinic: Clinic) -> FastAPI:
    # The interactive documentation pages load their scripts from another host.
    app = FastAPI(title="bianzheng", version="1", docs_url=None, redoc_url=None)
    app.add_middleware(Guard)
    handle_errors(app)
    app.include_router(routes(clinic))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Answers once the app is ready."""
        return {"status": "ok"}

    return app


def whole_app(clinic: Clinic) -> FastAPI:
    from ui.page.mount import mount_page

    app = api_app(clinic)
    app.include_router(sheet_route(clinic))
    mount_page(app, clinic)
    return app
