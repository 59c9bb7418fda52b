"""WebKitGTK, which has Safari's engine, driven over WebDriver on a display of its own."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from tests.computer import needs
from tests.running import until

FIND = """
    const [selector, text] = arguments;
    const root = document.querySelector("dialog[open]") ?? document;
    const shown = [...root.querySelectorAll(selector)].filter((one) => one.getClientRects().length && !one.disabled);
    return shown.filter((one) => `${one.textContent} ${one.getAttribute("aria-label")}`.includes(text));
"""


class WebKit:
    def __init__(self, driver):
        self._driver, self._session = driver, ""
        wanted = {"acceptInsecureCerts": True, "proxy": {"proxyType": "direct"}}
        self._session = "/" + self._command("", capabilities={"alwaysMatch": wanted})["sessionId"]
        self._command("/window/rect", width=1180, height=900)

    def _command(self, path, **body):
        response = self._driver.post(f"/session{self._session}{path}", json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def goto(self, link):
        self._command("/url", url=link)

    def run(self, script, *arguments):
        return self._command("/execute/sync", script=script, args=arguments)

    def all(self, selector, text=""):
        """Those that show and hold this text, within the open dialog if there is one."""
        return [key for element in self.run(FIND, selector, text) for key in element.values()]

    def wait_for(self, selector, text=""):
        return until(lambda: self.all(selector, text))[-1]

    def tap(self, selector, text=""):
        self._command(f"/element/{self.wait_for(selector, text)}/click")

    def fill(self, element, text):
        self._command(f"/element/{element}/clear")
        self._command(f"/element/{element}/value", text=text)


def _is_ready(driver):
    with suppress(httpx.TransportError):
        return driver.get("/status").is_success


@contextmanager
def webkit():
    needs(shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"), "WebKitWebDriver and xvfb-run")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    settings = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # there is no graphics card
    with (
        subprocess.Popen(command, env=settings, start_new_session=True) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as driver,
    ):
        try:
            until(lambda: _is_ready(driver))
            yield WebKit(driver)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
