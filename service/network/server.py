"""Opens the ports, prints the links, and serves until interrupted."""

import errno
import gc
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from io import StringIO
from pathlib import Path
from types import FrameType

import click
import segno
import uvicorn
from starlette.types import ASGIApp
from wakepy import keep

from cardref.engine.errors import InputError, disk_fault
from cardref.engine.words import Words, words
from cardref.service.api.app import create_app
from cardref.service.api.plain_http import OnlyThisComputer
from cardref.service.language import said
from cardref.service.network.certificate import FILE, certificate
from cardref.service.network.door import CAUSES, Door
from cardref.service.network.link_token import Token
from cardref.service.table.live import LiveTable

OPENING_S = 0.3  # before the page is opened here, by when the port answers
JOINING_S = 30  # after which, if no other device has come in, the likely causes are printed
MOST_CONNECTIONS = 200
WHITE, BLACK = 231, 16  # of a terminal's 256 colours, two that its theme does not change


def listen(host: str, port: int) -> socket.socket:
    try:
        listening = socket.create_server((host, port))
        # asyncio does this only for sockets that it made; without it a small reply waits 40 ms.
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listening
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(words("link.port-in-use", port=str(port))) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else words("link.no-such-address")
        raise InputError(words("link.cannot-listen", host=host, port=str(port), cause=cause)) from None


def serve(
    table: LiveTable, port: socket.socket, data: Path, *, show: bool, new_link: bool, plain_http: bool, page: str = ""
) -> None:
    """`show` opens the page on this computer too, and `plain_http` lets other devices do without HTTPS."""
    host, number = port.getsockname()
    door = Door(Token(table.store), host, number, plain_http)
    if new_link:
        door.token.renew()
    print(door.local_link(page), flush=True)

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            table.close()  # ends the event streams, which would otherwise hold the shutdown up
            super().handle_exit(sig, frame)

    app = create_app(table, door)
    _serve_securely(app, door, host, data)
    _invite(door, page)
    _later(JOINING_S, _help_joining, door, page)
    if show and sys.stdout.isatty() and _has_desktop():
        _later(OPENING_S, webbrowser.open, door.local_link(page))
    gc.freeze()  # or each full collection goes through all that the libraries have loaded, while a verdict waits
    # The display is kept on too, since a Windows laptop with Modern Standby sleeps once that goes off.
    with table, keep.presenting(on_fail="pass"), suppress(KeyboardInterrupt):
        Server(_config(app if plain_http else OnlyThisComputer(app, door))).run([port])


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a browser inside the terminal."""
    return sys.platform != "linux" or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ


def _config(app: ASGIApp, keys: Path | None = None) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        loop="asyncio:SelectorEventLoop",  # Windows's own loop closes the port when one connection is aborted
        access_log=False,  # it would hold the token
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


def _serve_securely(app: ASGIApp, door: Door, host: str, data: Path) -> None:
    try:
        config = _config(app, certificate(data, door.addresses))
        config.load()  # here, so that a key that cannot be used is reported
    except OSError as error:
        _tell(words("link.no-https", path=str(data / FILE), cause=disk_fault(error)))
        return
    try:
        port = listen(host, (door.port + 1) % 65536)
    except InputError:
        port = listen(host, 0)
    door.secure_port = port.getsockname()[1]
    _later(0, uvicorn.Server(config).run, [port])


def _invite(door: Door, page: str) -> None:
    if not (links := door.links(page)):
        _tell(words("link.open-here"))
        return
    _tell(words("link.open-on-tablet"))
    print(links[0], flush=True)
    click.echo(terminal_code(links[0]), err=True)


def terminal_code(link: str) -> str:
    """A QR code. Its light squares are drawn as text, so it would be inverted in a light terminal's own colours."""
    text = StringIO()
    segno.make(link).terminal(text, compact=True, border=2)
    return "\n".join(click.style(line, fg=WHITE, bg=BLACK) for line in text.getvalue().splitlines())


def _help_joining(door: Door, page: str) -> None:
    if not door.joined and (links := door.links(page)):
        _tell(words("link.none-joined"), *CAUSES, *(words("link.or-try", link=link) for link in links[1:]))


def _tell(*lines: Words) -> None:
    click.echo("\n  ".join(map(said, lines)), err=True)
