import cv2
import numpy as np
import pytest

from cardref.datasets.builtin import emojinks, party
from cardref.datasets.deck import Deck
from cardref.engine.emojinks_one import EmojinksOne
from cardref.engine.party.rules import EmojiParty
from cardref.service.checkup import checkup
from tests.tables import photo_of

ROUND = [emojinks.card(emojinks.PURPLE, number, 320)[0] for number in range(3)]
OBLONG = [party.face(card) for card in list(party.CARDS)[8:11]]


def table(sprites=ROUND, size=190, **conditions):
    photo = photo_of(sprites, size, **conditions)[0]
    return cv2.copyMakeBorder(
        photo, 0, 720 - len(photo), 0, 1280 - photo.shape[1], cv2.BORDER_CONSTANT, value=(60, 90, 130)
    )


def glaring(picture):
    spot = np.exp(-(((np.indices(picture.shape[:2]).T - (190, 178)) / 75) ** 4).sum(axis=2)).T
    return cv2.add(picture, (150 * spot[..., None] * np.ones(3)).astype(np.uint8))


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        (table, None),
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
    advice = checkup(picture(), 30, EmojinksOne, emojinks.deck())["advice"]
    assert [words in line for line in advice if "chosen deck" not in line or not words] == [True] * bool(words)


def test_too_few_frames_matter_only_in_a_race():
    assert checkup(table(), 8, EmojinksOne, emojinks.deck())["advice"] == []
    assert "too few for a race" in checkup(table(OBLONG), 8, EmojiParty, party.deck())["advice"][0]


def test_another_deck_on_the_table_is_noticed(tmp_path):
    own = Deck("Your own box", "emoji-party", partial=True, folder=tmp_path)
    assert "printed cards" in checkup(table(OBLONG), 30, EmojiParty, own)["advice"][0]
    assert "not look like the chosen" in checkup(table(), 30, EmojiParty, party.deck())["advice"][0]
