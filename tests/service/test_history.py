"""Looking back at a filmed game of Emojinks. The tests share its server, and the last ones start other games."""

import re
from io import BytesIO
from itertools import pairwise

import httpx
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from cardref.vision.capture.sources import Recording
from tests.running import SEATS, cardref, served, until
from tests.staged import EnteredGame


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


def open_game(page, result="won|shared the win"):
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="History").click()
    page.get_by_role("button", name=re.compile(result)).last.click()


def takes(server):
    return [verdict["id"] for verdict in server.api.get("history/1").json()["verdicts"] if verdict["kind"] == "take"]


def test_the_clips_of_a_game_s_closest_races_are_kept_when_it_ends(played):
    until(lambda: sorted(played.api.get("history/1").json()["kept"]) == sorted(takes(played)))


@pytest.mark.browser
def test_a_game_s_page_has_its_result_lead_reaction_times_and_clips_that_play_and_save(open_page, played, short_game):
    true = [(one["kind"], one["t"]) for one in short_game[1] if one["kind"] in ("match", "take")]
    waits = [taken - dealt for (_, dealt), (kind, taken) in pairwise(true) if kind == "take"]
    players = played.api.get("history/1/story").json()["players"]
    assert sorted(one for player in players for one in player["reactions"]) == pytest.approx(sorted(waits), abs=0.5)
    page = open_page(played.link)
    open_game(page)
    expect(page.locator(".story-result li b")).to_have_text(
        [str(n) for n in sorted(one["count"] for one in players)][::-1]
    )
    expect(page.get_by_role("img", name="The lead")).to_be_visible()
    expect(page.locator(".reactions i")).to_have_count(2)
    until(lambda: page.locator("video").first.evaluate("video => video.currentTime > 0.1"))
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save video").first.click()
    assert saved.value.suggested_filename.endswith(".mp4")
    frames = list(Recording(saved.value.path()))
    assert frames[-1].t > 2
    assert np.abs(frames[0].picture.astype(int) - frames[-1].picture).max() > 100


def test_a_dispute_of_a_take_enlarges_the_two_cards_that_share_its_symbol(played):
    who, pair = (played.api.get("dispute", params={"topic": one}).json()["case"]["evidence"] for one in ("who", "pair"))
    assert len(pair["close_ups"]) == 2
    for (x, y), card in zip(pair["points"], pair["close_ups"], strict=True):
        for left, top, right, bottom in (card, *who["close_ups"]):
            assert left < x < right
            assert top < y < bottom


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
def test_a_kept_clip_still_shows_when_its_verdict_is_overruled_and_a_drop_can_be_undone(open_page, played):
    take = takes(played)[0]
    played.api.post(f"log/{take.partition('.')[0]}/delete", json=command(played))
    assert [verdict["id"] for verdict in played.api.get("history/1").json()["overruled"]] == [take]
    page = open_page(played.link)
    open_game(page, "Emojinks")
    overruled = page.get_by_role("article").filter(has_text="Overruled")
    until(lambda: overruled.locator("video").evaluate("video => video.duration > 2"))
    overruled.get_by_role("button", name="Drop").click()
    expect(overruled).to_have_count(0)
    assert take not in played.api.get("history/1").json()["kept"]
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(overruled).to_have_count(1)
    played.api.post("log/undo", json=command(played))


@pytest.mark.browser
def test_the_lock_is_set_in_history_and_covers_it_and_corrections(open_page, played):
    page = open_page(played.link)
    for name in ("More", "History", "Set a grown-up lock"):
        page.get_by_role("button", name=name).click()
    page.get_by_label("New PIN").fill("2468")
    for again, answer in (("2469", "The two PINs differ"), ("2468", "The grown-up lock is on")):
        page.get_by_label("The same again").fill(again)
        page.get_by_role("button", name="Lock", exact=True).click()
        expect(page.get_by_text(answer)).to_be_visible()
    assert played.api.post("log/undo", json=command(played)).status_code == 403
    for name in ("More", "History"):
        page.get_by_role("button", name=name).click()
    for pin, heading in (("1111", "PIN is needed"), ("2468", "not the PIN")):
        page.get_by_role("heading", name=heading).wait_for()
        page.get_by_label("PIN", exact=True).fill(pin)
        page.get_by_role("button", name="Unlock").click()
    expect(page.locator(".history-records li")).to_have_count(4)
    page.locator(".history-games button").click()
    until(lambda: page.locator("video").first.evaluate("video => video.duration > 2"))
    cardref("unlock", "--data", played.data)
    assert played.api.get("history").status_code == httpx.codes.OK


def test_other_clips_go_when_the_next_game_starts_unless_kept(played):
    kept, *_, dropped = (verdict["id"] for verdict in played.game()["verdicts"])
    played.api.post("history/1/keep", json={"verdict": kept, "keep": True})
    EnteredGame(played, players=["Ann", "Bo"])
    kept, dropped = (played.api.get("history/1/clip.webp", params={"verdict": one}) for one in (kept, dropped))
    assert Image.open(BytesIO(kept.content)).n_frames > 10
    assert dropped.status_code == 404
    assert "winner" in [verdict["kind"] for verdict in played.api.get("history/1").json()["verdicts"]]


@pytest.mark.browser
def test_reopening_a_game_offers_the_way_back_to_the_one_that_was_under_way(open_page, played):
    under_way = EnteredGame(played, players=["Mia", "Tom"]).server.game()["stored"]
    page = open_page(played.link)
    open_game(page)
    page.get_by_role("button", name="Reopen").click()
    until(lambda: played.game()["stored"] == 1)
    page.locator(".toast").get_by_role("button", name="Undo").click()
    until(lambda: played.game()["stored"] == under_way)
