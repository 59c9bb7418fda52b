import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardref.engine.events import Correction, Counted, Interrupted, Player, Started, Undone
from cardref.engine.facts import DeckFacts
from cardref.engine.log import Log
from cardref.engine.party.events import Collected, Flipped, Grabbed
from cardref.engine.party.rules import EmojiParty
from tests.engine import test_emoji_party as party
from tests.engine import test_emojinks_one as emojinks
from tests.engine.playing import kinds


def outcome(game):
    return (
        game.state.seats(),
        game.state.approximate,
        [(verdict.kind, verdict.t, verdict.text) for verdict in game.log.verdicts()],
    )


@pytest.mark.parametrize("module", [party, emojinks], ids=["party", "emojinks"])
@given(data=st.data())
def test_a_corrected_log_gives_the_same_state_as_one_that_was_right_from_the_start(module, data):
    plain = module.plain_events.filter(lambda event: not hasattr(event, "round"))  # those name ids, which differ
    plain = plain.map(lambda event: replace(event, entered=True))
    truth = data.draw(st.lists(plain, max_size=15, unique_by=lambda event: event.start))
    right, mended, repairs = module.Game(), module.Game(), []
    for event in truth:
        right.add(event)
        fault = data.draw(st.sampled_from(["none", "missed", "misread", "imagined"]))
        if fault in ("none", "imagined"):
            mended.add(event)
        if fault == "missed":
            repairs.append(event)
        elif fault != "none":
            mended.add(data.draw(plain))
            repairs.append(Correction(target=mended.last.id, replacement=event if fault == "misread" else None))
    for repair in data.draw(st.permutations(repairs)):
        mended.add(replace(repair, entered=True))
    assert outcome(mended) == outcome(right)


def test_peoples_correction_outranks_a_later_one_by_the_camera_and_what_was_overruled_stays_in_the_log():
    game = party.Game()
    game.flip("A:x")
    seen = game.last
    game.add(Correction(target=seen.id, replacement=replace(seen, card="y"), entered=True))
    game.add(Correction(target=seen.id, replacement=replace(seen, card="z")))
    assert ([verdict.card for verdict in game.log.verdicts()], game.log.events[seen.id]) == (["y"], seen)


def test_undo_takes_back_peoples_entries_one_by_one_and_never_the_cameras():
    game = party.Game()
    game.grab("A")
    before, grab = outcome(game), game.last
    game.add(Correction(target=grab.id, replacement=None, entered=True))
    game.add(Counted(cards={"A": 1}, entered=True))
    for _ in range(2):
        game.add(Undone(target=game.log.last_entry().id, entered=True))
    assert (outcome(game), game.log.last_entry()) == (before, None)


def test_a_long_blindness_is_one_question_and_a_short_one_none():
    game = emojinks.Game()
    assert game.add(Interrupted(seconds=1)) == []
    assert (kinds(game.add(Interrupted(seconds=30))), game.state.approximate) == (["unsure"], True)
    game.choose("Yes")
    assert not game.state.approximate


def test_a_flip_that_left_no_trace_while_the_camera_was_covered_is_one_question():
    game = party.Game()
    game.flip("A:x B:y C:z D:own E:any")
    game.add(Interrupted(seconds=1))
    assert kinds(game.flip("B:all")) == ["flip", "unsure"]
    game.choose("Yes")
    assert (game.counts(), game.state.approximate) == ([8, 8, 9, 9, 9], False)


def test_a_race_that_was_never_seen_is_one_question():
    game = party.Game()
    game.flip("A:any B:x C:any")
    game.add(Collected(pile="C"))
    assert kinds(game.add(Flipped(player="E", card="y", bare=("C",)))) == ["unsure", "flip"]
    game.choose("E")
    assert (game.counts(), game.state.approximate) == ([9, 9, 9, 10, 10], False)


def test_a_photo_finish_says_that_the_winner_s_hand_was_not_among_those_seen():
    game = party.Game()
    game.flip("A:all B:all")
    (grab,) = game.add(Grabbed(player="C", arrivals={"A": 2.7, "D": 2.8}, frame_s=1 / 30))
    assert grab.finish.text.startswith("I did not see C's hand reach it.")


@pytest.mark.parametrize(("lead", "finding"), [(0.1, "C's hand came 0.10 s before D's"), (0.03, "Too close to call")])
def test_a_photo_finish_trusts_no_margin_inside_a_frame(lead, finding):
    game = party.Game()
    game.flip("A:all B:all")
    (grab,) = game.add(Grabbed(player="C", arrivals={"C": 2.7, "D": 2.7 + lead}, frame_s=1 / 30))
    assert grab.finish.pair_appeared == 2
    assert finding in grab.finish.text
    assert ("purple tip" in grab.finish.text) == grab.finish.too_close == ("by 0." not in grab.text)


def test_a_grab_within_a_frame_of_the_pair_being_covered_is_no_accusation():
    game = party.Game()
    game.flip("A:own B:x C:y D:z E:own A:any")
    assert kinds(game.grab("C", after=0.05, frame_s=1 / 15)) == ["unsure"]


@pytest.mark.parametrize("seed", range(4))
def test_a_long_log_with_late_events_and_corrections_folds_as_it_would_from_the_start(seed):
    luck = random.Random(seed)
    players = tuple(Player(name, hour) for hour, name in enumerate("ABC"))
    log = Log(EmojiParty, Started(game="emoji-party", players=players, deck=DeckFacts(3000)))
    for number in range(1, 300):
        late_s = luck.choice([0, 0, 0, 1.5, 60])
        t, player = number - late_s if number > 60 else number, luck.choice("ABC")
        log.add(luck.choice([Flipped(t=t, player=player, card=luck.choice("xyz"))] * 4 + [Grabbed(t=t, player=player)]))
        if luck.random() < 0.05:
            log.add(Correction(target=luck.choice(list(log.standing)), replacement=None))
    fresh = Log(EmojiParty, log.events[0], log.events[1:])
    assert (log.verdicts(), log.standings(0)) == (fresh.verdicts(), fresh.standings(0))
