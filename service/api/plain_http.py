"""What the plain port does for other devices: it leads them to HTTPS, and tells them nothing."""

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from cardref.engine.words import words
from cardref.service.api.failures import failure
from cardref.service.network.door import JOINING_PAGE, Door


class OnlyThisComputer:
    def __init__(self, app: ASGIApp, door: Door) -> None:
        self._app, self._door = app, door

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._in_place_of(Request(scope)) if scope["type"] == "http" else None
        await (answer or self._app)(scope, receive, send)

    def _in_place_of(self, request: Request) -> Response | None:
        if request.client and request.client.host == self._door.local:
            return None
        path = request.scope["path"].lstrip("/")
        if path.startswith("api/"):
            return failure(426, words("link.needs-https"), headers={"Upgrade": "TLS/1.2, HTTP/1.1"})
        if path != JOINING_PAGE and (not path or path.endswith(".html")):  # such as a bookmark
            return RedirectResponse(self._door.way_in(path, request.query_params.get("token", "")))
        return None  # scripts and styles, which the joining page needs and which hold no secret
