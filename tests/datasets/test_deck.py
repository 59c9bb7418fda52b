import re
from dataclasses import replace
from unicodedata import normalize

import numpy as np
import pytest

from cardref import InputError
from cardref.datasets.builtin import party
from cardref.datasets.deck import load_deck, save_deck
from cardref.datasets.teaching import with_cards, with_facts
from cardref.engine.events import Player
from cardref.engine.facts import CardFacts, Reward
from cardref.engine.log import Log
from cardref.engine.party.box import copies_in_play
from cardref.engine.party.events import Flipped
from cardref.engine.party.rules import EmojiParty
from cardref.service.games import new_game
from tests.tables import saved

HEAD = 'format = 1\nname = "Ours"\ngame = "emoji-party"\n'
WINK = '[[cards]]\nname = "wink"\npicture = "wink.png"\n'
PLAYERS = [Player("A", 2), Player("B", 6), Player("C", 10)]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deck").mkdir()
    for path in (tmp_path / "deck/wink.png", tmp_path / "outside.png"):
        saved(np.full((8, 8, 3), 200, np.uint8), path)
    return tmp_path / "deck"


def loaded(folder, text, **options):
    (folder / "deck.toml").write_text(text, **{"encoding": "utf-8"} | options)
    return load_deck(folder)


def test_a_saved_deck_opens_whole(tmp_path):
    deck, again = party.deck(), save_deck(party.deck(), tmp_path)
    assert (again.name, again.facts, again.credit) == (deck.name, deck.facts, deck.credit)
    assert (again.back() == deck.back()).all()


def test_the_size_is_the_sum_of_the_copies_unless_given(folder):
    assert loaded(folder, HEAD + WINK + "copies = 7").facts.size == 7
    assert loaded(folder, HEAD + "size = 30\n" + WINK).facts.size == 30


def test_a_file_saved_on_windows_reads_as_a_clean_one(folder):
    clean = loaded(folder, HEAD + WINK + 'reward = "own"').facts
    assert loaded(folder, HEAD + WINK + 'reward = "Own"', encoding="utf-8-sig", newline="\r\n").facts == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + WINK + 'reward = "most"', r"card 1 \('wink'\): reward: .*not 'most'"),
        (HEAD + WINK + "copies = 0", r"card 1 \('wink'\): copies: should be at least 1, not 0"),
        (HEAD + WINK + 'copies = "two"', "copies: should be a whole number, not 'two'"),
        (HEAD + WINK + 'weapon = "axe"', "weapon: should be true or false"),
        (HEAD + WINK + 'weapons = "axe"', "weapons: should be a list"),
        (HEAD + WINK + "weapons = [true]", "weapons: should be text in quotes"),
        (HEAD + 'cards = ["wink"]', "card 1: should be a table"),
        (HEAD.replace("Ours", ""), "name: should be one letter or more"),
        (HEAD.replace("Ours", "x" * 101), "name: should be at most 100 letters"),
        (HEAD.replace("emoji-party", "snap"), "game: should be one of 'emojinks', 'emoji-party', 'kill-them-all'"),
        (HEAD + "credit = Gran\n", "not valid TOML at line 4"),
        (HEAD + WINK + "copys = 2", "copys: is not a key"),
        (HEAD + WINK + 'reward = "own"\naction = "Hop"', "only one of"),
        (HEAD + WINK + 'weapons = ["axe"]', "'wink' lists 'axe'"),
        (HEAD + WINK + WINK, "'wink' is listed twice"),
        (HEAD + '[[cards]]\nname = "wink"', "picture: is missing"),
        (HEAD + WINK.replace("wink.png", "gone.png"), "card 'wink': the picture 'gone.png' is missing"),
        (HEAD + WINK.replace("wink.png", "../outside.png"), "outside the deck's folder"),
        (HEAD.replace("1", "2"), "newer cardref"),
        (HEAD + "size = ", "not valid TOML"),
    ],
)
def test_a_fault_is_named_with_its_file_entry_and_cause(folder, text, cause):
    with pytest.raises(InputError, match=rf"deck\.toml.*{cause}") as fault:
        loaded(folder, text)
    assert not re.search(r"\b(should|is|the|not|only)\b", fault.value.words.say("ko").removeprefix(str(folder)))


