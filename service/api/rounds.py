"""Claims, answers and special symbols in the spotting games. A round is two cards that a player may claim on."""

from dataclasses import replace
from functools import partial
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Path
from pydantic import BaseModel, Field

from cardref.datasets.deck import Drawing
from cardref.datasets.deck_format import SymbolDetails
from cardref.engine.errors import InputError, RefusedError
from cardref.engine.events import Correction, Described
from cardref.engine.spotting.events import Claimed, TongueSplit
from cardref.engine.spotting.pairs import Round, TakingPairs
from cardref.engine.words import words
from cardref.service import claims
from cardref.service.api.parts import Command, Jpeg, Live, Owned, check_not_paused, check_players, jpeg, on_table
from cardref.service.referee import Referee
from cardref.service.screen import OpenRound
from cardref.service.table.table import Table
from cardref.service.verdict_json import Told
from cardref.vision.reading.matching import Shared
from cardref.vision.reading.reader import Pair
from cardref.vision.watchers.spotting.carrying import CarryingWatcher
from cardref.vision.watchers.spotting.pairs import PairsWatcher

router = APIRouter(prefix="/rounds")


class Claim(Command):
    player: str
    card: int = Field(ge=0, le=1)
    x: float = Field(ge=0, le=1)
    y: float = Field(ge=0, le=1)


class Split(Command):
    shares: dict[str, Annotated[int, Field(ge=0)]]


class Marked(Command):
    symbol: SymbolDetails


class Hint(BaseModel):
    spots: list[list[float]]  # the symbol on each card, as in a round; none if it was not found
    sure: bool


def _find(referee: Referee, number: int) -> tuple[Round, Pair]:
    """The open round or the last one, with its cards."""
    state, watcher = referee.log.state, referee.watcher
    if isinstance(state, TakingPairs) and isinstance(watcher, PairsWatcher):
        for round in (state.round, state.last):
            if round and round.dealt.id == number and (pair := claims.pair_of(watcher, round)):
                return round, pair
    raise RefusedError(words("taps.round-over"))


def _pair(referee: Referee, number: int) -> Pair:
    if not isinstance(referee.watcher, CarryingWatcher):
        return _find(referee, number)[1]
    if pair := referee.watcher.symbols.offered(number):
        return pair
    raise RefusedError(words("taps.cards-moved"))


def _answer(round: Round, pair: Pair) -> Shared:
    if not (pair.shared and (round.settled_by or round.revealed)):
        raise RefusedError(words("taps.answer-hidden"))
    return pair.shared


@router.get("")
@on_table
def rounds(table: Owned, player: str) -> list[OpenRound]:
    """The pairs of cards on which one of the panel's `claimants` may now claim, the likeliest first."""
    check_players(table.referee().log.state, [player])
    return open_rounds(table, player)


def open_rounds(table: Table, player: str) -> list[OpenRound]:
    referee, game = table.referee(), table.snapshot.game
    if not (game and player in game.panel.claimants):
        return []
    if not isinstance(referee.watcher, CarryingWatcher):
        return [game.panel.round] if game.panel.round else []
    return [
        OpenRound(
            id=pair.number,
            spots=[claims.spots(referee.reader.picture(card)) for card in pair.cards],
            owners=list(pair.owners),
        )
        for pair in referee.watcher.symbols.open_to(player, game.panel.claimants)
    ]


@router.get("/{number}/answer")
@on_table
def answer(table: Owned, number: int) -> Hint:
    """Where the shared symbol is, for the screen that asks and no other. Nothing is logged."""
    pair = _pair(table.referee(), number)
    shared = zip(pair.cards, pair.shared.symbols, strict=True) if pair.shared else ()
    return Hint(spots=[claims.spot(card, symbol.outline) for card, symbol in shared], sure=pair.sure)


@router.get("/{number}/cards/{index}.jpg", response_class=Jpeg)
def card(live: Live, number: int, index: Annotated[int, Path(ge=0, le=1)]) -> Jpeg:
    """One of the two cards, flat and enlarged."""
    return jpeg(live.ask(lambda table: claims.enlarged(_pair(table.referee(), number), index)))


@router.get("/{number}/symbol.jpg", response_class=Jpeg)
def symbol(live: Live, number: int) -> Jpeg:
    """The shared symbol, once it is no secret. It is the deck's own picture, if the deck surely has it."""

    def sharpest(table: Table) -> Drawing:
        round, pair = _find(table.referee(), number)
        as_seen = partial(claims.answer_to_show, pair, _answer(round, pair))
        taught = {facts.name: draw for facts, draw in table.play().deck.symbols.items()}
        return taught[round.dealt.symbol] if round.dealt.sure and round.dealt.symbol in taught else as_seen

    draw = live.ask(sharpest)
    return jpeg(draw())


@router.post("/{number}/claim")
@on_table
def claim(table: Owned, number: int, claim: Claim) -> list[Told]:
    """A player taps an enlarged card, at `x` and `y` given as shares of its width and height."""
    referee = table.referee(claim.game)
    check_players(referee.log.state, [claim.player])
    check_not_paused(referee)
    pair = _pair(referee, number)
    if isinstance(referee.watcher, PairsWatcher) and _find(referee, number)[0].settled_by:
        raise RefusedError(words("taps.too-late"))
    right = claims.is_right(pair, claim.card, np.array([claim.x, claim.y]))
    return table.enter(Claimed(round=number, player=claim.player, right=right, sure=pair.sure))


@router.post("/{number}/split")
@on_table
def split(table: Owned, number: int, split: Split) -> list[Told]:
    """Say whom the tongue's cards come from. What a player cannot give comes from the richest."""
    referee = table.referee(split.game)
    check_players(referee.log.state, split.shares)
    state = referee.log.state
    if not (isinstance(state, TakingPairs) and state.last and state.last.dealt.id == number):
        raise RefusedError(words("taps.round-over"))
    if not state.last.tongue_shares:
        raise InputError(words("taps.no-tongue"))
    return table.enter(TongueSplit(round=number, shares=split.shares))


@router.post("/{number}/special")
@on_table
def special(table: Owned, number: int, marked: Marked) -> list[Told]:
    """Say what the round's symbol is called and what it does. The deck remembers."""
    play = table.play(marked.game)
    referee = play.referee
    round, pair = _find(referee, number)
    facts, picture = marked.symbol.facts(), claims.answer(_answer(round, pair))
    if round.dealt.symbol and round.dealt.sure:
        facts = replace(facts, name=round.dealt.symbol)
    play.descriptions.remember(facts, picture)
    if facts.name not in referee.log.state.symbols:
        referee.catalogue.add_symbol(facts.name, picture)
    table.enter(Described(facts=facts))
    named = replace(round.dealt, symbol=facts.name, sure=True)
    return table.enter(Correction(target=number, replacement=named, follows_up=True))
