"""The photo finish of a grab: its times, and how far the camera's frame rate lets them be trusted."""

from cardref.engine.party.events import Finish, Grabbed
from cardref.engine.party.races import Races
from cardref.engine.words import Words, sentences, words

TIE_RULE = words("party.tie-rule")
LOOK_BACK_S = 3.0  # a pair that was covered longer ago is not what a grab was for
FRAME_SLACK = 1.01  # so that two times which are one frame apart count as within a frame, however they were rounded


def photo_finish(grab: Grabbed, races: Races) -> Finish | None:
    """None for a grab that no camera timed."""
    if not grab.frame_s:
        return None
    pairs, covered = races.between(grab.t), None
    if not pairs and (pairs := races.between(grab.t - LOOK_BACK_S)):
        covered = races.last_ended()
    if covered is None:
        margin, finding = _against_other_hands(grab)
    else:
        margin = grab.t - covered
        finding = words("party.covered-before", seconds=f"{margin:.2f}")
    too_close = margin is not None and abs(margin) < FRAME_SLACK * grab.frame_s
    if too_close:
        finding = sentences(words("party.too-close"), TIE_RULE if covered is None else words("party.covered-rule"))
    appeared = max((top.t for top in pairs), default=None)
    said = sentences(finding, words("party.frame-time", seconds=f"{grab.frame_s:.3f}"))
    return Finish(appeared, covered, dict(grab.arrivals), grab.t, margin, grab.frame_s, too_close, said)


def _against_other_hands(grab: Grabbed) -> tuple[float | None, Words]:
    """How many seconds before the first rival's hand the player's arrived, and the same in words."""
    if grab.player not in grab.arrivals:
        return None, words("party.hand-unseen", player=grab.player)
    rivals = [name for name in grab.arrivals if name != grab.player]
    if not rivals:
        return None, words("party.no-other-hand")
    rival = min(rivals, key=lambda name: grab.arrivals[name])
    margin = grab.arrivals[rival] - grab.arrivals[grab.player]
    seconds = f"{abs(margin):.2f}"
    if margin > 0:
        return margin, words("party.hand-before", player=grab.player, rival=rival, seconds=seconds)
    return margin, sentences(words("party.hand-after", player=grab.player, rival=rival, seconds=seconds), TIE_RULE)
