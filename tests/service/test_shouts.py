"""Marking shouts. The voices are espeak-ng's, and neither they nor these seeds were used for tuning."""

import wave
from io import BytesIO

import numpy as np
import pytest
from playwright.sync_api import expect

from cardref.engine.spotting.events import PairTaken
from cardref.service.disputes.hearing import hearing_of
from cardref.service.disputes.shouts import shouts_in
from cardref.service.disputes.soundtrack import RATE, Microphone, Soundtrack
from tests.running import until
from tests.staged import EnteredGame, staged
from tests.voices import SECONDS, espeak, hiss, lay, race

SAY = espeak("m2", "m6", "f3", "Alicia")


def as_samples(sound):
    return (sound * 32767).astype("<i2").tobytes()


def phone(*shouts):
    """What a phone hears of shouts, each given as when it begins and how loud it is."""
    sound = 0.002 * hiss(np.random.default_rng(0), round(SECONDS * RATE))
    for seed, (t, decibels) in enumerate(shouts):
        lay(sound, SAY(np.random.default_rng(seed)), t, decibels)
    return sound


def test_the_first_of_mixed_voices_in_a_noisy_room_is_marked_within_50_ms():
    races = [race(seed, SAY) for seed in range(9000, 9100)]
    errors = [abs(shouts_in(sound)[0] - starts[0]) for sound, starts in races]
    assert len([error for error in errors if error <= 0.05]) >= 0.95 * len(races)


def test_each_separate_shout_is_marked_and_noise_or_a_gap_in_the_sound_is_none():
    assert shouts_in(phone((1.5, -20), (3, -20))) == pytest.approx([1.5, 3], abs=0.05)
    noise = phone()
    assert shouts_in(noise) == []
    noise[: 2 * RATE] = np.nan
    assert shouts_in(noise) == []


@pytest.mark.parametrize(("doubt_s", "first"), [(0.005, "near"), (0.06, None)])
def test_a_phone_heard_it_first_only_if_the_clocks_can_tell(doubt_s, first):
    soundtrack = Soundtrack()
    for device, t, decibels in (("far", 2.1, -30), ("near", 2, -18)):
        soundtrack.add(Microphone(device, None), as_samples(phone((t, decibels))), 1000, doubt_s, lag_s=990)
    hearing = hearing_of(soundtrack, 11, 14)
    assert hearing.shouts == pytest.approx([12], abs=0.05)
    assert (hearing.first, hearing.loudest) == (first, "near")
    assert [ear.loudness for ear in hearing.ears] == pytest.approx([0, -12], abs=5)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with staged(tmp_path_factory.mktemp("data")) as server:
        yield server


def now_in_replay(server):
    return until(lambda: server.api.get("replay").json())[-1]["t"]


@pytest.mark.browser
def test_the_first_shout_is_marked_and_loops_slowly_at_its_own_pitch_with_whose_phone_heard_it(open_page, server):
    game = EnteredGame(server, players=["Mia", "Tom"])
    until(lambda: now_in_replay(server) > SECONDS + server.game()["began"])
    (take,) = game.enter(PairTaken, player="Tom")
    began = server.api.get("clock").json()["seconds"] - SECONDS
    for player, decibels in (("Mia", -18), ("Tom", -30)):
        for second, piece in enumerate(np.split(phone((3, decibels)), range(RATE, 5 * RATE, RATE))):
            stamp = {"device": player, "player": player, "began": began + second, "within": 0.004}
            upload = {"Content-Type": "application/octet-stream"}
            assert server.api.post("sound", params=stamp, content=as_samples(piece), headers=upload).is_success
    (shout,) = server.api.get("shouts", params={"start": take["t"] - 3, "seconds": 3}).json()["shouts"]
    assert shout == pytest.approx(take["t"] - (SECONDS - 3), abs=0.5)  # the take has the time of the last frame judged
    page = open_page(server.link)
    page.evaluate("() => { Audio = class extends Audio { play() { window.heard = this; return super.play() } } }")
    page.get_by_role("button", name="Dispute").click()
    expect(page.get_by_role("img", name="Shout 1")).to_be_visible()
    expect(
        page.get_by_text("Mia's phone heard it loudest. The clocks cannot tell which heard it first.")
    ).to_be_visible()
    expect(page.get_by_role("button", name="Tom's phone")).to_contain_text("± 2")
    until(lambda: page.evaluate("window.heard && !heard.paused"))
    assert page.evaluate("[heard.playbackRate, heard.preservesPitch]") == [0.4, True]
    assert server.game()["verdicts"][-1] == take
    page.get_by_role("button", name="Close", exact=True).click()
    until(lambda: page.evaluate("heard.paused"))


@pytest.mark.browser
def test_a_buzzer_lends_its_microphone_and_stamps_its_sound_by_the_computer_s_clock(open_page, server):
    EnteredGame(server, players=["Ann", "Bo"])
    page = open_page(f"{server.link}#buzzer=Bo", 390, 844)
    page.get_by_role("switch", name="Listen for who shouts first").click()

    def latest(route):
        page.wait_for_timeout(100)
        return server.api.get(route, params={"start": now_in_replay(server), "seconds": 1.5})

    def is_loud(answer):
        if answer.content:
            with wave.open(BytesIO(answer.content)) as sound:
                return np.frombuffer(sound.readframes(10**7), "<i2").max() > 1000
        return False

    until(lambda: is_loud(latest("sound.wav")))
    (ear,) = latest("shouts").json()["ears"]
    assert ear["player"] == "Bo"
    assert ear["uncertainty"] < 0.25  # which is that of sound with no stamp
