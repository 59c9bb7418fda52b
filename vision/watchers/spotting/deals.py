"""What a new deal shows, in a game that is dealt in rounds: the last round must be over."""

from collections.abc import Iterator, Sequence

from cardref.engine.spotting.carrying import Carrying
from cardref.engine.spotting.events import Placed, Redealt
from cardref.vision.moves.clues import NEEDLESS, REPAIR_ONLY, Clue, Option
from cardref.vision.moves.places import Move, Place
from cardref.vision.moves.trails import HANDLED_S
from cardref.vision.watchers.rounds import DRAW
from cardref.vision.watchers.spotting.layout import RING, STACK

DEALING_S = 3.0  # within which the next player is dealt their card
UNFINISHED = 10.0  # the cost of the counts' being in mid-round at a deal


def stacks_dealt(moves: Sequence[Move]) -> Iterator[Clue]:
    """New cards have come to two players' bare places."""
    dealt = list(filter(_is_dealt_to_a_player, moves))
    for move in dealt:
        if any(move.t < one.t < move.t + DEALING_S and one.place.owner != move.place.owner for one in dealt):
            ignored = Option(None, strain=lambda state: UNFINISHED if 0 in state.tally.stacks.values() else 0)
            began = move.t - HANDLED_S  # before this card, which is of the new round
            yield Clue(("deal", move), began, [ignored, Option(Redealt(t=began), NEEDLESS)])


def _is_dealt_to_a_player(move: Move) -> bool:
    is_new = move.after is not None and move.after.has_symbols and (move.source is None or move.source.role == DRAW)
    return is_new and move.place.role == STACK and move.before is None and not move.is_found


def rings_dealt(moves: Sequence[Move], players: Sequence[str]) -> Iterator[Clue]:
    """A card for each player has come to the ring, and none has left it meanwhile."""
    filled: set[Place] = set()
    for move in (move for move in moves if move.place.role == RING):
        if move.before and move.before.has_symbols and not move.after:
            filled.clear()
        elif move.after and move.after.has_symbols and not (move.before or move.is_found):
            filled.add(move.place)
            if len(filled) == len(players):
                missed = [Option(Placed(t=move.t, player=name), REPAIR_ONLY) for name in players]
                yield Clue(("deal", move), move.t, [Option(None, strain=_if_in_mid_round), *missed])


def _if_in_mid_round(state: Carrying) -> float:
    """Counts that are in doubt already need not be asked about again."""
    is_in_mid_round = sum(state.standings().values()) % len(state.players) > 0
    return UNFINISHED if is_in_mid_round and not state.approximate else 0
