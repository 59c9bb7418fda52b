"""Turns strangers away before anything of their request is read.

A FastAPI dependency would not do: bodies are received and parsed, and unknown routes answered, before it runs.
"""

import re
import socket

from anyio import BrokenResourceError
from fastapi import Request
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from cardref.engine.words import LANGUAGES, Language, words
from cardref.service.api.failures import failure
from cardref.service.language import spoken
from cardref.service.network.door import Door


class Guard:
    def __init__(self, app: ASGIApp, door: Door) -> None:
        self._app, self._door = app, door

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        guarded = scope["type"] == "http" and scope["path"].startswith("/api/")
        if guarded:
            spoken.set(language_of(Request(scope)) or spoken.get())
        refusal = self._refusal(Request(scope)) if guarded else None
        try:
            await (refusal or self._app)(scope, receive, send)
        except* BrokenResourceError:  # FastAPI's stream raises this if its screen hangs up while an event is on its way
            pass

    def _refusal(self, request: Request) -> JSONResponse | None:
        door = self._door
        if not _is_own_site(request):
            return failure(421, words("request.other-site"))
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        token = bearer if scheme.lower() == "bearer" else request.query_params.get("token", "")
        if not door.admits(token):
            return failure(401, words("request.no-token"), headers={"WWW-Authenticate": "Bearer"})
        request.state.admitted = lambda: door.admits(token)
        if request.client and request.client.host not in (door.local, *door.addresses):
            door.joined = True
        return None


def _is_own_site(request: Request) -> bool:
    """A web page elsewhere may send requests here, or point a name of its own at this address."""
    site, own = request.headers.get("host", "").lower(), socket.gethostname().lower().removesuffix(".local")
    known = re.fullmatch(rf"(localhost|{re.escape(own)}(\.local)?|[\d.]+|\[[\da-f:]+\])(:\d+)?", site)
    return bool(known) and request.headers.get("origin") in (None, f"{request.scope['scheme']}://{site}")


def language_of(request: Request) -> Language | None:
    """The one that the request names, or else the first of its browser's that cardref speaks."""
    wanted = [request.query_params.get("language", ""), *request.headers.get("accept-language", "").split(",")]
    codes = [re.split("[-_;]", tag)[0].strip().lower() for tag in wanted]  # as of "ko-KR;q=0.9"
    return next((known for code in codes for known in LANGUAGES if code == known), None)
