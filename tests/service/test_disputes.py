from io import BytesIO

import httpx
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks
from cardref.vision.geometry import project
from tests.running import SEATS, cardref, served, until
from tests.tables import photo_of, saved, still_video


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    """A photo of two cards, the shared symbol's place on each, and the place of another on the second."""
    (a, on_a), (b, on_b) = (emojinks.card(emojinks.YELLOW, number, 320) for number in (3, 40))
    photo, matrices = photo_of([a, b], 260)
    (shared,), other = on_a.keys() & on_b.keys(), min(on_b.keys() - on_a.keys())
    spots = [(0, on_a[shared]), (1, on_b[shared]), (1, on_b[other])]
    points = [project(matrices[card], outline).mean(axis=0).tolist() for card, outline in spots]
    return saved(photo, tmp_path_factory.mktemp("photo") / "pair.jpg"), photo, points


@pytest.fixture(scope="module")
def played(short_game, tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with served(data, "serve", "--source", short_game[0], "--deck", "emojinks", "--cards", 4, *SEATS) as server:
        server.data = data
        until(lambda: server.game()["over"])
        yield server


def command(server, **details):
    game = server.game()
    return {"game": game["number"], "revision": game["revision"]} | details


@pytest.mark.browser
def test_a_false_grab_is_disputed_stepped_through_and_overruled_and_a_second_screen_follows(open_page, tmp_path):
    with served(tmp_path, "demo", "--game", "emoji-party", "--seed", 17) as server:
        tablet, phone = open_page(server.link), open_page(server.link, 390, 844)
        tablet.locator("#verdict").get_by_text("False grab").wait_for()
        tablet.get_by_role("button", name="Pause").click()
        tablet.get_by_role("button", name="Go on").wait_for()
        accused = phone.locator(".count").all_inner_texts()
        tablet.get_by_role("button", name="Dispute").click()
        expect(tablet.get_by_role("heading", name="False grab")).to_be_visible()
        expect(tablet.get_by_label("Photo finish")).to_contain_text("The pair was covered")
        pictures = set()
        for clock in ("+0.00 s", "+0.03 s", "+0.07 s"):
            expect(tablet.get_by_label("Time", exact=True)).to_have_text(clock)
            pictures.add(tablet.get_by_label("The replay").evaluate("canvas => canvas.toDataURL()"))
            tablet.get_by_role("button", name="Frame ▶").click()
        assert len(pictures) == 3
        tablet.get_by_role("button", name="A pair was showing").click()
        expect(phone.locator(".count")).not_to_have_text(accused)
        phone.get_by_role("button", name="Dispute").click()
        expect(phone.get_by_role("heading", name="wins the race")).to_be_visible()
        tablet.get_by_role("button", name="Undo").click()
        expect(phone.locator(".count")).to_have_text(accused)


@pytest.mark.browser
@pytest.mark.parametrize("way", ["Check a photo", "Just watch"])
def test_with_no_set_up_two_tapped_symbols_are_called_the_same_or_different(open_page, pair, tmp_path, way):
    file, photo, (first, same, other) = pair
    with served(tmp_path, "serve", "--source", still_video(photo, tmp_path / "a.mp4", seconds=60)) as server:
        page = open_page(server.link)
        if way == "Check a photo":
            page.get_by_label(way).set_input_files(file)
        else:
            page.get_by_role("button", name=way).click()
            until(lambda: server.api.get("replay").json())
            page.get_by_role("button", name="Dispute").click()
            page.get_by_role("button", name="Compare symbols").click()
        expect(page.get_by_role("heading", name="2 cards, 1 sure match")).to_be_visible()
        for second, answer in ((same, "They are the same"), (other, "They are different")):
            for point in (first, second):
                script = "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()"
                at = page.get_by_label("The photo").evaluate(script, point)
                page.mouse.click(at["x"], at["y"])
            expect(page.locator(".message")).to_contain_text(answer)
        expect(page.get_by_alt_text("The two symbols, aligned")).to_be_visible()


def test_the_replay_marks_cards_and_arms_on_the_frames_where_they_were_seen(played, short_game):
    take = next(true for true in short_game[1] if true["kind"] == "take")
    frames = played.api.get("replay", params={"t": take["t"]}).json()
    at = min(frames, key=lambda frame: abs(frame["t"] - take["t"]))
    assert take["player"] in [arm["player"] for arm in at["marks"]["arms"]]
    assert ([], 3) in [(frame["marks"]["arms"], len(frame["marks"]["cards"])) for frame in frames]
    size = Image.open(BytesIO(played.api.get(f"replay/{at['number']}.jpg").content)).size
    assert size == tuple(np.subtract(at["box"][2:], at["box"][:2])) != (1280, 720)


def test_a_finished_game_can_be_corrected_and_a_stale_screen_is_refused_with_the_fresh_state(played):
    take = played.api.get("timeline").json()["contested"]
    other = next(seat["name"] for seat in played.game()["seats"] if not seat["cards"])
    stale, before = command(played, values={"player": other}), played.game()["seats"]
    assert played.api.post(f"log/{take}/change", json=stale).json()[0]["player"] == other
    refused = played.api.post(f"log/{take}/delete", json=stale)
    assert (refused.status_code, refused.json()["state"]["game"]["revision"]) == (409, stale["revision"] + 1)
    assert played.api.post(f"log/{take}/change", json=command(played, values={"player": "Zed"})).status_code == 400
    played.api.post(f"log/{take}/delete", json=command(played))
    assert "take" in [verdict["kind"] for verdict in played.api.get("history/1/log.json").json()["withdrawn"]]
    for _ in range(2):
        played.api.post("log/undo", json=command(played))
    assert played.game()["seats"] == before


@pytest.mark.browser
def test_the_lock_covers_corrections_and_history_which_shows_results_and_downloads(open_page, played):
    played.api.put("lock", json={"pin": "2468"})
    assert played.api.post("log/undo", json=command(played)).status_code == 403
    page = open_page(played.link)
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="History").click()
    for pin, heading in (("1111", "PIN is needed"), ("2468", "not the PIN")):
        page.get_by_role("heading", name=heading).wait_for()
        page.get_by_label("PIN", exact=True).fill(pin)
        page.get_by_role("button", name="Unlock").click()
    expect(page.get_by_role("row")).to_have_count(5)
    page.get_by_role("button", name="Won by").click()
    with page.expect_download() as clip:
        page.get_by_role("button", name="Clip", exact=True).first.click()
    assert Image.open(clip.value.path()).n_frames > 10
    cardref("unlock", "--data", played.data)
    assert played.api.get("history").status_code == httpx.codes.OK


