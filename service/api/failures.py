"""Every failure is answered with a `message` that a player can be shown, and a `detail` for programs."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardref.engine.errors import InputError, RefusedError
from cardref.engine.words import Words, words
from cardref.service.api.state import Screen, screen_of
from cardref.service.errors import BusyError, LockedError, MissingError
from cardref.service.language import Said, said

MOST_FAULTS = 10
_STATUS = {LockedError: 403, MissingError: 404, RefusedError: 409, BusyError: 503, InputError: 400}


class Fault(BaseModel):
    type: str
    loc: list[str | int]
    msg: str


class Failure(BaseModel):
    message: Said
    detail: str | list[Fault]
    state: Screen | None = None  # the fresh one, for a screen that was stale


def failure(
    status: int,
    message: Words,
    *,
    faults: list[Fault] | None = None,
    state: Screen | None = None,
    headers: Mapping[str, str] | None = None,
) -> JSONResponse:
    content = Failure(message=message, detail=faults or said(message), state=state)
    return JSONResponse(content.model_dump(mode="json", exclude=None if state else {"state"}), status, headers)


class _TooLarge:
    """Starlette refuses too large a body in plain text of its own, and calls no handler."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_refused = False

        async def unless_refused(message: Message) -> None:
            nonlocal is_refused
            is_refused = is_refused or message.get("status") == 413
            if not is_refused:
                await send(message)

        await self._app(scope, receive, unless_refused)
        if is_refused:
            await failure(413, words("request.too-large"))(scope, receive, send)


def explain_failures(app: FastAPI) -> None:
    app.add_middleware(_TooLarge)

    @app.exception_handler(InputError)
    async def of_input(request: Request, error: InputError) -> JSONResponse:
        status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
        state = screen_of(request.app.state.live) if isinstance(error, RefusedError) else None
        return failure(status, error.words, state=state)

    @app.exception_handler(RequestValidationError)
    async def of_form(_: Request, error: RequestValidationError) -> JSONResponse:
        """FastAPI's own answer repeats the input, and fails on any that is not valid JSON, such as NaN."""
        faults = error.errors()[:MOST_FAULTS]
        return failure(422, _in_plain_words(faults[0]), faults=[Fault.model_validate(fault) for fault in faults])

    @app.exception_handler(HTTPException)
    async def of_request(_: Request, error: HTTPException) -> JSONResponse:
        return failure(error.status_code, words("request.not-understood"), headers=error.headers)

    @app.exception_handler(Exception)
    async def of_our_own(_: Request, __: Exception) -> JSONResponse:
        return failure(500, words("request.our-fault"))


def _in_plain_words(fault: Mapping[str, Any]) -> Words:
    match fault["type"], fault.get("ctx", {}):
        case "string_too_short", _:
            return words("request.empty")
        case "string_too_long", {"max_length": most}:
            return words("request.too-long", most=most)
        case "greater_than_equal", {"ge": least}:
            return words("request.too-low", least=least)
        case "less_than_equal", {"le": most}:
            return words("request.too-high", most=most)
        case "int_type" | "int_parsing" | "int_from_float", _:
            return words("request.whole-number")
        case _:
            return words("request.not-understood")
