"""A phone, from its code to a verdict: through Chromium's real certificate warning, with its fake camera."""

import cv2
import pytest
from playwright.sync_api import expect

from cardref.datasets.simulation import pairs
from cardref.datasets.simulation.game import Plan
from tests.computer import networked
from tests.contact_sheets import page_text
from tests.running import SEATS, until

pytestmark = pytest.mark.browser

# The camera is refused while `busy`, as when another app has taken it.
WATCHED_CAMERA = """
    const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
    if (open) navigator.mediaDevices.getUserMedia = async (wanted) => {
        if (window.busy) throw new DOMException("In use", "NotReadableError");
        return open(wanted);
    };
    HTMLCanvasElement.prototype.toBlob = () => {};  // as on a phone that is never idle
"""


def test_a_phone_is_led_past_the_warning_once_is_refereed_and_recovers_when_its_camera_ends(launch, tmp_path):
    simulation, film = pairs.simulate(Plan(4, cards=2, pause_s=1)), tmp_path / "game.mjpeg"
    film.write_bytes(b"".join(cv2.imencode(".jpg", frame.picture)[1].tobytes() for frame in simulation.frames))
    flags = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", "--no-proxy-server")
    with (
        networked(tmp_path, "--deck", "emojinks", "--cards", 4, *SEATS) as server,
        launch(*flags, f"--use-file-for-fake-video-capture={film}") as phone,
    ):
        link, page, sent = server.api.get("link").json()["camera"], phone.new_page(), []
        page.add_init_script(WATCHED_CAMERA)
        page.on("request", lambda request: sent.append((request.url.partition("#")[0], request.headers)))
        page.goto(link)
        expect(page.get_by_role("listitem")).to_have_count(2)
        assert server.token not in str(sent)
        page.locator("#go-on").click(no_wait_after=True)
        page.get_by_role("button", name=page_text("devices.chrome-advanced")).click()
        page.get_by_text("Proceed to").click()
        start = page.get_by_role("button", name=page_text("devices.camera-start"))
        start.wait_for()

        page.goto(link)
        start.click()
        assert [url for url, headers in sent if url.startswith("http:") and server.token in f"{url}{headers}"] == []
        take = until(lambda: next((one for one in server.game()["verdicts"] if one["kind"] == "take"), None))
        match, true, *_ = simulation.truth
        assert (take["player"], take["symbol"]) == (true["player"], match["symbol"])

        status = page.get_by_role("status")
        expect(status).to_have_text(page_text("devices.camera-sending"))
        page.evaluate("busy = true; document.querySelector('video').srcObject.getTracks()[0].stop()")
        expect(status).to_have_text(page_text("devices.camera-did-not-start"))
        assert until(lambda: server.api.get("state").json()["camera"]["trouble"])
        page.evaluate("busy = false")
        expect(status).to_have_text(page_text("devices.camera-sending"))
        until(lambda: not server.api.get("state").json()["camera"]["trouble"])
