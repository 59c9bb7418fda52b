"""Which of a game's verdicts a screen puts in large letters, and which it speaks."""

from pydantic import BaseModel

from cardref.engine.rules import Rules
from cardref.engine.verdicts import Offer, Tone, Unsure, Verdict, Winner
from cardref.engine.words import first_and_rest
from cardref.service.language import Said
from cardref.service.verdict_json import Told

ANNOUNCED = 3  # of the latest verdicts; a screen that has missed more does not read them all out


class NamedCard(BaseModel):
    name: str  # as `GET /card.jpg` takes it
    label: Said


class Headline(BaseModel):
    verdict: Told
    first: Said  # its first sentence
    rest: Said | None
    cards: list[NamedCard]  # that it is about


class News(BaseModel):
    headline: Headline | None  # None before the first verdict, and when the table has moved on from the last
    asides: list[Said]  # what else was said of that play, or else the verdict that the table has moved on from
    aloud: dict[str, Said | None]  # the latest verdicts that get a sound, by id, with what is spoken after it


def named(state: Rules, card: str) -> NamedCard:
    return NamedCard(name=card, label=state.name_of(card))


def news_of(state: Rules, verdicts: list[Verdict], offers: list[Offer], dealt_at: float | None) -> News:
    """`dealt_at` is when the open round began, in a game that has rounds."""
    aloud = {verdict.id: verdict.aloud for verdict in verdicts[-ANNOUNCED:] if verdict.is_announced}
    moment = [verdict for verdict in _last_moment(verdicts) if not _is_closed(verdict, state, offers)]
    if not moment:
        return News(headline=None, asides=[], aloud=aloud)
    main = max(reversed(moment), key=_weight)
    if dealt_at is not None and main.t < dealt_at and state.ended is None:
        return News(headline=None, asides=[] if isinstance(main, Unsure) else [main.words], aloud=aloud)
    first, rest = first_and_rest(main.words)
    headline = Headline(verdict=main, first=first, rest=rest, cards=[named(state, card) for card in main.pictured])
    asides = [other.words for other in moment if other is not main and main.cause in (other.cause, None)]
    return News(headline=headline, asides=asides, aloud=aloud)


def _last_moment(verdicts: list[Verdict]) -> list[Verdict]:
    """The last verdict and those of the same time. A winner waits while a doubt raised since the end stands."""
    match verdicts:
        case []:
            return []
        case [*_, doubt, Winner() as winner] if doubt.tone is Tone.DOUBT and doubt.t > winner.t:
            return [doubt]
    return [verdict for verdict in verdicts if verdict.t == verdicts[-1].t]


def _is_closed(verdict: Verdict, state: Rules, offers: list[Offer]) -> bool:
    """Whether it is a question that is no longer asked, or a doubt that the players' counts have settled."""
    if not isinstance(verdict, Unsure):
        return False
    if verdict.choices:
        return all(offer.id != verdict.id for offer in offers)
    return verdict.t <= state.counted


def _weight(verdict: Verdict) -> tuple[bool, ...]:
    """A win comes first, then what is not routine, then what is good, bad or doubtful."""
    return verdict.tone is Tone.WIN, not verdict.is_routine, verdict.tone is not Tone.PLAIN
