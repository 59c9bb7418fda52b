"""The page's main path in Safari's engine, as a tablet takes it. It goes by ids, roles and names, and not by layout."""

import pytest

from tests.computer import networked
from tests.running import until
from tests.staged import dealt_pair
from tests.tables import still_video
from tests.webkit import webkit

pytestmark = pytest.mark.browser

NAME_FIELDS = "input:not([type]), input[type=text]"
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    console.error = (...parts) => errors.push(parts.join(" "));
"""
SHOWS_A_PICTURE = """
    const image = document.querySelector(arguments[0]);
    return image?.naturalWidth > 0 && image.width > 0 && getComputedStyle(image).visibility === "visible";
"""


def test_from_the_tablets_link_to_a_winner(tmp_path):
    video = still_video(dealt_pair(), tmp_path / "table.mp4", seconds=60)
    with networked(tmp_path, "--source", video) as server, webkit() as page:
        page.goto(server.api.get("link").json()["links"][0])
        page.wait_for("button", "Set up a game")
        assert page.run("return [location.protocol, isSecureContext]") == ["https:", True]
        page.run(NOTE_ERRORS)

        page.tap("button", "Set up a game")
        page.tap(".game-tile", "Emojinks, game one")
        page.wait_for(NAME_FIELDS)
        for field, name in zip(page.all(NAME_FIELDS), ("Ann", "민준"), strict=True):
            page.fill(field, name)
        page.wait_for("[role=status]", "Ann, wave")
        page.tap("button.main", "Start")
        page.tap("button.main", "Yes, start")

        page.tap("button", "Show the answer")
        page.wait_for("#verdict", "symbol")
        until(lambda: page.run(SHOWS_A_PICTURE, "#verdict img"))
        until(lambda: page.run(SHOWS_A_PICTURE, "#picture"))
        page.run('document.querySelector("#picture").onload = () => (window.isRenewed = true)')
        until(lambda: page.run("return window.isRenewed"))
        server.api.post("counts", json={"game": server.game()["number"], "cards": {"민준": 6}, "final": True})
        page.wait_for("#verdict", "민준 wins")
        assert page.run("return errors") == []