def test_a_kept_clip_stays_in_history_when_its_verdict_is_overruled_and_a_drop_can_be_undone(played):
    take = next(verdict["id"] for verdict in played.game()["verdicts"] if verdict["kind"] == "take")
    played.api.post("history/1/keep", json={"verdict": take, "keep": True})
    played.api.post(f"log/{take.partition('.')[0]}/delete", json=command(played))
    assert [verdict["id"] for verdict in played.api.get("history/1").json()["overruled"]] == [take]
    for keep, kept in ((False, []), (True, [take]), (False, [])):
        assert played.api.post("history/1/keep", json={"verdict": take, "keep": keep}).json()["kept"] == kept
    played.api.post("log/undo", json=command(played))


def test_clips_are_dropped_when_the_next_game_starts_unless_kept(played):
    kept, *_, dropped = (verdict["id"] for verdict in played.game()["verdicts"])
    played.api.post("history/1/keep", json={"verdict": kept, "keep": True})
    played.api.post("rematch", json=command(played))
    clips = [played.api.get("history/1/clip.webp", params={"verdict": verdict}) for verdict in (kept, dropped)]
    assert [clip.status_code for clip in clips] == [200, 404]
    assert "winner" in [verdict["kind"] for verdict in played.api.get("history/1").json()["verdicts"]]
