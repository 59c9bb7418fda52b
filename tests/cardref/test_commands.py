import re
import socket

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from cardref.cli import main
from cardref.datasets.builtin import emojinks, party
from cardref.datasets.builtin.drawings import on_white
from cardref.datasets.simulation.game import Plan
from cardref.service.labels import YELLOW_INK
from cardref.vision.capture.sources import Recording, read_photo
from cardref.vision.geometry import contains, project
from tests.running import SEATS, cardref, json_lines
from tests.tables import faults, photo_of, saved, still_video

SMILEYS = list(party.CARDS)[:3]


@pytest.fixture
def pair(tmp_path):
    return saved(photo_of([emojinks.card(emojinks.PURPLE, n, 320)[0] for n in (1, 2)])[0], tmp_path / "pair.jpg")


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_referee_prints_the_true_verdicts(short_game):
    video, truth = short_game
    done = cardref("referee", video, "--game", "emojinks-one", "--deck", "emojinks", "--cards", 4, *SEATS, "--json")
    assert faults(truth, json_lines(done.stdout)) == []


def test_watch_prints_every_frame_and_saves_a_marked_video(short_game, tmp_path):
    video, truth = short_game
    lines = json_lines(cardref("watch", video, "--json", "--draw", tmp_path / "marked.mp4").stdout)
    assert len(lines) == Recording(video).frame_count == Recording(tmp_path / "marked.mp4").frame_count
    dealt, taken = (next(true for true in truth if true["kind"] == kind) for kind in ("match", "take"))
    at_deal, at_take = (min(lines, key=lambda line: abs(line["t"] - t)) for t in (dealt["t"] + 0.4, taken["t"] - 0.1))
    for point in dealt["points"]:
        under = [card for card in at_deal["cards"] if card["face_up"] and contains(np.array(card["outline"]), point)]
        assert len(under) == 1
    hour = next(player.hour for player in Plan.players if player.name == taken["player"])
    assert any(abs((hand["from"] - hour + 6) % 12 - 6) < 1 for hand in at_take["hands"])


def test_watch_speaks_to_people_only_of_changes_and_never_writes_over_its_video(pair, tmp_path):
    video = still_video(read_photo(pair), tmp_path / "still.mp4")
    before = video.read_bytes()
    assert re.fullmatch(r"  0:00.00  Cards face up: #\d, #\d.\n", cardref("watch", video).stdout)
    assert "would write over" in cardref("watch", video, "--draw", video).stderr
    assert video.read_bytes() == before


def test_match_gives_one_line_a_photo_and_a_bad_one_does_not_stop_the_rest(pair, tmp_path):
    done = cardref("match", tmp_path / "gone.jpg", pair, "--json", "--draw", tmp_path / "marked")
    bad, good = json_lines(done.stdout)
    assert done.returncode == 1
    assert "gone.jpg" in bad["error"]
    assert [(found["cards"], found["sure"]) for found in good["matches"]] == [([0, 1], True)]
    marked, photo = read_photo(tmp_path / "marked/pair.jpg"), read_photo(pair)
    assert len(marked) / marked.shape[1] > 0.2 + len(photo) / photo.shape[1], "a close-up is under the photo"


def test_without_json_the_output_is_for_people(pair):
    assert re.search(
        r"cards 1 and 2 share a symbol: at the [a-z ]+ of 1, and the [a-z ]+ of 2\n", run("match", pair).stdout
    )


def test_one_card_is_matched_against_the_rest(tmp_path):
    three = saved(photo_of([emojinks.card(emojinks.PURPLE, n, 320)[0] for n in (1, 2, 30)])[0], tmp_path / "3.jpg")
    (line,) = json_lines(run("match", three, "--card", 3, "--json").stdout)
    assert [found["cards"] for found in line["matches"]] == [[0, 2], [1, 2]]
    assert "There is no card 4: only 3 were found." in run("match", three, "--card", 4).stderr


def test_two_photos_of_one_card_each_are_matched_together_in_their_own_pixels(tmp_path):
    (a, on_a), (b, on_b) = (emojinks.card(emojinks.PURPLE, number, 320) for number in (5, 31))
    (small, (to_small,)), (large, (to_large,)) = photo_of([a], 200), photo_of([b], 420, seed=3)
    files = saved(small, tmp_path / "a.jpg"), saved(large, tmp_path / "b.jpg")
    assert "--together" in run("match", *files).stderr
    (line,) = json_lines(run("match", *files, "--together", "--json").stdout)
    ((first, second),), (symbol,) = [found["points"] for found in line["matches"]], on_a.keys() & on_b.keys()
    assert [card["photo"] for card in line["cards"]] == [0, 1]
    assert contains(project(to_small, on_a[symbol]), first)
    assert contains(project(to_large, on_b[symbol]), second)


def test_read_numbers_the_cards_in_its_text_and_on_a_marked_copy(tmp_path):
    table = saved(photo_of([party.face(card) for card in SMILEYS], 140)[0], tmp_path / "table.jpg")
    assert "2. wink, at the middle" in run("read", table, "--deck", "emoji-party", "--draw", tmp_path / "marked").stdout
    marked = read_photo(tmp_path / "marked/table.jpg")
    yellow = cv2.inRange(marked, np.subtract(YELLOW_INK, 25), np.add(YELLOW_INK, 25))
    assert all(third.any() for third in np.array_split(yellow[: len(yellow) // 3], 3, axis=1))


def test_a_deck_learnt_from_photos_or_scans_names_its_cards(tmp_path):
    photos = [saved(photo_of([party.face(card)], 300)[0], tmp_path / f"{card.name}.jpg") for card in SMILEYS[:2]]
    photos.append(saved(on_white(party.face, SMILEYS[2])(), tmp_path / "무표정.png"))
    assert cardref("deck", "learn", *photos, "--to", tmp_path / "deck").stderr == ""
    table = saved(photo_of([party.face(card) for card in SMILEYS], 140, seed=5)[0], tmp_path / "table.jpg")
    (result,) = json_lines(cardref("read", table, "--deck", tmp_path / "deck", "--json").stdout)
    assert [card["name"] for card in result["cards"]] == ["grin", "wink", "무표정"]


def test_cards_too_alike_to_tell_apart_are_reported_when_taught(tmp_path):
    photos = [saved(photo_of([party.face(SMILEYS[0])], 300, seed=n)[0], tmp_path / f"{n}.jpg") for n in (1, 2)]
    assert "'1' and '2' are too alike" in cardref("deck", "learn", *photos, "--to", tmp_path / "deck").stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--source", "97", "--host", "127.0.0.1", "--port", "0"], "No camera 97"),
        (["referee", "gone.mp4", *SEATS], "Cannot read gone.mp4"),
        (["referee", __file__, *SEATS], "is not a video"),
        (["read", __file__], "is not a picture"),
        (["read", "a.jpg", "--deck", "nowhere"], "There is no deck 'nowhere'"),
        (["demo", "--game", "snap"], "There is no game 'snap'"),
        (["demo", "--player", "Ann"], "NAME@HOUR"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    done = cardref(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert cause in done.stderr


def test_a_busy_port_gets_one_clear_line(short_game):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = cardref("serve", "--source", short_game[0], "--host", "127.0.0.1", "--port", port)
    assert done.stderr == f"Error: Port {port} is in use. Stop the other program, or choose another with --port.\n"
