import time

import cv2
import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks
from tests.mjpeg import streaming
from tests.running import served, until
from tests.tables import photo_of, still_video

PAIR = cv2.resize(photo_of([emojinks.card(emojinks.PURPLE, n, 320)[0] for n in (1, 2)], 200)[0], (624, 400))
TWO = ["--player", "Ann@6", "--player", "Bo@12"]


def test_a_stream_that_stalls_or_goes_black_is_reported_and_picked_up_and_its_password_never_shown(tmp_path, capfd):
    camera = {"picture": PAIR}
    with streaming(camera) as address, served(tmp_path, "serve", "--source", address, *TWO) as server:

        def trouble():
            return server.api.get("state").json()["camera"]["trouble"] or ""

        until(lambda: server.game()["panel"])
        for picture, words, lasting in ((None, "stopped sending", 5), (PAIR * 0, "cannot see", 0)):
            camera["picture"] = picture
            until(lambda words=words: words in trouble())
            time.sleep(lasting)  # past the stream's time-out, so that it must be opened again
            camera["picture"] = PAIR
            until(lambda: not trouble())
        shown = "".join(server.api.get(path).text for path in ("state", "camera", "timeline"))
        assert server.api.put("camera", json={"name": str(tmp_path)}).status_code == 400
    assert "sesame" not in shown + capfd.readouterr().err


@pytest.fixture
def dealt(tmp_path):
    with served(tmp_path, "serve", "--source", still_video(PAIR, tmp_path / "a.mp4", 120), *TWO) as server:
        until(lambda: server.game()["panel"])
        yield server


@pytest.mark.browser
def test_a_page_that_goes_offline_catches_up_when_it_returns(open_page, dealt):
    page = open_page(dealt.link)
    expect(page.locator(".count")).to_have_text(["0", "0"])
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_be_visible()
    dealt.api.post("counts", json={"game": 1, "cards": {"Bo": 6}})
    page.context.set_offline(False)
    expect(page.locator(".count")).to_have_text(["0", "6"])
    expect(page.get_by_role("alert")).to_be_hidden()
