"""Puts the routes together, behind the token."""

import mimetypes
import re
import socket
from importlib.metadata import version
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse
from fastapi.security import APIKeyQuery, HTTPAuthorizationCredentials, HTTPBearer
from fastapi.staticfiles import StaticFiles

from cardref.engine.errors import InputError, RefusedError
from cardref.service import PAGE
from cardref.service.api import corrections, decks, disputes, emojinks, history, photos, play, practice, setup, watching
from cardref.service.door import Door
from cardref.service.live import LiveTable
from cardref.service.lock import Lock, LockedError

MAX_BODY_BYTES = 64_000

mimetypes.add_type("text/javascript", ".js")  # the Windows registry often says otherwise, and modules then fail to load


def _refuse_other_sites(request: Request) -> None:
    """A web page elsewhere may send requests here, or point a name of its own at this address."""
    host, own = request.url.hostname or "", socket.gethostname().lower().removesuffix(".local")
    if host not in ("localhost", own, f"{own}.local") and not re.fullmatch(r"[\d.]+|[\da-f]*:[\da-f:]*", host):
        raise HTTPException(421, "Open the referee by its address, as its link has it.")
    if request.headers.get("origin") not in (None, f"{request.url.scheme}://{request.url.netloc}"):
        raise HTTPException(421, "Requests from other sites are refused.")


def create_app(table: LiveTable, door: Door) -> FastAPI:
    async def check_token(
        request: Request,
        in_query: Annotated[str | None, Depends(APIKeyQuery(name="token", auto_error=False))],
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    ) -> None:
        _refuse_other_sites(request)
        token = bearer.credentials if bearer else in_query or ""
        if not door.admits(token):
            raise HTTPException(
                401, "Open the link that cardref printed, or scan its QR code.", {"WWW-Authenticate": "Bearer"}
            )
        request.state.admitted = lambda: door.admits(token)
        door.joined |= request.client is not None and request.client.host not in (door.local, *door.addresses)

    app = FastAPI(
        title="cardref", version=version("cardref"), docs_url=None, redoc_url=None, max_body_size=MAX_BODY_BYTES
    )
    app.state.table, app.state.lock, app.state.door = table, Lock(table.store), door
    api = APIRouter(prefix="/api", dependencies=[Depends(check_token)])
    for module in (watching, play, emojinks, decks, disputes, corrections, photos, history, setup, practice):
        api.include_router(module.router)
    app.include_router(api)
    app.mount("/", StaticFiles(directory=PAGE, html=True))

    @app.exception_handler(InputError)
    def explain(_: Request, error: InputError) -> JSONResponse:
        if isinstance(error, RefusedError):
            return JSONResponse({"detail": str(error), "state": jsonable_encoder(table.broadcast.screen)}, 409)
        return JSONResponse({"detail": str(error)}, 403 if isinstance(error, LockedError) else 400)

    return app
