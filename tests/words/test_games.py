"""Whole games, folded in the engine, in every language."""

import re
from dataclasses import MISSING, fields, replace
from random import Random

import pytest

from cardref import InputError
from cardref.datasets.builtin import emojinks, kill_them_all, party
from cardref.datasets.named_decks import find_deck
from cardref.engine.builtin_names import ACTIONS, EMOJI_PARTY, EMOJINKS, KILL_THEM_ALL
from cardref.engine.events import Buzzed, Counted, Event, Interrupted, Switched, Unexplained
from cardref.engine.facts import CardFacts, DeckFacts
from cardref.engine.kill_them_all import events as kill
from cardref.engine.party.events import Collected, Flipped, Grabbed, PutBack
from cardref.engine.party.rules import EmojiParty
from cardref.engine.spotting import events as spot
from cardref.engine.spotting.description import Where
from cardref.engine.spotting.games import EmojinksOne
from cardref.engine.verdicts import Unsure, Winner
from cardref.service.disputes.entries import entry_words
from cardref.service.games import GAMES
from tests.engine.playing import Play

NAMES = ["민준", "지수", "하늘", "서아"]
WRONG_PARTICLES = re.compile(r"(민준|하늘)[가는를와]\b|(지수|서아)[이은을과]\b|\([가는를와로]\)")
MOST_STEPS = 600


def often(luck):
    return luck.random() < 0.85


def emojinks_one_event(state, luck):
    if not state.round or not often(luck):
        return spot.PairDealt(points=((0, 0), (9, 9)), symbol=luck.choice([None, *state.symbols]), sure=often(luck))
    claim = spot.Claimed(round=state.round.dealt.id, player=luck.choice(NAMES), right=luck.random() < 0.5)
    return luck.choice([claim, spot.PairTaken(player=luck.choice([None, *NAMES]), sure=often(luck))])


def carrying_event(state, luck):
    points, symbol = luck.choice([None, ((0, 0), (9, 9))]), luck.choice([None, luck.choice([*state.symbols])])
    player, rival = luck.sample(NAMES, 2)
    if not often(luck):
        claim = spot.Claimed(round=1, player=player, right=often(luck), sure=often(luck))
        return luck.choice([claim, spot.MiddleTaken(player=player)])
    seen = {"player": player, "sure": often(luck), "points": points, "symbol": symbol}
    if state.move.target is Where.RIVAL:
        return spot.Passed(target=rival, target_sure=often(luck), **seen)
    return spot.Placed(**seen)


def party_event(state, luck):
    player, rival = luck.sample(NAMES, 2)
    if state.choosing and often(luck):
        return Collected(pile=player)
    if state.races.open or luck.random() < 0.15:
        arrivals = {player: 0, rival: luck.uniform(-0.1, 0.2)}
        return Grabbed(player=player, sure=often(luck), arrivals=arrivals, frame_s=0.03, by_tip=not often(luck))
    if not often(luck):
        return luck.choice([PutBack(), Collected(pile=rival, player=player)])
    card = luck.choice([None, "card 3", *state.cards])
    return Flipped(player=state.turns.due if often(luck) else player, card=card, hidden=luck.choice([(), (rival,)]))


def kill_event(state, luck):
    if not state.emojis:
        return kill.Dealt(owners={card.name: NAMES[number % 4] for number, card in enumerate(kill_them_all.EMOJIS)})
    player, (emoji, other) = luck.choice(NAMES), luck.sample([*state.emojis.values()], 2)
    card = luck.choice([card.name for card in state.cards.values() if not card.weapons])
    laid = kill.WeaponLaid(player=player, card=luck.choice([*emoji.weapons, card, None]), target=emoji.name)
    others = [
        replace(laid, player_sure=False),
        replace(laid, other_target=other.name),
        kill.Discarded(player=player, card=card),
        kill.Drew(player=player, card=card),
        kill.EmojiFlipped(target=emoji.name),
        kill.HandShown(player=player, cards=(card,)),
    ]
    return luck.choice([laid, luck.choice(others)])