def test_a_link_cannot_lead_out_of_the_folder(folder):
    (folder / "link.png").symlink_to(folder.parent / "outside.png")
    with pytest.raises(InputError, match="outside"):
        loaded(folder, HEAD + WINK.replace("wink.png", "link.png"))


def test_an_edit_keeps_the_owners_comments(folder):
    deck = loaded(folder, "# from Gran\n" + HEAD + WINK + "# torn\n")
    edited = save_deck(with_facts(deck, "wink", CardFacts("wink", 3, Reward.ALL)), folder)
    assert list(edited.cards) == [CardFacts("wink", 3, Reward.ALL)]
    assert all(words in (folder / "deck.toml").read_text() for words in ("# from Gran", "# torn"))


@pytest.mark.parametrize("text", [HEAD + WINK, HEAD + "\n# Ours\n" + WINK + "copies = 2  # one is torn\n\n\n"])
def test_saving_an_unchanged_deck_changes_nothing(folder, text):
    save_deck(save_deck(loaded(folder, text), folder), folder)
    assert (folder / "deck.toml").read_text() == text


def test_an_edit_and_its_reverse_leave_the_file_as_it_was(tmp_path):
    deck = save_deck(party.deck(), tmp_path)
    before, wink = (tmp_path / "deck.toml").read_text(), list(deck.cards)[1]
    deck = save_deck(replace(with_facts(deck, "wink", CardFacts("squint", action="Hop")), size=30), tmp_path)
    save_deck(replace(with_facts(deck, "squint", wink), size=None), tmp_path)
    assert (tmp_path / "deck.toml").read_text() == before


def test_a_comment_stays_with_its_card_when_that_is_renamed_and_the_one_above_is_dropped(folder):
    deck = loaded(folder, HEAD + WINK + "\n# Gran's favourite\n" + WINK.replace('"wink"', '"grin"'))
    deck = save_deck(with_facts(deck, "wink", None), folder)
    save_deck(with_facts(deck, "grin", CardFacts("beam")), folder)
    assert '# Gran\'s favourite\n[[cards]]\nname = "beam"' in (folder / "deck.toml").read_text()


@pytest.mark.parametrize(
    "text",
    [
        HEAD + 'cards = [{name = "wink", picture = "wink.png"}]',
        HEAD + WINK.replace("[[cards]]", '[[ "cards" ]]'),
        HEAD + WINK + WINK.replace("[[cards]]", "[['cards']]").replace('"wink"', '"grin"'),
        HEAD + WINK + 'action = """\n[[cards]]\n"""',
        HEAD + 'credit = """Ann\n# 1"""\n' + WINK,
        HEAD + WINK + '[[symbols]]\nname = "sun"\npicture = "wink.png"\n' + WINK.replace('"wink"', '"grin"'),
    ],
)
def test_any_way_of_writing_toml_outlasts_an_edit(folder, text):
    deck = loaded(folder, text)
    changed = with_facts(deck, "wink", replace(next(iter(deck.cards)), copies=4))
    again = save_deck(changed, folder)
    assert (again.facts, again.credit) == (changed.facts, changed.credit)


