"""Strangers, and requests past the limits that the manual states."""

import socket
from contextlib import ExitStack
from io import BytesIO

import httpx
import pytest
from PIL import Image

from cardref.service.api.watching import MOST_SCREENS
from cardref.service.network.server import MOST_CONNECTIONS
from cardref.vision.capture.cameras import PHONE
from tests.running import served, until

BYTES = {"Content-Type": "application/octet-stream"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with served(tmp_path_factory.mktemp("data"), "serve", "--source", "browser") as running:
        yield running


def blank_png(width, height):
    Image.new("1", (width, height)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def connect(server):
    return socket.create_connection(("127.0.0.1", httpx.URL(server.address).port), timeout=30)


def status_before_the_body(server, path, length, token):
    with connect(server) as connection:
        head = f"POST /api/{path}?token={token} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {length}\r\n\r\n"
        connection.sendall(head.encode())
        return int(connection.recv(100).split()[1])


@pytest.mark.parametrize("path", ["photos", "game", "nowhere"])
def test_a_stranger_is_refused_before_a_body_is_read_or_a_route_looked_up(server, path):
    assert status_before_the_body(server, path, 1000, "guess") == 401


@pytest.mark.parametrize(("path", "length"), [("photos", 50_000_001), ("camera/frame", 4_000_001), ("game", 64_001)])
def test_too_large_an_upload_is_refused_unread(server, path, length):
    assert status_before_the_body(server, path, length, server.token) == 413


@pytest.mark.parametrize(
    ("path", "side", "cause"), [("photos", 11_000, "120 mega"), ("camera/frame?t=1", 3100, "9 mega")]
)
def test_a_small_file_of_too_many_pixels_is_refused(server, path, side, cause):
    answer = server.api.post(path, content=blank_png(side, side), headers=BYTES)
    assert answer.status_code == 400
    assert cause in answer.json()["detail"]


def test_one_screen_too_many_is_refused_until_another_leaves(server):
    def status():
        with server.api.stream("GET", "events") as response:
            return response.status_code

    with ExitStack() as screens:
        streams = [screens.enter_context(server.api.stream("GET", "events")).iter_lines() for _ in range(MOST_SCREENS)]
        assert {next(lines) for lines in streams} == {"event: snapshot"}
        assert status() == 503
    until(lambda: status() == 200)


def test_a_flood_of_connections_is_refused_and_leaves_no_harm(server):
    with ExitStack() as flood:
        for _ in range(MOST_CONNECTIONS):
            flood.enter_context(connect(server))
        until(lambda: server.api.get("state").status_code == 503)
    until(lambda: server.api.get("state").is_success)


def test_a_screen_cannot_name_a_file_or_an_address_as_the_camera(server, short_game):
    with socket.create_server(("127.0.0.1", 0)) as bait:
        for name in (str(short_game[0]), f"http://127.0.0.1:{bait.getsockname()[1]}/", "0"):
            assert server.api.put("camera", json={"name": name}).status_code == 400
        bait.setblocking(False)
        with pytest.raises(BlockingIOError):
            bait.accept()
    assert server.api.get("camera").json()["name"] == PHONE


def test_the_token_is_in_no_log(tmp_path, capfd):
    with served(tmp_path, "serve", "--source", "browser") as server:
        for path in ("state", "nowhere", "card.jpg"):
            server.api.get(path, params={"token": server.token})
        with connect(server) as connection:
            connection.sendall(f"GET /api/state?token={server.token} nonsense\r\n\r\n".encode())
            connection.recv(100)
        server.process.terminate()
        after_the_link = server.process.stdout.read()
    assert server.token not in after_the_link + capfd.readouterr().err
