"""What people's last entry changed, and which cards must move for the table to agree."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel, Field

from cardref.engine.events import Correction, Event, Started, Undone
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
    verdicts: list[Told] = Field(description="What the referee now says of that moment, and of the game's end")
    changes: list[CountChange]
    moves: list[Said] = Field(description="They take the cards to have followed the earlier verdicts")


def outcome_of(rules: type[Rules], events: Sequence[Event], entry: Event) -> Outcome:
    """It folds the whole log twice, so it is slow."""
    started, *later = events
    assert isinstance(started, Started)
    now = Log(rules, started, later)
    without = Log(rules, started, [*later, Undone(id=len(events), target=entry.id, entered=True)])
    moment = entry.target if isinstance(entry, Correction) else entry.id
    said_before = {verdict.words for verdict in public_verdicts(without)}
    verdicts = [
        verdict
        for verdict in public_verdicts(now)
        if verdict.cause == moment or (verdict.cause is None and verdict.words not in said_before)
    ]
    before, after = without.state.standings(), now.state.standings()
    gains = {name: after[name] - before[name] for name in after if after[name] != before[name]}
    return Outcome(
        verdicts=verdicts,
        changes=[CountChange(player=name, before=before[name], after=after[name]) for name in gains],
        moves=list(moves_for(gains, between_players=not rules.fewest_wins)) if rules.counts_cards else [],
    )


def moves_for(gains: Mapping[str, int], between_players: bool) -> Iterator[Words]:
    """Where players are getting rid of cards, each has their own, so none passes from one to another."""
    owed = {name: gain for name, gain in gains.items() if gain > 0}
    for giver, spare in ((name, -gain) for name, gain in gains.items() if gain < 0):
        for taker in owed if between_players else ():
            if count := min(spare, owed[taker]):
                yield words("disputes.gives", giver=giver, cards=cards(count), taker=taker)
                spare, owed[taker] = spare - count, owed[taker] - count
        if spare:
            yield words("disputes.puts-down", player=giver, cards=cards(spare))
    for taker, count in owed.items():
        if count:
            yield words("disputes.picks-up", player=taker, cards=cards(count))
