"""Opens the ports, prints the tablet's link, and serves until interrupted."""

import errno
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType

import segno
import uvicorn
from fastapi import FastAPI
from wakepy import keep

from cardref.engine.errors import InputError
from cardref.service.api.app import create_app
from cardref.service.certificate import certificate
from cardref.service.door import CAUSES, Door
from cardref.service.table.live import LiveTable

JOINING_S = 30
MOST_CONNECTIONS = 200


def listen(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port))
        # asyncio does this only for sockets that it made; without it a small reply waits 40 ms.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listening
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"Port {port} is in use. Stop the other program, or choose another with --port.") from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise InputError(f"Cannot listen on {host} port {port}: {cause}. Check --host and --port.") from None


def serve(table: LiveTable, port: socket.socket, data: Path, *, show: bool, new_link: bool, page: str = "") -> None:
    """`show` opens the page on this computer too."""
    door = Door(table.store, *port.getsockname())
    if new_link:
        door.renew()
    print(door.link(page), flush=True)
    print("Open that link on the tablet, or scan this. Ctrl+C stops the referee.", file=sys.stderr)
    segno.make(door.link(page)).terminal(sys.stderr, compact=True, border=2)

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            table.close()  # ends the event streams, which would otherwise hold the shutdown up
            super().handle_exit(sig, frame)

    app = create_app(table, door)
    _serve_securely(app, door, port.getsockname()[0], data)
    _later(JOINING_S, _help_joining, door, page)
    # Without a desktop, the library would start a browser inside the terminal.
    if show and sys.stdout.isatty() and (sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()):
        _later(0.3, webbrowser.open, door.link(page, door.local))
    with table, keep.running(on_fail="pass"), suppress(KeyboardInterrupt):
        Server(_config(app)).run([port])


def _config(app: FastAPI, keys: Path | None = None) -> uvicorn.Config:
    """An access log would hold the token."""
    return uvicorn.Config(
        app,
        access_log=False,
        log_level="error",
        timeout_graceful_shutdown=2,
        ssl_certfile=keys,
        limit_concurrency=MOST_CONNECTIONS,
        proxy_headers=False,
    )


def _later(seconds: float, action: Callable[..., object], *arguments: object) -> None:
    timer = threading.Timer(seconds, action, arguments)
    timer.daemon = True
    timer.start()


def _serve_securely(app: FastAPI, door: Door, host: str, data: Path) -> None:
    try:
        server = uvicorn.Server(_config(app, certificate(data, door.addresses)))
    except (OSError, ValueError) as error:
        print(
            f"No HTTPS, so no phone camera or microphone: cannot use {data / 'https.pem'} ({error}).", file=sys.stderr
        )
        return
    try:
        port = listen(host, (door.port + 1) % 65536)
    except InputError:
        port = listen(host, 0)
    door.secure_port = port.getsockname()[1]
    _later(0, server.run, [port])


def _help_joining(door: Door, page: str) -> None:
    if not door.joined and door.addresses != [door.local]:
        others = [f"Or try {door.link(page, address)}" for address in door.addresses[1:]]
        print("No tablet has joined yet. Likely causes:", *CAUSES, *others, sep="\n  ", file=sys.stderr)
