"""Opens the port, prints the tablet's link, and serves until interrupted."""

import errno
import os
import secrets
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from types import FrameType

import ifaddr
import segno
import uvicorn

from cardref.engine.errors import InputError
from cardref.service.api.app import create_app
from cardref.service.live import LiveTable

EVERY_ADDRESS = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg", "virtual", "hyper-v")


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"Port {port} is in use. Stop the other program, or choose another with --port.") from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise InputError(f"Cannot listen on {host} port {port}: {cause}. Check --host and --port.") from None


def home_address() -> str:
    """This computer's likeliest address on the home network."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return min(found)[-1] if found else "127.0.0.1"


def serve(table: LiveTable, port: socket.socket) -> None:
    token = secrets.token_urlsafe(16)
    host, number = port.getsockname()
    link = f"http://{home_address() if host == EVERY_ADDRESS else host}:{number}/?token={token}"
    print(link, flush=True)
    print("Open that link on the tablet, or scan this. Ctrl+C stops the referee.", file=sys.stderr)
    segno.make(link).terminal(sys.stderr, compact=True, border=2)

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            table.close()  # ends the event streams, which would otherwise hold the shutdown up
            super().handle_exit(sig, frame)

    # An access log would hold the token.
    config = uvicorn.Config(
        create_app(table, token), access_log=False, log_level="warning", timeout_graceful_shutdown=2
    )
    with table, suppress(KeyboardInterrupt):
        Server(config).run([port])
