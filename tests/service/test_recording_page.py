"""Videos and photos on the page. The tests share one server."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks
from cardref.datasets.simulation.game import Plan
from tests.running import until
from tests.staged import EnteredGame, dealt_pair, staged
from tests.tables import photo_of, saved

DROP = """([name, content, type]) => {
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], name, { type }));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with staged(tmp_path_factory.mktemp("data"), fps=4, seconds=900) as server:
        yield server


def drop(page, name, content, kind=""):
    page.get_by_role("button", name="More").wait_for()
    page.evaluate(DROP, [name, b64encode(content).decode(), kind])


@pytest.mark.browser
def test_a_dropped_video_is_taken_to_its_page_while_a_game_goes_on(open_page, server, short_game):
    (video, truth), live_game = short_game, EnteredGame(server, "emojinks-two")
    page = open_page(server.link)
    drop(page, "저녁 game.mp4", video.read_bytes())
    expect(page.get_by_label("Deck")).to_have_value("")
    page.get_by_label("Deck").select_option("built-in:emojinks")
    page.get_by_role("button", name="Judge it").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    live_game.play(2)
    page.get_by_role("button", name=re.compile("Judge it with [45] cards")).click(timeout=300_000)
    page.get_by_role("heading", name="Who played?").wait_for(timeout=300_000)
    stored = server.api.get("recording").json()["game"]
    for seat in server.api.get(f"history/{stored}/seats").json()["seats"]:
        true = min(Plan.players, key=lambda player: abs((player.hour - seat["hour"] + 6) % 12 - 6))
        page.get_by_label(f"New name for {seat['name']}", exact=True).fill(true.name)
    page.get_by_role("button", name="See the game").click()
    expect(page.locator(".story-winner")).to_contain_text(truth[-2]["players"][0])
    until(lambda: page.locator("video").first.evaluate("video => video.currentTime > 0.1"))
    takes = [one["player"] for one in server.api.get(f"history/{stored}").json()["verdicts"] if one["kind"] == "take"]
    assert takes == [one["player"] for one in truth if one["kind"] == "take"]
    assert (server.game()["recording"], len(server.game()["verdicts"])) == (None, 2)
    assert server.api.post(f"history/{stored}/reopen").json()["game"]["recording"] == "저녁 game.mp4"
    frames = server.api.get("dispute").json()["case"]["frames"]
    assert takes[-1] in [arm["player"] for frame in frames for arm in frame["marks"]["arms"]]
    page.get_by_role("button", name="Delete the replays").click()
    page.get_by_role("alertdialog").get_by_role("button", name="Delete the replays").click()
    expect(page.get_by_text("The replays have been deleted.")).to_be_visible()
    expect(page.locator("#table")).to_be_hidden()
    assert (server.api.get("replay").json(), server.api.get(f"history/{stored}/seats").json()["picture"]) == ([], None)


@pytest.mark.browser
def test_a_file_that_is_no_video_is_explained_and_one_that_is_stopped_leaves_nothing(open_page, server, short_game):
    page, before = open_page(server.link), server.api.get("history").json()["games"]
    drop(page, "notes.mp4", b"not a video")
    page.get_by_role("button", name="Judge it").click()
    expect(page.get_by_role("alert").filter(has_text="notes.mp4 is not a video")).to_be_visible()
    page.keyboard.press("Escape")
    drop(page, "game.mp4", short_game[0].read_bytes())
    page.get_by_role("button", name="Judge it").click()
    page.get_by_role("progressbar", name="Watching it").wait_for()
    assert server.api.post("recording", json={"name": "another.mp4", "size": 9}).status_code == 409
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_text("no longer being judged")).to_be_visible()
    assert (server.api.get("recording").json(), server.api.get("history").json()["games"]) == (None, before)


@pytest.mark.browser
def test_a_dropped_photo_is_checked_and_a_text_file_is_refused_at_once(open_page, server, tmp_path):
    page = open_page(server.link)
    drop(page, "notes.txt", b"hi", "text/plain")
    expect(page.get_by_text("notes.txt is not a video or a photo")).to_be_visible()
    saved(dealt_pair(), tmp_path / "pair.jpg")
    drop(page, "pair.jpg", (tmp_path / "pair.jpg").read_bytes(), "image/jpeg")
    expect(page.get_by_role("heading", name="2 cards, 1 sure match")).to_be_visible()


@pytest.mark.browser
def test_photos_are_matched_together_and_one_card_against_the_rest(open_page, server, tmp_path):
    a, b, c = (emojinks.card(emojinks.PURPLE, number, 320)[0] for number in (5, 31, 12))
    page = open_page(server.link)
    page.get_by_role("button", name="More").click()
    page.get_by_role("dialog").get_by_label("Check a photo").set_input_files(
        saved(photo_of([a])[0], tmp_path / "1.jpg")
    )
    page.get_by_label("Add a photo").set_input_files(saved(photo_of([b, c])[0], tmp_path / "2.jpg"))
    expect(page.get_by_role("heading", name="3 cards, 3 sure matches")).to_be_visible()
    page.get_by_role("button", name="Card 3 against the rest").click()
    expect(page.locator(".photo-pair span")).to_have_text(["13", "23"])
    expect(page.locator(".rings circle")).to_have_count(2)
