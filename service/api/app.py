"""Puts the routes together, behind the token."""

import mimetypes
import secrets
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse
from fastapi.security import APIKeyQuery, HTTPAuthorizationCredentials, HTTPBearer
from fastapi.staticfiles import StaticFiles

from cardref.engine.errors import InputError, RefusedError
from cardref.service.api import corrections, decks, disputes, emojinks, history, photos, play, watching
from cardref.service.live import LiveTable
from cardref.service.lock import Lock, LockedError

PAGE = Path(__file__).parents[1] / "page"
MAX_BODY_BYTES = 64_000

mimetypes.add_type("text/javascript", ".js")  # the Windows registry often says otherwise, and modules then fail to load


def create_app(table: LiveTable, token: str) -> FastAPI:
    def check_token(
        in_query: Annotated[str | None, Depends(APIKeyQuery(name="token", auto_error=False))],
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    ) -> None:
        given = bearer.credentials if bearer else in_query or ""
        if not secrets.compare_digest(given.encode(), token.encode()):
            raise HTTPException(
                401, "Open the link that cardref printed, or scan its QR code.", {"WWW-Authenticate": "Bearer"}
            )

    app = FastAPI(
        title="cardref", version=version("cardref"), docs_url=None, redoc_url=None, max_body_size=MAX_BODY_BYTES
    )
    app.state.table, app.state.lock = table, Lock(table.store)
    api = APIRouter(prefix="/api", dependencies=[Depends(check_token)])
    for module in (watching, play, emojinks, decks, disputes, corrections, photos, history):
        api.include_router(module.router)
    app.include_router(api)
    app.mount("/", StaticFiles(directory=PAGE, html=True))

    @app.exception_handler(InputError)
    def explain(_: Request, error: InputError) -> JSONResponse:
        if isinstance(error, RefusedError):
            return JSONResponse({"detail": str(error), "state": jsonable_encoder(table.broadcast.screen)}, 409)
        return JSONResponse({"detail": str(error)}, 403 if isinstance(error, LockedError) else 400)

    return app
