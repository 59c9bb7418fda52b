"""What people's last entry changed, and which cards must move for the table to agree."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from pydantic import BaseModel, Field

from cardref.engine.events import Correction, Counted, Event, Started, Undone
from cardref.engine.log import Log
from cardref.engine.rules import Rules
from cardref.engine.wording import cards
from cardref.engine.words import Words, words
from cardref.service.language import Said
from cardref.service.screen import public_verdicts
from cardref.service.verdict_json import Told


class CountChange(BaseModel):
    player: str
    before: int
    after: int


class Outcome(BaseModel):
    settled: Said | None = Field(default=None, description="What was entered, where no verdict of that moment says it")
    verdicts: list[Told] = Field(
        default=[], description="What the referee now says of that moment, and of the game's end"
    )
    others: list[Told] = Field(default=[], description="The verdicts of other moments that now read differently")
    changes: list[CountChange] = []
    counted_since: bool = Field(default=False, description="People gave the counts after that moment, so those stand")
    moves: list[Said] = Field(default=[], description="They take the cards to have followed the earlier verdicts")


def outcome_of(rules: type[Rules], events: Sequence[Event], entry: Event) -> Outcome:
    """It folds the whole log twice, so it is slow."""
    started, *later = events
    assert isinstance(started, Started)
    now = Log(rules, started, later)
    without = Log(rules, started, [*later, Undone(id=len(events), target=entry.id, entered=True)])
    moment = entry.target if isinstance(entry, Correction) else entry.id
    said_before = {(verdict.id, verdict.words) for verdict in public_verdicts(without)}
    verdicts = public_verdicts(now)
    own = [verdict for verdict in verdicts if verdict.cause == moment]
    changed = [one for one in verdicts if one.cause != moment and (one.id, one.words) not in said_before]
    before, after = without.state.standings(), now.state.standings()
    gains, piles = _gains(before, after), _gains(_piles(without.state), _piles(now.state))
    return Outcome(
        settled=None if own else _settled(without, entry),
        verdicts=[*own, *(verdict for verdict in changed if verdict.cause is None)],
        others=[verdict for verdict in changed if verdict.cause is not None and not verdict.is_routine],
        changes=[CountChange(player=name, before=before[name], after=after[name]) for name in gains],
        counted_since=_is_counted_since(now, now.events[moment].t),
        moves=list(moves_for(gains, piles, between_players=not rules.fewest_wins)) if rules.counts_cards else [],
    )


def _is_counted_since(log: Log, t: float) -> bool:
    return any(isinstance(event, Counted) and event.cards and event.t > t for event in log.standing.values())


def _settled(without: Log, entry: Event) -> Words:
    told = without.state.told
    match entry:
        case Correction(replacement=None):
            struck = without.standing.get(entry.target, without.events[entry.target])
            return words("disputes.now-struck", event=told(struck))
        case Correction(replacement=Event() as replacement):
            return words("disputes.now-noted", event=told(replacement))
    return words("disputes.now-noted", event=told(entry))


def _piles(state: Rules) -> dict[str, int]:
    """How many cards lie face up in front of each player."""
    return {seat.name: sum(face.pile for face in seat.showing) for seat in state.seats()}


def _gains(before: Mapping[str, int], after: Mapping[str, int]) -> dict[str, int]:
    return {name: after[name] - before[name] for name in after if after[name] != before[name]}


def _passed(givers: dict[str, int], takers: dict[str, int]) -> Iterator[tuple[str, Words, str]]:
    """Pairs those that have lost cards with those that have gained some, and takes what passes off both."""
    for giver, taker in product(givers, takers):
        if (count := min(-givers[giver], takers[taker])) > 0:
            givers[giver] += count
            takers[taker] -= count
            yield giver, cards(count), taker


def moves_for(gains: Mapping[str, int], pile_gains: Mapping[str, int], between_players: bool) -> Iterator[Words]:
    """Where players are getting rid of cards, each has their own, so none passes from one to another.

    Cards that go to no player and no player's pile are given no place, since only the verdict knows it.
    """
    players, piles = dict(gains), dict(pile_gains)
    if between_players:
        for giver, amount, taker in _passed(players, players):
            yield words("disputes.gives", giver=giver, cards=amount, taker=taker)
    for player, amount, owner in _passed(players, piles):
        yield words("disputes.puts-on-pile", player=player, cards=amount, owner=owner)
    for owner, amount, player in _passed(piles, players):
        yield words("disputes.takes-from-pile", player=player, cards=amount, owner=owner)
    for player, gain in players.items():
        if gain < 0:
            yield words("disputes.puts-back", player=player, cards=cards(-gain))
        elif gain > 0:
            yield words("disputes.picks-up", player=player, cards=cards(gain))