def test_a_refused_edit_leaves_the_folder_as_it_was(folder):
    deck = loaded(folder, HEAD + WINK)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(InputError, match=r"left as it was.*'axe'"):
        save_deck(with_facts(deck, "cool", CardFacts("cool", weapons=("axe",)), np.zeros((8, 8, 3), np.uint8)), folder)
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.mark.parametrize(("weapon", "listed"), [("axe", "Axe"), ("도끼", normalize("NFD", "도끼"))])
def test_a_weapon_is_known_in_any_case_or_composition(folder, weapon, listed):
    text = HEAD + WINK + f'weapons = ["{listed}"]\n' + WINK.replace('"wink"', f'"{weapon}"') + "weapon = true"
    deck = loaded(folder, text)
    assert next(iter(deck.cards)).weapons == (weapon,)
    renamed = save_deck(with_facts(deck, listed, CardFacts("hatchet", weapon=True)), folder)
    assert next(iter(renamed.cards)).weapons == ("hatchet",)


def test_two_cards_that_differ_only_in_case_still_open_and_stay_apart(folder):
    deck = loaded(folder, HEAD + WINK + WINK.replace('"wink"', '"Wink"'))
    edited = save_deck(with_facts(deck, "Wink", CardFacts("Wink", 2)), folder)
    assert list(edited.cards) == [CardFacts("wink"), CardFacts("Wink", 2)]


def test_a_picture_is_found_as_a_mac_or_windows_finds_it(folder):
    (folder / "Art").mkdir()
    (folder / "wink.png").rename(folder / "Art" / normalize("NFD", "윙크.PNG"))
    assert loaded(folder, HEAD + WINK.replace("wink.png", "art/윙크.png")).cards


@pytest.mark.parametrize(
    ("text", "about"),
    [
        (HEAD + WINK + "copies = 1\n", True),
        (HEAD + WINK + "copies = 6\n", False),
        (HEAD + "size = 30\n" + WINK, False),
        (HEAD + "copies_confirmed = true\n" + WINK, False),
        (HEAD + "copies_confirmed = false\n" + WINK + "copies = 6\n", True),
    ],
)
def test_counts_are_about_until_a_person_has_given_them(folder, text, about):
    others = "".join(WINK.replace('"wink"', f'"{name}"') for name in "abc")
    started, _ = new_game("emoji-party", PLAYERS, loaded(folder, text + others), None, None)
    assert EmojiParty(started).approximate == about


def test_a_deck_left_at_one_copy_each_names_no_winner_when_those_few_cards_have_been_flipped():
    deck = party.deck()
    deck = replace(deck, cards={replace(card, copies=1): art for card, art in deck.cards.items()})
    log = Log(EmojiParty, new_game("emoji-party", PLAYERS, deck, None, None)[0])
    for turn in range(30):
        log.add(Flipped(t=turn + 1, player=PLAYERS[turn % 3].name, card=list(party.CARDS)[turn % 8].name))
    assert [verdict.kind for verdict in log.verdicts()] == ["flip"] * 30


def test_a_new_card_puts_the_counts_in_doubt_again():
    assert with_cards(party.deck(), {"new": np.zeros((8, 8, 3), np.uint8)}).approximate


@pytest.mark.parametrize(
    ("card", "at_three", "at_five", "in_fiesta"),
    [
        ('name = "smoke"', 2, 3, 0),
        ('name = "Ghost"', 2, 3, 3),
        ('name = "연기"\nthinned = "fiesta"', 2, 3, 0),
        ('name = "card 7"\nthinned = "small-table"', 2, 3, 3),
        ('name = "smoke"\nthinned = "never"', 3, 3, 3),
    ],
)
def test_the_cards_that_are_thinned_need_not_have_the_leaflets_names(folder, card, at_three, at_five, in_fiesta):
    deck = loaded(folder, HEAD + WINK.replace('name = "wink"', card) + "copies = 3")
    (before,) = deck.cards
    (renamed,) = save_deck(with_facts(deck, before.name, replace(before, name="another")), folder).cards
    for facts in (before, renamed):
        in_play = copies_in_play(facts, 3, False), copies_in_play(facts, 5, False), copies_in_play(facts, 5, True)
        assert in_play == (at_three, at_five, in_fiesta)
