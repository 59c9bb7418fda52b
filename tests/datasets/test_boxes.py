from dataclasses import replace

import cv2
import numpy as np
import pytest

from cardref.datasets.boxes import lettering
from cardref.datasets.boxes.box import Box
from cardref.datasets.boxes.draft import Draft
from cardref.datasets.boxes.finding import is_bare_table, with_missed
from cardref.datasets.boxes.lettering import Line, title_and_text
from cardref.datasets.boxes.study import Study
from cardref.datasets.boxes.symbols import SymbolSheet
from cardref.datasets.builtin import emojinks, kill_them_all, party
from cardref.datasets.builtin.drawings import caption, drawing, oblong, on_white, stamp
from cardref.datasets.deck import Deck, save_deck
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.facts import Reward, Special
from cardref.engine.words import words
from cardref.service.card_finder import card_finder
from cardref.vision.geometry import area, placement, tilted
from tests import boxes
from tests.tables import photo_of

SMILEYS = [boxes.party_face(card) for card in boxes.SMILEY_CARDS]


@pytest.fixture
def illiterate(monkeypatch):
    """As without the `text` extra."""
    monkeypatch.setattr(lettering, "_reader", lambda: None)


def box_of(*photos, game="emoji-party", deck=None):
    box = Box(deck or Deck("Ours", game))
    for photo in photos:
        box.add(photo, with_missed(card_finder().in_photo(photo), card_finder()))
    return box


def counts(box):
    return sorted(box.copies_of(design) for design in box.designs)


def spread(numbers, seed=0, **options):
    return boxes.spread([SMILEYS[number] for number in numbers], seed, columns=4, **options)


def from_elsewhere(photo):
    height, width = photo.shape[:2]
    view = tilted(1100, 1300, 0.3, 1) @ placement((550, 650), 0.9, 1.4, (width / 2, height / 2))
    return cv2.warpPerspective(photo, view, (1100, 1300), borderMode=cv2.BORDER_REPLICATE)


EIGHT = [0, 1, 0, 2, 1, 0, 3, 2]


@pytest.mark.parametrize("again", [np.copy, from_elsewhere, lambda photo: from_elsewhere(photo)[:900]])
def test_a_spread_seen_again_counts_once_wherever_it_is_seen_from(again):
    photo = spread(EIGHT)
    assert counts(box_of(photo, again(photo))) == [1, 2, 2, 3]


def test_only_the_cards_added_to_a_spread_count():
    box = box_of(spread(EIGHT[:5]), spread(EIGHT))
    assert [len(one.counted) for one in box.spreads] == [5, 3]
    box.remove(box.spreads[0])
    assert counts(box) == [1, 2, 2, 3]


def test_a_removed_spread_comes_back_with_what_was_said_of_its_cards():
    box = box_of(spread(EIGHT[:5]), spread(EIGHT))
    first, second = box.spreads
    box.designs[-1].said.name = "only in the second"
    box.remove(second)
    box.restore(second.id)
    assert (counts(box), box.designs[-1].said.name) == ([1, 2, 2, 3], "only in the second")
    box.remove(first)
    box.restore(first.id)
    assert [len(one.counted) for one in box.spreads] == [5, 3]
    box.remove(first)
    box.merge(*box.designs[:2])
    with pytest.raises(RefusedError, match="cannot be brought back"):
        box.restore(first.id)


def test_equal_cards_laid_again_in_the_same_order_are_other_cards():
    assert counts(box_of(*(spread([0] * 4 + [1] * 4, seed, any_way_up=False) for seed in range(3)))) == [12, 12]


def test_a_picture_with_no_cards_is_refused():
    with pytest.raises(InputError, match="No whole card"):
        box_of(np.full((400, 600, 3), 90, np.uint8))


def drawn(main, icon=None, at=(0.8, 0.12)):
    card = oblong()
    stamp(card, drawing(main), 0.5, 0.5, 0.75)
    if icon:
        stamp(card, drawing(icon), *at, 0.2)
    return card


