"""A grab in Emoji Party: it wins the race if a pair was showing, and is fined if none was."""

from cardref.engine.party.events import FalseGrab, Finish, Flipped, Grab, Grabbed
from cardref.engine.party.finish import FRAME_SLACK, photo_finish
from cardref.engine.party.prizes import award
from cardref.engine.party.state import PartyState
from cardref.engine.verdicts import Unsure, Verdict, amend, credit
from cardref.engine.wording import NO, YES, shared_out
from cardref.engine.words import Words, sentences, words

CLOSE_CALL_S = 0.3  # a grab this soon after a pair was covered is false, but the hand was already on its way
FALSE_GRAB_CARDS = 2  # to each other player who has a deck


def judge_grab(game: PartyState, grab: Grabbed) -> Verdict:
    """One that is in doubt is booked as it seems, and asked about."""
    pairs = game.races.between(grab.t)  # with any that a card in mid-flip makes, since that is folded already
    is_good = bool(pairs) if grab.ruled_good is None else grab.ruled_good
    finish = photo_finish(grab, game.races)
    is_pair_in_doubt = grab.ruled_good is None and _is_pair_in_doubt(game, grab, pairs, finish)
    verdict = _good_grab(game, grab, pairs, finish) if is_good else _false_grab(game, grab, finish)
    if not grab.sure:
        question = words("party.who-grabbed")
        names = dict.fromkeys([grab.player, *grab.rivals, *game.players])
        choices = [credit(name, grab, sure=True) for name in names]
    elif is_pair_in_doubt:
        question = words("party.was-pair-showing", player=grab.player)
        yes, no = amend(YES, grab, ruled_good=True), amend(NO, grab, ruled_good=False)
        choices = [yes, no] if is_good else [no, yes]
    else:
        return verdict
    game.approximate = True
    return Unsure(t=grab.t, words=question, choices=tuple(choices))


def _is_pair_in_doubt(game: PartyState, grab: Grabbed, pairs: list[Flipped], finish: Finish | None) -> bool:
    """A card that matters was unread, or the pair was covered within a frame of the grab."""
    if pairs:
        is_covered_just_after = not game.races.between(grab.t + FRAME_SLACK * grab.frame_s)
        return is_covered_just_after or not all(top.sure for top in pairs)
    was_covered_just_before = finish is not None and finish.too_close and finish.pair_covered is not None
    return was_covered_just_before or grab.hidden or game.has_doubtful_top()


def _good_grab(game: PartyState, grab: Grabbed, pairs: list[Flipped], finish: Finish | None) -> Verdict:
    """The winner takes the prize, and flips next."""
    player = grab.player
    if why := _why_barred(game, player):
        refusal = sentences(why, words("party.race-is-still-on"))
        return FalseGrab(t=grab.t, words=refusal, player=player, finish=finish)
    game.last_pair = [top.card for top in pairs if top.card]
    game.races.spent |= {top.id for top in pairs}
    game.barred.clear()
    game.turns.together.clear()
    game.turns.due = player
    prize = award(game, player, pairs)
    said = [_race_won(grab, finish), words("party.take-prize", prize=prize)]
    read = [top for top in {top.id: top for top in pairs}.values() if top.card and top.sure]
    smileys = dict.fromkeys(str(top.face) for top in read if game.is_smiley(top))
    if smileys:
        said.append(words("party.pair-was", cards=tuple(map(game.phrase_for, smileys)), count=len(smileys)))
    pair = tuple(str(top.card) for top in read)
    return Grab(t=grab.t, words=sentences(*said), player=player, finish=finish, pair=pair)


def _why_barred(game: PartyState, player: str) -> Words | None:
    if player in game.barred:
        return words("party.sits-race-out", player=player)
    if game.plays("elimination") and not game.piles.decks[player] and not game.piles.discards[player]:
        return words("party.is-out", player=player)
    return None


def _race_won(grab: Grabbed, finish: Finish | None) -> Words:
    lead = finish.margin if finish and not (finish.too_close or finish.pair_covered) else None
    if grab.by_tip:
        return words("party.wins-by-tip", player=grab.player)
    if lead and lead > 0:
        return words("party.wins-by", player=grab.player, seconds=f"{lead:.2f}")
    return words("party.wins", player=grab.player)


def _false_grab(game: PartyState, grab: Grabbed, finish: Finish | None) -> Verdict:
    is_close = grab.ruled_good is None and bool(game.races.between(grab.t - CLOSE_CALL_S, grab.t))
    why = words("party.close-call") if is_close else words("party.no-pair")
    penalty = _penalise(game, grab.player)
    said = sentences(words("party.false-grab", player=grab.player), why, penalty)
    return FalseGrab(t=grab.t, words=said, player=grab.player, finish=finish, close_call=is_close)


def _penalise(game: PartyState, player: str) -> Words:
    """They give cards to each other player who has a deck. With no deck of their own, they sit the next race out."""
    piles = game.piles
    if not piles.decks[player]:
        game.barred.add(player)
        return words("party.sit-next-race-out")
    payees = [other for other in game.after(player) if piles.decks[other]]
    paid = piles.pay(player, payees, FALSE_GRAB_CARDS)
    if game.guessed and not piles.decks[player]:  # a guessed deck lasts until it is seen to run out
        piles.set_deck(player, 1)
    return words("party.give", shares=shared_out(paid, given=True)) if payees else words("party.nobody-to-pay")
