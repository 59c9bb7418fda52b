"""The real command, and the real server, as a user starts them."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx

CARDREF = [sys.executable, "-m", "cardref"]
SEATS = ["--player", "South@6", "--player", "West@9", "--player", "North@12", "--player", "East@3"]


def cardref(*arguments):
    return subprocess.run([*CARDREF, *map(str, arguments)], capture_output=True, text=True, check=False)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Server:
    def __init__(self, process, link=None):
        self.process = process
        self.link = link or process.stdout.readline().strip()
        page, token = self.link.split("?token=")
        self.address, self.token = page.removesuffix("practice.html"), token
        headers = {"Authorization": f"Bearer {token}"}
        self.api = httpx.Client(base_url=f"{self.address}api/", headers=headers, timeout=60, trust_env=False)

    def game(self):
        return self.api.get("state").json()["game"]

    def events(self):
        with self.api.stream("GET", "events") as response:
            for line in response.iter_lines():
                if line.startswith("event: "):
                    kind = line.removeprefix("event: ")
                elif line.startswith("data: "):
                    yield kind, json.loads(line.removeprefix("data: "))


@contextmanager
def served(data, *arguments, host="127.0.0.1"):
    command = [*CARDREF, *map(str, arguments), "--host", host, "--port", "0", "--data", str(data)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = Server(process)
            with server.api:
                yield server
        finally:
            process.terminate()
