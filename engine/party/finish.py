"""The photo finish of a grab: its times, and how far the camera's frame rate lets them be trusted."""

from operator import itemgetter

from cardref.engine.party.events import Finish, Grabbed
from cardref.engine.party.races import Races
from cardref.engine.words import sentences, words

TIE_RULE = words("party.tie-rule")
LOOK_BACK_S = 3.0


def photo_finish(grab: Grabbed, races: Races) -> Finish | None:
    """None for a grab that no camera timed."""
    if not grab.frame_s:
        return None
    pairs = races.between(grab.t) or races.between(grab.t - LOOK_BACK_S)
    covered = None if races.between(grab.t) or not pairs else races.last_ended()
    rivals = sorted(((t, name) for name, t in grab.arrivals.items() if name != grab.player), key=itemgetter(0))
    margin, trust = None, words("party.frame-time", seconds=f"{grab.frame_s:.3f}")
    if covered is not None:
        margin = grab.t - covered
        finding = words("party.covered-before", seconds=f"{margin:.2f}")
    elif grab.player not in grab.arrivals:
        finding = words("party.hand-unseen", player=grab.player)
    elif rivals:
        margin = rivals[0][0] - grab.arrivals[grab.player]
        rival, seconds = rivals[0][1], f"{abs(margin):.2f}"
        if margin > 0:
            finding = words("party.hand-before", player=grab.player, rival=rival, seconds=seconds)
        else:
            finding = sentences(words("party.hand-after", player=grab.player, rival=rival, seconds=seconds), TIE_RULE)
    else:
        finding = words("party.no-other-hand")
    too_close = margin is not None and abs(margin) < 1.01 * grab.frame_s
    if too_close:
        finding = sentences(words("party.too-close"), TIE_RULE if covered is None else words("party.covered-rule"))
    appeared = max((top.t for top in pairs), default=None)
    said = sentences(finding, trust)
    return Finish(appeared, covered, dict(grab.arrivals), grab.t, margin, grab.frame_s, too_close, said)