EVENTS = {
    "emojinks-one": emojinks_one_event,
    "emoji-party": party_event,
    "kill-them-all": kill_event,
}


def shown_of(state):
    """All that a screen says of a state."""
    yield from state.notes()
    for seat in state.seats():
        yield from filter(None, [seat.note, *(state.name_of(card.name) for card in seat.showing if card.name)])
    for offer in state.offers():
        yield from [offer.prompt, *(choice.label for choice in offer.choices)]


def played(rules, seed):
    """A game played at random until it ends or the players stop: its log, and all else that was shown."""
    luck, shown = Random(seed), set()
    house = {name: luck.choice(switch.values) for name, switch in rules.switches.items()}
    game = Play(rules, NAMES, find_deck(rules.deck_game).facts, house)
    while game.state.ended is None and len(game.log.events) < MOST_STEPS:
        event = EVENTS.get(rules.id, carrying_event)(game.state, luck)
        if luck.random() < 0.1:
            offered = [choice.event for offer in game.state.offers() for choice in offer.choices]
            repairs = Unexplained(repairs=(event, Counted(cards=game.state.standings())))
            event = luck.choice([*offered[:1], repairs, Buzzed(player=NAMES[0]), Interrupted(seconds=9)])
        game.t += 1
        game.log.add(replace(event, t=event.t or game.t))
        shown |= {*shown_of(game.state), game.state.told(event)}
    shown.add(game.log.verdicts()[-1].words)
    game.add(Counted(cards=game.state.standings(), final=True))
    return game.log, shown | set(shown_of(game.state))


def texts_and_facts(record):
    finish = dict(record.pop("finish", None) or {})
    texts = [record.pop("text"), record.pop("question", ""), *record.pop("choices", ()), finish.pop("text", "")]
    return texts, record | finish


@pytest.mark.parametrize("game", GAMES)
def test_whole_games_are_told_in_korean_with_the_same_facts(game):
    rules = GAMES[game].rules
    shown = {rules.title, rules.tagline, rules.box, rules.counting, rules.head_start_is, *rules.how_to_play}
    shown |= {entry.label for entry in rules.entries.values()}
    for switch in rules.switches.values():
        shown |= {switch.title, switch.help, *switch.labels.values()}
    korean = []
    for seed in range(3):
        log, more = played(rules, seed)
        shown |= more
        assert isinstance(log.verdicts()[-1], Winner)
        for verdict in (*log.verdicts(), log.standings(0)):
            (texts, facts), (_, english_facts) = (texts_and_facts(verdict.as_json(one)) for one in ("ko", "en"))
            assert facts == english_facts
            korean += texts
            if event := log.standing.get(verdict.cause):
                shown |= {choice.label for choice in log.state.overrulings(event, verdict)}
    assert all(said.say("en") for said in shown if said.key != "common.verbatim")
    korean += [said.say("ko") for said in shown]
    assert [text for text in korean if re.search("[A-Za-z]", text) or WRONG_PARTICLES.search(text)] == []


@pytest.mark.parametrize(
    ("player", "card", "said"),
    [
        ("민준", "wink", "민준이 윙크를 뒤집었어요."),
        ("지수", "ghost", "지수가 유령을 뒤집었어요. 도는 방향이 바뀌어요."),
        ("Tom", "card 3", "Tom이 3번 카드를 뒤집었어요."),
    ],
)
def test_particles_follow_the_names_of_players_and_cards(player, card, said):
    (flip,) = Play(EmojiParty, [player, "B", "C"], party.deck().facts, {}).add(Flipped(player=player, card=card))
    assert (flip.words.say("ko"), flip.as_json("ko")["card"]) == (said, card)


