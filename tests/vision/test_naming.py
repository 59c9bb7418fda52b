import cv2
import numpy as np
import pytest

from cardref.datasets import surfaces
from cardref.datasets.builtin import kill_them_all, party
from cardref.datasets.builtin.drawings import INK, PAPER, drawing, oblong, on_white, stamp
from cardref.datasets.cropping import card_picture
from cardref.datasets.hands import drawn_arm
from cardref.datasets.sprites import cut_out, lay, lettering
from cardref.datasets.teaching import catalogue_of
from cardref.engine.errors import InputError
from cardref.service.card_finder import card_finder
from cardref.vision.finding.cards import Card
from cardref.vision.finding.outline import Outline
from cardref.vision.geometry import corners, placement, project
from cardref.vision.observation import Reading
from cardref.vision.reading.catalogue import Catalogue
from cardref.vision.reading.reader import Reader
from tests.tables import FACES, photo_of

RED, GREEN, BLUE, PINK = (40, 35, 210), (70, 150, 30), (200, 110, 20), (160, 90, 240)
CORAL = (90, 85, 240)
DAYLIGHT, ORANGE_LAMP, BLUE_DUSK = (1, 1, 1), (0.55, 0.8, 1.05), (0.9, 0.7, 0.55)
NOT_MINE = Reading(None, False)


def turtle(ink):
    card = oblong()
    stamp(card, cut_out(ink, drawing("turtle")[..., 3]), 0.5, 0.5, 0.7)
    return card


def seven(paper):
    card = oblong(paper, PAPER, 28)
    stamp(card, lettering("7", PAPER, weight=6), 0.5, 0.5, 0.7)
    return card


def smiley(slant):
    card = oblong()
    stamp(card, drawing("neutral-face"), 0.5, 0.5, 0.82)
    cv2.line(card, (140, 250 - slant), (220, 250 + slant), (*INK, 255), 18, cv2.LINE_AA)
    return card


def diamonds(fill):
    alpha, diamond = np.zeros((160, 340), np.uint8), np.array([(10, 80), (170, 10), (330, 80), (170, 150)])
    if fill == "striped":
        cv2.fillPoly(alpha, [diamond], 255)
        alpha[:, np.arange(340) % 12 > 3] = 0
    cv2.polylines(alpha, [diamond], True, 255, 9, cv2.LINE_AA)
    card = oblong()
    for y in (0.36, 0.64):
        stamp(card, cut_out(GREEN, alpha), 0.5, y, 0.7)
    return card


def taught(faces, complete=True):
    return Catalogue({}, {name: on_white(face.copy)() for name, face in faces.items()}, complete)


def card_in(photo, sprite, matrix):
    outline = Outline.of_corners(project(matrix, corners(*sprite.shape[1::-1])))
    return Card(photo, outline, outline, 1, True, 1, ())


def seen(sprite, size=110, **conditions):
    photo, (matrix,) = photo_of([sprite], size, **conditions)
    return card_in(photo, sprite, matrix)


@pytest.mark.parametrize("light", [DAYLIGHT, ORANGE_LAMP, BLUE_DUSK])
@pytest.mark.parametrize(
    ("draw", "known", "stranger"),
    [(turtle, (PINK, INK), GREEN), (seven, (BLUE, RED), GREEN), (smiley, (-22, 22), 0)],
)
def test_look_alikes_are_told_apart_in_any_light_and_an_untaught_one_gets_no_name(draw, known, stranger, light):
    catalogue = taught({str(one): draw(one) for one in known})
    for one in known:
        assert catalogue.name_card(seen(draw(one), light=light)) == Reading(str(one), True)
    assert catalogue.name_card(seen(draw(stranger), light=light)) == NOT_MINE


@pytest.mark.parametrize("light", [DAYLIGHT, ORANGE_LAMP, BLUE_DUSK])
@pytest.mark.parametrize(
    ("draw", "known", "stranger"), [(diamonds, "empty", "striped"), (turtle, PINK, CORAL), (seven, PINK, CORAL)]
)
def test_a_stranger_with_another_fill_or_a_neighbouring_ink_gets_no_sure_name(draw, known, stranger, light):
    catalogue = taught({"known": draw(known)})
    assert catalogue.name_card(seen(draw(known), 200, light=light)) == Reading("known", True)
    assert not catalogue.name_card(seen(draw(stranger), 200, light=light)).sure