@pytest.mark.parametrize("corner", [(0.8, 0.12), (0.18, 0.88)])
def test_the_icon_alone_sets_cards_apart_and_is_asked_about_once(illiterate, corner):
    icons = ("bust-in-silhouette", "busts-in-silhouette")
    cards = [drawn(face, icon, corner) for face in ("grinning-face", "angry-face") for icon in icons]
    study = Study(box_of(boxes.spread([*cards, *cards[:2], drawn("ghost"), boxes.back()], columns=4)))
    assert str(Draft(study).lacks) == "Say what each icon means."
    for icon, meaning in zip(Draft(study).icons, ("own", "any"), strict=True):
        icon.meaning = meaning
    deck = Draft(study).saved_into(study.box.deck)
    assert sorted((card.reward or card.name, card.copies) for card in deck.cards) == [
        ("action 1", 1), ("any", 1), ("any", 2), ("own", 1), ("own", 2),
    ]  # fmt: skip
    assert deck.back
    assert deck.approximate  # nobody has said which action cards a small table takes out


def test_cards_are_stored_upright_and_evenly_lit(illiterate):
    cards = list(party.CARDS)[:6]
    study = Study(box_of(boxes.spread([party.face(card) for card in cards] * 2, columns=4)))
    printed = [cv2.resize(on_white(party.face, card)(), (25, 35), interpolation=cv2.INTER_AREA) for card in cards]
    for card in Draft(study).cards:
        stored = cv2.resize(study.picture(card.design), (25, 35), interpolation=cv2.INTER_AREA)
        assert min(cv2.absdiff(stored, one)[2:-2, 2:-2].mean() for one in printed) < 15


def test_a_wrong_grouping_is_questioned_and_put_right(illiterate):
    box = box_of(spread(EIGHT))
    three = max(box.designs, key=box.copies_of)
    box.split(three, {0})
    (doubted,) = [card for card in Draft(Study(box)).cards if card.doubt]
    assert (doubted.doubt.kind, doubted.doubt.other) == ("alike", three)
    box.merge(doubted.design, three)
    assert counts(box) == [1, 2, 2, 3]


def test_a_card_that_is_not_cut_like_the_others_is_questioned(illiterate):
    photo = spread(EIGHT)
    *cards, last = card_finder().in_photo(photo)
    part = replace(last.outline, matrix=last.outline.matrix @ np.diag([0.7, 0.7, 1]))
    box = Box(Deck("Ours", "emoji-party"))
    box.add(photo, [*cards, replace(last, outline=part)])
    assert Draft(Study(box)).cards[-1].doubt.kind == "miscut"


def test_adding_to_a_deck_keeps_what_it_had(illiterate, tmp_path):
    known = {replace(card, copies=6): on_white(boxes.party_face, card) for card in boxes.SMILEY_CARDS[:3]}
    deck = save_deck(Deck("Ours", "emoji-party", cards=known), tmp_path)
    study = Study(box_of(spread(EIGHT), deck=deck))
    (icon,) = Draft(study).icons
    icon.meaning = "own"
    *old, new = save_deck(Draft(study).saved_into(deck), tmp_path).cards.items()
    assert dict(old) == deck.cards
    assert (new[0].name, new[0].copies, new[0].reward) == ("smiley 1", 1, Reward.OWN)


WEAPONS = ("axe", "bomb", "scissors")
LISTS = {"nerd-face": WEAPONS[:2], "clown-face": WEAPONS[1:], "sleeping-face": WEAPONS[::2]}


def weapon_card(name):
    card = drawn(name)
    caption(card, name.title(), 0.88)
    return card


def down_the_side(face):
    card = oblong()
    stamp(card, drawing(face), 0.64, 0.5, 0.55)
    for row, weapon in enumerate(LISTS[face]):
        stamp(card, drawing(weapon), 0.18, 0.36 + 0.26 * row, 0.22)
    return card


def on_a_band(face):
    card = drawn(face)
    card[560:690, :, :3] = (150, 220, 140)
    for column, weapon in enumerate(LISTS[face]):
        stamp(card, drawing(weapon), 0.33 + 0.34 * column, 0.893, 0.2)
    return card


def by_name(face):
    card = oblong()
    stamp(card, drawing(face), 0.5, 0.34, 0.7)
    caption(card, "Killed by: " + " and ".join(LISTS[face]), 0.72)
    return card


