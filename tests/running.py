"""The real command, and the real server, as a user starts them."""

import json
import os
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from tempfile import TemporaryFile

import httpx

from tests.forked import forked

CARDREF = [sys.executable, "-m", "cardref"]
SEATS = ["--player", "South@6", "--player", "West@9", "--player", "North@12", "--player", "East@3"]
PATIENCE_S = 120  # for anything to happen: reading a whole box takes half a minute while every core is busy
LONGEST_PAUSE_S = 0.15  # between two looks at a condition, each of which may cost a server some work
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # or each client would load every certificate authority


def cardref(*arguments):
    """Runs it to its end, and answers as `subprocess.run` does."""
    with TemporaryFile("w+") as stdout, TemporaryFile("w+") as stderr:
        process = forked(arguments, stdout.fileno(), stderr.fileno())
        process.join()
        stdout.seek(0)
        stderr.seek(0)
        return subprocess.CompletedProcess(arguments, process.exitcode, stdout.read(), stderr.read())


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def until(condition, seconds=PATIENCE_S):
    deadline, pause_s = time.monotonic() + seconds, 0.01
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause_s)
        pause_s = min(1.5 * pause_s, LONGEST_PAUSE_S)
    return result


class Server:
    def __init__(self, process, link=None):
        """With no `link`, it is the first line that the process prints."""
        self.process = process
        self.link = link or process.stdout.readline().strip()
        page, token = self.link.split("?token=")
        self.address, self.token = page.removesuffix("practice.html"), token
        headers = {"Authorization": f"Bearer {token}"}
        api = f"{self.address}api/"
        self.api = httpx.Client(base_url=api, headers=headers, timeout=PATIENCE_S, trust_env=False, verify=_TLS)

    def game(self):
        return self.api.get("state").json()["game"]

    def events(self):
        with self.api.stream("GET", "events") as response:
            for line in response.iter_lines():
                if line.startswith("event: "):
                    kind = line.removeprefix("event: ")
                elif line.startswith("data: "):
                    yield kind, json.loads(line.removeprefix("data: "))


def _on_any_port(data, arguments, host):
    return [*map(str, arguments), "--host", host, "--port", "0", "--data", str(data)]


@contextmanager
def served(data, *arguments, host="127.0.0.1"):
    reading, writing = os.pipe()
    process = forked(_on_any_port(data, arguments, host), stdout=writing, stderr=2)
    os.close(writing)
    with os.fdopen(reading) as process.stdout:
        try:
            server = Server(process)
            with server.api:
                yield server
        finally:
            process.terminate()
            process.join()


@contextmanager
def served_afresh(data, *arguments):
    """From a new Python, with nothing loaded beforehand."""
    command = [*CARDREF, *_on_any_port(data, arguments, "127.0.0.1")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = Server(process)
            with server.api:
                yield server
        finally:
            process.terminate()
