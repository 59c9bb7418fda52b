"""Puts the routes together, behind the token."""

import mimetypes
from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import APIKeyQuery, HTTPBearer
from fastapi.staticfiles import StaticFiles
from pydantic_core import to_jsonable_python
from starlette.types import Scope

from cardref.engine.errors import InputError, RefusedError
from cardref.service import PAGE
from cardref.service.api import (
    camera,
    corrections,
    decks,
    disputes,
    emojinks,
    history,
    photos,
    play,
    practice,
    setup,
    teaching,
    watching,
)
from cardref.service.api.guard import Guard
from cardref.service.door import Door
from cardref.service.language import said
from cardref.service.live import LiveTable
from cardref.service.lock import Lock, LockedError

MAX_BODY_BYTES = 64_000
MOST_FAULTS = 10

mimetypes.add_type("text/javascript", ".js")  # the Windows registry often says otherwise, and modules then fail to load


class _Page(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # or after an upgrade a browser may mix old and new modules
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"  # a page cannot set this itself
        return response


def create_app(table: LiveTable, door: Door) -> FastAPI:
    app = FastAPI(
        title="cardref", version=version("cardref"), docs_url=None, redoc_url=None, max_body_size=MAX_BODY_BYTES
    )
    app.state.table, app.state.lock, app.state.door = table, Lock(table.store), door
    app.add_middleware(Guard, door=door)
    documented = [Depends(APIKeyQuery(name="token", auto_error=False)), Depends(HTTPBearer(auto_error=False))]
    api = APIRouter(prefix="/api", dependencies=documented)
    api.include_router(camera.router)
    for module in (watching, play, emojinks, decks, teaching, disputes, corrections, photos, history, setup, practice):
        api.include_router(module.router)
    app.include_router(api)
    app.mount("/", _Page(directory=PAGE, html=True))

    @app.exception_handler(InputError)
    def explain(_: Request, error: InputError) -> JSONResponse:
        if isinstance(error, RefusedError):
            return JSONResponse({"detail": said(error.words), "state": to_jsonable_python(table.broadcast.screen)}, 409)
        return JSONResponse({"detail": said(error.words)}, 403 if isinstance(error, LockedError) else 400)

    @app.exception_handler(RequestValidationError)
    def name_faults(_: Request, error: RequestValidationError) -> JSONResponse:
        """FastAPI's own answer repeats the input, and fails on any that is not valid JSON, such as NaN."""
        faults = [{key: fault[key] for key in ("type", "loc", "msg")} for fault in error.errors()[:MOST_FAULTS]]
        return JSONResponse({"detail": faults}, 422)

    return app