def test_a_card_in_play_is_named_in_a_shadow_that_takes_its_colour():
    catalogue = catalogue_of(party.deck())
    for facts in list(party.CARDS)[:4]:
        card = seen(party.face(facts), 100)
        card.picture[:] = 0.07 * card.picture + 0.38 * card.picture.mean(axis=2, keepdims=True)
        assert catalogue.name_card(card, in_play=True) == Reading(facts.name, True)


def test_a_card_in_play_is_named_under_a_fingertip():
    sprite = kill_them_all.face(kill_them_all.WEAPONS[1])
    photo, (matrix,) = photo_of([sprite], 100)
    lay(photo, drawn_arm(np.random.default_rng(3)), matrix @ placement((360, 570), 6, 0.8, (10, 85)), np.ones(2), 0.3)
    reading = catalogue_of(kill_them_all.deck()).name_card(card_in(photo, sprite, matrix), in_play=True)
    assert reading == Reading("bomb", True)


@pytest.mark.parametrize("thing", [drawing("eggplant"), drawing("hot-beverage"), party.back(), oblong()])
def test_a_thing_that_is_no_face_gets_no_name_even_in_play(thing):
    assert catalogue_of(party.deck()).name_card(seen(thing), in_play=True) == NOT_MINE


def test_being_in_play_does_not_make_a_stranger_one_of_an_incomplete_deck():
    assert taught({"red": turtle(RED)}, complete=False).name_card(seen(turtle(GREEN)), in_play=True) == NOT_MINE


def test_with_no_deck_copies_get_one_name_and_look_alikes_their_own():
    catalogue, faces = taught({}, complete=False), [turtle(PINK), turtle(INK), *FACES[:4]]
    first, again = ([catalogue.recognise(seen(face, seed=seed)) for face in faces] for seed in (1, 2))
    assert first == again == [Reading(f"card {number}", True) for number in range(1, 7)]


def test_with_no_deck_a_card_is_the_same_in_another_light_but_not_in_another_colour():
    reader = Reader()
    cards = seen(turtle(PINK)), seen(turtle(PINK), seed=2, light=ORANGE_LAMP), seen(turtle(INK), seed=2)
    pink, in_lamplight, black = (reader.read(card, card.outline, 0) for card in cards)
    assert reader.is_same(pink, in_lamplight, presumed=False)
    assert not reader.is_same(pink, black, presumed=False)


def test_only_true_twins_are_too_alike():
    catalogue = taught({"pink": turtle(PINK), "black": turtle(INK)})
    catalogue.add_card("rose", seen(turtle(PINK), 300).flat(480))
    (warning,) = map(str, catalogue.too_alike(catalogue.pictures))
    assert warning.startswith("'pink' and 'rose'")


def test_a_photo_of_several_cards_is_refused_with_the_reason():
    with pytest.raises(InputError, match="shows 3 cards"):
        card_picture(photo_of(FACES[:3])[0], card_finder())


@pytest.mark.parametrize("surface", [surfaces.wood, surfaces.white])
def test_a_card_is_cut_out_of_its_photo(surface):
    picture = card_picture(photo_of(FACES[:1], 300, surface=surface)[0], card_finder())
    assert Catalogue({}, {"grin": picture}, True).name_card(seen(FACES[0])) == Reading("grin", True)


def test_a_frame_or_an_oval_printed_on_a_scanned_card_is_not_taken_for_the_card():
    framed, oval = turtle(GREEN), seven(RED)
    cv2.rectangle(framed, (70, 110), (430, 590), (*INK, 255), 5)
    for x, y in ((0.1, 0.08), (0.9, 0.92)):
        stamp(framed, lettering("K", INK, weight=6), x, y, 0.14)
    cv2.ellipse(oval, (250, 350), (170, 290), 25, 0, 360, (*PAPER, 255), 16)
    for sprite in (framed, oval):
        assert card_picture(on_white(sprite.copy)(), card_finder()).shape[:2] == (480, 343)
