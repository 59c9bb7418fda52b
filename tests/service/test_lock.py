"""What the grown-up lock covers, and that it fails closed."""

import hashlib
import re

import pytest

from cardref import InputError
from cardref.service import lock
from cardref.service.api.access import OPEN, OPEN_BETWEEN_GAMES
from cardref.service.lock import Lock
from cardref.service.store import Store
from cardref.service.store.database import FILE
from tests.running import served

PIN = {"X-Pin": "2468"}
THREE = [{"name": name, "hour": hour} for name, hour in (("A", 2), ("B", 6), ("C", 10))]
PARTY = {"game": "emoji-party", "players": THREE, "deck": "built-in:emoji-party"}


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    with served(tmp_path_factory.mktemp("data"), "serve", "--source", "browser") as server:
        server.api.put("lock", json={"pin": PIN["X-Pin"]})
        yield server


def routes(server):
    paths = server.api.get(f"{server.address}openapi.json").json()["paths"]
    return {f"{method.upper()} {path.removeprefix('/api')}" for path, methods in paths.items() for method in methods}


def refused(server):
    """The routes that ask for the PIN."""

    def status(route):
        method, path = route.split()
        with server.api.stream(method, re.sub(r"{\w+}", "1", path)) as response:
            return response.status_code

    return {route for route in sorted(routes(server)) if status(route) == 403}


def test_every_route_is_locked_unless_it_is_listed_as_open(locked):
    assert routes(locked) >= OPEN | OPEN_BETWEEN_GAMES
    assert refused(locked) == routes(locked) - OPEN - OPEN_BETWEEN_GAMES
    locked.api.post("game", json=PARTY)
    assert refused(locked) == routes(locked) - OPEN


def test_the_ways_that_children_found_past_it_are_shut(locked):
    number = locked.api.post("game", json=PARTY | {"game": "emojinks-one", "deck": None}).json()["game"]["number"]
    take = {"game": number, "revision": 0, "label": "A pair was taken", "values": {"player": None}}
    locked.api.post("log/insert", json=take, headers=PIN).raise_for_status()
    choice = {"game": number, "id": locked.game()["choices"][-1]["id"], "index": 0}
    for path in ("rounds/1/special", "rounds/1/split", "choose"):
        assert locked.api.post(path, json=choice).status_code == 403, path
    assert locked.api.post("choose", json=choice, headers=PIN).is_success
    locked.api.post("watch")
    for path in ("photos/of-frame/1", "practice/camera"):
        assert locked.api.post(path).status_code == 403, path
    with_hints = PARTY | {"rules": {"hints": "on"}}
    assert locked.api.post("game", json=with_hints).status_code == 403
    assert locked.api.post("game", json=with_hints, headers=PIN).is_success


def test_it_holds_when_the_store_cannot_be_read(tmp_path):
    Lock(Store(tmp_path)).set("2468")
    (tmp_path / FILE).write_bytes(b"not a database " * 100)
    with pytest.raises(InputError, match="PIN is needed"):
        Lock(Store(tmp_path)).check(None)
    Lock(Store(tmp_path)).check("2468")


def test_it_is_shut_while_it_cannot_be_told_whether_there_is_one(tmp_path):
    (tmp_path / FILE).write_bytes(b"not a database " * 100)
    with pytest.raises(InputError, match="damaged"):
        Lock(Store(tmp_path)).check(None)
    (tmp_path / lock.FILE).write_bytes(b"\xff{")
    with pytest.raises(InputError, match="cardref unlock"):
        Lock(Store(tmp_path)).check("2468")
    Lock(Store(tmp_path)).set(None)
    assert not Lock(Store(tmp_path)).is_on


def test_a_pin_that_the_first_release_stored_still_holds_and_can_be_removed(tmp_path):
    store = Store(tmp_path)
    digest = hashlib.pbkdf2_hmac("sha256", b"2468", b"salt", 20_000).hex()
    store.settings.remember("lock", {"salt": "salt", "digest": digest})
    with pytest.raises(InputError, match="not the PIN"):
        Lock(store).check("1111")
    Lock(store).check("2468")
    Lock(store).set(None)
    assert not Lock(store).is_on
