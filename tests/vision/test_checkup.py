import cv2
import numpy as np
import pytest

from cardref.datasets.builtin import emojinks, party
from cardref.datasets.deck import Deck
from cardref.engine.party.rules import EmojiParty
from cardref.engine.spotting.games import EmojinksOne
from cardref.service.cameras.checkup import checkup
from tests.tables import photo_of

ROUND = [emojinks.card(emojinks.PURPLE, number, 320)[0] for number in range(3)]
OBLONG = [party.face(card) for card in list(party.CARDS)[8:11]]


def table(sprites=ROUND, size=190, **conditions):
    photo = photo_of(sprites, size, **conditions)[0]
    return cv2.copyMakeBorder(
        photo, 0, 720 - len(photo), 0, 1280 - photo.shape[1], cv2.BORDER_CONSTANT, value=(60, 90, 130)
    )


def grainy(picture):
    noise = np.random.default_rng(0).normal(0, 4, picture.shape).astype(np.int16)
    return cv2.imdecode(
        cv2.imencode(".jpg", cv2.add(picture, noise, dtype=cv2.CV_8U), [cv2.IMWRITE_JPEG_QUALITY, 80])[1], 1
    )


def glaring(picture):
    spot = np.exp(-(((np.indices(picture.shape[:2]).T - (190, 178)) / 75) ** 4).sum(axis=2)).T
    return cv2.add(picture, (150 * spot[..., None] * np.ones(3)).astype(np.uint8))


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        (table, None),
        (lambda: grainy(table(light=(0.55, 0.85, 1))), None),
        (lambda: grainy(table(light=(0.04, 0.38, 0.9))), "whiter lamp"),
        (lambda: table() // 5, "too dark"),
        (lambda: glaring(table()), "glare"),
        (lambda: cv2.GaussianBlur(table(), (0, 0), 3), "out of focus"),
        (lambda: table(size=80), "closer or use 1080p"),
        (lambda: table()[:, 125:], "out of view"),
        (lambda: table(size=260, tilt=1.12), "stand the laptop on a box"),
        (lambda: table()[:, ::-1].copy(), "mirrored"),
        (lambda: table([]), "No cards"),
    ],
)
def test_each_fault_of_the_view_is_named_and_no_other(picture, words):
    result = checkup(picture(), 30, EmojinksOne, emojinks.deck())
    assert [words in str(line) for line in result.advice] == ([True] if words else [])
    assert result.good == (words is None)


def keys(*given):
    return [line.key for line in checkup(*given).advice]


def test_a_race_needs_more_frames_than_other_games_but_none_can_do_with_two_a_second():
    assert keys(table(), 8, EmojinksOne, emojinks.deck()) == []
    assert keys(table(OBLONG), 8, EmojiParty, party.deck()) == ["camera.too-slow-for-a-race"]
    assert keys(table(), 8, EmojinksOne, emojinks.deck(), True) == ["camera.too-slow-for-a-race"], "no game is chosen"
    assert keys(table(), 2, EmojinksOne, emojinks.deck()) == ["camera.too-slow"]


def test_the_view_is_not_called_good_before_its_rate_is_known():
    assert not checkup(table(), None, EmojinksOne, emojinks.deck()).good


def test_another_deck_on_the_table_is_noticed(tmp_path):
    own = Deck("Your own box", "emoji-party", partial=True, folder=tmp_path)
    assert keys(table(OBLONG), 30, EmojiParty, own) == ["camera.printed-cards"]
    assert keys(table(), 30, EmojiParty, party.deck()) == ["camera.other-deck"]
