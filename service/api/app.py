"""Puts the routes together, behind the token."""

import mimetypes
from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI, Response
from fastapi.security import APIKeyQuery, HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from cardref.datasets.builtin.drawings import ART
from cardref.service import PAGE
from cardref.service.api import (
    camera,
    corrections,
    decks,
    disputes,
    evening,
    history,
    link,
    photos,
    play,
    practice,
    recordings,
    rounds,
    sound,
    starting,
    teaching,
    teaching_review,
    watching,
)
from cardref.service.api.access import gate
from cardref.service.api.failures import Failure, explain_failures
from cardref.service.api.guard import Guard
from cardref.service.api.repeats import Repeats
from cardref.service.lock import Lock
from cardref.service.network.door import Door
from cardref.service.recordings.job import Jobs
from cardref.service.table.live import LiveTable

MAX_BODY_BYTES = 64_000
ROUTES = (
    watching,
    starting,
    play,
    rounds,
    evening,
    decks,
    teaching,
    teaching_review,
    disputes,
    sound,
    corrections,
    photos,
    history,
    recordings,
    link,
    camera,
    practice,
)

mimetypes.add_type("text/javascript", ".js")  # the Windows registry often says otherwise, and modules then fail to load


class _Page(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # or after an upgrade a browser may mix old and new modules
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"  # a page cannot set this itself
        return response


def bare_app() -> FastAPI:
    """With no table behind it, which is enough to describe the API."""
    app = FastAPI(title="cardref", version=version("cardref"), docs_url=None, redoc_url=None)
    documented = [Depends(APIKeyQuery(name="token", auto_error=False)), Depends(HTTPBearer(auto_error=False))]
    api = APIRouter(
        prefix="/api",
        max_body_size=MAX_BODY_BYTES,
        dependencies=[*documented, Depends(gate)],
        responses={"4XX": {"model": Failure}},
    )
    for module in ROUTES:
        api.include_router(module.router)
    app.include_router(api)
    app.mount("/art", _Page(directory=ART))
    app.mount("/", _Page(directory=PAGE, html=True))
    explain_failures(app)
    return app


def create_app(live: LiveTable, door: Door) -> FastAPI:
    app = bare_app()
    app.state.live, app.state.lock, app.state.door = live, Lock(live.store), door
    app.state.recordings = Jobs(live.shelf, live.store)
    app.add_middleware(Repeats, most_bytes=MAX_BODY_BYTES)
    app.add_middleware(Guard, door=door)
    return app
