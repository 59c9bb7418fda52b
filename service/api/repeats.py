"""Makes every command safe to send twice: a device's repeat of its last one gets the first one's answer."""

import threading
import time
from asyncio import wrap_future
from concurrent.futures import Future
from dataclasses import dataclass, field

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

REPEAT_S = 2.0  # after its answer, within which the same command is a double tap


@dataclass
class _Command:
    content: tuple[object, ...]
    answer: Future[list[Message] | None] = field(default_factory=Future)  # None if it failed, and so did nothing
    answered: float = float("inf")


class Repeats:
    def __init__(self, app: ASGIApp, most_bytes: int) -> None:
        self._app, self._most_bytes = app, most_bytes
        self._last: dict[str | None, _Command] = {}  # by the device's address
        self._lock = threading.Lock()  # each port has a thread of its own

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not self._is_command(request := Request(scope, receive)):
            return await self._app(scope, receive, send)
        body, headers = await request.body(), request.headers
        content = (request.method, str(request.url), body, headers.get("x-pin"), headers.get("idempotency-key"))
        command = _Command(content)
        first = self._first(request.client.host if request.client else None, command)
        answer = None if first is command else await wrap_future(first.answer)
        for message in answer or await self._carry_out(command, scope, body):
            await send(message)
        return None

    def _is_command(self, request: Request) -> bool:
        """Uploads, such as frames and sound, are passed by."""
        headers = request.headers
        is_upload = "octet-stream" in headers.get("content-type", "") or "transfer-encoding" in headers
        is_small = int(headers.get("content-length", 0)) <= self._most_bytes
        return request.method not in ("GET", "HEAD") and is_small and not is_upload

    def _first(self, device: str | None, command: _Command) -> _Command:
        """The command that this one repeats, or else itself."""
        with self._lock:
            last = self._last.get(device)
            if last and last.content == command.content and time.monotonic() < last.answered + REPEAT_S:
                return last
            self._last[device] = command
            return command

    async def _carry_out(self, command: _Command, scope: Scope, body: bytes) -> list[Message]:
        messages: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def keep(message: Message) -> None:
            messages.append(message)

        try:
            await self._app(scope, receive, keep)
        finally:
            has_worked = bool(messages) and messages[0]["status"] < 400
            command.answered = time.monotonic() if has_worked else float("-inf")
            command.answer.set_result(messages if has_worked else None)
        return messages
