"""Files as phones, cameras and editors really save them give the same answer as clean ones."""

import os
import shutil
import subprocess
from functools import cache

import numpy as np
import pytest
from PIL import Image

import cardref
from cardref.datasets.builtin import emojinks, party
from cardref.datasets.builtin.drawings import on_white
from tests import running
from tests.computer import needs
from tests.running import SEATS, json_lines
from tests.tables import faults, photo_of, saved

SIDEWAYS = Image.Exif()
SIDEWAYS[0x0112] = 6
PHOTOS = {
    "sideways.JPG": lambda photo, path: photo.rotate(90, expand=True).save(path, exif=SIDEWAYS.tobytes()),
    "사진 é 🙂.HEIC": lambda photo, path: photo.rotate(90, expand=True).save(path, exif=SIDEWAYS.tobytes()),
    "a.webp": lambda photo, path: photo.save(path),
    "a.tiff": lambda photo, path: photo.save(path, compression="tiff_lzw"),
    "transparent.png": lambda photo, path: photo.convert("RGBA").save(path),
    "palette.png": lambda photo, path: photo.quantize().save(path),
    "for print.jpeg": lambda photo, path: photo.convert("CMYK").save(path),
    "48 megapixels.jpg": lambda photo, path: photo.resize((8660, 5543)).save(path),
}
QUICK = "-c:v libx264 -preset ultrafast -crf 20"
# A recorder also writes the frames at which it is stopped. Without them the video would end as the last hand leaves.
ONLY_WHAT_CHANGES = "fps=15,split[a][b];[a]mpdecimate[changes];[b]trim=start=12.8[end];[changes][end]interleave"
VIDEOS = {
    "영상 é.MOV": f"-r 15 {QUICK}",
    "slow.mp4": f"-r 10 {QUICK}",
    "variable.mp4": f"-vf {ONLY_WHAT_CHANGES} -fps_mode vfr {QUICK}",
    "a.webm": "-r 15 -c:v libvpx -deadline realtime -cpu-used 16 -b:v 4M",
    "mjpeg.avi": "-r 15 -c:v mjpeg -q:v 4",
}


@pytest.fixture(scope="module")
def pair():
    photo = photo_of([emojinks.card(emojinks.PURPLE, number, 320)[0] for number in (1, 2)])[0]
    return Image.fromarray(photo[..., ::-1]), cardref.match(photo).matches[0].points


@pytest.mark.parametrize("name", PHOTOS)
def test_a_photo_gives_the_same_match_however_it_was_saved(pair, tmp_path, name):
    photo, points = pair
    PHOTOS[name](photo, tmp_path / name)
    (found,) = cardref.match(tmp_path / name).matches
    scale = 8660 / photo.width if "48" in name else 1
    assert found.sure
    assert np.abs(np.array(found.points) / scale - points).max() < 4


@pytest.fixture(scope="module")
def convert():
    needs(shutil.which("ffmpeg"), "ffmpeg on PATH")

    def converted(source, options, target):
        subprocess.run(["ffmpeg", "-v", "error", "-i", source, *options.split(), target], check=True)
        return target

    return converted


@pytest.fixture(scope="module")
def saved_as(short_game, convert, tmp_path_factory):
    """From a name in VIDEOS to the short game, saved in that way."""
    folder = tmp_path_factory.mktemp("videos")
    return cache(lambda name: convert(short_game[0], VIDEOS[name], folder / name))


def judged(video):
    done = running.cardref(
        "referee", video, "--game=emojinks-one", "--deck", "emojinks", "--cards", 4, *SEATS, "--json"
    )
    return json_lines(done.stdout), done.stderr


@pytest.mark.parametrize("name", VIDEOS)
def test_a_video_gives_the_true_verdicts_however_it_was_saved(short_game, saved_as, name):
    verdicts, warnings = judged(saved_as(name))
    assert (faults(short_game[1], verdicts), warnings) == ([], "")


def test_a_video_that_lacks_some_seconds_of_play_is_judged_as_a_live_gap_is(short_game, convert, tmp_path):
    dealt = short_game[1][0]["t"]
    cut = f"-vf fps=15,select=not(between(t\\,{dealt - 1}\\,{dealt + 4})) -fps_mode vfr {QUICK}"
    verdicts, _ = judged(convert(short_game[0], cut, tmp_path / "cut.mp4"))
    assert any("could not see the table" in verdict.get("question", "") for verdict in verdicts)
    assert verdicts[-1]["about"]
    assert "winner" not in [verdict["kind"] for verdict in verdicts]


def test_a_phone_clip_is_turned_upright(short_game, convert, tmp_path):
    stored = convert(short_game[0], f"-r 15 -vf transpose=clock {QUICK}", tmp_path / "stored.mp4")
    verdicts, _ = judged(convert(stored, "-c copy -metadata:s:v rotate=90", tmp_path / "phone.mp4"))
    assert faults(short_game[1], verdicts) == []


@pytest.mark.parametrize("name", ["a.webm", "mjpeg.avi"])
def test_a_video_that_is_cut_off_is_judged_as_far_as_it_goes_with_a_warning(short_game, saved_as, tmp_path, name):
    video = shutil.copy(saved_as(name), tmp_path / name)
    os.truncate(video, video.stat().st_size * 6 // 10)
    verdicts, warnings = judged(video)
    assert faults(short_game[1][:2], verdicts[:2]) == []
    assert "cut off" in warnings


def test_names_stay_text_in_the_terminal(short_game, tmp_path):
    photo = saved(on_white(party.face, next(iter(party.CARDS)))(), tmp_path / "민수 é 🙂\x1b[2J\x07.png")
    said = running.cardref("read", photo, tmp_path / "\x1b]0;gone\x07")
    seats = [word.replace("@", " 민수 é 🙂\x1b[2J\r@") for word in SEATS]
    played = running.cardref("referee", short_game[0], "--deck", "emojinks", "--cards", 4, *seats)
    assert "민수 é 🙂\\x1b[2J\\x07.png" in said.stdout
    assert "민수 é 🙂\\x1b[2J" in played.stdout
    assert not {"\x1b", "\x07"} & set(said.stdout + said.stderr + played.stdout)