@pytest.mark.parametrize("kept", [1, 5, 16])
@pytest.mark.parametrize("added", [(), (CardFacts("granny"),)])
def test_built_in_cards_are_translated_in_a_deck_that_was_shortened_or_added_to(kept, added):
    cards = (*list(party.CARDS)[: kept + len(added)], *added)
    (flip,) = Play(EmojiParty, NAMES, DeckFacts(cards=cards), {}).add(Flipped(player="민준", card="grin"))
    assert flip.words.say("ko") == f"민준이 {EMOJI_PARTY['grin'].say('ko')}을 뒤집었어요."
    assert flip.text == "민준 flips the grinning face."


def kinds_of_event(rules):
    """All that the game's own module defines, but for those of the other kind of spotting game."""
    modules = {entry.kind.__module__ for entry in rules.entries.values()}
    kinds = {kind for kind in Event.__subclasses__() if kind.__module__ in modules}
    of_pairs = {spot.PairDealt, spot.PairTaken, spot.AnswerAsked, spot.TongueSplit}
    return {spot.Claimed, *of_pairs} if rules is EmojinksOne else kinds - of_pairs


@pytest.mark.parametrize("game", GAMES)
def test_every_event_and_offer_has_words_of_its_own_for_undo(game):
    rules = GAMES[game].rules
    log = Play(rules, NAMES, find_deck(rules.deck_game).facts, {}).log
    events = [Interrupted(seconds=9), Unexplained(), Buzzed(player="민준")]
    events += [Switched(switch=name, value=switch.values[0]) for name, switch in rules.switches.items()]
    for kind in kinds_of_event(rules):
        needed = [one.name for one in fields(kind) if one.default is MISSING and one.default_factory is MISSING]
        events.append(kind(**dict.fromkeys(needed, "민준")))
    told = [log.state.told(event) for event in events]
    log, _ = played(rules, 0)
    offered = [choice.event for one in log.verdicts() if isinstance(one, Unsure) for choice in one.choices]
    offered += [choice.event for offer in log.state.offers() for choice in offer.choices]
    told += [entry_words(log, event) for event in (*offered, *log.events[1:])]
    assert [said for said in told if "rules.told-other" in repr(said)] == []


def test_a_users_own_names_stay_as_typed_even_where_a_built_in_deck_has_them():
    ours = DeckFacts(cards=(CardFacts("ghost", action="Everyone flips at once."), CardFacts("wink")))
    (flip,) = Play(EmojiParty, NAMES, ours, {}).add(Flipped(player="민준", card="ghost"))
    assert flip.words.say("ko") == "민준이 ghost를 뒤집었어요. Everyone flips at once."


def test_every_built_in_name_is_translated_and_is_itself_in_english():
    cards = [*party.CARDS, *kill_them_all.CARDS]
    assert EMOJINKS.keys() == {symbol.name for symbol in emojinks.deck().symbols}
    assert EMOJI_PARTY.keys() | KILL_THEM_ALL.keys() == {card.name for card in cards}
    assert ACTIONS.keys() == {card.action for card in cards if card.action}
    for names in (EMOJINKS, EMOJI_PARTY, KILL_THEM_ALL, ACTIONS):
        assert [said.say("en") for said in names.values()] == list(names)
        assert len({said.say("ko") for said in names.values()}) == len(names)


def test_a_player_called_tie_is_no_tie():
    game = Play(EmojinksOne, ["Ann", "Tie"], DeckFacts(), {})
    game.add(spot.PairDealt())
    (question,) = game.add(spot.PairTaken(player=None, sure=False))
    assert isinstance(question, Unsure)
    assert [choice.player for choice in question.choices] == [None, "Ann", "Tie"]


def test_a_verdict_gives_its_tone():
    game = Play(EmojiParty, NAMES, party.deck().facts, {})
    verdicts = [*game.add(Flipped(player="민준", card="wink")), *game.add(Grabbed(player="지수"))]
    assert [(one.as_json()["tone"], one.is_routine) for one in verdicts] == [("plain", True), ("bad", False)]


def test_the_rules_name_no_option_of_the_command_line():
    with pytest.raises(InputError) as refusal:
        Play(EmojiParty, "AB", DeckFacts(), {})
    assert str(refusal.value) == "Emoji Party takes 3 to 12 players, not 2."