@pytest.mark.parametrize("emoji_card", [down_the_side, on_a_band, by_name])
def test_weapons_are_matched_however_an_emoji_lists_them(emoji_card):
    cards = [*map(emoji_card, LISTS), *map(weapon_card, WEAPONS * 2)]
    draft = Draft(Study(box_of(boxes.spread(cards, size=260, columns=5), game="kill-them-all")))
    listed = [sorted(card.weapons) for card in draft.saved_into(Deck("Ours")).cards if card.weapons]
    assert sorted(listed) == sorted([weapon.title() for weapon in weapons] for weapons in LISTS.values())


def test_with_no_reader_names_are_plain_and_what_is_unknown_is_asked(illiterate):
    cards = [*map(down_the_side, LISTS), by_name("nerd-face"), *map(weapon_card, WEAPONS * 2)]
    cards += [kill_them_all.face(kill_them_all.SPY)] * 2
    draft = Draft(Study(box_of(boxes.spread(cards, columns=4), game="kill-them-all")))
    assert sorted(card.name for card in draft.cards if not card.doubt) == [
        *(f"{noun} {number}" for noun in ("emoji", "weapon") for number in (1, 2, 3))
    ]
    assert [card.doubt.kind for card in draft.cards if card.doubt] == ["which-kind"] * 2


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([("AXE", 0.1, 0.06)], ("axe", "")),
        ([("Shout boo!", 0.8, 0.06)], ("", "Shout boo!")),
        ([("Everyone flips at", 0.1, 0.08), ("once.", 0.19, 0.05)], ("", "Everyone flips at once.")),
        ([("Spy", 0.1, 0.06), ("Look at a hand.", 0.8, 0.06)], ("Spy", "Look at a hand.")),
    ],
)
def test_a_title_is_told_from_an_action_text(rows, expected):
    assert title_and_text([Line(text, 1, (0, top, 1, top + height), False) for text, top, height in rows]) == expected


def test_a_symbol_shows_once_on_the_sheet_and_is_saved_only_if_it_is_special():
    photo = photo_of([emojinks.card(emojinks.PURPLE, number, 400)[0] for number in (0, 1, 9)], 320)[0]
    box = box_of(photo, game="emojinks")
    sheet = SymbolSheet(box)
    assert [len(symbol.cuts) for symbol in sheet.symbols()[:4]] == [2, 2, 2, 1]
    sheet.symbols()[0].special = Special.TONGUE
    assert [(symbol.name, symbol.count) for symbol in sheet.saved_into(box.deck).symbols] == [("winking tongue", 10)]
    (again,) = sheet.saved_into(sheet.saved_into(box.deck), "ko").symbols
    assert again.name == words("names.winking-tongue").say("ko")


def test_half_a_symbol_is_a_scrap_and_no_other_is():
    (card,) = card_finder().in_photo(photo_of([emojinks.card(emojinks.PURPLE, 1, 400)[0]], 320)[0])
    largest, *others = sorted(card.symbol_outlines, key=area, reverse=True)
    middle = largest[:, 0].mean()
    halves = [np.column_stack([side(largest[:, 0], middle), largest[:, 1]]) for side in (np.minimum, np.maximum)]
    box = Box(Deck("Ours", "emojinks"))
    box.add(card.picture, [replace(card, symbol_outlines=(*others, *halves))])
    assert [symbol.is_scrap for symbol in SymbolSheet(box).symbols()] == [False] * len(others) + [True, True]


def test_leaving_out_a_weapon_names_the_emojis_that_lose_it(illiterate):
    cards = [*map(down_the_side, LISTS), *map(weapon_card, WEAPONS * 2)]
    study = Study(box_of(boxes.spread(cards, size=260, columns=5), game="kill-them-all"))
    draft = Draft(study)
    assert draft.warnings == []
    emoji = next(card for card in draft.cards if card.weapons)
    emoji.weapons[0].said.role = "nothing"
    (warning,) = Draft(study).warnings
    assert emoji.name in str(warning)


def test_bare_table_is_told_from_a_card():
    cards = card_finder().in_photo(spread(EIGHT))
    assert not any(is_bare_table(card, cards) for card in cards)
    table = np.random.default_rng(0).integers(90, 130, cards[0].picture.shape, np.uint8)
    bare = replace(cards[0], picture=table)
    assert is_bare_table(bare, [bare])
