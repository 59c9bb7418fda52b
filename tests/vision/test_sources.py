import cv2
import numpy as np
import pytest
from PIL import Image

from cardref import InputError
from cardref.vision.capture.sources import Recording, read_photo

UPRIGHT = np.kron(np.array([[(255, 0, 0), (0, 255, 0), (0, 0, 255)], [(9, 9, 9)] * 3], np.uint8), np.ones((32, 32, 1)))
UPRIGHT = UPRIGHT.astype(np.uint8)


@pytest.mark.parametrize("name", ["a.jpg", "사진 é.PNG", "a.webp", "a.tiff", "a.heic"])
def test_a_photo_is_read_upright_in_any_usual_format(tmp_path, name):
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was on its side
    Image.fromarray(UPRIGHT[..., ::-1]).rotate(90, expand=True).save(tmp_path / name, exif=exif.tobytes(), quality=95)
    assert cv2.absdiff(read_photo(tmp_path / name), UPRIGHT).mean() < 6


def test_what_is_transparent_is_white(tmp_path):
    Image.new("RGBA", (4, 4), (0, 0, 0, 0)).save(tmp_path / "a.png")
    assert (read_photo(tmp_path / "a.png") == 255).all()


def test_a_photo_that_is_cut_off_is_refused(tmp_path):
    (tmp_path / "a.png").write_bytes(cv2.imencode(".png", UPRIGHT)[1].tobytes()[:90])
    with pytest.raises(InputError, match="is damaged"):
        read_photo(tmp_path / "a.png")


def test_frames_carry_the_time_of_their_capture(short_game):
    frames = iter(Recording(short_game[0]))
    assert [next(frames).t for _ in range(3)] == pytest.approx([0, 1 / 30, 2 / 30])
