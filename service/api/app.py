"""Puts the routes together, behind the token."""

import mimetypes
import secrets
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import APIKeyQuery, HTTPAuthorizationCredentials, HTTPBearer
from fastapi.staticfiles import StaticFiles

from cardref.engine.errors import InputError, RefusedError
from cardref.service.api import decks, emojinks, play, watching
from cardref.service.live import LiveTable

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
    app.state.table = table
    api = APIRouter(prefix="/api", dependencies=[Depends(check_token)])
    for module in (watching, play, emojinks, decks):
        api.include_router(module.router)
    app.include_router(api)
    app.mount("/", StaticFiles(directory=PAGE, html=True))

    @app.exception_handler(InputError)
    def explain(_: Request, error: InputError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 409 if isinstance(error, RefusedError) else 400)

    return app
