"""Other devices and the link. This computer's own network address stands in for a tablet's."""

import resource
import ssl
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest

from cardref import InputError
from cardref.service.network.door import THIS_COMPUTER, own_addresses
from cardref.service.network.link_token import FILE, Token
from cardref.service.network.server import terminal_code
from cardref.service.store import Store
from tests.computer import networked
from tests.running import PATIENCE_S, served

ADDRESS = own_addresses()[0]


def fetched(link, **options):
    return httpx.get(link, timeout=PATIENCE_S, trust_env=False, **options)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(data):
    with networked(data) as running:
        running.tablet_link = running.process.stdout.readline().strip()
        yield running


def test_another_device_is_answered_over_https_and_told_nothing_in_the_clear(server, data):
    link, token = urlsplit(server.tablet_link), {"token": server.token}
    assert server.link.startswith("http://127.0.0.1:")
    assert server.tablet_link.endswith(f"token={server.token}")
    assert (link.hostname, link.query) == (ADDRESS, "")
    assert server.api.get("link").json()["links"][0] == server.tablet_link
    for path in ("api/state", "api/frame.jpg", "api/events", "%61pi/state"):
        answer = fetched(f"http://{link.netloc}/{path}", params=token, headers={"X-Forwarded-For": THIS_COMPUTER})
        assert answer.status_code == 426
        assert "--plain-http" in answer.json()["message"]
    secure = f"https://{ADDRESS}:{parse_qs(link.fragment)['port'][0]}/api/state"
    trust = ssl.create_default_context(cafile=data / "https.pem")
    assert [fetched(secure, params=query, verify=trust).status_code for query in (token, {})] == [200, 401]


def test_a_bookmark_of_the_plain_link_leads_to_the_joining_page(server):
    site = f"http://{urlsplit(server.tablet_link).netloc}"
    assert site + fetched(f"{site}/?token={server.token}").headers["location"] == server.tablet_link
    assert server.token not in fetched(f"{site}/practice.html").headers["location"]


def test_an_option_lets_other_devices_use_plain_http_and_without_it_a_missing_certificate_lets_none_in(tmp_path):
    (tmp_path / "https.pem").mkdir()
    for option, status in ((["--plain-http"], 200), ([], 426)):
        with networked(tmp_path, *option) as server:
            state = f"{server.address.replace(THIS_COMPUTER, ADDRESS)}api/state?token={server.token}"
            assert fetched(state).status_code == status
            assert bool(server.api.get("link").json()["links"]) == bool(option)


def test_a_link_is_kept_between_runs_and_one_revoked_on_a_full_disk_stays_revoked(tmp_path):
    with served(tmp_path, "practice") as first:
        assert first.api.get("state").is_success
        assert Token(Store(tmp_path)).text == first.token
        resource.prlimit(first.process.pid, resource.RLIMIT_FSIZE, (0, 0))  # no file can grow
        renewed = first.api.post("link").json()["token"]
        assert first.api.get("state").status_code == 401
        assert first.api.get("state", headers={"Authorization": f"Bearer {renewed}"}).is_success
    after_restart = Token(Store(tmp_path)).text
    with served(tmp_path, "practice", "--new-link") as second:
        assert len({first.token, after_restart, second.token}) == 3
    assert (tmp_path / FILE).stat().st_mode & 0o777 == 0o600


def test_the_token_of_the_first_format_is_honoured_until_it_is_renewed(tmp_path):
    store, old = Store(tmp_path), "a" * 22
    store.settings.remember("token", old)
    assert Token(store).admits(old)
    assert Token(store).admits(old)
    Token(store).renew()
    (tmp_path / FILE).unlink()
    assert not Token(store).admits(old)


@pytest.mark.parametrize("content", [b"", b"abc", b"\xff" * 22])
def test_a_token_file_that_was_cut_short_admits_nothing_old(tmp_path, content):
    store = Store(tmp_path)
    store.settings.remember("token", "a" * 22)
    (tmp_path / FILE).write_bytes(content)
    assert not any(map(Token(store).admits, ("", "abc", "a" * 22)))


def test_a_renewal_that_cannot_be_made_to_last_says_so(tmp_path):
    (tmp_path / FILE).mkdir()
    with pytest.raises(InputError, match="old link still works"):
        Token(Store(tmp_path)).renew()


def test_the_terminals_code_sets_its_own_colours():
    assert all(line.startswith("\x1b[38;5;231m\x1b[48;5;16m") for line in terminal_code("http://a").splitlines())
